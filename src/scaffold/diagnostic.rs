//! rustc's errors and warnings, as `--error-format=json` gives them.

use std::iter::successors;
use std::path::MAIN_SEPARATOR;

use serde::{Deserialize, Deserializer};

#[derive(Debug, Clone, Deserialize)]
pub struct Diagnostic {
    pub level: Level,
    pub message: String,
    pub code: Option<Code>,
    pub spans: Vec<Span>,
    /// Its notes and its advice.
    pub children: Vec<Self>,
    /// What rustc would have printed.
    pub rendered: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    #[serde(alias = "error: internal compiler error")]
    Error,
    Warning,
    #[serde(other)]
    Other,
}

#[derive(Debug, Clone, Deserialize)]
pub struct Code {
    pub code: String,
}

/// A piece of a source file.
#[derive(Debug, Clone, Deserialize)]
pub struct Span {
    /// It has `/` on every system.
    #[serde(deserialize_with = "with_slashes")]
    pub file_name: String,
    pub line_start: usize,
    pub byte_start: usize,
    pub byte_end: usize,
    pub is_primary: bool,
    /// The macro that wrote this code, if one did.
    pub expansion: Option<Box<Expansion>>,
}

#[derive(Debug, Clone, Deserialize)]
pub struct Expansion {
    /// Where the macro is called.
    span: Span,
}

impl Diagnostic {
    /// The number of an error, or the name of a lint.
    pub fn name(&self) -> &str {
        self.code.as_ref().map_or("", |it| &it.code)
    }

    /// Where it is in the crate's own text. Inside a macro, this is the outermost call.
    pub fn place(&self) -> Option<&Span> {
        self.places().next()
    }

    /// The same as `place`, for a message that is about several pieces of code.
    pub fn places(&self) -> impl Iterator<Item = &Span> {
        let outermost = |span| {
            successors(Some(span), |span: &&Span| {
                Some(&span.expansion.as_ref()?.span)
            })
            .last()
        };
        self.spans
            .iter()
            .filter(|span| span.is_primary)
            .filter_map(outermost)
    }
}

fn with_slashes<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    Ok(String::deserialize(input)?.replace(MAIN_SEPARATOR, "/"))
}

#[cfg(test)]
mod tests {
    use std::path::PathBuf;

    use serde_json::{from_value, json};

    use super::{Level, Span};

    #[test]
    fn a_file_has_the_same_name_on_every_system() {
        let path: PathBuf = ["src", "shop", "cart.rs"].into_iter().collect();
        let span = json!({
            "file_name": path, "line_start": 1, "byte_start": 0, "byte_end": 1, "is_primary": true
        });
        let span: Span = from_value(span).unwrap();
        assert_eq!(span.file_name, "src/shop/cart.rs");
    }

    #[test]
    fn a_crash_of_the_compiler_is_an_error() {
        let level = |name| from_value::<Level>(json!(name)).unwrap();
        assert_eq!(level("error: internal compiler error"), Level::Error);
        assert_eq!(level("failure-note"), Level::Other);
    }
}
