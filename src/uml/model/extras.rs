//! The parts of a declaration that no box shows.

use serde::{Deserialize, Serialize};

/// The words around a type's or a member's signature. Only a comparison reads them.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Extras {
    /// What stands before it, such as `const`, `final` or `sealed`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub keywords: String,
    /// What stands after it, such as `where T: Clone` or `throws IOException`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub clause: String,
}

impl Extras {
    /// `keywords` pairs each keyword with whether the declaration has it.
    pub(crate) fn new(keywords: &[(&str, bool)], clause: String) -> Self {
        let present = keywords.iter().filter(|(_, is_there)| *is_there);
        let keywords = present.map(|(word, _)| *word).collect::<Vec<_>>().join(" ");
        Self { keywords, clause }
    }

    /// `signature`, with these words around it.
    pub(crate) fn around(&self, signature: &str) -> String {
        let whole = format!("{} {signature} {}", self.keywords, self.clause);
        whole.trim().to_owned()
    }
}
