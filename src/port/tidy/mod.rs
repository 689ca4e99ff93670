//! From a Rust tree to a tidier one that means the same. Each pass is one idiom.
//!
//! The tree has no types, so a pass acts only where the shape of the code, or the `Signatures` of
//! the functions that it calls, prove that it is right.

mod expressions;
mod items;
mod signatures;
mod statements;
mod variables;

use super::rust::{Crate, Item};
use signatures::Signatures;

pub fn tidy(modules: &mut Crate) {
    let signatures = Signatures::of(modules);
    for module in modules.values_mut() {
        for item in module.iter_mut() {
            tidy_item(item, &signatures);
            for member in item.members_mut() {
                tidy_item(member, &signatures);
            }
        }
        items::default_impls::tidy(module);
    }
}

/// Runs the passes in order. One pass often makes work for a later one.
fn tidy_item(item: &mut Item, signatures: &Signatures) {
    use expressions::*;
    use statements::*;

    if item.code_mut().is_none() {
        return;
    }
    item.replace_statements(nested_blocks::tidy);
    item.replace_statements(late_initialisation::tidy);
    item.replace_statements(|rest| vec_literals::tidy(rest, signatures));
    item.replace_statements(loop_counters::tidy);
    item.replace_statements(swaps::tidy);
    item.replace_statements(question_marks::tidy);
    tail_returns::tidy(item);
    item.replace_statements(returned_variables::tidy);

    item.replace_expressions(collects::tidy);
    item.replace_expressions(|value| braces::tidy(value, signatures));
    item.replace_expressions(nested_ifs::tidy);
    item.replace_expressions(booleans::tidy);
    item.replace_expressions(comparisons::tidy);
    item.replace_expressions(range_checks::tidy);
    item.replace_expressions(arithmetic::tidy);
    item.replace_expressions(formats::tidy);
    item.replace_expressions(single_characters::tidy);
    item.replace_expressions(arrays::tidy);
    item.replace_expressions(|value| lent_arguments::tidy(value, signatures));
    item.replace_expressions(|value| boxed_receivers::tidy(value, signatures));
    item.replace_expressions(|value| iterator_chains::tidy(value, signatures));
    item.replace_expressions(optional_values::tidy);

    variables::unused_variables::tidy(item, signatures);
    variables::unused_mut::tidy(item, signatures);
    item.replace_expressions(empty_patterns::tidy);
    item.replace_expressions(assertions::tidy);
    items::constant_thread_locals::tidy(item);
}

/// Tidies the items in `code`, and compares them with what is `expected`.
#[cfg(test)]
fn check(code: &str, expected: expect_test::Expect) {
    use super::rust::{ModuleId, printer, template};

    let module = ModuleId::Errors;
    let mut modules = Crate::from([(module, template::parse_items(code))]);
    tidy(&mut modules);
    let text = printer::print(module, &modules[&module], &[]).text;
    expected.assert_eq(&format!("{}\n", text.trim_end()));
}

/// The same as `check`, for the statements of one function.
#[cfg(test)]
fn check_body(statements: &str, expected: expect_test::Expect) {
    check(&format!("fn f() {{ {statements} }}"), expected);
}
