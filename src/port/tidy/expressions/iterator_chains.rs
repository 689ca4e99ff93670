//! A chain of iterators clones as few items as it can, and uses the method that is made for its job.

use crate::port::rust::{Closure, Expr, Operator, Pattern, Provider, Type, closure, variable};
use crate::port::tidy::Signatures;

pub fn tidy(value: &Expr, signatures: &Signatures) -> Option<Expr> {
    let Expr::MethodCall(items, method, arguments) = value else {
        return None;
    };
    if method.provider != Provider::Library {
        return None;
    }
    match (method.segment.name.as_str(), &arguments[..]) {
        ("next", []) => {
            let (items, test) = items.as_method("filter")?;
            Some(items.clone().method("find", test.to_vec()))
        }
        ("fold", [start, step]) if start.as_integer() == Some(0) && is_addition(step) => {
            let mut sum = Provider::Library.method("sum");
            sum.segment.arguments.push(Type::named("i32"));
            Some(items.clone().invoke(sum, []))
        }
        ("filter", [Expr::Closure(test)]) => {
            let (originals, item) = (items.receiver_of("cloned")?, only_parameter(test)?);
            // The test gets one more `&` than before, which the pattern takes off again.
            let mut test = test.clone();
            test.parameters[0].0 = Pattern::Reference(Box::new(Pattern::variable(item)));
            let kept = originals.clone().method("filter", [Expr::Closure(test)]);
            Some(kept.method("cloned", []))
        }
        ("all" | "any" | "for_each" | "map", [Expr::Closure(action)]) => {
            let originals = items.receiver_of("cloned")?;
            let without_clones = || originals.clone().invoke(method.clone(), arguments.clone());
            only_calls_methods(action, signatures).then(without_clones)
        }
        _ => None,
    }
}

fn is_addition(step: &Expr) -> bool {
    let Expr::Closure(found) = step else {
        return false;
    };
    let [(first, _), (second, _)] = &found.parameters[..] else {
        return false;
    };
    first
        .as_variable()
        .zip(second.as_variable())
        .is_some_and(|(left, right)| {
            let sum = variable(left).binary(Operator::Add, variable(right));
            *step == closure([first.clone(), second.clone()], sum)
        })
}

/// The name of a closure's parameter, if it has just one and does not state its type.
fn only_parameter(closure: &Closure) -> Option<&str> {
    match &closure.parameters[..] {
        [(pattern, None)] => pattern.as_variable(),
        _ => None,
    }
}

/// Whether all that `action` does with its item is to call methods that take `&self`.
fn only_calls_methods(action: &Closure, signatures: &Signatures) -> bool {
    let Some(item) = only_parameter(action) else {
        return false;
    };
    let is_item = |part: &Expr| part.as_variable() == Some(item);
    let reads_item = |part: &&Expr| match part {
        Expr::MethodCall(receiver, method, _) if is_item(receiver) => {
            method.is("to_string") || signatures.only_reads_receiver(method)
        }
        _ => false,
    };
    let mentions = action.body.all().filter(|part| is_item(part));
    mentions.count() == action.body.all().filter(reads_item).count()
}

#[test]
fn an_item_that_is_given_away_is_still_cloned() {
    crate::port::tidy::check(
        "impl Car { fn weight(&self) {
             cars.iter().cloned().map(|car| car.weight()).fold(0, |a, b| a + b);
             cars.iter().cloned().filter(|car| is_red(car)).map(|car| sell(car));
             (1..9).filter(|size| fits(size)).next();
         } }",
        expect_test::expect![[r#"
            impl Car {
                fn weight(&self) {
                    cars.iter().map(|car| car.weight()).sum::<i32>();
                    cars.iter().filter(|&car| is_red(car)).cloned().map(|car| sell(car));
                    (1..9).find(|size| fits(size));
                }
            }
        "#]],
    );
}
