//! An argument that the port has moved into a variable is named after the parameter that it is for,
//! or else after where it comes from.

use super::free::{names_in, rename_in};
use crate::port::rust::{Expr, Let, Pattern, Replacement, Stmt, StmtKind};
use crate::port::tidy::Signatures;
use crate::port::tidy::naming::{free_name, source_name};

const PLACEHOLDER: &str = "argument";

pub fn tidy(statements: &[Stmt], signatures: &Signatures) -> Option<Replacement> {
    let (first, rest) = statements.split_first()?;
    let declared = first.as_let()?;
    let Pattern::Variable { name, is_mutable } = &declared.pattern else {
        return None;
    };
    if name
        .trim_end_matches(char::is_numeric)
        .trim_end_matches('_')
        != PLACEHOLDER
    {
        return None;
    }
    let mut calls = rest.iter().flat_map(Stmt::all);
    let parameter = calls.find_map(|call| parameter_for(name, call, signatures));
    let source = declared.value.as_ref().and_then(source_name);
    let choices = parameter.into_iter().chain(source).chain(["value"]);
    let choices = choices.filter(|choice| !choice.starts_with(PLACEHOLDER));

    let mut taken = names_in(rest, signatures);
    taken.remove(name);
    let new_name = free_name(choices.map(str::to_owned), PLACEHOLDER, &taken);
    (new_name != *name).then(|| {
        let mut rest = rest.to_vec();
        rename_in(&mut rest, name, &new_name, signatures);
        let pattern = Pattern::mutable_if(*is_mutable, &new_name);
        rest.insert(
            0,
            StmtKind::Let(Let {
                pattern,
                ..declared.clone()
            })
            .into(),
        );
        Replacement::of(statements.len(), rest)
    })
}

/// The name of the parameter that gets `variable`, if `call` passes it to a function of the crate.
fn parameter_for<'a>(variable: &str, call: &Expr, signatures: &'a Signatures) -> Option<&'a str> {
    let (Expr::Call(_, arguments) | Expr::MethodCall(_, _, arguments)) = call else {
        return None;
    };
    let is_it = |argument: &Expr| argument.as_variable() == Some(variable);
    let from_the_end = arguments.iter().rev().position(is_it)?;
    let signature = *signatures.called_by(call).first()?;
    signature
        .parameters
        .iter()
        .nth_back(from_the_end)?
        .0
        .as_variable()
}

#[test]
fn a_name_tells_what_the_argument_is() {
    crate::port::tidy::check(
        "impl Deck { fn deal(&self, count: i32) {
             let argument_18 = count + 1; let argument_19 = self.top.clone(); let argument_20 = 0;
             self.deal(argument_18); cards.insert(argument_20, argument_19);
         } }",
        expect_test::expect![[r#"
            impl Deck {
                fn deal(&self, count: i32) {
                    let count = count + 1;
                    let top = self.top.clone();
                    let value = 0;
                    self.deal(count);
                    cards.insert(value, top);
                }
            }
        "#]],
    );
}
