//! From a Rust tree to a tidier one that means the same. Each pass is one idiom.

mod constant_thread_locals;
mod unused_parameters;

use super::rust::{Crate, Item};

/// A pass is given each item, and each member of a trait or an impl.
type Pass = fn(&mut Item);

/// The passes, in the order in which they run.
const PASSES: [Pass; 2] = [constant_thread_locals::tidy, unused_parameters::tidy];

pub fn tidy(modules: &mut Crate) {
    for pass in PASSES {
        for item in modules.values_mut().flatten() {
            pass(item);
            item.members_mut().iter_mut().for_each(pass);
        }
    }
}

/// Runs `pass` on the `items`, and compares their text with what is `expected`.
#[cfg(test)]
fn check(pass: Pass, items: &mut [Item], expected: expect_test::Expect) {
    use super::rust::{ModuleId, printer};

    items.iter_mut().for_each(pass);
    expected.assert_eq(&printer::print(ModuleId::Errors, items, &[]).text);
}
