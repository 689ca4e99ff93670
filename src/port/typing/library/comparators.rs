//! The comparators that `Comparator.comparing` and its like build. They become lambdas.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::called_name;
use crate::port::typing::expressions::arguments::Argument;
use crate::port::typing::expressions::lambdas::parameter_names;
use crate::port::typing::expressions::operators::operator;
use crate::port::typing::{BodyTyper, Typed, part};

impl<'a> BodyTyper<'a> {
    /// A lambda that orders two values of the type `item`.
    pub fn comparator(&mut self, argument: &Argument<'a>, item: &Ty) -> Typed {
        let inputs = [item.clone(), item.clone()];
        match argument {
            Argument::Waiting(node) if self.builds_comparator(*node) => {
                self.in_lambda(&[], &inputs, Some(Ty::INT), |this, both| {
                    let order = this.ordering(*node, both[0], both[1])?;
                    Ok(vec![this.implied(StmtKind::Return(Some(order)))])
                })
            }
            _ => self.closure(argument, &inputs, Some(Ty::INT)),
        }
    }

    /// The comparator that `node` builds, as an object of the type `hint`.
    pub fn stored_comparator(&mut self, node: Node<'a>, hint: &Ty) -> Typed {
        let lambda = self.comparator(&Argument::Waiting(node), &hint.arguments()[0])?;
        self.world.unify(&lambda.ty, &hint.non_null());
        Ok(ExprKind::Stored(Box::new(lambda)).typed(hint.non_null()))
    }

    /// How the comparator that `node` builds orders `a` and `b`.
    fn ordering(&mut self, node: Node<'a>, a: LocalId, b: LocalId) -> Typed {
        if !self.builds_comparator(node) {
            let function = self.arguments(&[node])?.remove(0);
            return self.applied(&function, &[a, b], Some(&Ty::INT));
        }
        self.note_read(node);
        let (name, key) = (part(node, "name")?.text(), node.list("arguments").next());
        let by_key = |this: &mut Self| {
            let key = key.ok_or_else(|| unknown(format_args!("Comparator.{name}")))?;
            let is_function = matches!(key.kind(), "lambda_expression" | "method_reference");
            if name == "thenComparing" && !is_function || parameter_names(key).len() == 2 {
                return this.ordering(key, a, b);
            }
            let key = this.arguments(&[key])?.remove(0);
            let [a, b] = [a, b].map(|item| this.applied(&key, &[item], None));
            match node.list("arguments").nth(1) {
                Some(order) => {
                    let mut steps = Vec::new();
                    let (a, b) = (
                        this.kept(a?, "first", &mut steps)?,
                        this.kept(b?, "second", &mut steps)?,
                    );
                    Ok(this.ordering(order, a, b)?.after(steps))
                }
                None => this.natural_comparison(a?, b?),
            }
        };
        match name {
            "reversed" => self.ordering(part(node, "object")?, b, a),
            "reverseOrder" if let Some(order) = key => self.ordering(order, b, a),
            "comparingByKey" | "comparingByValue" if key.is_none() => {
                let getter = if name == "comparingByKey" {
                    "getKey"
                } else {
                    "getValue"
                };
                let [a, b] = [a, b].map(|side| {
                    let entry = self.read_local(side);
                    self.call_on(entry, getter, &[], None)
                });
                self.compare(a?, b?)
            }
            "naturalOrder" | "reverseOrder" if key.is_none() => {
                let [a, b] = if name == "naturalOrder" {
                    [a, b]
                } else {
                    [b, a]
                }
                .map(|item| self.read_local(item));
                self.natural_comparison(a, b)
            }
            _ if name.starts_with("comparing") => by_key(self),
            _ if name.starts_with("thenComparing") => {
                let first = self.ordering(part(node, "object")?, a, b)?;
                if self.sources.anywhere.reads_comparisons {
                    let mut steps = Vec::new();
                    let first = self.repeatable(first, "order", &mut steps)?;
                    let is_tie = self.apply(BinaryOp::Equal, first.clone(), Expr::int(0))?;
                    let [is_tie, second, first] = [is_tie, by_key(self)?, first].map(Box::new);
                    return Ok(ExprKind::Conditional(is_tie, second, first)
                        .typed(Ty::INT)
                        .after(steps));
                }
                Ok(ExprKind::ThenCompare(Box::new(first), Box::new(by_key(self)?)).typed(Ty::INT))
            }
            _ => Err(unknown(format_args!("Comparator.{name}"))),
        }
    }

