//! An object needs no `Box` or `Rc` just to have one method called on it.

use crate::port::rust::Expr;
use crate::port::tidy::Signatures;

pub fn tidy(value: &Expr, signatures: &Signatures) -> Option<Expr> {
    if let Expr::MethodCall(receiver, method, arguments) = value
        && let Some([object]) = receiver
            .arguments_of("Box::new")
            .or(receiver.arguments_of("Rc::new"))
        && (signatures.only_borrows_receiver(method) || method.is("to_string"))
    {
        return Some(object.clone().invoke(method.clone(), arguments.clone()));
    }
    None
}

#[test]
fn a_method_that_borrows_needs_no_box() {
    crate::port::tidy::check(
        "impl Frog { fn jump(&self) { Box::new(Frog).jump() } }",
        expect_test::expect![[r#"
            impl Frog {
                fn jump(&self) {
                    Frog.jump()
                }
            }
        "#]],
    );
}
