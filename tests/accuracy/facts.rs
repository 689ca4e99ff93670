//! What a diagram claims about a project, in a form that a compiler's answer can be compared with.

use std::collections::BTreeSet;
use std::path::Path;

use penguin_impact::uml::{Model, Relation, RelationKind};

use crate::support::{penguin, run};

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fact {
    Type(String),
    /// The first type extends or implements the second.
    Inherits(String, String),
    /// The first type has a field that names the second.
    Holds(String, String),
    /// The type has a field or a method of this name.
    Member(String, String),
}

impl Fact {
    /// A dependency is no fact here, since neither compiler is asked about signatures.
    pub fn of_arrow(arrow: &Relation) -> Option<Self> {
        let (from, to) = (arrow.from.clone(), arrow.to.clone());
        match arrow.kind {
            RelationKind::Generalization | RelationKind::Realization => {
                Some(Self::Inherits(from, to))
            }
            RelationKind::Dependency => None,
            _ => Some(Self::Holds(from, to)),
        }
    }
}

pub type Facts = BTreeSet<Fact>;

/// The model that the program makes of `project`.
pub fn model_of(project: &Path) -> Model {
    let json = run(penguin(&["uml", "--format", "json"]).arg(project), "").success();
    serde_json::from_str(&json).unwrap()
}

/// Prints how `found` compares with the truth, and fails if it is right less often than `floor`.
///
/// A fact that is `optional` may be found or not.
pub fn compare(name: &str, found: &Facts, required: &Facts, optional: &Facts, floor: f64) {
    let missed = required - found;
    let invented = &(found - required) - optional;
    println!(
        "{name}: {} facts, {} missed, {} invented; of {} optional ones, {} found",
        required.len(),
        missed.len(),
        invented.len(),
        optional.len(),
        (found & optional).len()
    );
    assert!(!required.is_empty(), "the compiler said nothing of {name}");
    let allowed = (1.0 - floor) * required.len() as f64;
    assert!(missed.len() as f64 <= allowed, "missed: {missed:#?}");
    assert!(invented.len() as f64 <= allowed, "invented: {invented:#?}");
}
