//! From outlines to the [`Model`]: names are resolved, and fields and impls become arrows.

mod foreign;
mod hold;
mod holdings;
pub mod names;
mod projection;
mod types;

use std::collections::HashSet;

use la_arena::ArenaMap;

use super::manifest::Edition;
use super::outline::{Compound, Impl, MemberItem, Path, TypeExpr};
use super::tree::{Declared, ModuleId, Tree, TypeId};
use crate::uml::model::{Added, ItemPath, ModelBuilder};
use crate::uml::{Language, Member, Model, RelationKind, Type, Visibility};
use hold::Hold;
use holdings::{Finder, Held};
use names::{MAX_CHAIN, Meaning, Names};
use types::{Head, Site, TyId, Types};

/// The model of `tree`, and a message if some names had to be left unresolved.
pub fn model(tree: &Tree, edition: Edition) -> (Model, Option<String>) {
    let names = Names::new(tree, edition);
    let bound = || {
        tree.types
            .iter()
            .map(|(id, _)| id)
            .filter(|&id| names.is_bound(id))
    };
    let mut model = ModelBuilder::default();
    let added = bound().filter_map(|id| Some((id, model.add(bare_type(tree, id)?))));
    let mut builder = Builder {
        names: &names,
        finder: Finder::new(Types::new(&names)),
        added: added.collect(),
        model,
    };
    for id in bound() {
        builder.add_definition(id);
    }
    let mut impls = Vec::from_iter(&tree.impls);
    impls.sort_by_key(|it| it.module);
    for Declared { item, module, .. } in impls {
        builder.add_impl(*module, item);
    }

    let gave_up = (names.gave_up || builder.finder.types.gave_up).then(|| {
        format!("a chain of imports or aliases passes the limit of {MAX_CHAIN}. Shorten it")
    });
    (builder.model.finish(), gave_up)
}

/// A type with only its own members, or `None` if it is local to a function.
fn bare_type(tree: &Tree, id: TypeId) -> Option<Type> {
    let Declared { item, module, .. } = &tree.types[id];
    let mut names = tree.path_to(*module)?;
    names.push(&item.name);
    Some(Type {
        visibility: item.reach.into(),
        generics: item.generics.text.clone(),
        members: item.members.iter().map(|it| it.member.clone()).collect(),
        ..Type::new(
            &ItemPath {
                language: Language::Rust,
                names,
            },
            item.kind,
        )
    })
}

struct Builder<'n, 'a> {
    names: &'n Names<'a>,
    finder: Finder<'n, 'a>,
    /// Types that are local to a function are not added.
    added: ArenaMap<TypeId, Added>,
    model: ModelBuilder,
}

impl<'a> Builder<'_, 'a> {
    fn add_definition(&mut self, id: TypeId) {
        let item = &self.names.tree.types[id].item;
        let site = self.finder.types.inside_type(id);
        for supertrait in &item.supertraits {
            self.add_parent(id, site.module, supertrait, RelationKind::Generalization);
        }
        // A value has only one of its forms, so the fields of the others are absent.
        let presence = if item.forms.len() > 1 {
            Hold::PERHAPS
        } else {
            Hold::BY_VALUE
        };
        // The fields of a tuple variant share its name, and so its arrows.
        for fields in item
            .forms
            .iter()
            .flat_map(|it| it.chunk_by(|a, b| a.label == b.label))
        {
            let types = fields.iter().map(|field| &field.of_type);
            for (held, hold) in self.finder.holdings(&site, types) {
                match (self.ends(id, held), hold.kind) {
                    (Some((from, to)), RelationKind::Dependency) => {
                        self.model.relate(from, to, hold.kind)
                    }
                    (Some((from, to)), kind) => {
                        let count = Some(presence.around(&hold).count);
                        self.model.hold(from, to, kind, &fields[0].label, count);
                    }
                    (None, _) => {}
                }
            }
        }
        self.add_dependencies(id, &site, &item.generics.bounds);
        self.add_signatures(id, &site, &item.members);
    }

    fn add_impl(&mut self, module: ModuleId, item: &'a Impl) {
        let types = &mut self.finder.types;
        let site = types.inside(Site::new(module), &item.generics.parameters);
        let this = types.resolve(&site, &item.for_type);
        let Some(id) = self.subject(this) else {
            return;
        };
        self.add_signatures(id, &site.with_self(this), &item.members);

        let members = item.members.iter().map(|item| item.member.clone());
        let members: Vec<Member> = match &item.of_trait {
            None => members.collect(),
            Some(named) => {
                let parent = self.add_parent(id, module, &named.path, RelationKind::Realization);
                // The arrow already says that the required methods are there, so only those that
                // replace a default are listed.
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
        if let Some(&subject) = self.added.get(id) {
            self.model.edit(subject).members.extend(members);
        }
    }

    /// The type that an `impl` is for: `Foo` or `dyn Foo`, but not `Box<Foo>`.
    fn subject(&self, for_type: TyId<'a>) -> Option<TypeId> {
        let for_type = &self.finder.types.all[for_type];
        match for_type.head {
            Head::Own(id) => Some(id),
            Head::Compound(Compound::Traits) => {
                for_type.parts.iter().find_map(|&it| self.subject(it))
            }
            _ => None,
        }
    }

    /// The names of the members that a trait provides itself.
    fn defaults(&self, of_trait: TypeId) -> HashSet<&'a str> {
        let declared = self.names.tree.types[of_trait].item.members.iter();
        let provided = declared.filter(|item| !item.member.is_abstract);
        provided.map(|item| item.member.name.as_str()).collect()
    }

    /// Records a supertrait or an implemented trait, and returns it if it is the crate's own.
    fn add_parent(
        &mut self,
        child: TypeId,
        module: ModuleId,
        path: &'a Path,
        kind: RelationKind,
    ) -> Option<TypeId> {
        match self.names.resolve(module, path)? {
            Meaning::Type(parent) => {
                self.relate(child, Held::Type(parent), kind);
                Some(parent)
            }
            Meaning::External(name) => {
                self.model
                    .edit(*self.added.get(child)?)
                    .external_traits
                    .push(name.to_owned());
                None
            }
            Meaning::Module(_) | Meaning::Alias(_) => None,
        }
    }

    fn add_signatures(&mut self, user: TypeId, site: &Site<'a>, members: &'a [MemberItem]) {
        for member in members.iter().filter(|member| !member.uses.is_empty()) {
            let site = self.finder.types.inside(site.clone(), &member.parameters);
            self.add_dependencies(user, &site, &member.uses);
        }
    }

    fn add_dependencies(&mut self, user: TypeId, site: &Site<'a>, uses: &'a [TypeExpr]) {
        for used in self.finder.holdings(site, uses).into_keys() {
            self.relate(user, used, RelationKind::Dependency);
        }
    }

    fn relate(&mut self, from: TypeId, to: Held<'a>, kind: RelationKind) {
        if let Some((from, to)) = self.ends(from, to) {
            self.model.relate(from, to, kind);
        }
    }

    /// The two ends of an arrow, if both are in the model.
    fn ends(&self, from: TypeId, to: Held<'a>) -> Option<(Added, Added)> {
        let Held::Type(to) = to else { return None };
        Some((*self.added.get(from)?, *self.added.get(to)?))
    }
}
