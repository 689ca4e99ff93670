//! The comparators that `Comparator.comparing` and its like build. They become lambdas.

use super::calls::{Argument, needs_hint};
use super::lambdas::parameter_names;
use super::{Typed, Typer, part, unknown};
use crate::java::syntax::Node;
use crate::port::ir::*;

impl<'a> Typer<'a> {
    /// A lambda that orders two values of the type `item`.
    pub(super) fn comparator(&mut self, argument: &Argument<'a>, item: &Ty) -> Typed {
        let inputs = [item.clone(), item.clone()];
        match argument {
            Argument::Waiting(node) if node.kind() == "method_invocation" => {
                self.in_lambda(argument, &inputs, Some(Ty::INT), |this, both| {
                    let order = this.ordering(*node, both[0], both[1])?;
                    Ok(vec![this.implied(StmtKind::Return(Some(order)))])
                })
            }
            _ => self.closure(argument, &inputs, Some(Ty::INT)),
        }
    }

    /// How the comparator that `node` builds orders `a` and `b`.
    fn ordering(&mut self, node: Node<'a>, a: LocalId, b: LocalId) -> Typed {
        if node.kind() != "method_invocation" || !needs_hint(node) {
            let function = self.arguments(&[node])?.remove(0);
            return self.apply_function(&function, &[a, b], Some(&Ty::INT));
        }
        let (name, key) = (part(node, "name")?.text(), node.list("arguments").next());
        let by_key = |this: &mut Self| {
            let key = key
                .filter(|_| node.list("arguments").count() == 1)
                .ok_or_else(|| unknown(format_args!("Comparator.{name}")))?;
            if key.kind() == "method_invocation" || parameter_names(key).len() == 2 {
                return this.ordering(key, a, b);
            }
            let [a, b] = [a, b].map(|it| this.apply_function(&Argument::Waiting(key), &[it], None));
            this.compare(a?, b?)
        };
        match name {
            "reversed" => self.ordering(part(node, "object")?, b, a),
            "naturalOrder" | "reverseOrder" if key.is_none() => {
                let [a, b] = if name == "naturalOrder" {
                    [a, b]
                } else {
                    [b, a]
                }
                .map(|it| self.read_local(it));
                self.compare(a, b)
            }
            _ if name.starts_with("comparing") => by_key(self),
            _ if name.starts_with("thenComparing") => {
                let first = self.ordering(part(node, "object")?, a, b)?;
                Ok(ExprKind::ThenCompare(Box::new(first), Box::new(by_key(self)?)).typed(Ty::INT))
            }
            _ => Err(unknown(format_args!("Comparator.{name}"))),
        }
    }
}
