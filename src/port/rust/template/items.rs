//! Reading whole functions and impls, so that a test can write its input as Rust.

use super::Values;
use super::filler::Filler;
use super::leaves::{ty, unknown};
use crate::port::rust::{Access, Expr, ImplHead, Item, ItemKind, Node, Provider, Signature, Type};

/// The items in `text`. A method is the program's own if `text` declares one of its name.
pub fn parse_items(text: &str) -> Vec<Item> {
    let file = syn::parse_file(text).unwrap();
    let mut items: Vec<Item> = file.items.iter().map(item).collect();
    let mark_own_methods = |node: Node<'_>| {
        if let Node::Expr(Expr::MethodCall(_, method, _)) = node
            && text.contains(&format!("fn {}(", method.segment.name))
        {
            method.provider = Provider::Program;
        }
    };
    for item in &mut items {
        item.for_each_node(mark_own_methods);
        for member in item.members_mut() {
            member.for_each_node(mark_own_methods);
        }
    }
    items
}

fn item(tree: &syn::Item) -> Item {
    match tree {
        syn::Item::Fn(tree) => function(&tree.vis, &tree.sig, &tree.block),
        syn::Item::Impl(tree) => {
            let head = ImplHead {
                generics: Vec::new(),
                implemented: None,
                subject: ty(&tree.self_ty),
            };
            let member = |tree: &syn::ImplItem| match tree {
                syn::ImplItem::Fn(tree) => function(&tree.vis, &tree.sig, &tree.block),
                other => unknown(other),
            };
            ItemKind::Impl(head, tree.items.iter().map(member).collect()).into()
        }
        other => unknown(other),
    }
}

fn function(visibility: &syn::Visibility, tree: &syn::Signature, body: &syn::Block) -> Item {
    let (name, filler) = (tree.ident.to_string(), Filler(&Values::new()));
    let result = match &tree.output {
        syn::ReturnType::Default => Type::UNIT,
        syn::ReturnType::Type(_, result) => ty(result),
    };
    let mut signature = match tree.receiver().map(|receiver| &receiver.kind) {
        Some(syn::ReceiverKind::Reference(_, _, mutability)) => {
            Signature::method(&name, Access::when(mutability.is_some()), result)
        }
        _ => Signature::new(&name, result),
    };
    for input in &tree.inputs {
        if let syn::FnArg::Typed(input) = input {
            let parameter = (filler.pattern(&input.pat), ty(&input.ty));
            signature.parameters.push(parameter);
        }
    }
    let is_public = matches!(visibility, syn::Visibility::Public(_));
    Item::function(signature, filler.block(body)).public_if(is_public)
}
