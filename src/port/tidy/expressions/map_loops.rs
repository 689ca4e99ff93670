//! A loop that leaves a map alone borrows its keys and values, and needs no copy of them.

use crate::port::rust::{Expr, LoopHead, Pattern, variable};
use crate::port::tidy::Signatures;
use crate::port::tidy::lending::{is_left_alone, lend};
use crate::port::tidy::naming::free_name;
use crate::port::tidy::variables::free::names_in;

pub fn tidy(value: &Expr, signatures: &Signatures) -> Option<Expr> {
    let Expr::Loop(label, head, body) = value else {
        return None;
    };
    let LoopHead::For(
        Pattern::Variable {
            name: entry,
            is_mutable: false,
        },
        copy,
    ) = &**head
    else {
        return None;
    };
    let (entries, [Expr::Closure(copying)]) = copy.receiver_of("collect")?.as_method("map")? else {
        return None;
    };
    let map = entries
        .receiver_of("iter")
        .filter(|map| map.is_plain_place())?;
    let copy_of = |name| variable(name).method("to_owned", []);
    if copying.body != Expr::Tuple(vec![copy_of("key"), copy_of("value")]) {
        return None;
    }

    let taken = names_in(body, signatures);
    let [key, value] = ["key", "value"].map(|name| free_name([], name, &taken));
    let body = lend(body, &variable(entry).field("0"), &key, signatures)?;
    let body = lend(&body, &variable(entry).field("1"), &value, signatures)?;
    let needs_the_entry = body.iter().any(|statement| statement.mentions(entry));
    (!needs_the_entry && is_left_alone(map, &body, signatures)).then(|| {
        let pair = Pattern::Tuple(vec![Pattern::variable(&key), Pattern::variable(&value)]);
        Expr::Loop(
            label.clone(),
            Box::new(LoopHead::For(pair, entries.clone())),
            body,
        )
    })
}

#[test]
fn a_map_that_the_loop_changes_is_still_copied() {
    crate::port::tidy::check_body(
        "for entry in ages.iter().map(|(key, value)| (key.to_owned(), value.to_owned())).collect() {
             show(&entry.0, entry.1 + 1);
         }
         for entry in ages.iter().map(|(key, value)| (key.to_owned(), value.to_owned())).collect() {
             ages.remove(&entry.0);
         }",
        expect_test::expect![[r#"
            fn f() {
                for (key, value) in ages.iter() {
                    show(key, *value + 1);
                }
                for entry in ages.iter().map(|(key, value)| (key.to_owned(), value.to_owned())).collect() {
                    ages.remove(&entry.0);
                }
            }
        "#]],
    );
}
