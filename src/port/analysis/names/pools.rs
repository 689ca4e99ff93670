//! Handing out names so that no two in a scope are the same.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use super::snake;
use crate::port::ir::ClassId;

/// Rust's keywords, and the names that the generated code uses for itself.
const RESERVED: &str = "_ abstract as async await become box break const continue crate do dyn else enum extern false \
    final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self static struct super \
    trait true try type typeof unsafe unsized use virtual where while yield this fixture formatter";

/// The names that are taken in one scope.
#[derive(Debug, Clone, Default)]
pub struct Pool(HashSet<String>);

fn is_reserved(name: &str) -> bool {
    static NAMES: LazyLock<HashSet<&str>> = LazyLock::new(|| RESERVED.split(' ').collect());
    NAMES.contains(name)
}

impl Pool {
    /// A scope in which these names are taken, as well as those that are reserved everywhere.
    pub fn with(taken: &str) -> Self {
        Self(taken.split(' ').map(str::to_owned).collect())
    }

    /// Takes the first of `choices` that is free. If none is, it takes the last choice with a
    /// number added.
    pub fn claim(&mut self, choices: &[&str]) -> String {
        self.claim_if(choices, |_| true)
    }

    /// The same as `claim`, among the names that `is_allowed`.
    fn claim_if(&mut self, choices: &[&str], is_allowed: impl Fn(&str) -> bool) -> String {
        let last = choices[choices.len() - 1];
        let is_camel = last.starts_with(char::is_uppercase) && last.contains(char::is_lowercase);
        let separator = if is_camel { "" } else { "_" };
        let numbered = (2..).map(|number| format!("{last}{separator}{number}"));
        let mut names = choices
            .iter()
            .map(|&choice| choice.to_owned())
            .chain(numbered);
        names
            .find(|name| !is_reserved(name) && is_allowed(name) && self.0.insert(name.clone()))
            .expect("the numbers never run out")
    }

    pub fn claim_variable(&mut self, java: &str) -> String {
        match snake(java) {
            keyword if keyword == "in" => self.claim(&["input"]),
            keyword if is_reserved(&keyword) => self.claim(&[&format!("{keyword}_value")
                .replace("__", "")
                .replace("type_value", "kind")]),
            name => self.claim(&[&name]),
        }
    }
}

/// Names of which each may belong to several classes, unless two of those `must_differ`.
pub struct SharedPool<F> {
    pub reserved: HashSet<String>,
    owners: HashMap<String, Vec<ClassId>>,
    must_differ: F,
}

impl<F: Fn(ClassId, ClassId) -> bool> SharedPool<F> {
    pub fn with(reserved: &str, must_differ: F) -> Self {
        Self {
            reserved: Pool::with(reserved).0,
            owners: HashMap::new(),
            must_differ,
        }
    }

    pub fn claim(&mut self, class: ClassId, choices: &[&str]) -> String {
        let name = Pool::default().claim_if(choices, |name| {
            let mut owners = self.owners.get(name).into_iter().flatten();
            !self.reserved.contains(name) && !owners.any(|&owner| (self.must_differ)(owner, class))
        });
        self.owners.entry(name.clone()).or_default().push(class);
        name
    }
}
