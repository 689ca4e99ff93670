//! Fills a model. Every source language goes through this, so that all models keep the same rules.

use std::collections::HashSet;
use std::hash::Hash;

use la_arena::{Arena, Idx};

use super::{Model, Multiplicity, Relation, RelationKind, Type};

/// A type that has been added to a [`ModelBuilder`].
pub type Added = Idx<Type>;

#[derive(Default)]
pub struct ModelBuilder {
    types: Arena<Type>,
    relations: Vec<Relation>,
}

impl ModelBuilder {
    pub fn add(&mut self, item: Type) -> Added {
        self.types.alloc(item)
    }

    pub fn edit(&mut self, item: Added) -> &mut Type {
        &mut self.types[item]
    }

    /// Adds an arrow of inheritance, or a dependency. No type depends on itself.
    pub fn relate(&mut self, from: Added, to: Added, kind: RelationKind) {
        if from != to || kind != RelationKind::Dependency {
            self.push(from, to, kind);
        }
    }

    /// Adds the arrow of the field `label`.
    pub fn hold(
        &mut self,
        from: Added,
        to: Added,
        kind: RelationKind,
        label: &str,
        multiplicity: Option<Multiplicity>,
    ) {
        let relation = self.push(from, to, kind);
        relation.label = Some(label.to_owned());
        relation.multiplicity = multiplicity;
    }

    fn push(&mut self, from: Added, to: Added, kind: RelationKind) -> &mut Relation {
        let (from, to) = (&self.types[from].id, &self.types[to].id);
        self.relations.push_mut(Relation::new(from, to, kind))
    }

    /// Sorts the types and the relations, and removes duplicates.
    pub fn finish(self) -> Model {
        let mut types: Vec<_> = self.types.into_iter().map(|(_, item)| item).collect();
        types.sort_by(|a, b| a.id.cmp(&b.id));
        types.dedup_by(|a, b| a.id == b.id);
        for item in &mut types {
            drop_repeats(&mut item.members);
            for texts in [
                &mut item.external_traits,
                &mut item.external_paths,
                &mut item.parents,
                &mut item.dyn_impls,
                &mut item.blanket_impls,
                &mut item.foreign_implementors,
            ] {
                drop_repeats(texts);
            }
        }

        let mut relations = self.relations;
        drop_repeats(&mut relations);
        relations.sort_by(|a, b| {
            (&a.from, &a.to, a.kind, a.is_mere_use()).cmp(&(
                &b.from,
                &b.to,
                b.kind,
                b.is_mere_use(),
            ))
        });
        // After that sort, a dependency comes right after any field's arrow between the same two
        // types. Such a dependency is removed.
        relations.dedup_by(|next, kept| {
            next.is_mere_use()
                && kept.is_of_a_field()
                && (&next.from, &next.to) == (&kept.from, &kept.to)
        });
        Model {
            types,
            relations,
            is_detailed: true,
            ..Model::default()
        }
    }
}

fn drop_repeats<T: Eq + Hash>(items: &mut Vec<T>) {
    let mut seen = HashSet::new();
    let mut is_new = items
        .iter()
        .map(|item| seen.insert(item))
        .collect::<Vec<_>>()
        .into_iter();
    items.retain(|_| is_new.next() == Some(true));
}
