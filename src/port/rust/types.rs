//! Types, and the bounds of type parameters.

use super::Path;

#[derive(Debug, Clone, PartialEq)]
pub enum Type {
    Named(Path),
    Reference(Access, Box<Type>),
    /// `&'static str`
    StaticText,
    Slice(Box<Type>),
    Array(Box<Type>, usize),
    Tuple(Vec<Type>),
    Dyn(Vec<Bound>),
    Impl(Vec<Bound>),
    /// `_`
    Inferred,
    /// `'_`, among type arguments.
    InferredLifetime,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Bound {
    Trait(Path),
    /// `Fn`, with its parameters and its result.
    Function(Vec<Type>, Type),
    /// `'static`
    Static,
    /// `'_`
    InferredLifetime,
    /// `?Sized`
    MaybeSized,
}

/// What a reference allows: `&` or `&mut`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    Read,
    Write,
}

impl Type {
    pub const UNIT: Self = Self::Tuple(Vec::new());

    pub fn named(path: impl Into<Path>) -> Self {
        Self::Named(path.into())
    }

    /// `wrapper<Self>`
    pub fn inside(self, wrapper: impl Into<Path>) -> Self {
        Self::Named(wrapper.into().of([self]))
    }

    pub fn borrowed(self, access: Access) -> Self {
        Self::Reference(access, Box::new(self))
    }

    /// `Result<Self, Error>`
    pub fn or_error(self) -> Self {
        Self::Named(Path::from("Result").of([self, Self::named("Error")]))
    }

    /// `dyn name`
    pub fn trait_object(name: Path) -> Self {
        Self::Dyn(vec![Bound::Trait(name)])
    }
}

impl Access {
    pub fn when(is_write: bool) -> Self {
        if is_write { Self::Write } else { Self::Read }
    }

    /// The name of the method that gives this access, such as `iter` or `iter_mut`.
    pub fn method(self, name: &str) -> String {
        match self {
            Self::Read => name.to_owned(),
            Self::Write => format!("{name}_mut"),
        }
    }
}
