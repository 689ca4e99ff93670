//! The arrows that a diagram of the exam must have.

use crate::uml::RelationKind::{Generalization, Realization};
use crate::uml::{Model, RelationKind};

const ARROWS: [(&str, RelationKind, &str); 5] = [
    ("Fighter", Generalization, "Penguin"),
    ("Elemental", Generalization, "Fighter"),
    ("NpcPenguin", Realization, "Penguin"),
    ("FighterPenguin", Realization, "Fighter"),
    ("ElementalPenguin", Realization, "Elemental"),
];

/// Each arrow that `model` lacks, as the Rust that would make it.
pub fn missing_arrows(model: &Model) -> Vec<String> {
    let is_named = |id: &str, name| id.rsplit("::").next() == Some(name);
    let mut missing = Vec::new();
    for (from, kind, to) in ARROWS {
        let mut arrows = model.relations.iter().filter(|arrow| arrow.kind == kind);
        if !arrows.any(|arrow| is_named(&arrow.from, from) && is_named(&arrow.to, to)) {
            missing.push(match kind {
                Generalization => format!("`trait {from}: {to}`"),
                _ => format!("`impl {to} for {from}`"),
            });
        }
    }
    missing
}
