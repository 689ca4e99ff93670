//! A loop that returns the first item which passes a test, followed by `None`, becomes `find`.

use crate::port::rust::{
    Access, Expr, Item, ItemKind, LoopHead, Pattern, Prefix, Stmt, Type, closure, path, variable,
};
use crate::port::tidy::Signatures;
use crate::port::tidy::expressions::item_loops::Positions;
use crate::port::tidy::lending::lend;

/// Only at the end of a function does the `None` go where the `return` does.
pub fn tidy(item: &mut Item, signatures: &Signatures) {
    if let ItemKind::Function(signature, Some(body)) = &mut item.kind
        && let [.., last_loop, last] = body.as_slice()
        && last.as_value() == Some(&path("None"))
        // The `Some` of a `return` can also turn a reference into a slice or a trait object.
        && let Some(Type::Reference(_, inner)) = signature.result.argument_of("Option")
        && matches!(**inner, Type::Named(_))
        && let Some(found) = search(last_loop, signatures)
    {
        body.splice(body.len() - 2.., [found.without_semicolon()]);
    }
}

fn search(statement: &Stmt, signatures: &Signatures) -> Option<Expr> {
    let Expr::Loop(None, head, body) = statement.as_value()? else {
        return None;
    };
    let [only] = body.as_slice() else {
        return None;
    };
    let Expr::If(test, then, None) = only.as_value()? else {
        return None;
    };
    let [exit] = then.as_slice() else {
        return None;
    };
    let returns = |item: Expr| exit.as_expression() == Some(&item.inside("Some").returned());

    // Other passes make a loop over the items, unless it may change them.
    if let Some(positions) = Positions::of(head) {
        let name = positions.item_name(body, signatures);
        let test = lend(
            &(**test).clone().into_block(),
            &positions.item(),
            &name,
            signatures,
        )?;
        let test = test.first()?.as_value()?;
        let mut busy = positions
            .list
            .all()
            .filter_map(Expr::as_variable)
            .chain([positions.counter]);
        if busy.any(|name| test.mentions(name))
            || !returns(positions.item().borrowed(Access::Write))
        {
            return None;
        }
        return find(positions.list.clone().method("iter_mut", []), &name, test);
    }

    let LoopHead::For(item, items) = &**head else {
        return None;
    };
    let name = item.as_variable().filter(|name| returns(variable(name)))?;
    let iterator = match items {
        Expr::Prefix(Prefix::Borrow(access), list) => {
            list.clone().method(&access.method("iter"), [])
        }
        _ if items.is_method("iter") || items.is_method("iter_mut") => items.clone(),
        _ => return None,
    };
    find(iterator, name, test)
}

/// `find` gives its test one more reference to the item, which makes no difference only before a dot.
fn find(iterator: Expr, item: &str, test: &Expr) -> Option<Expr> {
    let is_item = |part: &Expr| part.as_variable() == Some(item);
    let dots = test.all().filter(|part| match part {
        Expr::Field(owner, _) | Expr::MethodCall(owner, ..) => {
            is_item(owner) && !part.is_method("clone")
        }
        _ => false,
    });
    let may_leave = |part: &Expr| matches!(part, Expr::Try(_) | Expr::Let(..) | Expr::Block(..));
    let fits_in_closure = dots.count() == test.all().filter(|part| is_item(part)).count()
        && !test.all().any(may_leave);
    fits_in_closure
        .then(|| iterator.method("find", [closure([Pattern::variable(item)], test.clone())]))
}

#[test]
fn a_search_becomes_find() {
    crate::port::tidy::check(
        "fn free(sleds: &mut [Sled]) -> Option<&mut Sled> {
             for sled in sleds.iter_mut() { if sled.is_free() { return Some(sled); } }
             None
         }
         fn heavy(sleds: &mut [Sled]) -> Option<&mut Sled> {
             for i in 0..sleds.len() { if sleds[i].weight > 9 { return Some(&mut sleds[i]); } }
             None
         }
         fn in_place(sleds: &mut [Sled]) -> Option<&mut Sled> {
             for i in 0..sleds.len() { if sleds[i].number == i { return Some(&mut sleds[i]); } }
             None
         }",
        expect_test::expect![[r#"
            fn free(sleds: &mut [Sled]) -> Option<&mut Sled> {
                sleds.iter_mut().find(|sled| sled.is_free())
            }

            fn heavy(sleds: &mut [Sled]) -> Option<&mut Sled> {
                sleds.iter_mut().find(|sled| sled.weight > 9)
            }

            fn in_place(sleds: &mut [Sled]) -> Option<&mut Sled> {
                for i in 0..sleds.len() {
                    if sleds[i].number == i {
                        return Some(&mut sleds[i]);
                    }
                }
                None
            }
        "#]],
    );
}
