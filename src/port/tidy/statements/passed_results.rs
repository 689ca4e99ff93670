//! A function that ends with `Ok(result?)` ends with the `result`, if that has the right type.

use crate::port::rust::{Expr, Item, ItemKind, StmtKind};
use crate::port::tidy::Types;

pub fn tidy(item: &mut Item, types: &Types<'_>) {
    if let ItemKind::Function(signature, Some(body)) = &mut item.kind
        && let Some(last) = body.last_mut()
        && let Some([Expr::Try(result)]) =
            last.as_value().and_then(|value| value.arguments_of("Ok"))
        && types.of(result).as_ref() == Some(&signature.result)
    {
        last.kind = StmtKind::Value((**result).clone());
    }
}

#[test]
fn a_value_that_is_converted_is_wrapped_again() {
    crate::port::tidy::check(
        "impl Pond {
             fn duck(&self) -> Result<Box<Duck>, Error> { Ok(self.duck()?) }
             fn bird(&self) -> Result<Box<Bird>, Error> { Ok(self.duck()?) }
         }",
        expect_test::expect![[r#"
            impl Pond {
                fn duck(&self) -> Result<Box<Duck>, Error> {
                    self.duck()
                }

                fn bird(&self) -> Result<Box<Bird>, Error> {
                    Ok(self.duck()?)
                }
            }
        "#]],
    );
}
