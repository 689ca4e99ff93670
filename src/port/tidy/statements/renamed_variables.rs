//! `let point = other;` only gives a value a second name, so the first name can stay in use.

use crate::port::rust::{Pattern, Replacement, Stmt};
use crate::port::tidy::Signatures;
use crate::port::tidy::variables::free::{names_in, rename_in};

pub fn tidy(statements: &[Stmt], signatures: &Signatures) -> Option<Replacement> {
    let (first, rest) = statements.split_first()?;
    let declared = first.as_let().filter(|declared| declared.ty.is_none())?;
    let Pattern::Variable {
        name: new,
        is_mutable: false,
    } = &declared.pattern
    else {
        return None;
    };
    // Any other variable may have been given a better name on purpose.
    let old = declared
        .value
        .as_ref()?
        .as_variable()
        .filter(|&old| old == "other")?;
    (new == old || !names_in(rest, signatures).contains(old)).then(|| {
        let mut rest = rest.to_vec();
        rename_in(&mut rest, new, old, signatures);
        Replacement::of(statements.len(), rest)
    })
}

#[test]
fn the_argument_of_equals_keeps_its_name() {
    crate::port::tidy::check_body(
        "let point = other; let size = width; show(point.x, size)",
        expect_test::expect![[r#"
            fn f() {
                let size = width;
                show(other.x, size)
            }
        "#]],
    );
}
