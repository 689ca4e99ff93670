//! `if let Some(x) = &option { Some(..) } else { None }` becomes `option.as_ref().map(..)`.

use crate::port::rust::{Access, Expr, Pattern, Prefix, closure, path};

pub fn tidy(value: &Expr) -> Option<Expr> {
    let Expr::If(test, then, Some(otherwise)) = value else {
        return None;
    };
    let (Expr::Let(Pattern::Variant(variant, fields), subject), [only]) = (&**test, &then[..])
    else {
        return None;
    };
    let option = subject.without_prefix(Prefix::Borrow(Access::Read))?;
    let [mapped] = only.as_value()?.arguments_of("Some")? else {
        return None;
    };
    // Inside `Some`, Rust may turn a pointer into a trait object. It does not do so for `map`.
    let is_never_converted = mapped.is_call("Vec::from_iter")
        || mapped.is_method("collect")
        || mapped
            .inside_braces()
            .is_some_and(|inner| inner.is_method("collect"));
    let leaves = |part: &Expr| matches!(part, Expr::Try(_) | Expr::Return(_));
    let is_none = *otherwise.inside_braces().unwrap_or(otherwise) == path("None");
    (variant.is("Some") && is_none && is_never_converted && !mapped.all().any(leaves)).then(|| {
        let change = closure(fields.clone(), mapped.clone());
        option.clone().method("as_ref", []).method("map", [change])
    })
}

#[test]
fn a_list_that_may_be_missing_is_mapped() {
    crate::port::tidy::check_body(
        "if let Some(word) = &word { Some(word.chars().collect::<Vec<_>>()) } else { None }",
        expect_test::expect![[r#"
            fn f() {
                word.as_ref().map(|word| word.chars().collect::<Vec<_>>())
            }
        "#]],
    );
}
