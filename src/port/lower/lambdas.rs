//! Closures.

use super::code::after;
use super::places::{This, ThisKind};
use super::statements::{Frame, Returns};
use super::values::Shape;
use super::{Lowered, Lowerer};
use crate::port::analysis::ownership::{Form, Holder, Reason};
use crate::port::ir::*;

impl Lowerer<'_> {
    /// A closure whose parameters have this `shape`. If `orders` is true, it returns an `Ordering`.
    pub(super) fn closure(&mut self, lambda: &Lambda, shape: Shape, orders: bool) -> Lowered {
        self.closure_with(lambda, orders, |this| {
            let name = |&local: &LocalId| {
                let name = this.bind(local, shape);
                format!(
                    "{}{name}",
                    if shape == Shape::Place {
                        this.mutability(local)
                    } else {
                        ""
                    }
                )
            };
            lambda.parameters.iter().map(name).collect()
        })
    }

    fn closure_with(
        &mut self,
        lambda: &Lambda,
        orders: bool,
        parameters: impl FnOnce(&mut Self) -> Vec<String>,
    ) -> Lowered {
        let returns = if orders {
            Returns::Ordering
        } else {
            Returns::Value
        };
        let frame = std::mem::replace(
            &mut self.scope.frame,
            Frame {
                returns,
                ..Frame::default()
            },
        );
        let (names, hazards, is_borrowing) = (
            self.scope.names.clone(),
            self.scope.hazards.clone(),
            self.scope.is_borrowing,
        );
        let parameters = parameters(self).join(", ");
        let body = self.tail_block(&lambda.body);
        (
            self.scope.frame,
            self.scope.hazards,
            self.scope.is_borrowing,
        ) = (frame, hazards, is_borrowing);
        self.scope.names = names;
        self.scope
            .named
            .retain(|local, _| !lambda.parameters.contains(local));

        let is_one_expression = lambda.body.len() == 1
            && matches!(lambda.body[0].kind, StmtKind::Return(_))
            && !body.starts_with("//")
            && !body.ends_with(';');
        Ok(match lambda.result.class().filter(|&it| self.is_open(it)) {
            Some(_) => format!(
                "|{parameters}| -> {} {{\n{body}\n}}",
                self.ty(&lambda.result)
            ),
            // The stream is collected into a `Vec`, because an iterator cannot outlive the
            // parameter that it borrows.
            None if lambda.result.lib() == Some(Lib::Stream) => {
                format!(
                    "|{parameters}| Vec::from_iter({})",
                    if is_one_expression {
                        body
                    } else {
                        format!("{{\n{body}\n}}")
                    }
                )
            }
            None if is_one_expression => format!("|{parameters}| {body}"),
            None => format!("|{parameters}| {{\n{body}\n}}"),
        })
    }

    /// A lambda that outlives its statement. It gets copies of what it uses.
    pub(super) fn stored_closure(&mut self, value: &Expr, ty: &Ty) -> Lowered {
        let ExprKind::Lambda(lambda) = &value.kind else {
            unreachable!("only lambdas are stored")
        };
        let method = ty
            .class()
            .and_then(|it| self.world.only_abstract_method(it));
        if let Some(class) = ty.class() {
            self.demands.functional.insert(class);
            if self.form(ty) != Form::Shared {
                self.to_share.push((
                    Holder::Family(self.facts.hierarchy.family(class)),
                    Reason::Lambda(self.origin()),
                ));
            }
        }
        let (bindings, this) = (self.scope.bindings.clone(), self.scope.this.clone());
        let setup = self.captures(value);
        let closure = self.closure_with(lambda, false, |this| {
            let parameter = |(position, &local): (usize, &LocalId)| {
                let ty = &this.world.locals[local].ty;
                match method.and_then(|it| this.parameter_access(it, position)) {
                    Some(access) => format!(
                        "{}: {}",
                        this.bind(local, Shape::View),
                        this.view_type(ty, access)
                    ),
                    None => format!("{}: {}", this.bind(local, Shape::Place), this.ty(ty)),
                }
            };
            lambda
                .parameters
                .iter()
                .enumerate()
                .map(parameter)
                .collect()
        });
        (self.scope.bindings, self.scope.this) = (bindings, this);
        Ok(after(&setup?, &format!("Rc::new(move {})", closure?)))
    }

    fn captures(&mut self, lambda: &Expr) -> Lowered<Vec<String>> {
        let mut locals = Vec::from_iter(Part::Expr(lambda).expressions().filter_map(Expr::local));
        locals.sort();
        locals.dedup();
        locals.retain(|it| self.scope.bindings.contains_key(it));
        let mut setup = Vec::new();
        for local in locals {
            let (mut binding, ty) = (self.binding(local)?, &self.world.locals[local].ty);
            self.share(ty);
            let code = self.take_local(
                local,
                &if binding.is_optional {
                    ty.clone()
                } else {
                    ty.non_null()
                },
            )?;
            setup.extend(
                (code != binding.value.code)
                    .then(|| format!("let {} = {code};", binding.value.code)),
            );
            binding.value.shape = Shape::Place;
            self.scope.bindings.insert(local, binding);
        }
        if let Some(This { class, .. }) = self.scope.this
            && Part::Expr(lambda).mentions_this()
        {
            setup.push(format!(
                "let this = {};",
                self.owned(&ExprKind::This.typed(self.this_type(class)))?
            ));
            self.scope.this = Some(This {
                code: "this",
                class,
                kind: ThisKind::Stored,
            });
        }
        Ok(setup)
    }
}
