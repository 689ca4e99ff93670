//! A variable that nothing changes is not `mut`.

use super::survey::variables;
use super::variable::Usage;
use crate::port::rust::{Item, Pattern};
use crate::port::tidy::Types;

pub fn tidy(item: &mut Item, types: &Types<'_>) {
    for variable in variables(item, types) {
        if variable.is_only(Usage::Read)
            && let Pattern::Variable { is_mutable, .. } = variable.pattern
        {
            *is_mutable = false;
        }
    }
}

#[test]
fn a_change_inside_a_cell_needs_no_mut() {
    crate::port::tidy::check(
        "impl Bag { fn size(&self) {} fn fill(&mut self) {} }
         fn f(mut read: Bag, mut filled: Bag, mut shared: Bag, mut set: Bag) {
             read.size(); filled.inner.fill(); shared.items.borrow_mut().push(1); set.items[0] = 1;
         }",
        expect_test::expect![[r#"
            impl Bag {
                fn size(&self) {}

                fn fill(&mut self) {}
            }

            fn f(read: Bag, mut filled: Bag, shared: Bag, mut set: Bag) {
                read.size();
                filled.inner.fill();
                shared.items.borrow_mut().push(1);
                set.items[0] = 1;
            }
        "#]],
    );
}
