//! `|| make()` is `make`, and a `map` that changes nothing is not needed.

use crate::port::rust::Expr;

pub fn tidy(value: &Expr) -> Option<Expr> {
    if let Some([Expr::Closure(closure)]) = value.arguments_of("LazyLock::new")
        && let Expr::Call(function, arguments) = &closure.body
        && arguments.is_empty()
        && matches!(**function, Expr::Path(_))
    {
        return Some(value.with_argument(0, (**function).clone()));
    }
    let (items, [Expr::Closure(closure)]) = value.as_method("map")? else {
        return None;
    };
    let [(item, None)] = &closure.parameters[..] else {
        return None;
    };
    // A declared result may convert the item.
    (closure.result.is_none() && item.as_variable()? == closure.body.as_variable()?)
        .then(|| items.clone())
}

#[test]
fn a_map_with_any_work_stays() {
    crate::port::tidy::check_body(
        "show(LazyLock::new(|| Board::new()), sizes().map(|size| size), sizes().map(|size| size + 1));",
        expect_test::expect![[r#"
            fn f() {
                show(LazyLock::new(Board::new), sizes(), sizes().map(|size| size + 1));
            }
        "#]],
    );
}
