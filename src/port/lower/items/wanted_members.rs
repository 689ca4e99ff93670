//! Adds the methods that the bodies have asked for to their traits and impls.

use std::collections::BTreeSet;

use super::functions::Home;
use crate::port::ir::*;
use crate::port::lower::{Assembler, Context};
use crate::port::rust::{self, Access, Bound, Crate, Item, ItemKind, ModuleId, Signature};

impl Assembler<'_> {
    pub fn add_wanted_members(&mut self, modules: &mut Crate) {
        // A twin may call another, which is then wanted too.
        let mut added = BTreeSet::new();
        while let Some(&id) = self.notes.wanted.mutable_twins.difference(&added).next() {
            added.insert(id);
            let class = self.world.methods[id].class;
            let home = if self.context.is_open(class) {
                Home::Trait
            } else {
                Home::Inherent
            };
            let twin = self.enter_method(id, home).mutable_twin(id, home);
            for members in self
                .context
                .items_of_class(modules, class)
                .filter_map(members_of)
            {
                if let Some(original) = members.iter().position(|member| member.method == Some(id))
                {
                    members.insert(original + 1, twin.clone());
                }
            }
        }
        for &class in &self.notes.wanted.downcasts {
            self.context.add_downcast(class, modules);
        }
        for (class, _) in self.world.classes.iter() {
            for item in self.context.items_of_class(modules, class) {
                self.add_trait_members(class, item);
            }
        }
    }

    /// Completes `item`, if it is the trait of `class` or one of that class's impls of a trait.
    fn add_trait_members(&self, class: ClassId, item: &mut Item) {
        match &mut item.kind {
            ItemKind::Trait(head, members)
                if self.context.is_open(class) && head.name == self.facts.names.types[&class] =>
            {
                let declared = |(signature, _)| ItemKind::Function(signature, None).into();
                members.splice(
                    ..0,
                    self.state_accessors(class, class).into_iter().map(declared),
                );
                members.extend(self.declared_helpers(class));
            }
            ItemKind::Impl(head, members)
                if head.subject == self.context.struct_for(class, class) =>
            {
                let is_implemented = |&owner: &ClassId| {
                    head.implemented == Some(self.context.trait_for(class, owner))
                };
                if let Some(owner) = self.world.ancestors(class).into_iter().find(is_implemented) {
                    let written = |(signature, value): (_, rust::Expr)| {
                        Item::function(signature, value.into_block())
                    };
                    members.splice(
                        ..0,
                        self.state_accessors(owner, class).into_iter().map(written),
                    );
                    members.extend(self.implemented_helpers(owner, class));
                }
            }
            _ => {}
        }
    }

    /// The methods through which the trait of `owner` reaches its fields, each with the value that
    /// it gives for the struct of `class`.
    fn state_accessors(&self, owner: ClassId, class: ClassId) -> Vec<(Signature, rust::Expr)> {
        let keeps_this =
            self.plan.is_self_referring(owner) && self.world.root_class(owner) == owner;
        if self.world.stored_fields(owner).next().is_none() && !keeps_this {
            return Vec::new();
        }
        let can_change = self.notes.wanted.mutable_states.contains(&owner);
        let accessor = |access| {
            let state = self.context.struct_for(class, owner).borrowed(access);
            let signature =
                Signature::method(&self.context.state_accessor(owner, access), access, state);
            let mut value = rust::variable("self");
            if class != owner {
                value = self.context.base_of(value, class, owner).borrowed(access);
            }
            (signature, value)
        };
        let accesses = [Some(Access::Read), can_change.then_some(Access::Write)];
        accesses.into_iter().flatten().map(accessor).collect()
    }
}

impl Context<'_> {
    /// Gives the trait of `class` the methods of downcast-rs.
    fn add_downcast(&self, class: ClassId, modules: &mut Crate) {
        let items = modules
            .entry(ModuleId::Class(self.world.classes[class].outermost))
            .or_default();
        let position = items
            .iter()
            .position(|item| item.declares_type(&self.facts.names.types[&class]));
        if let Some(position) = position
            && let ItemKind::Trait(head, _) = &mut items[position].kind
        {
            head.supertraits.retain(|bound| *bound != Bound::Static);
            head.supertraits
                .push(Bound::Trait("downcast_rs::Downcast".into()));
            let origin = items[position].origin;
            items.insert(
                position + 1,
                Item {
                    origin,
                    ..ItemKind::ImplDowncast(self.type_path(class)).into()
                },
            );
        }
    }

    fn items_of_class<'m>(
        &self,
        modules: &'m mut Crate,
        class: ClassId,
    ) -> impl Iterator<Item = &'m mut Item> + use<'m> {
        modules
            .get_mut(&ModuleId::Class(self.world.classes[class].outermost))
            .into_iter()
            .flatten()
    }
}

fn members_of(item: &mut Item) -> Option<&mut Vec<Item>> {
    match &mut item.kind {
        ItemKind::Trait(_, members) | ItemKind::Impl(_, members) => Some(members),
        _ => None,
    }
}
