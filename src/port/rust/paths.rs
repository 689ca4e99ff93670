//! Paths such as `Vec::<i32>::new`. Each knows where its first name has to be imported from.

use super::Type;
use crate::port::ir::ClassId;

#[derive(Debug, Clone, PartialEq)]
pub struct Path {
    pub root: Root,
    /// There is always at least one.
    pub segments: Vec<Segment>,
}

/// One name of a path, with its type arguments.
#[derive(Debug, Clone, PartialEq)]
pub struct Segment {
    pub name: String,
    pub arguments: Vec<Type>,
}

/// What the first name of a path is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Root {
    /// A name that needs no import, such as `Some`, `std` or a type parameter.
    InScope,
    /// An item of this module of the standard library.
    Std(&'static str),
    /// The crate of this name. It needs no import.
    Crate(&'static str),
    /// An item of this module of a dependency.
    Dependency(&'static str),
    /// The module `java`.
    Helpers,
    /// The crate's `Error`.
    Error,
    /// The module of this top-level class.
    Module(ClassId),
    /// A type or a trait in the module of this top-level class.
    TypeIn(ClassId),
}

impl Path {
    pub fn new(root: Root, name: &str) -> Self {
        Self {
            root,
            segments: vec![name.into()],
        }
    }

    /// This path, followed by `::name`.
    pub fn join(mut self, name: &str) -> Self {
        self.segments.push(name.into());
        self
    }

    /// This path, with type arguments on its last name.
    pub fn of(mut self, arguments: impl IntoIterator<Item = Type>) -> Self {
        if let Some(last) = self.segments.last_mut() {
            last.arguments.extend(arguments);
        }
        self
    }

    pub fn last_name(&self) -> &str {
        &self.segments[self.segments.len() - 1].name
    }

    /// Whether it is spelled as `text`, apart from its type arguments, and is not one of the program's own.
    pub fn is(&self, text: &str) -> bool {
        let names = self.segments.iter().map(|segment| segment.name.as_str());
        !matches!(self.root, Root::Module(_) | Root::TypeIn(_)) && names.eq(text.split("::"))
    }
}

/// A path that the port itself knows, such as `Rc::new`. A name from the Java program is never
/// `'static`, so it cannot be mistaken for one of these.
impl From<&'static str> for Path {
    fn from(text: &'static str) -> Self {
        let segments: Vec<Segment> = text.split("::").map(Segment::from).collect();
        Self {
            root: Root::of_known(&segments[0].name),
            segments,
        }
    }
}

impl From<&str> for Segment {
    fn from(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            arguments: Vec::new(),
        }
    }
}

impl Root {
    /// The dependency in which it is.
    pub fn crate_name(self) -> Option<&'static str> {
        match self {
            Self::Crate(name) => Some(name),
            Self::Dependency(module) => module.split("::").next(),
            _ => None,
        }
    }

    /// The root of a path that the port itself knows, by its first name.
    pub(super) fn of_known(name: &str) -> Self {
        match name {
            "fmt" => Self::Std("std"),
            "Rc" | "Weak" => Self::Std("std::rc"),
            "LazyLock" => Self::Std("std::sync"),
            "Ordering" => Self::Std("std::cmp"),
            "Cell" | "Ref" | "RefCell" => Self::Std("std::cell"),
            "BTreeMap" | "BTreeSet" | "HashMap" | "HashSet" | "VecDeque" => {
                Self::Std("std::collections")
            }
            "PathBuf" => Self::Std("std::path"),
            "Date" | "DateTime" | "Time" => Self::Dependency("jiff::civil"),
            "SignedDuration" | "Span" | "Timestamp" | "ZonedDateTime" => Self::Dependency("jiff"),
            "BigInt" => Self::Dependency("num_bigint"),
            "BigDecimal" | "RoundingMode" => Self::Dependency("bigdecimal"),
            "dyn_clone" => Self::Crate("dyn_clone"),
            "downcast_rs" => Self::Crate("downcast_rs"),
            "java" => Self::Helpers,
            "Error" => Self::Error,
            _ => Self::InScope,
        }
    }
}
