//! Gives a library's trait or class a box, so that a view can ask what implements it.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::names::Named;
use crate::uml::model::ItemPath;
use crate::uml::{Language, Model, Relation, RelationKind, Type, TypeKind};

/// One of a type's parents in a library.
struct Parent<'a> {
    path: &'a str,
    kind: TypeKind,
    arrow: RelationKind,
}

/// Adds a box for the library's type called `name`, with arrows from its children. Does nothing if
/// `name` means one of the project's own types.
pub fn add_boxes(model: &mut Cow<'_, Model>, name: &str) {
    if !Named::Type.find(model, name).is_empty() {
        return;
    }
    let wanted = ItemPath::parse_any(name).names;
    let mut children: BTreeMap<&str, Vec<(&Type, Parent<'_>)>> = BTreeMap::new();
    for item in &model.types {
        for parent in
            parents_of(item).filter(|it| may_be(&ItemPath::parse_any(it.path).names, &wanted))
        {
            children
                .entry(parent.path)
                .or_default()
                .push((item, parent));
        }
    }
    // A bare `Debug`, as in a derive, shares a box with the `std::fmt::Debug` that other modules
    // import.
    let has_path = |path: &&&str| ItemPath::parse_any(path).names.len() > 1;
    let whole_paths: Vec<_> = children.keys().filter(has_path).copied().collect();
    let (mut types, mut relations) = (BTreeMap::new(), Vec::new());
    for (path, children) in &children {
        let id = match whole_paths[..] {
            [] | [_] if wanted.len() > 1 => name,
            [only] => only,
            _ => path,
        };
        for (child, parent) in children {
            let item = types
                .entry(id)
                .or_insert_with(|| stub(id, parent.kind, child.language()));
            // The focus must find the box by the name that was given.
            item.aliases = vec![name.to_owned()];
            relations.push(Relation::new(&child.id, id, parent.arrow));
        }
    }

    let types: Vec<_> = types.into_values().collect();
    let model = model.to_mut();
    model.types.extend(types);
    model.types.sort_by(|a, b| a.id.cmp(&b.id));
    model.relations.extend(relations);
    model
        .relations
        .sort_by(|a, b| (&a.from, &a.to).cmp(&(&b.from, &b.to)));
    model.relations.dedup();
}

/// Whether the `path` in the source may be the one that the user `wanted`. Either may be a bare
/// name.
fn may_be(path: &[&str], wanted: &[&str]) -> bool {
    match (path, wanted) {
        _ if path.last() != wanted.last() => false,
        ([_], _) | (_, [_]) => true,
        (["std", module, _], [.., its_module, _]) => module == its_module,
        _ => path.ends_with(wanted) || path[0] == wanted[0],
    }
}

fn parents_of(item: &Type) -> impl Iterator<Item = Parent<'_>> {
    let is_interface = matches!(item.kind, TypeKind::Trait | TypeKind::Interface);
    let arrow = if is_interface {
        RelationKind::Generalization
    } else {
        RelationKind::Realization
    };
    let kind = match item.language() {
        Language::Rust => TypeKind::Trait,
        Language::Java => TypeKind::Interface,
    };
    let written = if item.external_paths.is_empty() {
        &item.external_traits
    } else {
        &item.external_paths
    };
    let traits = written
        .iter()
        .chain(&item.derives)
        .map(move |it| (it, kind, arrow));
    let superclass = item.external_superclass.iter();
    let superclass = superclass.map(|it| (it, TypeKind::Class, RelationKind::Generalization));
    traits.chain(superclass).map(|(text, kind, arrow)| Parent {
        path: text.split('<').next().unwrap_or(text),
        kind,
        arrow,
    })
}

fn stub(id: &str, kind: TypeKind, language: Language) -> Type {
    let package = id.rsplit_once('.').map_or("", |(package, _)| package);
    Type {
        package: (language == Language::Java).then(|| package.to_owned()),
        stub: true,
        ..Type::new(&ItemPath::parse(id, language), kind)
    }
}
