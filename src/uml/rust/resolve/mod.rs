//! From outlines to the [`Model`]: names are resolved, and fields and impls become arrows.

mod aliases;
mod arrows;
mod derives;
mod exports;
mod foreign;
mod hold;
mod holdings;
mod impls;
pub mod names;
mod projection;
mod types;

use std::collections::HashMap;
use std::path::Path;

use super::tree::{Declared, Tree, TypeId};
use crate::support::files::relative;
use crate::uml::model::{ItemPath, ModelBuilder, Unsaved};
use crate::uml::{Language, Model, Type};
use arrows::Builder;
use exports::Paths;
use holdings::Finder;
use names::{MAX_CHAIN, Names};
use types::Types;

/// The model of `tree`, which is in `folder`, and a message if some names were left unresolved.
pub fn model(tree: &Tree, folder: &Path) -> (Model, Option<String>) {
    let names = Names::new(tree);
    let public = exports::public_paths(&names);
    let mut paths = exports::paths(&mut Types::new(&names), &public);
    let ids = tree.types.iter().map(|(id, _)| id);
    let ids: Vec<_> = ids.filter(|&id| names.is_bound(id)).collect();

    let mut model = ModelBuilder::default();
    let added = ids.iter().filter_map(|&id| {
        let item = bare_type(tree, id, folder, paths.remove(&id).unwrap_or_default())?;
        Some((id, model.add(item)))
    });
    let mut builder = Builder {
        names: &names,
        finder: Finder::new(Types::new(&names)),
        added: added.collect(),
        model,
        bounds_of_impls: HashMap::new(),
    };
    let mut impls: Vec<_> = tree.impls.iter().collect();
    impls.sort_by_key(|it| it.module);
    for Declared { item, module, .. } in &impls {
        builder.note_bounds(*module, item);
    }
    for id in ids {
        builder.add_definition(id);
    }
    for Declared { item, module, .. } in impls {
        builder.add_impl(*module, item);
    }

    let gave_up = (names.gave_up || builder.finder.types.gave_up).then(|| {
        format!("a chain of imports or aliases passes the limit of {MAX_CHAIN}. Shorten it")
    });
    let modules = tree.modules.iter().filter_map(|(id, _)| tree.path_to(id));
    let model = Model {
        type_aliases: Some(aliases::all(&names, &public)),
        modules: Unsaved(modules.map(|path| path.join("::")).collect()),
        ..builder.model.finish()
    };
    (model, gave_up)
}

/// A type with only its own members, or `None` if it is local to a function or is not drawn.
fn bare_type(tree: &Tree, id: TypeId, folder: &Path, paths: Paths) -> Option<Type> {
    let Declared {
        item, module, file, ..
    } = &tree.types[id];
    let mut names = tree.path_to(*module)?;
    names.push(&item.name);
    let language = Language::Rust;
    let plain = Type::new(&ItemPath { language, names }, item.kind);

    let is_new = |path: &String| *path != plain.id && !paths.public.contains(path);
    let aliases = paths.other.into_iter().filter(is_new);
    Some(Type {
        visibility: item.reach.into(),
        generics: item.generics.text.clone(),
        members: item.members.iter().map(|it| it.member.clone()).collect(),
        extras: item.extras.clone(),
        parents: item.parents.clone(),
        file: Some(relative(folder, file)),
        line: Some(item.line),
        aliases: aliases.chain(item.attributes.aliases.clone()).collect(),
        public_paths: Some(paths.public),
        ..plain.documented(&item.attributes.docs)
    })
}
