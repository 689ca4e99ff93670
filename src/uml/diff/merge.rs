//! Merges two models into one, and marks where they differ.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::Line;
use super::side::Side;
use super::spelling::{describe, heading, spell};
use crate::uml::Change::{self, Added, Changed, Removed};
use crate::uml::model::{last_name, parent_name};
use crate::uml::{Member, Model, Relation, RelationKind, Type, TypeKind};

/// Returns a model with every type and arrow of either model, and a line for each change. `moves`
/// gives the old id of each moved type, by its new id.
pub fn merge(old: &Model, new: &Model, moves: &HashMap<String, String>) -> (Model, Vec<Line>) {
    let mut by_id: BTreeMap<&str, [Side<'_>; 2]> = BTreeMap::new();
    for (side, model) in [old, new].into_iter().enumerate() {
        for item in &model.types {
            by_id.entry(&item.id).or_default()[side].item = Some(item);
        }
        for relation in &model.relations {
            by_id.entry(&relation.from).or_default()[side]
                .relations
                .push(relation);
        }
    }

    let (mut merged, mut lines) = (new.with(Vec::new(), Vec::new()), Vec::new());
    for (id, [before, after]) in by_id {
        let Some(item) = after.item.or(before.item) else {
            continue;
        };
        let mut merger = Merger {
            item: item.clone(),
            relations: Vec::new(),
            changes: Vec::new(),
        };
        match (before.item, after.item) {
            (Some(old), Some(new)) => {
                merger.compare_headings(old, new, moves.get(id));
                merger.compare_traits(&before, &after);
                merger.compare_parents(&before, &after);
                merger.compare_dyn_impls(&before, &after);
                merger.compare_members(old, new);
                merger.compare_arrows(&before.relations, &after.relations);
                merger.item.change = (!merger.changes.is_empty()).then_some(Changed);
            }
            (old, _) => {
                let change = if old.is_some() { Removed } else { Added };
                merger.item.change = Some(change);
                let what = match item.kind {
                    TypeKind::Alias => format!("`{}`", heading(item)),
                    kind => kind.keyword().to_owned(),
                };
                merger.changes.push((change, what));
                merger.compare_arrows(&before.relations, &after.relations);
            }
        }
        let line = |(change, what)| Line {
            change,
            id: id.to_owned(),
            what,
        };
        lines.extend(merger.changes.into_iter().map(line));
        merged.types.push(merger.item);
        merged.relations.extend(merger.relations);
    }
    (merged, lines)
}

/// Makes one type of the merged model.
struct Merger {
    item: Type,
    relations: Vec<Relation>,
    changes: Vec<(Change, String)>,
}

impl Merger {
    /// Records a change that no member and no arrow shows.
    fn note(&mut self, change: Change, what: String) {
        self.item.notes.push(match change {
            Changed => what.clone(),
            _ => format!("{}: {what}", change.word()),
        });
        self.changes.push((change, what));
    }

    fn compare_headings(&mut self, old: &Type, new: &Type, old_id: Option<&String>) {
        if let Some(old_id) = old_id {
            self.note(Changed, format!("moved from {old_id}"));
        }
        if heading(old) != heading(new) {
            self.note(
                Changed,
                format!("`{}` became `{}`", heading(old), heading(new)),
            );
        }
        self.compare_sets("a blanket impl for", &old.blanket_impls, &new.blanket_impls);
        self.compare_sets(
            "an impl for",
            &old.foreign_implementors,
            &new.foreign_implementors,
        );
        self.compare_sets(
            "extends",
            old.external_superclass.as_slice(),
            new.external_superclass.as_slice(),
        );
        if let (Some(before), Some(after)) = (&old.permits, &new.permits) {
            self.compare_sets("permits", before, after);
        }
        if let (Some(before), Some(after)) = (&old.public_paths, &new.public_paths) {
            // A move is reported on its own line, and so is a new visibility. The changes of public
            // paths that follow from them are not reported again.
            let is_said = |path: &&String| old_id.is_some_and(|it| [it, &new.id].contains(path));
            let [before, after] = [before, after].map(|it| {
                it.iter()
                    .filter(|it| !is_said(it))
                    .cloned()
                    .collect::<Vec<_>>()
            });
            if old.visibility == new.visibility {
                self.compare_sets("the public path", &before, &after);
            }
        }
    }

    /// Compares the traits that have no arrow. Replacing a derive by an `impl` is not a change.
    fn compare_traits(&mut self, before: &Side<'_>, after: &Side<'_>) {
        let [before, after] = [before, after].map(|Side { item, relations }| {
            let derived = item
                .iter()
                .flat_map(|it| &it.derives)
                .map(|it| last_name(it));
            let has_arrow = |name: &&str| {
                relations
                    .iter()
                    .any(|it| it.kind.is_inheritance() && last_name(&it.to) == *name)
            };
            let written = item.iter().flat_map(|it| it.external_traits.clone());
            written
                .chain(derived.filter(|it| !has_arrow(it)).map(str::to_owned))
                .collect::<Vec<_>>()
        });
        self.compare_sets(self.item.kind.verb_for_traits(), &before, &after);
    }

    /// Compares the type arguments of supertypes and traits. A supertype that was added or removed
    /// is skipped, because it is reported elsewhere.
    fn compare_parents(&mut self, before: &Side<'_>, after: &Side<'_>) {
        let (old, new) = (before.parents(), after.parents());
        let (gone, added) = (&old - &new, &new - &old);
        for name in gone
            .union(&added)
            .map(|it| parent_name(it))
            .collect::<BTreeSet<_>>()
        {
            if before.inherits(name) != after.inherits(name)
                || before.derives(name)
                || after.derives(name)
            {
                continue;
            }
            let of_this_name = |parents: &BTreeSet<&str>| {
                let named = parents.iter().filter(|it| parent_name(it) == name);
                named.map(|it| it.to_string()).collect::<Vec<_>>()
            };
            match (&of_this_name(&gone)[..], &of_this_name(&added)[..]) {
                ([old], [new]) => self.note(Changed, format!("`{old}` became `{new}`")),
                (old, new) => self.compare_sets(self.item.kind.verb_for_traits(), old, new),
            }
        }
    }

    /// Compares what a trait's objects implement. An `impl` whose arrow was added or removed is
    /// skipped, because it is reported with that arrow.
    fn compare_dyn_impls(&mut self, before: &Side<'_>, after: &Side<'_>) {
        let is_unsaid = |text: &&String| {
            let name = parent_name(text);
            before.implements(name) == after.implements(name)
        };
        let [old, new]: [Vec<String>; 2] = [before, after].map(|side| {
            let impls = side.item.iter().flat_map(|item| &item.dyn_impls);
            impls.filter(is_unsaid).cloned().collect()
        });
        self.compare_sets("implements", &old, &new);
    }

    fn compare_sets(&mut self, what: &str, before: &[String], after: &[String]) {
        let [before, after] = [before, after].map(|list| list.iter().collect::<BTreeSet<_>>());
        for (change, texts) in [(Removed, &before - &after), (Added, &after - &before)] {
            for text in texts {
                self.note(change, format!("{what} {text}"));
            }
        }
    }

    fn compare_members(&mut self, old: &Type, new: &Type) {
        let mut gone: Vec<_> = old.members.iter().collect();
        gone.retain(|member| !new.members.iter().any(|it| is_the_same(it, member)));
        for member in &mut self.item.members {
            if old.members.iter().any(|it| is_the_same(it, member)) {
                continue;
            }
            let namesake = gone
                .iter()
                .position(|it| it.kind == member.kind && it.name == member.name);
            let (change, what) = match namesake.map(|at| gone.remove(at)) {
                Some(was) => (
                    Changed,
                    format!("{} became `{}`", describe(was), spell(member)),
                ),
                None => (Added, describe(member)),
            };
            member.change = Some(change);
            self.changes.push((change, what));
        }
        for member in gone {
            self.changes.push((Removed, describe(member)));
            self.item.members.push(Member {
                change: Some(Removed),
                ..member.clone()
            });
        }
    }

    fn compare_arrows(&mut self, before: &[&Relation], after: &[&Relation]) {
        let gone = before
            .iter()
            .filter(|it| !after.contains(it))
            .map(|it| (it, Some(Removed)));
        let current = after
            .iter()
            .map(|it| (it, (!before.contains(it)).then_some(Added)));
        for (&relation, change) in gone.chain(current) {
            self.relations.push(Relation {
                change,
                ..relation.clone()
            });
            if let Some(change) = change
                && let Some(what) = self.news_of(relation)
            {
                self.changes.push((change, what));
            }
        }
    }

    /// Describes an arrow that was added or removed. Returns `None` if the line about its type or
    /// its member already reports the change.
    fn news_of(&self, relation: &Relation) -> Option<String> {
        let (item, to) = (&self.item, &relation.to);
        let is_changed = |name| {
            item.members
                .iter()
                .any(|it| it.name == name && it.change.is_some())
        };
        match relation.kind {
            _ if item.change == Some(Removed) => None,
            RelationKind::Generalization if item.kind == TypeKind::Trait => {
                Some(format!("requires {to}"))
            }
            RelationKind::Generalization => Some(format!("extends {to}")),
            RelationKind::Realization if item.kind == TypeKind::Trait => {
                Some(format!("implements {to} for dyn {}", item.name()))
            }
            RelationKind::Realization => Some(format!("implements {to}")),
            _ if item.change == Some(Added) || relation.member().is_none_or(is_changed) => None,
            kind => {
                let count = relation.multiplicity.as_ref().map(|it| format!(", {it}"));
                let how = format!("{kind:?}").to_lowercase() + &count.unwrap_or_default();
                Some(format!("`{}` holds {to} ({how})", relation.label.as_ref()?))
            }
        }
    }
}

/// Compares members by their text, because an older model does not have the parts of a signature.
fn is_the_same(a: &Member, b: &Member) -> bool {
    a.signature == b.signature && a.kind == b.kind && spell(a) == spell(b)
}
