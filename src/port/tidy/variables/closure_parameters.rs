//! A closure's parameter that the port has called `it` is named after what it comes from.

use super::free::{names_in, rename_in};
use crate::port::rust::{Expr, Pattern};
use crate::port::tidy::Signatures;
use crate::port::tidy::naming::{free_name, singular, source_name};

pub const PLACEHOLDER: &str = "it";

/// The methods that start an iterator over the items of their receiver.
const ITERATING: [&str; 3] = ["iter", "iter_mut", "into_iter"];

pub fn tidy(call: &Expr, signatures: &Signatures) -> Option<Expr> {
    let Expr::MethodCall(receiver, method, arguments) = call else {
        return None;
    };
    let (Expr::Closure(closure), others) = arguments.split_last()? else {
        return None;
    };
    let [(parameter, _)] = &closure.parameters[..] else {
        return None;
    };
    parameter
        .as_variable()
        .filter(|&name| name == PLACEHOLDER)?;

    let mut body = closure.body.clone().into_block();
    let (choice, fallback) = match (iterated(receiver), method.is("retain")) {
        (Some(list), _) => (source_name(list).and_then(singular), "item"),
        (None, true) => (source_name(receiver).and_then(singular), "item"),
        (None, false) if method.is("map_or") || receiver.is_method("as_ref") => {
            (source_name(receiver).map(str::to_owned), "value")
        }
        (None, false) => (None, "value"),
    };
    let choice = choice.filter(|name| name != PLACEHOLDER);
    let name = free_name(choice, fallback, &names_in(&body, signatures));
    rename_in(&mut body, PLACEHOLDER, &name, signatures);

    let mut closure = closure.clone();
    (closure.parameters[0].0, closure.body) = (Pattern::variable(&name), Expr::of_block(body));
    let arguments = [others, &[Expr::Closure(closure)]].concat();
    Some(Expr::MethodCall(
        receiver.clone(),
        method.clone(),
        arguments,
    ))
}

/// The collection whose items `items` goes through.
fn iterated(items: &Expr) -> Option<&Expr> {
    let mut earlier = ["cloned", "copied", "filter", "rev"].iter();
    match earlier.find_map(|name| items.receiver_of(name)) {
        Some(earlier) => iterated(earlier),
        None => ITERATING.iter().find_map(|name| items.receiver_of(name)),
    }
}

#[test]
fn the_new_name_hides_no_other() {
    crate::port::tidy::check_body(
        "self.enemies.iter().any(|it| it == enemy);
         self.enemies.iter().all(|it| it.is_alive());
         leader.as_ref().map(|it| it.name());
         types.iter().map(|it| it.name());",
        expect_test::expect![[r#"
            fn f() {
                self.enemies.iter().any(|item| item == enemy);
                self.enemies.iter().all(|enemy| enemy.is_alive());
                leader.as_ref().map(|leader| leader.name());
                types.iter().map(|item| item.name());
            }
        "#]],
    );
}
