//! What another crate, or another Java package, can name.

use std::collections::{HashMap, HashSet};
use std::iter;

use super::Ids;
use crate::uml::{MemberKind, Model, Relation, Type, Visibility};

/// A subclass anywhere can name what is `protected`.
pub fn is_open(visibility: Visibility) -> bool {
    matches!(visibility, Visibility::Public | Visibility::Protected)
}

/// The types that other crates cannot name. These include a `pub` type in a private module, unless
/// it is re-exported.
pub fn hidden_types(model: &Model) -> Ids<'_> {
    let by_id: HashMap<&str, &Type> = model.types.iter().map(|it| (it.id.as_str(), it)).collect();
    let is_hidden = |item: &&Type| match &item.public_paths {
        Some(paths) => paths.is_empty(),
        None => iter::successors(Some(*item), |it| by_id.get(it.outer.as_deref()?).copied())
            .take(by_id.len())
            .any(|it| !is_open(it.visibility)),
    };
    model
        .types
        .iter()
        .filter(is_hidden)
        .map(|it| it.id.as_str())
        .collect()
}

pub fn drop_private_fields(model: &mut Model) {
    let mut private = HashSet::new();
    for item in &model.types {
        let fields = item
            .members
            .iter()
            .filter(|it| it.kind == MemberKind::Field);
        let closed = fields.filter(|it| !is_open(it.visibility));
        private.extend(closed.map(|field| (item.id.as_str(), field.name.as_str())));
    }
    model.relations.retain(|it| {
        it.member()
            .is_none_or(|name| !private.contains(&(it.from.as_str(), name)))
    });
}

/// The arrows from each visible type to the parents that it has only through `hidden` types.
pub fn bridges(model: &Model, hidden: &Ids<'_>) -> Vec<Relation> {
    let mut parents: HashMap<&str, Vec<&Relation>> = HashMap::new();
    let inherited = model.relations.iter().filter(|it| it.kind.is_inheritance());
    for relation in inherited.clone() {
        parents.entry(&relation.from).or_default().push(relation);
    }
    let mut found = Vec::new();
    for first in inherited.filter(|it| !hidden.contains(&*it.from) && hidden.contains(&*it.to)) {
        let (mut to_visit, mut seen) = (vec![(&*first.to, first.kind)], HashSet::new());
        while let Some((id, kind)) = to_visit.pop() {
            let bridge = Relation::new(&first.from, id, kind);
            if hidden.contains(id) {
                let next = parents
                    .get(id)
                    .into_iter()
                    .flatten()
                    .filter(|it| seen.insert(&it.to));
                to_visit.extend(next.map(|it| (&*it.to, kind.max(it.kind))));
            } else if !found.contains(&bridge) && parents[&*first.from].iter().all(|it| it.to != id)
            {
                found.push(bridge);
            }
        }
    }
    found
}
