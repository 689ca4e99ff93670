//! Expressions, by their kind.

mod arrays;
mod assertions;
mod calls;
mod casts;
mod comparisons;
mod conversions;
mod failures;
mod fields;
mod hoisting;
mod lambdas;
mod loans;
mod operands;
mod operators;
mod shown;
mod strings;
mod values;
mod variables;

use super::gaps::outdated;
use super::statements::Position;
use super::{Function, Lowered};
use crate::port::ir::*;
use crate::port::rust::{self, Access, Operator, Type};
pub use calls::stop_at_error;
pub use fields::{cell_type, inside_cell};
pub use hoisting::{Argument, Receiver};
pub use operators::operator;
pub use values::{Shape, Val, as_reference, inside_pointer};

impl Function<'_> {
    pub fn evaluate(&mut self, value: &Expr, access: Access) -> Lowered<Val> {
        let ty = &value.ty;
        let code = match &value.kind {
            ExprKind::Literal(Literal::Text(text)) => return Ok(Shape::View.of(rust::text(text))),
            ExprKind::Local(local) => return self.local(*local, value, access),
            ExprKind::This => return self.this(access),
            ExprKind::Field(owner, field) => return self.field(owner, *field, access),
            ExprKind::Static(field) if self.facts.views.is_outdated_field(*field) => {
                return Err(outdated(&self.world.fields[*field].name));
            }
            ExprKind::Static(field) => return self.context.static_field(*field),
            ExprKind::Index(array, index) => return self.element(array, index, access),
            ExprKind::Call(call) => return self.call(call, access),
            ExprKind::Library(call) => return self.library_call(call, ty, access),
            ExprKind::Convert(inner) => return self.convert(inner, ty, access),
            ExprKind::Restricted(_, inner) => return self.evaluate(inner, access),
            ExprKind::Downcast(inner) => return self.downcast(inner, ty, access),
            ExprKind::Format(pieces) => return self.format(pieces),
            ExprKind::ClassName(value) => return Ok(Shape::View.of(self.class_name(value)?)),
            ExprKind::Spilled(index) => return Ok(self.scope.spilled[*index].clone()),
            ExprKind::Previous => {
                let target = self.scope.previous.last().cloned();
                return self.eval(&target.expect("it is inside an assignment"), access);
            }
            ExprKind::Literal(literal) => conversions::literal(literal, ty),
            ExprKind::IdentityHash(object) => self
                .lend(object, Access::Read)?
                .inside("java::identity_hash"),
            ExprKind::Constant(class, position) => {
                self.context.check_start(*class)?;
                rust::path(self.context.constant_path(*class, *position))
            }
            ExprKind::New(constructor, arguments) => {
                self.new_object(*constructor, arguments, ty)?
            }
            ExprKind::NewException(name, message) => {
                let exception = Exception::Library(name);
                if self.facts.is_optional(&message.bare().ty) {
                    self.owned(message)?
                        .inside(self.context.variant_path(exception))
                } else {
                    let message = self.converted(message.bare(), &Ty::TEXT)?;
                    self.context.library_error(exception, message)
                }
            }
            ExprKind::ShallowCopy(this) => self.shallow_copy(this, ty)?,
            ExprKind::NewArray(lengths) => self.new_array(lengths, ty)?,
            ExprKind::Items(items) => self.items(items, ty)?,
            ExprKind::Unary(operator, inner) => self.unary(*operator, inner)?,
            ExprKind::Binary(operator, left, right) => self.binary(*operator, left, right)?,
            ExprKind::Equals(left, right) => self.equality(left, Operator::Equal, right)?,
            ExprKind::Same(left, right) => self.identity(left, right)?,
            ExprKind::SameClass(left, right) => self.same_class(left, right)?,
            ExprKind::IsNull(value) => self.is_null(value)?,
            ExprKind::Compare(..) | ExprKind::ThenCompare(..) => {
                self.ordering(value)?.cast(Type::named("i32"))
            }
            ExprKind::Print { pieces, is_error } => self.print(pieces, *is_error)?,
            ExprKind::Assign(assignment) => self.assignment_value(assignment)?,
            ExprKind::Conditional(condition, then, otherwise) => {
                self.conditional(condition, then, otherwise)?
            }
            ExprKind::Switch(switch) => self.switch(switch, Position::Inner)?,
            ExprKind::InstanceOf(value, class, None) => self.instance_of(value, *class)?,
            ExprKind::InstanceOf(..) => {
                return Err(
                    Topic::Casts.gap("a pattern is ported only in the condition of an `if`")
                );
            }
            ExprKind::IsException(value, class) => self.is_exception(value, *class)?,
            ExprKind::After(steps, value) => self.scoped(|this| -> Lowered {
                let steps = this.steps(steps)?;
                Ok(this.owned(value)?.after(steps))
            })?,
            ExprKind::Lambda(lambda) => self.closure(lambda, Shape::Place),
            ExprKind::Stored(lambda) => self.stored_closure(lambda, ty)?,
            ExprKind::Assert(condition, message) => {
                self.assertion(condition, message.as_deref())?
            }
            ExprKind::AssertThrows(class, body) => self.expect_exception(*class, body, true),
            ExprKind::Unused(inner)
                if !self.facts.footprint(Part::Expr(inner)).writes.is_empty() =>
            {
                rust::block(vec![rust::Stmt::discard(
                    self.eval(inner, Access::Read)?.code,
                )])
            }
            ExprKind::Unused(inner) => {
                self.account_for(Part::Expr(inner));
                rust::Expr::UNIT
            }
            ExprKind::Unported(gap) => return Err(gap.clone()),
        };
        Ok(Shape::Temporary.of(code))
    }

    /// Gives `result`, which does not depend on `value`. `value` is still evaluated first if it
    /// could have an effect or fail.
    pub fn despite(&mut self, value: &Expr, result: rust::Expr) -> Lowered {
        let may_fail = |part: &Expr| {
            matches!(
                part.kind,
                ExprKind::Call(_)
                    | ExprKind::New(..)
                    | ExprKind::Library(_)
                    | ExprKind::Assign(_)
                    | ExprKind::Downcast(_)
                    | ExprKind::Index(..)
            )
        };
        if !Part::Expr(value).expressions().any(may_fail) {
            return Ok(result);
        }
        let evaluated = self.eval(value, Access::Read)?.code;
        Ok(result.after(vec![rust::Stmt::discard(evaluated)]))
    }

    pub fn is_null(&mut self, value: &Expr) -> Lowered {
        if matches!(value.ty.kind, Kind::Null) {
            Ok(rust::boolean(true))
        } else if self.facts.is_optional(&value.ty) {
            let option = match value.local().map(|local| self.binding(local)).transpose()? {
                Some(binding) if binding.is_optional => binding.code(),
                _ => self.eval(value, Access::Read)?.code,
            };
            Ok(option.method("is_none", []))
        } else {
            self.despite(value, rust::boolean(false))
        }
    }

    /// Like [`Self::owned`], for a value that leaves its method. The type of an iterator has no name, so a
    /// stream is run to its end first, and goes on as the items that it gave.
    pub fn exported(&mut self, value: &Expr) -> Lowered {
        let code = self.owned(value)?;
        if value.ty.lib() != Some(Lib::Stream) || matches!(value.bare().kind, ExprKind::Call(_)) {
            return Ok(code);
        }
        let is_endless = |step: &Expr| {
            matches!(&step.kind, ExprKind::Library(call)
            if matches!(call.row.name, "Iterate" | "Generate"))
        };
        let is_seen = |step: &Expr| {
            matches!(step.kind, ExprKind::Lambda(_)) && self.has_lasting_effects(step)
        };
        if Part::Expr(value)
            .expressions()
            .any(|step| is_endless(step) || is_seen(step))
        {
            return Err(Topic::Streams
                .gap("this stream must stay lazy when it leaves its method; use `impl Iterator`"));
        }
        Ok(code.inside("Vec::from_iter").method("into_iter", []))
    }
}
