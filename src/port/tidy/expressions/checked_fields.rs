//! `if self.pet.is_some() { .. self.pet.as_ref().unwrap() .. }` becomes `if let Some(pet) = &self.pet`.

use crate::port::rust::{Access, Expr, Node, Pattern, Stmt, block, variable};
use crate::port::tidy::Signatures;
use crate::port::tidy::lending::is_left_alone;
use crate::port::tidy::naming::free_name;
use crate::port::tidy::variables::free::names_in;

pub fn tidy(value: &Expr, signatures: &Signatures) -> Option<Expr> {
    let Expr::If(test, then, otherwise) = value else {
        return None;
    };
    if let (Some(field), Some(Expr::Block(None, present))) =
        (test.receiver_of("is_none"), otherwise.as_deref())
    {
        let turned = Expr::If(
            Box::new(field.clone().method("is_some", [])),
            present.clone(),
            Some(Box::new(block(then.clone()))),
        );
        return tidy(&turned, signatures);
    }
    let field = test.receiver_of("is_some")?;
    let Expr::Field(_, name) = field else {
        return None;
    };
    if !field.is_plain_place() || !field.mentions("self") {
        return None;
    }

    let name = free_name([name.clone()], "value", &names_in(then, signatures));
    let is_contents = |part: &Expr| {
        part.receiver_of("unwrap")
            .and_then(|option| option.receiver_of("as_ref"))
            == Some(field)
    };
    let mut then = then.clone();
    Node::Block(&mut then).walk(&mut |node| {
        if let Node::Expr(part) = node
            && is_contents(part)
        {
            *part = variable(&name);
        }
    });

    // rustc keeps a borrow that may be returned alive in the code after the `if` too.
    let may_escape = |part: &Expr| matches!(part, Expr::Return(_)) && part.mentions(&name);
    let rest = otherwise
        .iter()
        .flat_map(|branch| branch.clone().into_block());
    let branches: Vec<Stmt> = then.iter().cloned().chain(rest).collect();
    let is_safe = then.iter().any(|statement| statement.mentions(&name))
        && !then.iter().flat_map(Stmt::all).any(may_escape)
        && is_left_alone(field, &branches, signatures);
    is_safe.then(|| {
        let pattern = Pattern::variable(&name).inside("Some");
        let test = Expr::Let(pattern, Box::new(field.clone().borrowed(Access::Read)));
        Expr::If(Box::new(test), then, otherwise.clone())
    })
}

#[test]
fn a_field_that_the_branch_may_change_is_unwrapped_where_it_is_used() {
    crate::port::tidy::check_body(
        "if self.pet.is_some() { self.meals += self.pet.as_ref().unwrap().appetite; }
         if self.pet.is_some() { self.pet = None; feed(self.pet.as_ref().unwrap()); }",
        expect_test::expect![[r#"
            fn f() {
                if let Some(pet) = &self.pet {
                    self.meals += pet.appetite;
                }
                if self.pet.is_some() {
                    self.pet = None;
                    feed(self.pet.as_ref().unwrap());
                }
            }
        "#]],
    );
}
