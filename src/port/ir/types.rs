//! The types of expressions.

use super::{ClassId, Group, NullVar, Primitive, TypeParameter};

#[derive(Debug, Clone)]
pub struct Ty {
    pub kind: Kind,
    /// The variable that tracks whether a null can reach this type. It is `None` if the type is
    /// known never to be null.
    pub null: Option<NullVar>,
    /// Where an object of this type is kept. The analysis fills it in.
    pub place: Option<Place>,
    /// Whether this is an object or a collection that is being changed where no other reference can see
    /// that. The analysis fills it in.
    pub is_alone: bool,
}

/// One field, variable, result or value that can hold an object. Each place can hold it in a way of
/// its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(pub usize);

#[derive(Debug, Clone)]
pub enum Kind {
    /// A primitive such as `int`. If the type has a [`NullVar`], it is the boxed form, such as
    /// `Integer`.
    Primitive(Primitive),
    Text,
    Class(ClassId, Vec<Ty>),
    Parameter(String),
    Library(Lib, Vec<Ty>, Group),
    /// An exception of the library, or a value that may be any of several exceptions. In Rust it is
    /// the crate's `Error`.
    Thrown,
    /// The type of `null`.
    Null,
    /// A type that the port does not know, by its name.
    Unknown(String),
    /// The type of `new Object()`.
    Object,
}

/// The types of Java's library that have a counterpart in the port.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lib {
    Array,
    /// A `Collection` or an `Iterable`.
    Collection,
    List,
    Stack,
    /// A `Queue` or a `Deque`.
    Queue,
    LinkedList,
    Set,
    Map,
    Entry,
    Builder,
    Iterator,
    Stream,
    Optional,
    /// A functional interface. Its type arguments are the types of the parameters, and then that of
    /// the result.
    Function,
    /// A `Scanner`, a reader or a stream that gives text.
    Input,
    /// A stream or a writer that takes text.
    Output,
    Random,
    File,
    Path,
    /// A `LocalDate`.
    Date,
    Period,
    /// A `LocalTime`.
    Time,
    /// A `LocalDateTime`.
    DateTime,
    Instant,
    Duration,
    /// A `DateTimeFormatter`, which is its pattern in Rust.
    DateFormat,
    BigInteger,
    BigDecimal,
    RoundingMode,
    /// A `Class`, which is its name in Rust.
    Class,
    Pattern,
    Matcher,
}

impl Lib {
    /// Whether it is a `Vec` in Rust.
    pub fn is_sequence(self) -> bool {
        use Lib::*;
        matches!(self, Array | Collection | List | Stack | Queue | LinkedList)
    }

    /// Whether a clone of it is a second reference to the same thing.
    pub fn is_handle(self) -> bool {
        use Lib::*;
        matches!(
            self,
            Function | Iterator | Input | Output | Random | Matcher
        ) || self.is_immutable()
    }

    /// Whether it never changes, and holds no other object.
    pub fn is_immutable(self) -> bool {
        use Lib::*;
        self.is_copy()
            || matches!(
                self,
                File | Path | DateFormat | BigInteger | BigDecimal | Class | Pattern
            )
    }

    pub fn is_copy(self) -> bool {
        use Lib::*;
        matches!(
            self,
            Date | Period | Time | DateTime | Instant | Duration | RoundingMode
        )
    }

    /// Whether Rust's `==` on it says what Java's `equals` says.
    pub fn has_equality(self) -> bool {
        use Lib::*;
        !matches!(
            self,
            Array | Builder | Queue | Function | Iterator | Stream | Input | Random
        ) && !matches!(self, Period | DateFormat | BigDecimal | Pattern | Matcher)
    }

    pub fn is_list(self) -> bool {
        self.is_sequence() && self != Self::Array
    }
}

impl Ty {
    pub const VOID: Self = Self::of(Primitive::Void);
    pub const BOOLEAN: Self = Self::of(Primitive::Boolean);
    pub const INT: Self = Self::of(Primitive::Int);
    pub const TEXT: Self = Self::plain(Kind::Text);

    pub const fn of(primitive: Primitive) -> Self {
        Self::plain(Kind::Primitive(primitive))
    }

    /// A type that is never null.
    pub const fn plain(kind: Kind) -> Self {
        Self {
            kind,
            null: None,
            place: None,
            is_alone: false,
        }
    }

    pub fn with_null(self, null: Option<NullVar>) -> Self {
        Self { null, ..self }
    }

    pub fn non_null(&self) -> Self {
        Self {
            null: None,
            ..self.clone()
        }
    }

