//! Finds the macro calls that stand in the types of an item.

use crate::uml::rust::outline::{Alias, Generics, Item, MacroCall, MemberItem, Named, TypeExpr};

pub fn calls_in(item: &Item) -> Vec<MacroCall> {
    let mut calls = Calls(Vec::new());
    match item {
        Item::Type(item) => {
            calls.generics(&item.generics);
            calls.types(item.forms.iter().flatten().map(|field| &field.of_type));
            calls.members(&item.members);
        }
        Item::Alias(item) => calls.alias(item),
        Item::Impl(item) => {
            calls.generics(&item.generics);
            calls.types([&item.for_type]);
            calls.types(item.of_trait.iter().flat_map(types_in));
            calls.members(&item.members);
            for alias in &item.associated_types {
                calls.alias(alias);
            }
        }
        _ => {}
    }
    calls.0
}

struct Calls(Vec<MacroCall>);

impl Calls {
    fn alias(&mut self, alias: &Alias) {
        self.generics(&alias.generics);
        self.types([&alias.target]);
    }

    fn generics(&mut self, generics: &Generics) {
        self.types(generics.parameters.iter().flat_map(|it| &it.default));
        self.types(&generics.bounds);
    }

    fn members(&mut self, members: &[MemberItem]) {
        self.types(members.iter().flat_map(|member| &member.uses));
    }

    fn types<'a>(&mut self, types: impl IntoIterator<Item = &'a TypeExpr>) {
        let mut to_visit: Vec<_> = types.into_iter().collect();
        while let Some(expression) = to_visit.pop() {
            match expression {
                TypeExpr::Macro(call) => self.0.push(MacroCall::clone(call)),
                TypeExpr::Named(named) => to_visit.extend(types_in(named)),
                TypeExpr::Compound(_, parts) => to_visit.extend(parts),
                TypeExpr::Projection(projection) => {
                    to_visit.push(&projection.subject);
                    to_visit.extend(projection.of_trait.iter().flat_map(types_in));
                    to_visit.extend(&projection.arguments);
                }
                TypeExpr::Constant(_) => {}
            }
        }
    }
}

fn types_in(named: &Named) -> impl Iterator<Item = &TypeExpr> {
    named.arguments.iter().chain(&named.bindings)
}
