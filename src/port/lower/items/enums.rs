//! An enum, and what Java gives every enum: its constants in order, and their names.

use crate::port::ir::*;
use crate::port::lower::Context;
use crate::port::lower::javadoc::doc;
use crate::port::rust::{
    self, Access, Item, ItemKind, Macro, Operator, Path, Pattern, Provider, Receiver, Signature,
    Type, TypeHead, Variant,
};

#[rustfmt::skip]
const DERIVES: [&str; 8] = ["Debug", "Clone", "Copy", "PartialEq", "Eq", "PartialOrd", "Ord", "Hash"];

impl Context<'_> {
    pub(super) fn enumeration(&self, id: ClassId) -> Item {
        let head = TypeHead {
            name: self.facts.names.types[&id].clone(),
            generics: Vec::new(),
            derives: DERIVES.into(),
        };
        let variant = |name: &String| Variant {
            name: name.clone(),
            payload: None,
        };
        let variants = self.facts.names.constants[&id].iter().map(variant);
        let item = Item::from(ItemKind::Enum(head, variants.collect()));
        item.public().documented(doc(&self.world.classes[id].doc))
    }

    pub(super) fn enum_members(&self, id: ClassId) -> Vec<Item> {
        let class = &self.world.classes[id];
        let variants: Vec<Path> = (self.facts.names.constants[&id].iter())
            .map(|name| Path::from("Self").join(name))
            .collect();
        let abilities = &self.facts.abilities;
        let is_looked_up = abilities.looked_up.contains(&id);
        let mut members = Vec::new();
        if is_looked_up || abilities.listed.contains(&id) {
            members.push(all(&variants));
        }
        if abilities.named.contains(&id)
            || self.is_shown(id) && self.world.special(id, &Role::ToString).is_none()
        {
            members.push(name_method(&variants, &class.constants));
        }
        if is_looked_up {
            members.push(lookup(&class.full_name.replace('$', ".")));
        }
        members.into_iter().map(Item::public).collect()
    }
}

/// `constant.constant_name()`
pub fn constant_name(constant: rust::Expr) -> rust::Expr {
    constant.invoke(Provider::Program.method("constant_name"), [])
}

fn all(variants: &[Path]) -> Item {
    let ty = Type::Array(Box::new(Type::named("Self")), variants.len());
    let value = rust::Expr::Array(variants.iter().cloned().map(rust::path).collect());
    ItemKind::Constant("ALL".to_owned(), ty, value).into()
}

fn name_method(variants: &[Path], names: &[String]) -> Item {
    let arm = |(variant, name): (&Path, &String)| {
        rust::Arm::new(Pattern::Path(variant.clone()), rust::text(name))
    };
    let body = rust::variable("self").matched(variants.iter().zip(names).map(arm));
    let signature = Signature::new("constant_name", Type::StaticText);
    Item::function(signature.with_receiver(Receiver::Owned), body.into_block())
        .documented("The name that the constant has in Java.")
}

/// Java's `valueOf`, for the enum with this full name.
fn lookup(class: &str) -> Item {
    let name = || rust::variable("name");
    let has_name = constant_name(rust::variable("it")).binary(Operator::Equal, name());
    let search = rust::path("Self::ALL")
        .method("into_iter", [])
        .method("find", [rust::closure([Pattern::variable("it")], has_name)]);
    let complaint = format!("IllegalArgumentException: No enum constant {class}.");
    let panic = Macro::Panic.of([complaint.as_str().into(), name().into()]);
    let found = rust::variable("found").method("unwrap_or_else", [rust::closure([], panic)]);

    let signature = Signature::new("with_constant_name", Type::named("Self"))
        .with_parameter("name", Type::named("str").borrowed(Access::Read));
    let search = rust::Stmt::bind(Pattern::variable("found"), search);
    Item::function(signature, vec![search, found.without_semicolon()])
}
