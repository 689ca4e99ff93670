//! What can go wrong: errors stop the work, and warnings come with its result.

use std::collections::BTreeSet;
use std::fmt;
use std::io;
use std::path::{Path, PathBuf};

use super::model::ItemPath;

/// An error about a wrong name lists the valid names, if there are no more than this many.
const FEW_NAMES: usize = 12;

/// Why there is no diagram.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file could not be read.
    #[error("cannot read {}: {cause}. Check the path and its permissions", .path.display())]
    #[non_exhaustive]
    Read {
        /// The file.
        path: PathBuf,
        /// The system's reason.
        cause: io::Error,
    },

    /// A file could not be written. The old one is intact.
    #[error("cannot write {}: {cause}. Make it writable, or write elsewhere", .path.display())]
    #[non_exhaustive]
    Write {
        /// The file.
        path: PathBuf,
        /// The system's reason.
        cause: io::Error,
    },

    /// The input is not a usable project, manifest or model.
    #[error("{0}")]
    Input(Fault),

    /// No module, type, package, binary or feature has this name.
    #[error("there is no {what} `{name}`. {advice}")]
    #[non_exhaustive]
    Unknown {
        /// The kind of thing that was looked for.
        what: &'static str,
        /// The name that was given.
        name: String,
        /// A sentence of advice, such as the nearest name that exists.
        advice: String,
    },

    /// The view is too large for one picture.
    #[error(
        "{count} types are too many for one picture; the limit is {limit}. Draw a part with \
         --module, --focus, --exclude or --stubs none, or a page for each module with --split -o DIR"
    )]
    #[non_exhaustive]
    TooLarge {
        /// How many types there are, counting stubs.
        count: usize,
        /// How many there may be.
        limit: usize,
    },

    /// The view's settings conflict with each other, or with the model.
    #[error("{0}")]
    View(String),

    /// A relation of the model names a type that the model does not have.
    #[error("a relation names {0:?}, which is not among the types; add it")]
    Dangling(String),

    /// A library that draws the picture gave up.
    #[error("the picture could not be drawn: {0}. Try a smaller view, or --format puml")]
    Drawing(String),
}

impl Error {
    /// For `map_err`, on a call that reads `path`.
    pub(crate) fn reading(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Read {
            path: path.to_owned(),
            cause,
        }
    }

    pub(crate) fn input(file: impl Into<PathBuf>, message: impl Into<String>) -> Self {
        Self::Input(Fault::new(file, None, message))
    }

    /// This error as a fault of `file`, for when the other files can still be read.
    pub(crate) fn into_fault(self, file: &Path) -> Fault {
        match self {
            Self::Input(fault) => fault,
            other => Fault::new(file, None, other.to_string()),
        }
    }

    /// The error for a wrong name. It suggests one of the `known` names only if their spellings are
    /// similar.
    pub(crate) fn unknown<'a>(
        what: &'static str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let (known, wanted) = (
            known.into_iter().collect::<BTreeSet<_>>(),
            name.to_lowercase(),
        );
        // The name is compared with each ending of a path, so that `Swrod` finds `gear::Sword`.
        let distance = |path: &str| {
            ItemPath::parse_any(path)
                .endings()
                .map(|ending| strsim::osa_distance(&wanted, &ending.to_string().to_lowercase()))
                .min()
        };
        let is_near = |path: &&&str| {
            let last = |it| ItemPath::parse_any(it).names.pop();
            let most = last(name)
                .unwrap_or_default()
                .chars()
                .count()
                .div_ceil(4)
                .min(3);
            distance(path) <= Some(most) || last(path) == last(name)
        };
        let advice = match known.iter().filter(is_near).min_by_key(|it| distance(it)) {
            Some(nearest) => format!("Did you mean `{nearest}`?"),
            None if known.is_empty() => "There are none here, so leave it out".to_owned(),
            None if known.len() <= FEW_NAMES => {
                format!(
                    "Choose from `{}`",
                    known.into_iter().collect::<Vec<_>>().join("`, `")
                )
            }
            None => "No name here is like it; check the spelling".to_owned(),
        };
        let name = name.to_owned();
        Self::Unknown { what, name, advice }
    }
}

/// Why a diagram may be incomplete.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// A part of the source could not be read, and was left out.
    Skipped(Fault),
    /// The names of macros whose output is unknown.
    UnexpandedMacros(Vec<String>),
    /// Characters that the built-in font does not have.
    MissingGlyphs(Vec<char>),
    /// The view holds no types.
    Empty,
    /// The names of Java types to which Lombok adds members.
    Lombok(Vec<String>),
    /// A Java file with a comment that is not in the encoding in which the file was read.
    GuessedEncoding(String),
    /// Mermaid will show an error instead of a text this long.
    #[non_exhaustive]
    TooLongForMermaid {
        /// How many characters the text has.
        length: usize,
        /// The most characters that Mermaid accepts with its default settings.
        limit: usize,
    },
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Skipped(fault) => fault.fmt(f),
            Self::UnexpandedMacros(names) => write!(
                f,
                "these macros were not expanded, so what they declare may be missing: {}!",
                names.join("!, ")
            ),
            Self::MissingGlyphs(characters) => write!(
                f,
                "the built-in font has no glyph for {}. A PNG shows boxes there; \
                 an SVG uses the viewer's fonts",
                characters.iter().collect::<String>()
            ),
            Self::Empty => write!(
                f,
                "there is no struct, enum, union or trait to draw, and no Java type"
            ),
            Self::Lombok(types) => write!(
                f,
                "the members that Lombok generates are not listed, for {}. To see them, draw the \
                 output of delombok",
                types.join(", ")
            ),
            Self::GuessedEncoding(file) => write!(
                f,
                "a comment in {file} has letters that could not be read. To keep them, name the \
                 encoding of the source with --encoding"
            ),
            Self::TooLongForMermaid { length, limit } => write!(
                f,
                "the text has {length} characters, and Mermaid (also on GitHub) draws no more than \
                 {limit}. Draw a part with --module, --focus or --members none"
            ),
        }
    }
}

/// Something wrong in a file.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The file.
    pub file: PathBuf,
    /// Where in it, if that is known.
    pub position: Option<Position>,
    /// The cause, and the next step.
    pub message: String,
}

impl Fault {
    pub(crate) fn new(
        file: impl Into<PathBuf>,
        position: Option<Position>,
        message: impl Into<String>,
    ) -> Self {
        Self {
            file: file.into(),
            position,
            message: message.into(),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.file.display())?;
        if let Some(Position { line, column }) = self.position {
            write!(f, ":{line}:{column}")?;
        }
        write!(f, ": {}", self.message)
    }
}

/// A place in a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// The line, counted from 1.
    pub line: usize,
    /// The column in characters, counted from 1.
    pub column: usize,
}

/// The line and column of a byte of `text`.
pub(crate) fn position_of(text: &str, offset: usize) -> Position {
    let before = &text[..text.floor_char_boundary(offset)];
    let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
    Position {
        line: before.matches('\n').count() + 1,
        column: before[line_start..].chars().count() + 1,
    }
}
