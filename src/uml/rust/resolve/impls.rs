//! What each `impl` adds to its type and to its trait.

use std::collections::HashSet;

use super::arrows::Builder;
use super::names::Meaning;
use super::types::{Head, Site, TyId};
use crate::uml::rust::outline::{Compound, Impl, Path};
use crate::uml::rust::tree::{ModuleId, TypeId};
use crate::uml::{Member, RelationKind, Type, TypeKind, Visibility};

impl<'a> Builder<'_, 'a> {
    /// Records the bounds that an `impl` puts on its type's parameters. They count as the type's
    /// own, because it is good style to write `struct Cache<S>` and to put `S: Store` only on the
    /// `impl`.
    pub fn note_bounds(&mut self, module: ModuleId, item: &'a Impl) {
        let parameters = &item.generics.parameters;
        if item.of_trait.is_some() || parameters.is_empty() {
            return;
        }
        let (_, this) = self.inside_impl(module, item);
        let all = &self.finder.types.all;
        for (position, &argument) in all[this].parts.iter().enumerate() {
            if let (Head::Own(id), Head::Parameter(at, _)) = (all[this].head, all[argument].head) {
                let traits = self.traits_of(module, &parameters[at]);
                self.bounds_of_impls
                    .entry((id, position))
                    .or_default()
                    .extend(traits);
            }
        }
    }

    /// The names inside an `impl`, and the type that it is for.
    fn inside_impl(&mut self, module: ModuleId, item: &'a Impl) -> (Site<'a>, TyId<'a>) {
        let types = &mut self.finder.types;
        let site = types.inside(Site::new(module), &item.generics.parameters);
        let this = types.resolve(&site, &item.for_type);
        (site, this)
    }

    /// Records, on its trait, an `impl` for a type that has no box in the diagram.
    fn add_other_implementor(
        &mut self,
        module: ModuleId,
        item: &'a Impl,
        this: TyId<'a>,
    ) -> Option<()> {
        let Meaning::Type(id) = self.names.resolve(module, &item.of_trait.as_ref()?.path)? else {
            return None;
        };
        let (of_trait, text) = (self.model.edit(*self.added.get(id)?), &item.for_text);
        match self.finder.types.all[this].head {
            Head::Parameter(at, _) => {
                let bounds = item
                    .generics
                    .parameters
                    .get(at)?
                    .traits
                    .iter()
                    .map(Path::name);
                of_trait.blanket_impls.push(
                    match bounds.into_iter().collect::<Vec<_>>().join(" + ") {
                        bounds if bounds.is_empty() => text.clone(),
                        bounds => format!("{text}: {bounds}"),
                    },
                );
            }
            // A type that is local to a function is not listed, because no other code can name it.
            Head::Own(own)
                if self
                    .names
                    .tree
                    .is_in_a_function(self.names.tree.types[own].module) => {}
            _ => of_trait.foreign_implementors.push(text.clone()),
        }
        Some(())
    }

    pub fn add_impl(&mut self, module: ModuleId, item: &'a Impl) {
        let (site, this) = self.inside_impl(module, item);
        let Some(id) = self.subject(this).filter(|&id| self.added.contains_idx(id)) else {
            self.add_other_implementor(module, item, this);
            self.add_impl_for_pointer(module, item, this);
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
            let subject = self.model.edit(subject);
            subject.members.extend(members);
            note_trait(subject, item);
        }
    }

    /// Notes a library's trait on `&Foo` or `Box<Foo>`, so that a search for its implementors finds
    /// `Foo`. The box does not show it, because `Foo` itself does not have the trait.
    fn add_impl_for_pointer(
        &mut self,
        module: ModuleId,
        item: &'a Impl,
        this: TyId<'a>,
    ) -> Option<()> {
        let Meaning::External(of_trait) =
            self.names.resolve(module, &item.of_trait.as_ref()?.path)?
        else {
            return None;
        };
        let (head, parts) = (
            self.finder.types.all[this].head,
            &self.finder.types.all[this].parts,
        );
        let is_pointer = match head {
            Head::Compound(compound) => matches!(compound, Compound::Pointer { .. }),
            _ => ["Box<", "Pin<"]
                .iter()
                .any(|it| item.for_text.starts_with(it)),
        };
        let target = self.subject(*parts.first().filter(|_| is_pointer)?)?;
        let path = self.names.through_a_glob(module, of_trait).to_string();
        let target = self.model.edit(*self.added.get(target)?);
        if target.kind != TypeKind::Trait {
            target.external_paths.push(path);
        }
        note_trait(target, item);
        Some(())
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
}

/// Records the trait of an `impl`. An `impl` for `dyn Shape` gives `Shape` no supertrait.
fn note_trait(subject: &mut Type, item: &Impl) {
    let list = match subject.kind {
        TypeKind::Trait => &mut subject.dyn_impls,
        _ => &mut subject.parents,
    };
    list.extend(item.parent.clone());
}
