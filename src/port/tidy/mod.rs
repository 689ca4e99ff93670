//! From a Rust tree to a tidier one that means the same. Each pass is one idiom.
//!
//! The tree has no types, so a pass acts only where it can prove that it is right: by the shape of
//! the code, by the `Signatures` of the crate, or by the few `Types` that follow from those.

mod expressions;
mod items;
mod lending;
mod naming;
mod signatures;
mod statements;
mod types;
mod variables;

use super::rust::{Crate, Item};
use signatures::Signatures;
use types::Types;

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
        items::derived_equality::tidy(module);
    }
    items::private_bases::tidy(modules);
}

/// Runs the passes in order. One pass often makes work for a later one.
fn tidy_item(item: &mut Item, signatures: &Signatures) {
    if item.code_mut().is_some() {
        tidy_statements(item, signatures);
        tidy_expressions(item, signatures);
        tidy_variables(item, signatures);
        items::constant_thread_locals::tidy(item);
    }
}

fn tidy_statements(item: &mut Item, signatures: &Signatures) {
    use statements::*;

    item.replace_statements(|rest| variables::hoisted_arguments::tidy(rest, signatures));
    item.replace_statements(nested_blocks::tidy);
    item.replace_statements(last_blocks::tidy);
    item.replace_statements(dead_statements::tidy);
    item.replace_statements(|rest| renamed_variables::tidy(rest, signatures));
    item.replace_statements(narrow_scopes::tidy);
    item.replace_statements(late_initialisation::tidy);
    item.replace_statements(|rest| vec_literals::tidy(rest, signatures));
    item.replace_statements(loop_counters::tidy);
    item.replace_statements(swaps::tidy);
    item.replace_statements(ignored_outcomes::tidy);
    item.replace_statements(|rest| evident_types::tidy(rest, signatures));
    item.replace_statements(checked_variables::tidy);
    item.replace_statements(question_marks::tidy);
    tail_returns::tidy(item);
    boolean_endings::tidy(item);
    returned_variables::drop_result_type(item);
    item.replace_statements(returned_variables::tidy);
}

fn tidy_expressions(item: &mut Item, signatures: &Signatures) {
    use expressions::*;

    let types = &Types::in_item(item, signatures);
    item.replace_expressions(|value| collects::tidy(value, types));
    item.replace_expressions(|value| braces::tidy(value, signatures));
    item.replace_expressions(nested_ifs::tidy);
    item.replace_expressions(booleans::tidy);
    item.replace_expressions(assertions::tidy);
    item.replace_expressions(|value| comparisons::tidy(value, types));
    item.replace_expressions(lengths::tidy);
    item.replace_expressions(|value| range_checks::tidy(value, types));
    item.replace_expressions(|value| match_chains::tidy(value, signatures));
    item.replace_expressions(arithmetic::tidy);
    item.replace_expressions(|value| number_methods::tidy(value, types));
    item.replace_expressions(|value| shown_values::tidy(value, types, signatures));
    item.replace_expressions(stream_writes::tidy);
    item.replace_expressions(formats::tidy);
    item.replace_expressions(|value| new_strings::tidy(value, types));
    item.replace_expressions(|value| single_characters::tidy(value, types));
    item.replace_expressions(|value| lent_arguments::tidy(value, signatures));
    item.replace_expressions(|value| boxed_receivers::tidy(value, signatures));
    item.replace_expressions(|value| variables::closure_parameters::tidy(value, signatures));
    item.replace_expressions(|value| iterator_chains::tidy(value, signatures));
    item.replace_expressions(iterable_arguments::tidy);
    item.replace_expressions(arrays::tidy);
    item.replace_expressions(needless_closures::tidy);
    item.replace_expressions(optional_values::tidy);
    item.replace_expressions(|value| checked_fields::tidy(value, signatures));
    statements::passed_results::tidy(item, types);
    item.replace_statements(|rest| statements::clamps::tidy(rest, types));
    item.replace_expressions(|value| item_loops::tidy(value, signatures));
    item.replace_expressions(|value| map_loops::tidy(value, signatures));
    statements::searches::tidy(item, signatures);
    item.replace_expressions(|value| position_loops::tidy(value, signatures));
    item.replace_expressions(|value| item_loops::tidy(value, signatures));
    item.replace_expressions(|value| loop_sources::tidy(value, types));
    item.replace_expressions(|value| long_numbers::tidy(value, signatures));
}

fn tidy_variables(item: &mut Item, signatures: &Signatures) {
    variables::placeholders::tidy(item, &Types::new(signatures));
    let types = &Types::in_item(item, signatures);
    variables::unused_variables::tidy(item, types);
    variables::unused_mut::tidy(item, types);
    item.replace_expressions(expressions::ignored_errors::tidy);
    item.replace_expressions(expressions::single_matches::tidy);
    item.replace_expressions(expressions::empty_patterns::tidy);
    item.replace_expressions(expressions::while_lets::tidy);
    item.replace_expressions(|value| expressions::short_arms::tidy(value, signatures));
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
