//! A `for` goes through `&items`, and needs no `iter()`.

use crate::port::rust::{Access, Expr, LoopHead, Pattern, Type};
use crate::port::tidy::Types;

pub fn tidy(value: &Expr, types: &Types<'_>) -> Option<Expr> {
    let Expr::Loop(label, head, body) = value else {
        return None;
    };
    let LoopHead::For(item, items) = &**head else {
        return None;
    };
    let (item, items) = match (items.receiver_of("copied"), item) {
        (
            Some(references),
            Pattern::Variable {
                is_mutable: false, ..
            },
        ) => (Pattern::Reference(Box::new(item.clone())), references),
        _ => (item.clone(), items),
    };
    let list = items.receiver_of("iter")?;
    let lent = match types.of(list)? {
        Type::Reference(Access::Read, inner) if inner.item().is_some() => list.clone(),
        owned if owned.argument_of("Vec").is_some() => list.clone().borrowed(Access::Read),
        _ => return None,
    };
    Some(Expr::Loop(
        label.clone(),
        Box::new(LoopHead::For(item, lent)),
        body.clone(),
    ))
}

#[test]
fn only_a_list_is_lent() {
    crate::port::tidy::check(
        "fn f(sizes: &[i32], names: Vec<String>, set: Bag) { for size in sizes.iter().copied() { show(size); } for name in names.iter() { show(name); } for item in set.iter() { show(item); } }",
        expect_test::expect![[r#"
            fn f(sizes: &[i32], names: Vec<String>, set: Bag) {
                for &size in sizes {
                    show(size);
                }
                for name in &names {
                    show(name);
                }
                for item in set.iter() {
                    show(item);
                }
            }
        "#]],
    );
}
