//! Which trait a `#[derive]` implements.
//!
//! Only the macro's own code could say for sure, so this module relies on a convention. The macro
//! has the name of its trait. Either the two are imported together, or the macro comes from a crate
//! of the same project.

use super::foreign::Foreign;
use super::names::{Meaning, Names};
use crate::uml::TypeKind;
use crate::uml::rust::outline::Path;
use crate::uml::rust::tree::{ModuleId, TypeId, is_named_for_macros};

const BUILT_IN: [&str; 9] = [
    "Clone",
    "Copy",
    "Debug",
    "Default",
    "Eq",
    "Hash",
    "Ord",
    "PartialEq",
    "PartialOrd",
];
/// Well-known published crates, whose names look like those of a project's own macro crates.
const PUBLIC_MACRO_CRATES: [&str; 4] =
    ["clap_derive", "num_derive", "serde_derive", "strum_macros"];

/// The trait that the derive at `path` implements, if it is a trait of the crates that were read.
pub fn own_trait(names: &Names<'_>, module: ModuleId, path: &Path) -> Option<TypeId> {
    let (tree, name) = (names.tree, path.name());
    let family = &tree.crate_of(module).macro_crates;
    let owner = origin(names, module, path).owner;
    let may_be_ours = owner.is_none_or(|it| {
        family.contains(it) || is_named_for_macros(it) && !PUBLIC_MACRO_CRATES.contains(&it)
    });
    if BUILT_IN.contains(&name) || !may_be_ours {
        return None;
    }

    let is_trait = |id: &TypeId| tree.types[*id].item.kind == TypeKind::Trait;
    if let Some(Meaning::Type(id)) = names.resolve(module, path) {
        return Some(id).filter(is_trait);
    }
    if !owner.map_or(!family.is_empty(), |it| family.contains(it)) {
        return None;
    }
    let namesakes = tree.types.iter().filter(|(_, it)| it.item.name == name);
    let mut traits: Vec<_> = namesakes.map(|(id, _)| id).filter(is_trait).collect();
    if traits.len() > 1 {
        traits.retain(|&id| tree.root_of(tree.types[id].module) == tree.root_of(module));
    }
    traits.first().copied().filter(|_| traits.len() == 1)
}

/// The paths of the traits that the derive at `path` implements, as other crates would write them.
pub fn paths(names: &Names<'_>, module: ModuleId, path: &Path) -> Vec<String> {
    match origin(names, module, path).to_string() {
        it if it == "thiserror::Error" => ["std::error::Error", "std::fmt::Display"]
            .map(String::from)
            .into(),
        _ if BUILT_IN.contains(&path.name()) => vec![path.name().to_owned()],
        it => vec![it],
    }
}

/// Where the macro comes from. It has no owner if that is unknown, or is a crate that was read.
fn origin<'a>(names: &Names<'a>, module: ModuleId, path: &'a Path) -> Foreign<'a> {
    let imports = names.imports_called(module, path.name()).iter();
    let mut of_macros = imports.filter(|&&id| path.is_bare() && names.is_foreign(id));
    match (of_macros.next(), names.resolve(module, path)) {
        (Some(&import), _) => Foreign::of(&names.tree.imports[import].item.path),
        (None, Some(Meaning::External(it))) => it,
        (None, _) => Foreign::alone(path.name()),
    }
}
