use expect_test::{Expect, expect};

use super::print;
use crate::port::rust::template::{Template, Values};
use crate::port::rust::*;

/// The code of `value`, and the `use` lines that it needs.
fn printed(value: Expr) -> String {
    let function = Item::function(Signature::new("f", Type::UNIT), value.into_block());
    let module = print(ModuleId::Errors, &[function], &[]);
    let lines: Vec<&str> = module.text.trim().lines().map(str::trim).collect();
    let mut imports = String::new();
    module.imports.write(&mut imports, |root, _| match root {
        Root::Std(parent) => Some(parent.to_owned()),
        _ => Some("crate".to_owned()),
    });
    imports + &lines[1..lines.len() - 1].join(" ")
}

fn check(values: impl IntoIterator<Item = Expr>, expected: Expect) {
    let lines = values.into_iter().map(|value| printed(value) + "\n");
    expected.assert_eq(&lines.collect::<String>());
}

fn of_a_and_b(operator: Operator) -> Expr {
    variable("a").binary(operator, variable("b"))
}

#[test]
fn parentheses_go_only_where_the_grouping_needs_them() {
    use Operator::*;
    let (c, int) = (|| variable("c"), || Type::named("i32"));
    check(
        [
            of_a_and_b(Subtract).binary(Subtract, c()),
            c().binary(Subtract, of_a_and_b(Subtract)),
            of_a_and_b(Add).binary(Multiply, c()),
            of_a_and_b(Less).binary(Equal, c()),
            of_a_and_b(Or).binary(And, c()),
            of_a_and_b(Add).binary(ShiftLeft, c()),
            c().binary(Add, c().cast(int())).binary(Less, c()),
            c().cast(int()).binary(Add, c()).binary(Less, c()),
            of_a_and_b(Equal).negated(),
            Expr::Prefix(Prefix::Negate, Box::new(integer(-1))),
            integer(-1).method("abs", []),
            c().braced().binary(Add, c()),
            Expr::Call(Box::new(c().field("action")), Vec::new()),
        ],
        expect![[r#"
            a - b - c
            c - (a - b)
            (a + b) * c
            (a < b) == c
            (a || b) && c
            (a + b) << c
            (c + c as i32) < c
            c as i32 + c < c
            !(a == b)
            -(-1)
            (-1).abs()
            ({ c }) + c
            (c.action)()
        "#]],
    );
}

#[test]
fn a_format_string_names_its_variables_and_escapes_its_text() {
    let padded = Specification {
        alignment: Some(Alignment::Right),
        width: Some(5),
        ..Specification::default()
    };
    check(
        [
            Macro::Format.of(["{\"".into(), variable("a").into(), integer(1).into()]),
            Macro::Print.of([Piece::Value(variable("a"), padded)]),
            Macro::Print.of([]),
            Macro::Println.of([]),
        ],
        expect![[r#"
            format!("{{\"{a}{}", 1)
            print!("{a:>5}")
            print!("")
            println!()
        "#]],
    );
}

#[test]
fn only_what_is_named_is_imported() {
    check(
        [
            text("Rc::new(java::length)"),
            call("java::length", []).inside("Rc::new"),
        ],
        expect![[r#"
            "Rc::new(java::length)"
            use std::rc::Rc;

            use crate::java;

            Rc::new(java::length())
        "#]],
    );
}

#[test]
fn a_value_keeps_its_meaning_in_a_template() {
    let fill = |template, value| Template::parse(template).fill(&Values::from([("0", value)]));
    check(
        [
            fill("$0.abs()", of_a_and_b(Operator::Add)),
            fill("i32::abs($0)", of_a_and_b(Operator::Add)),
            fill("$0::from_iter([])", path("BTreeSet")),
            fill("items.any(|it| it == $0)", variable("it")),
        ],
        expect![[r#"
            (a + b).abs()
            i32::abs(a + b)
            use std::collections::BTreeSet;

            BTreeSet::from_iter([])
            items.any(|own_it| own_it == it)
        "#]],
    );
}

#[test]
fn an_item_that_is_left_out_is_a_comment_and_imports_nothing() {
    let items = [ItemKind::Constant("A".to_owned(), Type::named("Ordering"), integer(1)).into()];
    let module = print(ModuleId::Errors, &items, &items);
    assert_eq!(module.imports.roots().count(), 0);
    expect![[r#"
        // This does not compile yet:
        // const A: Ordering = 1;
    "#]]
    .assert_eq(&module.text);
}