    pub fn builds_comparator(&mut self, node: Node<'a>) -> bool {
        let text = |name| node.field(name).map_or("", Node::text);
        let is_maker = matches!(text("object"), "Comparator" | "java.util.Comparator")
            || matches!(text("name"), "reverseOrder" | "naturalOrder")
            || text("name").starts_with("comparing");
        let is_step = text("name") == "reversed" || text("name").starts_with("thenComparing");
        node.kind() == "method_invocation" && (is_maker || is_step) && !self.is_own_call(node)
    }

    /// How `a` compares with `b`. It is only a sign, unless the program may look at more.
    fn natural_comparison(&mut self, a: Expr, b: Expr) -> Typed {
        match self.sources.anywhere.reads_comparisons {
            true => self.call_on(a, "compareTo", &[Argument::Typed(b)], None),
            false => self.compare(a, b),
        }
    }
}

/// Whether the program only ever looks at the sign of the number `node`, and not at its size.
pub fn is_only_a_sign(node: Node<'_>) -> bool {
    let Some(parent) = node.parent() else {
        return false;
    };
    let text = |name| parent.field(name).map_or("", Node::text);
    match parent.kind() {
        "parenthesized_expression" | "unary_expression" | "ternary_expression" => {
            is_only_a_sign(parent)
        }
        "binary_expression" => {
            operator(text("operator")).is_some_and(BinaryOp::is_comparison)
                && [text("left"), text("right")].contains(&"0")
        }
        "lambda_expression" => true,
        "return_statement" => parent
            .ancestors()
            .find(|around| matches!(around.kind(), "method_declaration" | "lambda_expression"))
            .is_some_and(gives_only_a_sign),
        "variable_declarator" => parent
            .ancestors()
            .nth(1)
            .is_some_and(|block| holds_only_a_sign(text("name"), block)),
        "assignment_expression" if text("operator") == "=" => {
            let declares_it = |part: Node<'_>| {
                part.kind() == "variable_declarator"
                    && part.field("name").map(Node::text) == Some(text("left"))
            };
            let method = parent
                .ancestors()
                .find(|around| around.kind() == "method_declaration");
            // Only a call is followed, because two variables may be assigned to each other.
            node.kind() == "method_invocation"
                && node.descendants().all(|part| part.text() != text("left"))
                && method.is_some_and(|method| {
                    method.descendants().any(declares_it) && holds_only_a_sign(text("left"), method)
                })
        }
        _ => false,
    }
}

/// Whether the callers of `function` only look at the sign of its result.
fn gives_only_a_sign(function: Node<'_>) -> bool {
    let Some(name) = function.field("name").map(Node::text) else {
        return true;
    };
    let is_returned = |call: Node<'_>| {
        call.ancestors()
            .any(|around| around.kind() == "return_statement")
            && call
                .ancestors()
                .all(|around| around.kind() != "binary_expression")
    };
    let file = function
        .ancestors()
        .last()
        .into_iter()
        .flat_map(Node::descendants);
    let mut calls = file.filter(|&call| called_name(call) == Some(name));
    matches!(name, "compare" | "compareTo")
        || function
            .child("modifiers")
            .is_some_and(|modifiers| modifiers.text().contains("private"))
            && calls.all(|call| !is_returned(call) && is_only_a_sign(call))
}

/// Whether the code in `scope` only looks at the sign of the `variable`.
fn holds_only_a_sign(variable: &str, scope: Node<'_>) -> bool {
    let is_stored = |used: Node<'_>| {
        used.is_field("name")
            || used.is_field("left")
                && used
                    .parent()
                    .is_some_and(|around| around.kind() == "assignment_expression")
    };
    let mut uses = scope
        .descendants()
        .filter(|part| part.kind() == "identifier" && part.text() == variable);
    uses.all(|used| is_stored(used) || is_only_a_sign(used))
}