    pub fn primitive(&self) -> Option<Primitive> {
        match self.kind {
            Kind::Primitive(primitive) => Some(primitive),
            _ => None,
        }
    }

    pub fn is(&self, primitive: Primitive) -> bool {
        self.primitive() == Some(primitive)
    }

    pub fn is_void(&self) -> bool {
        self.is(Primitive::Void)
    }

    pub fn is_text(&self) -> bool {
        matches!(self.kind, Kind::Text)
    }

    pub fn class(&self) -> Option<ClassId> {
        match self.kind {
            Kind::Class(class, _) => Some(class),
            _ => None,
        }
    }

    pub fn lib(&self) -> Option<Lib> {
        match self.kind {
            Kind::Library(lib, ..) => Some(lib),
            _ => None,
        }
    }

    pub fn group(&self) -> Option<Group> {
        match self.kind {
            Kind::Library(.., group) => Some(group),
            _ => None,
        }
    }

    pub fn arguments(&self) -> &[Self] {
        match &self.kind {
            Kind::Class(_, arguments) | Kind::Library(_, arguments, _) => arguments,
            _ => &[],
        }
    }

    /// This type, and every type inside it.
    pub fn parts(&self) -> Vec<&Self> {
        [self]
            .into_iter()
            .chain(self.arguments().iter().flat_map(Self::parts))
            .collect()
    }

    /// The name of the first type in it that the port does not know.
    pub fn unknown_part(&self) -> Option<&str> {
        self.parts().into_iter().find_map(|part| match &part.kind {
            Kind::Unknown(name) => Some(name.as_str()),
            _ => None,
        })
    }

    /// Whether Java's `equals` compares some part of it by identity, where Rust compares contents.
    pub fn has_only_identity(&self) -> bool {
        let is_it = |part: &Self| part.lib().is_some_and(|lib| !lib.has_equality());
        self.lib().is_some() && self.parts().into_iter().any(is_it)
    }

    /// Whether the two are the same Java type.
    pub fn is_same(&self, other: &Self) -> bool {
        let same_head = match (&self.kind, &other.kind) {
            (Kind::Primitive(a), Kind::Primitive(b)) => a == b,
            (Kind::Class(a, _), Kind::Class(b, _)) => a == b,
            (Kind::Library(a, ..), Kind::Library(b, ..)) => a == b || a.is_list() && b.is_list(),
            (Kind::Parameter(a), Kind::Parameter(b)) | (Kind::Unknown(a), Kind::Unknown(b)) => {
                a == b
            }
            (Kind::Text, Kind::Text) | (Kind::Thrown, Kind::Thrown) => true,
            (Kind::Null, Kind::Null) | (Kind::Object, Kind::Object) => true,
            _ => false,
        };
        let (ours, theirs) = (self.arguments(), other.arguments());
        same_head
            && ours.len() == theirs.len()
            && ours.iter().zip(theirs).all(|(a, b)| a.is_same(b))
    }

    /// This type with `arguments` in place of `parameters`. Whether a `T` can be null depends on
    /// the place where `T` is written, and not on its argument.
    pub fn substitute(&self, parameters: &[TypeParameter], arguments: &[Self]) -> Self {
        let all = |types: &[Self]| {
            types
                .iter()
                .map(|it| it.substitute(parameters, arguments))
                .collect()
        };
        let kind = match &self.kind {
            Kind::Parameter(name) => {
                let given = parameters
                    .iter()
                    .zip(arguments)
                    .find(|(it, _)| it.name == *name);
                given.map_or(&self.kind, |(_, it)| &it.kind).clone()
            }
            Kind::Class(class, inner) => Kind::Class(*class, all(inner)),
            Kind::Library(lib, inner, group) => Kind::Library(*lib, all(inner), *group),
            other => other.clone(),
        };
        Self { kind, ..*self }
    }
}

impl Primitive {
    /// Its place in the order in which Java widens numbers.
    pub fn width(self) -> Option<u8> {
        match self {
            Self::Void | Self::Boolean => None,
            Self::Byte => Some(1),
            Self::Short | Self::Char => Some(2),
            Self::Int => Some(3),
            Self::Long => Some(4),
            Self::Float => Some(5),
            Self::Double => Some(6),
        }
    }

    pub fn widens_to(self, other: Self) -> bool {
        self == other
            || other != Self::Char && self.width().is_some() && self.width() < other.width()
    }

    pub fn is_floating(self) -> bool {
        matches!(self, Self::Float | Self::Double)
    }
}
