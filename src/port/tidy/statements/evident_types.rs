//! `let x: Rc<Coin> = Rc::new(Coin::new())` need not say its type twice.

use crate::port::rust::{Expr, Let, Path, Replacement, Signature, Stmt, StmtKind, Type};
use crate::port::tidy::Signatures;

pub fn tidy(statements: &[Stmt], signatures: &Signatures) -> Option<Replacement> {
    let declared = statements[0].as_let()?;
    let made = made_by(declared.value.as_ref()?, signatures)?;
    (declared.ty == Some(made)).then(|| {
        let shorter = Let {
            ty: None,
            ..declared.clone()
        };
        Replacement::of(1, [StmtKind::Let(shorter).into()])
    })
}

/// The type of `value`, if it is a new object whose every wrapper is named in it.
fn made_by(value: &Expr, signatures: &Signatures) -> Option<Type> {
    match value {
        Expr::Vec(items) => return Some(made_by(items.first()?, signatures)?.inside("Vec")),
        _ if value
            .receiver_of("to_owned")
            .and_then(Expr::as_text)
            .is_some() =>
        {
            return Some(Type::named("String"));
        }
        _ => {}
    }
    for (constructor, wrapper) in [
        ("Rc::new", "Rc"),
        ("Box::new", "Box"),
        ("RefCell::new", "RefCell"),
    ] {
        if let Some([inner]) = value.arguments_of(constructor) {
            return Some(made_by(inner, signatures)?.inside(wrapper));
        }
    }
    let Expr::Call(function, _) = value else {
        return None;
    };
    let Expr::Path(path) = &**function else {
        return None;
    };
    let gives_self = |signature: &&Signature| signature.result == Type::named("Self");
    let called = signatures.called_by(value);
    let is_constructor = !called.is_empty() && called.iter().all(gives_self);
    is_constructor.then(|| Type::Named(Path::new(path.root, &path.segments[0].name)))
}

#[test]
fn a_type_that_converts_the_value_stays() {
    crate::port::tidy::check(
        "impl Coin { fn new() -> Self {
             let coin: Rc<Self> = Rc::new(Self::new());
             let money: Rc<Money> = Rc::new(Self::new());
             spend(coin, money)
         } }",
        expect_test::expect![[r#"
            impl Coin {
                fn new() -> Self {
                    let coin = Rc::new(Self::new());
                    let money: Rc<Money> = Rc::new(Self::new());
                    spend(coin, money)
                }
            }
        "#]],
    );
}
