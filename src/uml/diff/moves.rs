//! Types that have moved to another module.

use std::collections::{HashMap, HashSet};

use crate::uml::{Model, Type};

/// Gives each moved type its new id in `old`. Returns the old id of each, by its new one.
///
/// A type has moved if exactly one type of its name was removed, and exactly one was added.
pub fn follow(old: &mut Model, new: &Model) -> HashMap<String, String> {
    let (left, came) = (only_in(old, new), only_in(new, old));
    let mut new_ids = HashMap::new();
    for (name, items) in &left {
        if let ([before], Some([after])) = (&items[..], came.get(name).map(Vec::as_slice)) {
            new_ids.insert(before.id.clone(), after.id.clone());
        }
    }

    let ends = old
        .relations
        .iter_mut()
        .flat_map(|it| [&mut it.from, &mut it.to]);
    for id in old.types.iter_mut().map(|it| &mut it.id).chain(ends) {
        if let Some(new_id) = new_ids.get(id) {
            id.clone_from(new_id);
        }
    }
    new_ids.into_iter().map(|(old, new)| (new, old)).collect()
}

/// The types of `model` whose ids `other` lacks, by their names.
fn only_in<'a>(model: &'a Model, other: &Model) -> HashMap<&'a str, Vec<&'a Type>> {
    let known: HashSet<&String> = other.types.iter().map(|it| &it.id).collect();
    let mut by_name: HashMap<_, Vec<_>> = HashMap::new();
    for item in model.types.iter().filter(|it| !known.contains(&it.id)) {
        by_name.entry(item.name()).or_default().push(item);
    }
    by_name
}
