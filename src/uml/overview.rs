//! Crates and modules, and how much each depends on the others.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::Serialize;

use super::model::ItemPath;
use super::reach::reached_from;
use super::{Language, Model, Type};

#[derive(Debug, Serialize)]
pub struct Overview {
    #[serde(skip)]
    pub language: Language,
    pub groups: Vec<Group>,
    /// Sorted by weight, with the heaviest first.
    pub arrows: Vec<Arrow>,
}

/// A crate, a module or a package, with all that is inside it.
#[derive(Debug, Serialize)]
pub struct Group {
    pub id: String,
    pub kind: &'static str,
    pub types: usize,
    /// The modules one level down, and the number of types in each.
    pub modules: BTreeMap<String, usize>,
    /// Whether arrows lead from it back to itself.
    pub in_cycle: bool,
}

#[derive(Debug, Serialize)]
pub struct Arrow {
    pub from: String,
    pub to: String,
    /// How many pairs of types it stands for.
    pub weight: usize,
    /// Whether heavier arrows lead back from its end to its start. Every cycle has such an arrow.
    pub closes_cycle: bool,
}

impl Overview {
    /// Groups the types of `model` by the first `levels` modules in which they differ.
    pub fn new(model: &Model, levels: usize) -> Self {
        Self::of_types(model, &model.types.iter().collect::<Vec<_>>(), levels)
    }

    /// Like `new`, but for only some of the types of `model`.
    pub fn of_types(model: &Model, types: &[&Type], levels: usize) -> Self {
        let types: Vec<_> = types.iter().copied().filter(|item| !item.stub).collect();
        let length = shared_length(&types).saturating_add(levels.max(1));
        let mut members: BTreeMap<Vec<&str>, Vec<&Type>> = BTreeMap::new();
        for &item in &types {
            let mut start = module_of(item).names;
            start.truncate(length);
            members.entry(start).or_default().push(item);
        }

        let mut groups: Vec<_> = members
            .values()
            .map(|it| Group::new(model, it, length))
            .collect();
        let mut places = HashMap::new();
        for (place, types) in members.values().enumerate() {
            places.extend(types.iter().map(|item| (&item.id, place)));
        }
        let own = model.relations.iter();
        let own = own.filter(|arrow| places.contains_key(&arrow.from));
        let pairs: BTreeSet<_> = own.map(|arrow| (&arrow.from, &arrow.to)).collect();
        let mut weights: BTreeMap<(usize, usize), usize> = BTreeMap::new();
        for (from, to) in pairs {
            if let (Some(&from), Some(&to)) = (places.get(from), places.get(to))
                && from != to
            {
                *weights.entry((from, to)).or_default() += 1;
            }
        }
        let mut weights: Vec<_> = weights.into_iter().collect();
        weights.sort_by_key(|&(_, weight)| Reverse(weight));

        let (mut forwards, mut all) = (
            vec![Vec::new(); groups.len()],
            vec![Vec::new(); groups.len()],
        );
        let mut arrows = Vec::new();
        for ((from, to), weight) in weights {
            let closes_cycle = leads_to(&forwards, to, from);
            forwards[from].extend((!closes_cycle).then_some(to));
            all[from].push(to);
            let [from, to] = [from, to].map(|it| groups[it].id.clone());
            arrows.push(Arrow {
                from,
                to,
                weight,
                closes_cycle,
            });
        }
        for (place, group) in groups.iter_mut().enumerate() {
            group.in_cycle = leads_to(&all, place, place);
        }
        Self {
            language: model.language(),
            groups,
            arrows,
        }
    }
}

impl Group {
    /// The group of `types`, whose module paths all begin with the same `length` names.
    fn new(model: &Model, types: &[&Type], length: usize) -> Self {
        // A Rust group is named by just those names. A Java group is named by all that its packages
        // share, because `com.shop.cart` says more than `com`.
        let (language, path) = (model.language(), module_of(types[0]));
        let length = match language {
            Language::Rust => length.min(path.names.len()),
            Language::Java => shared_length(types),
        };
        let mut modules = BTreeMap::new();
        for name in types
            .iter()
            .filter_map(|item| module_of(item).names.get(length).copied())
        {
            *modules.entry(name.to_owned()).or_default() += 1;
        }
        let is_crate =
            language == Language::Rust && length <= usize::from(!model.crates.is_empty());
        Self {
            id: match length {
                0 => language.root().to_owned(),
                _ => path.start(length).to_string(),
            },
            kind: if is_crate { "crate" } else { language.module() },
            types: types.len(),
            modules,
            in_cycle: false,
        }
    }
}

fn module_of(item: &Type) -> ItemPath<'_> {
    ItemPath::parse(item.module(), item.language())
}

/// The number of names that the module paths of all `types` share at their start.
fn shared_length(types: &[&Type]) -> usize {
    let first = types
        .first()
        .map(|it| module_of(it).names)
        .unwrap_or_default();
    let shared = |item: &&Type| {
        first
            .iter()
            .zip(module_of(item).names)
            .take_while(|(a, b)| *a == b)
            .count()
    };
    types.iter().map(shared).min().unwrap_or_default()
}

/// Whether one or more steps lead from `start` to `goal`.
fn leads_to(successors: &[Vec<usize>], start: usize, goal: usize) -> bool {
    reached_from(start, |it| successors[it].iter().copied()).any(|it| it == goal)
}
