//! Braces around one value go, unless they end the borrow of a cell or make a copy of a place.

use crate::port::rust::Expr;
use crate::port::tidy::Signatures;

pub fn tidy(value: &Expr, signatures: &Signatures) -> Option<Expr> {
    let inner = value.inside_braces()?;
    let is_needless = match inner {
        // These end their own borrows.
        Expr::Block(..) => true,
        Expr::Literal(_) | Expr::Call(..) | Expr::MethodCall(..) | Expr::Macro(..) => {
            !signatures.may_borrow_a_cell(inner)
        }
        _ => false,
    };
    is_needless.then(|| inner.clone())
}

#[test]
fn braces_that_end_a_borrow_stay() {
    crate::port::tidy::check(
        "impl Bag {
             fn items(&self) -> Ref<Items> { self.items.borrow() }
             fn f(&self) { show({ size() }, { { cell.borrow().len() } }, { self.items().len() }, { n }) }
         }",
        expect_test::expect![[r#"
            impl Bag {
                fn items(&self) -> Ref<Items> {
                    self.items.borrow()
                }

                fn f(&self) {
                    show(size(), { cell.borrow().len() }, { self.items().len() }, { n })
                }
            }
        "#]],
    );
}
