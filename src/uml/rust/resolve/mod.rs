//! From outlines to the [`Model`]: names are resolved, and fields and impls become arrows.

mod hold;
mod holdings;
mod names;

use std::collections::HashSet;

use super::outline::{Impl, Item, MemberItem, Path, TypeExpr};
use super::tree::Tree;
use crate::uml::{Member, Model, Relation, RelationKind, Type, Visibility};
use holdings::{Finder, Held, Site};
use names::{MAX_CHAIN, Meaning, Names};

/// The model of `tree`, and a message if some names had to be left unresolved.
pub fn model(tree: &Tree, is_edition_2015: bool) -> (Model, Option<String>) {
    let names = Names::new(tree, is_edition_2015);
    let mut builder = Builder {
        names: &names,
        finder: Finder::new(&names),
        types: (0..names.types.len())
            .map(|index| bare_type(&names, index))
            .collect(),
        relations: Vec::new(),
    };
    for index in 0..names.types.len() {
        builder.add_definition(index);
    }
    for (module, contents) in tree.modules.iter().enumerate() {
        for item in &contents.items {
            if let Item::Impl(item) = item {
                builder.add_impl(module, item);
            }
        }
    }

    let gave_up = (names.gave_up || builder.finder.gave_up).then(|| {
        format!("a chain of imports or aliases passes the limit of {MAX_CHAIN}. Shorten it")
    });
    (builder.finish(), gave_up)
}

fn bare_type(names: &Names<'_>, index: usize) -> Option<Type> {
    let item = names.types[index].item;
    Some(Type {
        id: names.id(index)?,
        kind: item.kind,
        visibility: item.reach.into(),
        generics: item.generics.text.clone(),
        external_traits: Vec::new(),
        members: item
            .members
            .iter()
            .map(|item| item.member.clone())
            .collect(),
        stub: false,
    })
}

struct Builder<'n, 'a> {
    names: &'n Names<'a>,
    finder: Finder<'n, 'a>,
    /// In the order of `Names::types`. Those that are local to a function are `None`.
    types: Vec<Option<Type>>,
    relations: Vec<Relation>,
}

impl<'a> Builder<'_, 'a> {
    fn add_definition(&mut self, index: usize) {
        let item = self.names.types[index].item;
        let site = self.finder.site_of(index);
        for supertrait in &item.supertraits {
            self.add_parent(index, site.module, supertrait, RelationKind::Generalization);
        }
        // The fields of a tuple variant share its name, and so its arrows.
        for fields in item.fields.chunk_by(|(a, _), (b, _)| a == b) {
            let label = &fields[0].0;
            let types = fields.iter().map(|(_, field)| field);
            for (held, hold) in self.finder.holdings(site, types) {
                if let Some(relation) = self.relate(index, held, hold.kind)
                    && hold.kind != RelationKind::Dependency
                {
                    relation.label = Some(label.clone());
                    relation.multiplicity = Some(hold.count);
                }
            }
        }
        self.add_dependencies(index, site, &item.generics.bounds);
        self.add_signatures(index, site, &item.members);
    }

    fn add_impl(&mut self, module: usize, item: &'a Impl) {
        let mut site = Site {
            module,
            this: None,
            parameters: &item.generics.parameters,
        };
        let Some(index) = self.finder.subject(site, &item.for_type) else {
            return;
        };
        site.this = Some(index);
        self.add_signatures(index, site, &item.members);

        let members = item.members.iter().map(|item| item.member.clone());
        let members: Vec<Member> = match &item.of_trait {
            None => members.collect(),
            Some(path) => {
                let parent = self.add_parent(index, module, path, RelationKind::Realization);
                // The arrow already says that the required methods are there; overrides are news.
                let defaults = parent.map(|it| self.defaults(it)).unwrap_or_default();
                let overrides = members.filter(|member| defaults.contains(member.name.as_str()));
                overrides
                    .map(|member| Member {
                        visibility: Visibility::Public,
                        ..member
                    })
                    .collect()
            }
        };
        if let Some(subject) = &mut self.types[index] {
            subject.members.extend(members);
        }
    }

    /// The names of the members that a trait provides itself.
    fn defaults(&self, of_trait: usize) -> HashSet<&'a str> {
        let declared = self.names.types[of_trait].item.members.iter();
        let provided = declared.filter(|item| !item.member.is_abstract);
        provided.map(|item| item.member.name.as_str()).collect()
    }

    /// Records a supertrait or an implemented trait, and returns it if it is the crate's own.
    fn add_parent(
        &mut self,
        child: usize,
        module: usize,
        path: &'a Path,
        kind: RelationKind,
    ) -> Option<usize> {
        match self.names.resolve(module, path)? {
            Meaning::Type(parent) => {
                self.relate(child, Held::Type(parent), kind);
                Some(parent)
            }
            Meaning::External(name) => {
                self.types[child]
                    .as_mut()?
                    .external_traits
                    .push(name.to_owned());
                None
            }
            Meaning::Module(_) | Meaning::Alias(_) => None,
        }
    }

    fn add_signatures(&mut self, user: usize, site: Site<'_>, members: &'a [MemberItem]) {
        for member in members {
            let parameters = &[site.parameters, &member.parameters].concat();
            self.add_dependencies(user, Site { parameters, ..site }, &member.uses);
        }
    }

    fn add_dependencies(&mut self, user: usize, site: Site<'_>, uses: &'a [TypeExpr]) {
        for used in self.finder.holdings(site, uses).into_keys() {
            self.relate(user, used, RelationKind::Dependency);
        }
    }

    fn relate(&mut self, from: usize, to: Held, kind: RelationKind) -> Option<&mut Relation> {
        let Held::Type(to) = to else { return None };
        if from == to && kind == RelationKind::Dependency {
            return None;
        }
        let id = |index: usize| Some(self.types[index].as_ref()?.id.clone());
        let (from, to) = (id(from)?, id(to)?);
        Some(self.relations.push_mut(Relation {
            from,
            to,
            kind,
            label: None,
            multiplicity: None,
        }))
    }

    fn finish(self) -> Model {
        let mut types: Vec<Type> = self.types.into_iter().flatten().collect();
        types.sort_by(|a, b| a.id.cmp(&b.id));
        types.dedup_by(|a, b| a.id == b.id);
        for item in &mut types {
            drop_repeats(&mut item.members);
            drop_repeats(&mut item.external_traits);
        }

        let mut relations = self.relations;
        relations.sort_by(|a, b| (&a.from, &a.to, a.kind).cmp(&(&b.from, &b.to, b.kind)));
        // Sorted so, a dependency comes right after any field that absorbs it.
        relations.dedup_by(|next, kept| {
            let absorbed = next.kind == RelationKind::Dependency && !kept.kind.is_inheritance();
            next == kept || absorbed && (&next.from, &next.to) == (&kept.from, &kept.to)
        });
        Model { types, relations }
    }
}

fn drop_repeats<T: Clone + Eq + std::hash::Hash>(items: &mut Vec<T>) {
    let mut seen = HashSet::new();
    items.retain(|item| seen.insert(item.clone()));
}
