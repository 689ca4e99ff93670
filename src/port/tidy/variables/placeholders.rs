//! A pattern's variable that is still called `it` is called `value`.

use super::closure_parameters::PLACEHOLDER;
use super::survey::variables;
use crate::port::rust::Item;
use crate::port::tidy::Types;
use crate::port::tidy::naming::free_name;

pub fn tidy(item: &mut Item, types: &Types<'_>) {
    let mut variables = variables(item, types);
    let taken = variables
        .iter()
        .map(|variable| variable.name().to_owned())
        .collect();
    let name = free_name([], "value", &taken);
    // A `let` or a parameter has its name from the Java.
    for variable in variables
        .iter_mut()
        .filter(|variable| !variable.stands_alone)
    {
        if variable.name() == PLACEHOLDER {
            variable.rename(&name);
        }
    }
}

#[test]
fn an_arm_gets_a_plain_name() {
    crate::port::tidy::check_body(
        "match self { Self::Io(it) => it.clone(), _ => none() }",
        expect_test::expect![[r#"
            fn f() {
                match self {
                    Self::Io(value) => value.clone(),
                    _ => none(),
                }
            }
        "#]],
    );
}
