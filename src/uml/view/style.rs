//! How a diagram looks.

use serde::Deserialize;

/// How a diagram looks. None of this changes JSON.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Style {
    /// The most members that one box lists. The box then says how many more there are.
    pub max_members: Option<usize>,
    /// Whether members have only their names, without types and parameters.
    pub names_only: bool,
    /// The words and the signatures of the source, or of a textbook.
    pub notation: Notation,
    /// How a field that has an arrow is shown. `None` means that the notation decides.
    pub fields: Option<Fields>,
    /// In a view with a focus, neighbours of one kind are folded into one box if there are more
    /// than this many.
    pub fan: Option<usize>,
    /// Whether parents stand to the left of their children, rather than above them.
    pub left_to_right: bool,
    /// Whether the types of each module have a frame around them.
    pub frames: bool,
    /// The colours.
    pub theme: Theme,
    /// A heading.
    pub title: Option<String>,
    /// Whether a key explains the arrows and the marks.
    pub key: bool,
    /// For a site, the address of a type's source, with `{file}` and perhaps `{line}` in it.
    pub source_url: Option<String>,
}

impl Style {
    pub(in crate::uml) fn fields(&self) -> Fields {
        self.fields.unwrap_or(match self.notation {
            Notation::Source => Fields::Both,
            Notation::Textbook => Fields::Arrows,
        })
    }
}

/// The way in which types and members are written.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Notation {
    /// `«trait»` and `area(&self) -> f64`.
    #[default]
    Source,
    /// `«interface»` and `area(): f64`.
    Textbook,
}

/// How a field is shown, if the type that it holds is in the diagram.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Fields {
    /// As a line in its box, and as an arrow.
    Both,
    /// Only as a line.
    Lines,
    /// Only as an arrow.
    Arrows,
}

/// A set of colours.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Theme {
    /// Dark on white.
    #[default]
    Light,
    /// Light on nearly black.
    Dark,
}
