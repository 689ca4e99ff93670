//! A parameter that its function never uses gets a name that starts with `_`.

use crate::port::rust::{Item, ItemKind, Pattern};

pub fn tidy(item: &mut Item) {
    let ItemKind::Function(signature, Some(body)) = &mut item.kind else {
        return;
    };
    for (pattern, _) in &mut signature.parameters {
        if let Pattern::Variable { name, .. } = pattern
            && !body.iter().any(|statement| statement.mentions(name))
        {
            *pattern = Pattern::variable(&format!("_{name}"));
        }
    }
}

#[test]
fn only_a_function_with_a_body_can_leave_a_parameter_unused() {
    use crate::port::rust::{Macro, Signature, Type, variable};

    let signature = Signature::new("greet", Type::UNIT)
        .with_parameter("name", Type::StaticText)
        .with_parameter("age", Type::named("i32"));
    let body = Macro::Println.of([variable("name").into()]).into_block();
    let mut items =
        [Some(body), None].map(|body| ItemKind::Function(signature.clone(), body).into());
    super::check(
        tidy,
        &mut items,
        expect_test::expect![[r#"
        fn greet(name: &'static str, _age: i32) {
            println!("{name}")
        }

        fn greet(name: &'static str, age: i32);

    "#]],
    );
}
