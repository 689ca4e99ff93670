//! The trait of an open class or an interface, and each struct's `impl` of it.

use super::classes::{Member, braced};
use super::code::doc;
use super::functions::Home;
use super::types::generic;
use super::values::Access;
use super::{Item, Lowerer};
use crate::port::analysis::ownership::Form;
use crate::port::ir::*;

impl Lowerer<'_> {
    pub(super) fn trait_items(&mut self, id: ClassId) -> Vec<Item> {
        let (class, names) = (&self.world.classes[id], &self.facts.names);
        let mut members = self.state_accessors(id, None);
        for method in self.slots_of(id) {
            let declared = &self.world.methods[method];
            members.push(if declared.is_abstract {
                (
                    None,
                    format!(
                        "{}{};",
                        doc(&declared.doc),
                        self.signature(method, Home::Trait)
                    ),
                )
            } else if self.facts.hierarchy.is_free_function(self.world, method) {
                (
                    None,
                    doc(&declared.doc)
                        + &self.forwarder(method, Home::Trait, &self.function_path(method)),
                )
            } else {
                self.function(method, Home::Trait)
            });
        }
        members.extend(
            self.helper_methods(id, None)
                .into_iter()
                .map(|it| (None, it)),
        );

        let is_cloned = self.class_form(id) == Form::Value;
        let mut parents = Vec::from_iter(
            class
                .supertypes
                .iter()
                .map(|(it, _)| generic(&names.types[it], self.arguments_for(id, *it))),
        );
        parents.extend((is_cloned && parents.is_empty()).then(|| "dyn_clone::DynClone".to_owned()));
        let parents = if parents.is_empty() {
            String::new()
        } else {
            format!(": {}", parents.join(" + "))
        };
        let mut items = vec![braced(
            &format!(
                "{}pub trait {}{parents}",
                doc(&class.doc),
                self.with_bounds(&names.types[&id], id)
            ),
            members,
        )];
        if is_cloned {
            let (parameters, bounds) = (
                self.with_parameters("", id),
                self.bounded(id, &class.parameters),
            );
            let bounds = if bounds.is_empty() {
                String::new()
            } else {
                format!(" where {}", bounds.join(", "))
            };
            items.push(
                format!(
                    "dyn_clone::clone_trait_object!({parameters}{}{parameters}{bounds});",
                    names.types[&id]
                )
                .into(),
            );
        }
        if self.demands.functional.contains(&id) {
            items.extend(self.closure_impl(id));
        }
        items
    }

    fn slots_of(&self, class: ClassId) -> Vec<MethodId> {
        self.world.classes[class]
            .methods
            .iter()
            .copied()
            .filter(|&it| self.facts.hierarchy.is_slot(self.world, it))
            .collect()
    }

    /// The methods through which the trait of `owner` reaches its fields. Without `class`, they are
    /// written for the trait's declaration. With it, they are written for the `impl` of that
    /// class's struct.
    fn state_accessors(&self, owner: ClassId, class: Option<ClassId>) -> Vec<Member> {
        let has_state = !self.stored_fields(owner).is_empty()
            || self.is_self_referring(owner) && self.world.root_class(owner) == owner;
        let state = generic(
            &self.facts.names.structs[&owner],
            self.arguments_for(class.unwrap_or(owner), owner),
        );
        let accessor = |access: Access| {
            let (name, reference) = (self.state_accessor(owner, access), access.reference());
            let body = match class {
                None => ";".to_owned(),
                Some(class) if class == owner => " {\nself\n}".to_owned(),
                Some(class) => format!(
                    " {{\n{reference}{}\n}}",
                    self.path_to_state("self", class, true, owner, access)
                ),
            };
            (
                None,
                format!("fn {name}({reference}self) -> {reference}{state}{body}"),
            )
        };
        let can_change = self.class_form(owner) == Form::Owned
            || self.class_form(owner) == Form::Value
                && self.construction.starts_blank(self.world, owner);
        let accesses = [Access::Read]
            .into_iter()
            .chain(can_change.then_some(Access::Write));
        accesses.filter(|_| has_state).map(accessor).collect()
    }

    /// One `impl` for each trait of a class that has objects.
    pub(super) fn trait_impls(&mut self, class: ClassId) -> Vec<Item> {
        let names = &self.facts.names;
        let traits = Vec::from_iter(
            self.world
                .ancestors(class)
                .into_iter()
                .rev()
                .filter(|&it| self.is_open(it)),
        );
        let one_impl = |owner: ClassId| {
            let mut members = self.state_accessors(owner, Some(class));
            for slot in self.slots_of(owner) {
                members.extend(self.slot_member(class, slot));
            }
            members.extend(
                self.helper_methods(owner, Some(class))
                    .into_iter()
                    .map(|it| (None, it)),
            );
            let implemented = generic(&names.types[&owner], self.arguments_for(class, owner));
            braced(
                &format!(
                    "{} {implemented} for {}",
                    self.with_bounds("impl", class),
                    self.with_parameters(&names.structs[&class], class)
                ),
                members,
            )
        };
        traits.into_iter().map(one_impl).collect()
    }

    /// The method that the `impl` for `class` has for one slot of a trait, or `None` if the trait's
    /// default is right.
    fn slot_member(&mut self, class: ClassId, slot: MethodId) -> Option<Member> {
        let (hierarchy, home) = (&self.facts.hierarchy, Home::Impl(class));
        let Some(body) = hierarchy.implementation(self.world, class, slot) else {
            let signature = self.signature(slot, home);
            let gap = Topic::Libraries.gap("this method comes from a library's class");
            return Some((
                None,
                format!(
                    "{signature} {{\n{}\n}}",
                    self.todo(gap, self.world.classes[class].origin)
                ),
            ));
        };
        let through = |slot: MethodId| {
            format!(
                "{}::{}",
                self.facts.names.types[&self.world.methods[slot].class],
                self.facts.names.methods[&slot]
            )
        };
        let first = hierarchy.slots(self.world, class, slot)[0];
        let path = match () {
            () if body == slot => return None,
            () if hierarchy.is_free_function(self.world, body) => self.function_path(body),
            () if self.is_open(self.world.methods[body].class) => through(body),
            () if slot == first => return Some(self.function(body, home)),
            () => through(first),
        };
        Some((None, self.forwarder(body, home, &path)))
    }

    /// Lets a closure stand for the interface, as a lambda does in Java.
    fn closure_impl(&mut self, class: ClassId) -> Option<Item> {
        let method = self.world.only_abstract_method(class)?;
        let signature = self.signature(method, Home::Trait);
        let declared = &self.world.methods[method];
        let parameter = |(position, local): (usize, &LocalId)| {
            let ty = &self.world.locals[*local].ty;
            (
                self.scope.named[local].clone(),
                self.parameter_access(method, position)
                    .map_or_else(|| self.ty(ty), |it| self.view_type(ty, it)),
            )
        };
        let (names, types): (Vec<_>, Vec<_>) = declared
            .parameters
            .iter()
            .enumerate()
            .map(parameter)
            .unzip();
        let result = Some(self.ty(&declared.result))
            .filter(|it| it != "()")
            .map(|it| format!(" -> {it}"));
        let mut generics = self.bounded(class, &self.world.classes[class].parameters);
        generics.push(format!(
            "Closure: Fn({}){}",
            types.join(", "),
            result.unwrap_or_default()
        ));
        let head = format!(
            "{} {} for Closure",
            generic("impl", generics),
            self.with_parameters(&self.facts.names.types[&class], class)
        );
        let call = self.leave(Some(format!("self({})", names.join(", "))), true);
        Some(braced(
            &head,
            vec![(None, format!("{signature} {{\n{call}\n}}"))],
        ))
    }
}
