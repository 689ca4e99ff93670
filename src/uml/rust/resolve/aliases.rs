//! The `type` items of a crate, for a comparison.

use std::collections::BTreeMap;

use super::names::{Meaning, Names};
use crate::uml::model::ItemPath;
use crate::uml::rust::tree::{AliasId, Declared, Tree};
use crate::uml::{Extras, Language, Type, TypeKind};

/// Every alias outside a function, sorted by id. `public` has all the public paths of the tree.
pub fn all<'a>(names: &Names<'a>, public: &[(String, Meaning<'a>)]) -> Vec<Type> {
    let tree = names.tree;
    let mut aliases: BTreeMap<AliasId, Type> = tree
        .aliases
        .iter()
        .filter_map(|(id, _)| Some((id, describe(tree, id)?)))
        .collect();
    for (path, meaning) in public {
        if let Meaning::Alias(id) = meaning
            && let Some(alias) = aliases.get_mut(id)
        {
            let paths = alias.public_paths.get_or_insert_default();
            paths.push(path.clone());
        }
    }
    // After `use Id as Key`, a signature may name the alias by either word.
    for (module, _) in tree.modules.iter() {
        for (name, meaning, _) in names.own_names(module) {
            if let Meaning::Alias(id) = meaning
                && let Some(alias) = aliases.get_mut(&id)
                && alias.name() != name
            {
                alias.aliases.push(name.to_owned());
                alias.aliases.sort();
                alias.aliases.dedup();
            }
        }
    }
    let mut aliases: Vec<Type> = aliases.into_values().collect();
    aliases.sort_by(|a, b| a.id.cmp(&b.id));
    aliases.dedup_by(|a, b| a.id == b.id);
    aliases
}

fn describe(tree: &Tree, id: AliasId) -> Option<Type> {
    let Declared { item, module, .. } = &tree.aliases[id];
    let mut names = tree.path_to(*module)?;
    names.push(&item.name);
    let language = Language::Rust;
    Some(Type {
        visibility: item.reach.into(),
        generics: item.generics.text.clone(),
        extras: Extras::new(&[], format!("= {}", item.target_text)),
        public_paths: Some(Vec::new()),
        ..Type::new(&ItemPath { language, names }, TypeKind::Alias)
    })
}
