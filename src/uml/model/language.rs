//! The languages that a model can describe, and the words in which they differ.

/// The language of a type's source.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// Rust.
    #[default]
    Rust,
    /// Java.
    Java,
}

impl Language {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Rust => "Rust",
            Self::Java => "Java",
        }
    }

    /// What stands between the names of a path.
    pub(crate) fn separator(self) -> &'static str {
        match self {
            Self::Rust => "::",
            Self::Java => ".",
        }
    }

    /// What stands between a method's parameters and its result.
    pub(crate) fn before_result(self) -> &'static str {
        match self {
            Self::Rust => " -> ",
            Self::Java => ": ",
        }
    }

    /// What a group of types is called.
    pub(crate) fn module(self) -> &'static str {
        match self {
            Self::Rust => "module",
            Self::Java => "package",
        }
    }

    /// What the module without a name is called.
    pub(crate) fn root(self) -> &'static str {
        match self {
            Self::Rust => "crate",
            Self::Java => "default",
        }
    }
}
