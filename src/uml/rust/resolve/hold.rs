//! How one type holds another: the kind of arrow, and how many.

use crate::uml::Multiplicity::{self, Many, One, Optional};
use crate::uml::RelationKind::{self, Aggregation, Association, Composition, Dependency};
use crate::uml::rust::outline::Compound;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hold {
    pub kind: RelationKind,
    pub count: Multiplicity,
}

impl Hold {
    pub const BY_VALUE: Self = Self::new(Composition, One);
    pub const PERHAPS: Self = Self::new(Composition, Optional);
    pub const MENTION: Self = Self::new(Dependency, One);

    pub const fn new(kind: RelationKind, count: Multiplicity) -> Self {
        Self { kind, count }
    }

    /// How another crate's generic type holds its arguments, judged by the type's name.
    pub fn by_external(name: &str) -> Self {
        const COLLECTIONS: [&str; 10] = [
            "Vec", "Deque", "Map", "Set", "List", "Heap", "Queue", "Slab", "Arena", "Iter",
        ];
        match name {
            "Rc" | "Arc" => Self::new(Aggregation, One),
            "Weak" | "AtomicPtr" => Self::new(Association, Optional),
            "NonNull" | "Ref" | "RefMut" | "PhantomData" => Self::new(Association, One),
            "Sender" | "SyncSender" | "Receiver" | "Iterator" => Self::new(Association, Many),
            "Option" | "Result" | "OnceCell" | "OnceLock" | "MaybeUninit" => Self::PERHAPS,
            _ if name.ends_with("Guard") => Self::new(Association, One),
            _ if COLLECTIONS.iter().any(|word| name.ends_with(word)) => {
                Self::new(Composition, Many)
            }
            _ => Self::BY_VALUE,
        }
    }

    pub fn by_compound(compound: &Compound) -> Self {
        match compound {
            Compound::Pointer { count, .. } => Self::new(Association, count.clone()),
            Compound::Array | Compound::Slice => Self::new(Composition, Many),
            Compound::Tuple | Compound::Traits => Self::BY_VALUE,
            Compound::Mention => Self::MENTION,
        }
    }

    /// One hold inside another, as in `Vec<Rc<T>>`. It has the weaker kind, and the product of the
    /// counts.
    pub fn around(&self, inner: &Self) -> Self {
        Self::new(self.kind.max(inner.kind), self.count.times(&inner.count))
    }

    /// Two holds of one type side by side, as in `(T, &T)`. The result has the stronger kind, and
    /// the sum of the counts.
    pub fn beside(&self, other: &Self) -> Self {
        match (self.kind, other.kind) {
            (_, Dependency) => self.clone(),
            (Dependency, _) => other.clone(),
            (a, b) => Self::new(a.min(b), self.count.plus(&other.count)),
        }
    }

    /// Either of two holds, as in `enum E { A(T), B(&T) }`. The result has the stronger kind, and a
    /// count that covers both cases.
    pub fn or(&self, other: &Self) -> Self {
        match (self.kind, other.kind) {
            (_, Dependency) => Self::PERHAPS.around(self),
            (Dependency, _) => Self::PERHAPS.around(other),
            (a, b) => Self::new(a.min(b), self.count.or(&other.count)),
        }
    }
}
