//! `let Some(x) = option else { return None };` becomes `let x = option?;`.

use crate::port::rust::{Expr, Pattern, Replacement, Stmt, path};

pub fn tidy(statements: &[Stmt]) -> Option<Replacement> {
    let declared = statements[0].as_let()?;
    let (Pattern::Variant(variant, fields), [only]) =
        (&declared.pattern, declared.otherwise.as_deref()?)
    else {
        return None;
    };
    // A pattern can look through a reference, but `?` cannot. So the value must come from a call.
    let option = declared.value.as_ref()?;
    let is_by_value = ["as_ref", "as_mut", "as_deref", "clone", "cloned"]
        .iter()
        .any(|name| option.is_method(name));
    let gives_up = only.as_expression() == Some(&path("None").returned());
    (variant.is("Some") && gives_up && is_by_value && declared.ty.is_none()).then(|| {
        let value = Expr::Try(Box::new(option.clone()));
        Replacement::of(1, [Stmt::bind(fields[0].clone(), value)])
    })
}

#[test]
fn a_reference_to_an_option_keeps_its_pattern() {
    crate::port::tidy::check_body(
        "let Some(name) = name.as_ref() else { return None; };
         let Some(age) = &age else { return None; };
         greet(name, age)",
        expect_test::expect![[r#"
            fn f() {
                let name = name.as_ref()?;
                let Some(age) = &age else {
                    return None;
                };
                greet(name, age)
            }
        "#]],
    );
}
