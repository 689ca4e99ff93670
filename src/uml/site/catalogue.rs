//! Finds the part of a model around one page, without going through all of it for every page.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::uml::{Model, Relation, RelationKind};

pub struct Catalogue<'a> {
    model: &'a Model,
    /// For each id, its place in the model's types.
    places: HashMap<&'a str, usize>,
    /// For each of those places, the relations that start there.
    outgoing: Vec<Vec<&'a Relation>>,
    children: HashMap<&'a str, Vec<&'a str>>,
}

impl<'a> Catalogue<'a> {
    pub fn new(model: &'a Model) -> Self {
        let ids = model.types.iter().map(|item| item.id.as_str());
        let places: HashMap<&str, usize> = ids.zip(0..).collect();
        let mut outgoing = vec![Vec::new(); model.types.len()];
        let mut children: HashMap<&str, Vec<&str>> = HashMap::new();
        for relation in &model.relations {
            if relation.kind.is_inheritance() {
                children
                    .entry(&relation.to)
                    .or_default()
                    .push(&relation.from);
            }
            if let Some(&place) = places.get(relation.from.as_str()) {
                outgoing[place].push(relation);
            }
        }
        Self {
            model,
            places,
            outgoing,
            children,
        }
    }

    /// A model of the `chosen` types and their relations. It also has the types that they point to,
    /// and the supertrait arrows of those types.
    pub fn around(&self, chosen: &HashSet<&str>) -> Model {
        let mut places = BTreeSet::new();
        for &id in chosen {
            let place = self.places[id];
            let targets = self.outgoing[place].iter().map(|it| it.to.as_str());
            places.insert(place);
            places.extend(targets.filter_map(|id| self.places.get(id).copied()));
        }
        let matters = |relation: &&Relation| {
            chosen.contains(relation.from.as_str()) || relation.kind == RelationKind::Generalization
        };
        let relations = places.iter().flat_map(|&place| &self.outgoing[place]);
        let types = places.iter().map(|&place| self.model.types[place].clone());
        self.model.with(
            types.collect(),
            relations.copied().filter(matters).cloned().collect(),
        )
    }

    /// The types that implement or extend `id`.
    pub fn children_of(&self, id: &str) -> &[&'a str] {
        self.children.get(id).map_or(&[], Vec::as_slice)
    }
}
