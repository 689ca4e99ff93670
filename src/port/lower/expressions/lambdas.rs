//! Closures.

use std::collections::BTreeSet;

use super::Shape;

use crate::port::ir::*;
use crate::port::lower::scope::{Frame, Returns, This, ThisKind, ThisName};
use crate::port::lower::{Function, Lowered};
use crate::port::rust::{self, Block, Closure, Pattern, Type};

type Parameter = (Pattern, Option<Type>);

impl Function<'_> {
    /// A closure whose parameters have this `shape`.
    pub fn closure(&mut self, lambda: &Lambda, shape: Shape) -> rust::Expr {
        let closure = self.closure_with(lambda, Returns::Value, |this, _, local| {
            (this.declare(local, shape), None)
        });
        rust::Expr::Closure(closure)
    }

    /// A closure that takes two references, and returns an `Ordering`.
    pub fn comparator(&mut self, lambda: &Lambda) -> rust::Expr {
        let closure = self.closure_with(lambda, Returns::Ordering, |this, _, local| {
            (this.declare(local, Shape::Borrowed), None)
        });
        rust::Expr::Closure(closure)
    }

    /// `declare` is given each parameter with its position.
    fn closure_with(
        &mut self,
        lambda: &Lambda,
        returns: Returns,
        declare: impl Fn(&mut Self, usize, LocalId) -> Parameter,
    ) -> Box<Closure> {
        let frame = Frame {
            returns,
            ..Frame::default()
        };
        let frame = std::mem::replace(&mut self.scope.frame, frame);
        let (names, hazards) = (self.scope.names.clone(), self.scope.hazards.clone());
        let is_borrowing = self.scope.is_borrowing;

        let parameters = lambda.parameters.iter().enumerate();
        let parameters = parameters
            .map(|(position, &local)| declare(self, position, local))
            .collect();
        let gaps = self.notes.gaps.len();
        let body = self.tail_block(&lambda.body);

        let scope = &mut self.scope;
        (scope.frame, scope.names, scope.hazards) = (frame, names, hazards);
        scope.is_borrowing = is_borrowing;
        for parameter in &lambda.parameters {
            scope.named.remove(parameter);
        }

        let body = match only_result(&lambda.body) {
            Some(_) => rust::Expr::of_block(body),
            None => rust::block(body),
        };

        // rustc infers neither a trait object, nor anything from a `todo!()`.
        let is_nameable = returns == Returns::Value && !lambda.result.is_void();
        let needs_type = self.context.is_open_type(&lambda.result)
            || self.notes.gaps.len() > gaps && is_nameable;
        Box::new(Closure {
            is_move: false,
            parameters,
            result: needs_type.then(|| self.context.ty(&lambda.result)),
            body,
        })
    }

    /// A lambda that outlives its statement. It gets copies of what it uses.
    pub fn stored_closure(&mut self, value: &Expr, ty: &Ty) -> Lowered {
        let method = ty
            .class()
            .and_then(|class| self.world.only_abstract_method(class));
        let (bindings, this) = (self.scope.bindings.clone(), self.scope.this);
        let setup = self.captures(value);
        let closure = self.typed_closure(value, method, true);
        (self.scope.bindings, self.scope.this) = (bindings, this);
        Ok(closure.inside("Rc::new").after(setup?))
    }

    /// A closure that says the types of its parameters. They are passed as those of `method` are, if it stands for one.
    pub fn typed_closure(
        &mut self,
        value: &Expr,
        method: Option<MethodId>,
        is_move: bool,
    ) -> rust::Expr {
        let ExprKind::Lambda(lambda) = &value.kind else {
            unreachable!("only lambdas are stored")
        };
        let mut closure = self.closure_with(lambda, Returns::Value, |this, position, local| {
            let ty = &this.world.locals[local].ty;
            let access = method.and_then(|method| this.context.parameter_access(method, position));
            let (shape, ty) = match access {
                Some(access) => (Shape::View, this.context.view_type(ty, access)),
                None => (Shape::Place, this.context.ty(ty)),
            };
            this.bind(local, shape).has_declared_type = true;
            (this.pattern_of(local), Some(ty))
        });
        closure.is_move = is_move;
        rust::Expr::Closure(closure)
    }

    /// The statements that make the copies which a closure takes with it.
    fn captures(&mut self, lambda: &Expr) -> Lowered<Block> {
        let used = Part::Expr(lambda).expressions().filter_map(Expr::local);
        let locals: BTreeSet<LocalId> = used
            .filter(|local| self.scope.bindings.contains_key(local))
            .collect();
        let mut setup = Block::new();
        for local in locals {
            let (mut binding, declared) = (self.binding(local)?, &self.world.locals[local].ty);
            let ty = if binding.is_optional {
                declared.clone()
            } else {
                declared.non_null()
            };
            let code = self.context.copied(binding.value(), &ty);
            if code != binding.code() {
                setup.push(rust::Stmt::bind(Pattern::variable(&binding.name), code));
            }
            binding.shape = Shape::Place;
            self.scope.bindings.insert(local, binding);
        }
        if let Some(This { class, .. }) = self.scope.this
            && Part::Expr(lambda).mentions_this()
        {
            let (name, kind) = (ThisName::This, ThisKind::Stored);
            let code = self.owned(&ExprKind::This.typed(self.world.this_type(class)))?;
            setup.push(rust::Stmt::bind(Pattern::variable(name.as_str()), code));
            self.scope.this = Some(This { name, class, kind });
        }
        Ok(setup)
    }
}
