//! A variable that nothing reads becomes `_`, or gets a name that starts with `_`.

use super::survey::variables;
use super::variable::Usage;
use crate::port::rust::{Item, Pattern};
use crate::port::tidy::Types;

pub fn tidy(item: &mut Item, types: &Types<'_>) {
    for mut variable in variables(item, types) {
        if !variable.is_only(Usage::Assigned) || variable.name().starts_with('_') {
            continue;
        }
        // `let _ = value` would drop the value at once, and a parameter's name tells what it is.
        if variable.stands_alone || !variable.mentions.is_empty() {
            variable.rename(&format!("_{}", variable.name()));
        } else if let Pattern::Named(_, inner) = variable.pattern {
            *variable.pattern = (**inner).clone();
        } else {
            *variable.pattern = Pattern::Wildcard;
        }
    }
}

#[test]
fn a_use_of_an_inner_variable_does_not_count_for_the_outer_one() {
    crate::port::tidy::check(
        "fn f(name: i32, age: i32) {
             let mut count = 0;
             for name in names { count = name; }
             for round in 0..age { play(); }
         }",
        expect_test::expect![[r#"
            fn f(_name: i32, age: i32) {
                let mut _count = 0;
                for name in names {
                    _count = name;
                }
                for _ in 0..age {
                    play();
                }
            }
        "#]],
    );
}
