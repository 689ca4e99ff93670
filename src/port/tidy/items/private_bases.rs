//! The field `base` of a struct is private, unless code reaches it through more than `self`.

use std::collections::HashSet;

use crate::port::rust::{Crate, Expr, ItemKind, Node, Type};

pub fn tidy(modules: &mut Crate) {
    let (mut is_reached_from_outside, mut bases) = (false, HashSet::new());
    for item in modules.values_mut().flatten() {
        if let ItemKind::Struct(_, fields) = &item.kind
            && let Some(Type::Named(base)) = fields
                .iter()
                .find(|field| field.name == "base")
                .map(|field| &field.ty)
        {
            bases.insert(base.last_name().to_owned());
        }
        let mut note = |node: Node<'_>| {
            if let Node::Expr(Expr::Field(owner, name)) = node
                && name == "base"
            {
                is_reached_from_outside |= !is_self_or_its_base(owner);
            }
        };
        item.for_each_node(&mut note);
        item.members_mut()
            .iter_mut()
            .for_each(|member| member.for_each_node(&mut note));
    }
    if is_reached_from_outside {
        return;
    }
    for item in modules.values_mut().flatten() {
        // A subclass in another module reaches through its base with `self.base.base`.
        if let ItemKind::Struct(head, fields) = &mut item.kind
            && !bases.contains(&head.name)
        {
            for field in fields.iter_mut().filter(|field| field.name == "base") {
                field.is_public = false;
            }
        }
    }
}

fn is_self_or_its_base(value: &Expr) -> bool {
    match value {
        Expr::Field(owner, name) => name == "base" && is_self_or_its_base(owner),
        _ => matches!(value.as_variable(), Some("self" | "this")),
    }
}
