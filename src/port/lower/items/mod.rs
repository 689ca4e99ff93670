//! The items that each class becomes.

mod bounds;
mod cast_methods;
mod constructors;
mod enums;
mod errors;
mod functions;
mod junit;
mod programs;
mod standard_traits;
mod statics;
mod struct_literals;
mod structs;
mod traits;
mod wanted_members;

use super::{Assembler, Context};
use crate::port::ir::*;
use crate::port::rust::{ImplHead, Item, ItemKind, Path, Type};
use functions::Home;

impl Assembler<'_> {
    pub fn class(&mut self, id: ClassId) -> Vec<Item> {
        let class = &self.world.classes[id];

        let mut items = self.static_items(id);
        if self.context.is_open(id) {
            items.extend(self.trait_items(id));
        }
        if self.context.has_struct(id) {
            items.push(if self.world.is_enum(id) {
                self.context.enumeration(id)
            } else {
                self.context.structure(id)
            });
            let members = self.inherent_members(id);
            if !members.is_empty() {
                items.push(self.context.impl_block(
                    id,
                    None,
                    self.context.struct_for(id, id),
                    members,
                ));
            }
            if !class.is_abstract {
                items.extend(self.trait_impls(id));
            }
        }
        items.extend(self.standard_impls(id));
        items.extend(self.context.bound_items(id));
        items.extend((class.methods.iter()).filter_map(|&method| self.free_function(method)));
        items.extend(self.tests(id));
        for item in &mut items {
            item.origin.get_or_insert(class.origin);
        }
        items
    }

    fn method(&mut self, id: MethodId, home: Home) -> Item {
        self.enter_method(id, home).function(id, home)
    }

    fn inherent_members(&mut self, id: ClassId) -> Vec<Item> {
        let mut members = Vec::new();
        if self.world.is_enum(id) {
            members.extend(self.context.enum_members(id));
        }
        if self.plan.construction.starts_blank(self.world, id) {
            members.push(self.context.blank(id));
        }
        // A constructor that Java only implies comes first too.
        let mut methods = self.world.classes[id].methods.clone();
        methods.sort_by_key(|&method| self.world.methods[method].role != Role::Constructor);
        let methods = methods.iter();
        if self.plan.is_built_as_part(id) && !self.world.classes[id].is_abstract {
            let world = self.world;
            let constructors = methods
                .clone()
                .filter(|&&method| world.methods[method].role == Role::Constructor);
            members.extend(
                constructors.map(|&method| self.enter(method, None).whole_constructor(method)),
            );
        }
        members.extend(methods.filter_map(|&method| self.inherent_member(method)));
        members
    }

    /// The function for the method `id`, if it belongs in the struct's own `impl`.
    fn inherent_member(&mut self, id: MethodId) -> Option<Item> {
        let method = &self.world.methods[id];
        let class = method.class;
        let is_inherent = match method.role {
            Role::Initializer(_) | Role::Inlined => false,
            Role::Test { .. } if method.is_static => false,
            _ if self.context.is_unused_hash(id) => false,
            Role::Constructor => {
                let is_only_a_part = self.world.classes[class].is_abstract
                    && self.plan.construction.starts_blank(self.world, class);
                let makes_objects = !self.world.is_enum(class) && !is_only_a_part;
                return makes_objects.then(|| self.enter(id, None).constructor(id));
            }
            _ if method.is_static => self.context.has_associated_functions(class),
            _ if self.context.is_open(class) || !method.overrides.is_empty() => false,
            Role::Test { .. } => !self.facts.is_inlined_test(id),
            _ => !self.context.is_written_in_std_trait(id),
        };
        is_inherent.then(|| self.method(id, Home::Inherent))
    }

    /// The function for the method `id`, if it belongs directly in the module.
    fn free_function(&mut self, id: MethodId) -> Option<Item> {
        let method = &self.world.methods[id];
        let class = method.class;
        let is_free = match method.role {
            Role::Initializer(_) | Role::Inlined => false,
            Role::Test { .. } if method.is_static => false,
            _ if self.context.is_unused_hash(id) => false,
            Role::Constructor => {
                let is_inherited = self.context.is_open(class)
                    && self.plan.construction.starts_blank(self.world, class);
                return is_inherited.then(|| self.enter_method(id, Home::Module).initialiser(id));
            }
            _ if method.is_static => !self.context.has_associated_functions(class),
            _ => self.facts.hierarchy.is_free_function(self.world, id),
        };
        is_free.then(|| self.method(id, Home::Module))
    }
}

impl Context<'_> {
    /// An `impl` that has the type parameters of `class`.
    fn impl_block(
        &self,
        class: ClassId,
        implemented: Option<Path>,
        subject: Type,
        members: Vec<Item>,
    ) -> Item {
        let head = ImplHead {
            generics: self.class_generics(class),
            implemented,
            subject,
        };
        ItemKind::Impl(head, members).into()
    }

    /// Whether the class needs a struct or an enum. A class that has only static members, and of
    /// which no object is ever made, becomes just a module.
    pub fn has_struct(&self, id: ClassId) -> bool {
        let class = &self.world.classes[id];
        let needs_no_object = |id: &MethodId| {
            let method = &self.world.methods[*id];
            match method.role {
                _ if method.is_static => true,
                _ if self.facts.called.contains(id) => false,
                Role::Constructor => method.body.is_empty() || !class.is_test,
                Role::Test { .. } => true,
                _ => false,
            }
        };
        let is_constructor = |&id: &MethodId| self.world.methods[id].role == Role::Constructor;
        let is_utility = class.kind == ClassKind::Class
            && !self.facts.mentioned.contains(&id)
            && !self.is_open(id)
            && class.supertypes.is_empty()
            && class.methods.iter().all(needs_no_object)
            && !class.methods.iter().all(is_constructor)
            && self.world.stored_fields(id).next().is_none();
        !class.kind.is_interface() && !is_utility
    }

    pub fn has_associated_functions(&self, id: ClassId) -> bool {
        self.has_struct(id) && !self.is_open(id) && self.world.classes[id].parameters.is_empty()
    }
}
