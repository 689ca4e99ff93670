//! The parts of a method's signature.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Language;

/// What a method takes and gives.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Call {
    /// The words before its name, such as `async`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub qualifiers: Vec<String>,
    /// Its own type parameters as written, such as `<T: Clone>`.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub generics: String,
    /// In order, with `self` first.
    pub parameters: Vec<Parameter>,
    /// The type of its result.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<String>,
}

/// One parameter of a [`Call`].
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Parameter {
    /// Its name, or a receiver such as `&mut self`.
    pub name: String,
    /// Its type. A receiver such as `&mut self` has none.
    #[serde(rename = "type", default, skip_serializing_if = "Option::is_none")]
    pub of_type: Option<String>,
}

impl Call {
    pub(crate) fn signature(&self, name: &str, language: Language) -> String {
        let start = format!("{}({})", self.head(name), self.parameter_list());
        match &self.result {
            Some(result) => format!("{start}{}{result}", language.before_result()),
            None => start,
        }
    }

    /// All that comes before the parameters.
    pub(crate) fn head(&self, name: &str) -> String {
        let qualifiers = self.qualifiers.iter().flat_map(|word| [word.as_str(), " "]);
        qualifiers.chain([name, &self.generics]).collect()
    }

    pub(crate) fn parameter_list(&self) -> String {
        self.parameters
            .iter()
            .map(Parameter::to_string)
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// Parses the text of a signature into its parts. Models of the first release have only the
    /// text.
    pub(super) fn recover(name: &str, signature: &str, language: Language) -> Option<Self> {
        let (head, rest) = split_outside_brackets(signature, '(')?;
        let (mut list, result) = split_outside_brackets(rest, ')')?;
        let (words, generics) = head.split_at(head.find('<').unwrap_or(head.len()));
        let mut parameters = Vec::new();
        while !list.is_empty() {
            let (first, others) = split_outside_brackets(list, ',').unwrap_or((list, ""));
            parameters.push(Parameter::from_text(first));
            list = others.trim_start();
        }
        Some(Self {
            qualifiers: words
                .strip_suffix(name)?
                .split_whitespace()
                .map(str::to_owned)
                .collect(),
            generics: generics.to_owned(),
            parameters,
            result: result
                .strip_prefix(language.before_result())
                .map(str::to_owned),
        })
    }
}

/// Splits `text` around the first `separator` that is in no brackets.
fn split_outside_brackets(text: &str, separator: char) -> Option<(&str, &str)> {
    let mut depth = 0;
    for (at, character) in text.char_indices() {
        match character {
            _ if character == separator && depth == 0 => {
                return Some((&text[..at], &text[at + 1..]));
            }
            '(' | '<' | '[' => depth += 1,
            '>' if text[..at].ends_with('-') => {}
            ')' | '>' | ']' => depth -= 1,
            _ => {}
        }
    }
    None
}

impl Parameter {
    /// Reads `name: Type`, or a receiver.
    pub(crate) fn from_text(text: &str) -> Self {
        let (name, of_type) = text.split_once(": ").unzip();
        Self {
            name: name.unwrap_or(text).to_owned(),
            of_type: of_type.map(str::to_owned),
        }
    }
}

impl fmt::Display for Parameter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.of_type {
            Some(of_type) => write!(f, "{}: {of_type}", self.name),
            None => f.write_str(&self.name),
        }
    }
}
