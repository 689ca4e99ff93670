//! The trait of an open class or an interface, and each struct's `impl` of it.

use super::functions::Home;

use crate::port::ir::*;
use crate::port::lower::javadoc::doc;
use crate::port::lower::statements::Position;
use crate::port::lower::types::type_parameter;
use crate::port::lower::{Assembler, Context, Function};
use crate::port::rust::{self, Bound, Generic, ImplHead, Item, ItemKind, TraitHead};

impl Assembler<'_> {
    pub(super) fn trait_items(&mut self, id: ClassId) -> Vec<Item> {
        let class = &self.world.classes[id];
        let members = self
            .context
            .slots_of(id)
            .into_iter()
            .map(|slot| self.slot(slot))
            .collect();

        let is_cloned = self.plan.is_cloned(id);
        let mut supertraits: Vec<Bound> = (class.supertypes.iter())
            .map(|(parent, _)| Bound::Trait(self.context.trait_for(id, *parent)))
            .collect();
        if is_cloned && supertraits.is_empty() {
            supertraits.extend([Bound::Trait("dyn_clone::DynClone".into()), Bound::Static]);
        }
        let is_first_to = |has: &dyn Fn(ClassId) -> bool| {
            has(id) && !class.supertypes.iter().any(|&(parent, _)| has(parent))
        };
        if is_first_to(&|class| self.context.has_debug(class)) {
            supertraits.push(Bound::Trait("fmt::Debug".into()));
        }
        if is_first_to(&|class| self.context.requires_display(class)) {
            supertraits.push(Bound::Trait("fmt::Display".into()));
        }
        let head = TraitHead {
            name: self.facts.names.types[&id].clone(),
            generics: self.context.class_generics(id),
            supertraits,
        };
        let declaration = Item::from(ItemKind::Trait(head, members));
        let mut items = vec![declaration.public().documented(doc(&class.doc))];
        if is_cloned {
            let (name, generics) = (
                self.context.trait_for(id, id),
                self.context.class_generics(id),
            );
            items.push(ItemKind::CloneTraitObject(name, generics).into());
        }
        if self.facts.hierarchy.has_lambdas(id)
            && let Some(method) = self.world.only_abstract_method(id)
        {
            items.push(
                self.enter_method(method, Home::Trait)
                    .closure_impl(id, method),
            );
        }
        items
    }

    /// A method as its trait declares it.
    fn slot(&mut self, id: MethodId) -> Item {
        let method = &self.world.methods[id];
        let item = if method.is_abstract {
            ItemKind::Function(
                self.enter_method(id, Home::Trait)
                    .signature(id, Home::Trait),
                None,
            )
            .into()
        } else if self.facts.hierarchy.is_free_function(self.world, id) {
            let path = self.context.function_path(id);
            self.enter_method(id, Home::Trait)
                .forwarder(id, Home::Trait, path)
        } else {
            self.method(id, Home::Trait)
        };
        item.documented(doc(&method.doc))
    }

    /// One `impl` for each trait of a class that has objects.
    pub(super) fn trait_impls(&mut self, class: ClassId) -> Vec<Item> {
        let mut owners = self.world.ancestors(class);
        owners.retain(|&owner| self.context.is_open(owner));
        let from_the_top = owners.into_iter().rev();
        from_the_top
            .map(|owner| self.trait_impl(owner, class))
            .collect()
    }

    fn trait_impl(&mut self, owner: ClassId, class: ClassId) -> Item {
        let slots = self.context.slots_of(owner).into_iter();
        let members = slots
            .filter_map(|slot| self.slot_member(class, slot))
            .collect();
        let implemented = Some(self.context.trait_for(class, owner));
        self.context.impl_block(
            class,
            implemented,
            self.context.struct_for(class, class),
            members,
        )
    }

    /// The method that the `impl` for `class` has for one slot of a trait, or `None` if the trait's
    /// default is right.
    fn slot_member(&mut self, class: ClassId, slot: MethodId) -> Option<Item> {
        let (hierarchy, home) = (&self.facts.hierarchy, Home::Impl(class));
        let Some(body) = hierarchy.implementation(self.world, class, slot) else {
            let origin = self.world.classes[class].origin;
            let mut function = self.enter_method(slot, home);
            let signature = function.signature(slot, home);
            let gap = Topic::Libraries.gap("this method comes from a library's class");
            let todo = function.todo(gap, origin);
            return Some(Item::function(signature, todo.into_block()));
        };
        if body == slot {
            return None;
        }
        let first = hierarchy.slots(self.world, class, slot)[0];
        let path = if hierarchy.is_free_function(self.world, body) {
            self.context.function_path(body)
        } else if self.context.is_open(self.world.methods[body].class) {
            self.context.member_path(body)
        } else if slot == first {
            return Some(self.method(body, home));
        } else {
            self.context.member_path(first)
        };
        Some(self.enter_method(body, home).forwarder(body, home, path))
    }
}

impl Function<'_> {
    /// Lets a closure stand for the interface, as a lambda does in Java.
    fn closure_impl(&mut self, class: ClassId, method: MethodId) -> Item {
        let signature = self.signature(method, Home::Trait);
        let parameters = signature.parameters.iter().map(|(_, ty)| ty.clone());
        let result = self.context.ty(&self.world.methods[method].result);
        let mut generics = self.context.class_generics(class);
        generics.push(Generic {
            name: "Closure".to_owned(),
            bounds: vec![Bound::Function(parameters.collect(), result)],
        });
        let head = ImplHead {
            generics,
            implemented: Some(self.context.trait_for(class, class)),
            subject: type_parameter("Closure"),
        };
        let arguments = self.parameter_names().map(rust::variable).collect();
        let call = rust::Expr::Call(Box::new(rust::variable("self")), arguments);
        let body = self.leave(Some(call), Position::Tail);
        ItemKind::Impl(head, vec![Item::function(signature, body)]).into()
    }
}

impl Context<'_> {
    fn slots_of(&self, class: ClassId) -> Vec<MethodId> {
        let methods = self.world.classes[class].methods.iter().copied();
        methods
            .filter(|&method| {
                self.facts.hierarchy.is_slot(self.world, method) && !self.is_unused_hash(method)
            })
            .collect()
    }
}
