//! Expressions, by their kind.

use super::code::{Binding, after, at_least, binary, cast, method, not, prefixed, receiver};
use super::conversions::integer_as;
use super::places::outdated;
use super::types::primitive;
use super::values::{Access, Shape, Val};
use super::{Lowered, Lowerer};
use crate::port::analysis::effects::Location;
use crate::port::analysis::ownership::Form;
use crate::port::ir::*;

impl Lowerer<'_> {
    pub(super) fn evaluate(&mut self, value: &Expr, access: Access) -> Lowered<Val> {
        let ty = &value.ty;
        match value.kind {
            ExprKind::Static(field) if self.facts.views.is_outdated_field(field) => {
                return Err(outdated(&self.world.fields[field].name));
            }
            ExprKind::Static(field) => self.check_start(self.world.fields[field].class)?,
            ExprKind::Constant(class, _) => self.check_start(class)?,
            _ => {}
        }
        let code = match &value.kind {
            ExprKind::Literal(Literal::Text(text)) => {
                return Ok(Shape::View.of(format!("{text:?}")));
            }
            ExprKind::Local(local) => return self.local(*local, ty, access),
            ExprKind::This => return self.this(access),
            ExprKind::Field(owner, field) => return self.field(owner, *field, access),
            ExprKind::Static(field) => return Ok(self.static_field(*field)),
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
                let target = self
                    .scope
                    .previous
                    .last()
                    .cloned()
                    .expect("it is inside an assignment");
                return self.eval(&target, access);
            }
            ExprKind::Literal(literal) => literal_code(literal, ty),
            ExprKind::Constant(class, at) => format!(
                "{}::{}",
                self.facts.names.types[class], self.facts.names.constants[class][*at]
            ),
            ExprKind::New(constructor, arguments) => self.new_object(*constructor, arguments)?,
            ExprKind::NewException(name, message) => self.new_exception(name, message)?,
            ExprKind::NewArray(lengths) => self.new_array(lengths, ty)?,
            ExprKind::Items(items) => self.items(items, ty)?,
            ExprKind::Unary(UnaryOp::Negate, inner) => {
                prefixed("-", &at_least(Binding::Atom, &self.owned(inner)?))
            }
            ExprKind::Unary(UnaryOp::Not, inner) => match &inner.bare().kind {
                ExprKind::Equals(a, b) => self.equality(a, BinaryOp::NotEqual, b)?,
                _ => not(&self.owned(inner)?),
            },
            ExprKind::Binary(BinaryOp::And, left, right) if binds_a_pattern(left) => {
                self.conditional(left, right, &Expr::boolean(false))?
            }
            ExprKind::Binary(op, left, right) => self.binary(*op, left, right)?,
            ExprKind::Equals(a, b) => self.equality(a, BinaryOp::Equal, b)?,
            ExprKind::Same(a, b) => self.identity(a, b)?,
            ExprKind::SameClass(a, b) => self.same_class(a, b)?,
            ExprKind::IsNull(value) => self.is_null(value)?,
            ExprKind::Compare(..) | ExprKind::ThenCompare(..) => {
                cast(&self.ordering(value)?, "i32")
            }
            ExprKind::Print { pieces, is_error } => self.print(pieces, *is_error)?,
            ExprKind::Assign(assignment) => self.assignment_value(assignment)?,
            ExprKind::Conditional(condition, then, otherwise) => {
                self.conditional(condition, then, otherwise)?
            }
            ExprKind::Switch(switch) => self.switch(switch, true)?,
            ExprKind::InstanceOf(value, class, None) => self.instance_of(value, *class)?,
            ExprKind::InstanceOf(..) => {
                return Err(
                    Topic::Casts.gap("a pattern is ported only in the condition of an `if`")
                );
            }
            ExprKind::IsException(value, class) => self.is_exception(value, *class)?,
            ExprKind::After(steps, value) => self.scoped(|this| -> Lowered {
                let steps = this.steps(steps)?;
                Ok(after(&steps, &this.owned(value)?))
            })?,
            ExprKind::Lambda(lambda) => self.closure(lambda, Shape::Place, false)?,
            ExprKind::Stored(lambda) => self.stored_closure(lambda, ty)?,
            ExprKind::Assert(condition, message) => {
                self.assertion(condition, message.as_deref())?
            }
            ExprKind::AssertThrows(class, body) => self.expect_exception(*class, body, true)?,
            ExprKind::Unused(inner) if self.footprint(Part::Expr(inner)).writes.is_empty() => {
                String::new()
            }
            ExprKind::Unused(_) => {
                return Err(Topic::Order.gap("put this message in a variable first"));
            }
            ExprKind::Unported(gap) => return Err(gap.clone()),
        };
        Ok(Shape::Temporary.of(code))
    }

    /// Gives `result`, which does not depend on `value`. `value` is still evaluated first if it
    /// could have an effect or fail.
    pub(super) fn despite(&mut self, value: &Expr, result: &str) -> Lowered {
        let may_fail = |it: &Expr| {
            matches!(
                it.kind,
                ExprKind::Call(_)
                    | ExprKind::New(..)
                    | ExprKind::Library(_)
                    | ExprKind::Assign(_)
                    | ExprKind::Downcast(_)
                    | ExprKind::Index(..)
            )
        };
        if Part::Expr(value).expressions().any(may_fail) {
            return Ok(after(
                &[format!("let _ = {};", self.eval(value, Access::Read)?.code)],
                result,
            ));
        }
        Ok(result.to_owned())
    }

    pub(super) fn is_null(&mut self, value: &Expr) -> Lowered {
        match self.is_optional(&value.ty) {
            _ if matches!(value.ty.kind, Kind::Null) => Ok("true".to_owned()),
            true => Ok(method(&self.eval(value, Access::Read)?.code, "is_none()")),
            false => self.despite(value, "false"),
        }
    }

    /// An `int` as a `usize`. A negative one becomes huge, and so is out of range as it should be.
    pub(super) fn position(&mut self, index: &Expr) -> Lowered {
        let code = self.owned(index)?;
        Ok(match code.strip_suffix(" as i32") {
            _ if matches!(index.literal(), Some(Literal::Integer(0..))) => code,
            Some(length) if length.ends_with(".len()") && Binding::of(length) == Binding::Atom => {
                length.to_owned()
            }
            _ if code.starts_with('-') => {
                cast(&format!("i32::abs({code}).wrapping_neg()"), "usize")
            }
            _ => cast(&code, "usize"),
        })
    }

    fn element(&mut self, array: &Expr, index: &Expr, access: Access) -> Lowered<Val> {
        let (found, writes) = (
            self.object(array, access)?,
            self.footprint(Part::Expr(index)).writes,
        );
        let is_borrowing = self.scope.is_borrowing;
        let place = |index: &str| Shape::Place.of(format!("{}[{index}]", receiver(&found.code)));
        let position = self.position(index)?;
        if !is_borrowing || writes.iter().all(|it| matches!(it, Location::Variable(_))) {
            return Ok(place(&position));
        }
        // The index may use the cell that holds the array, so it must be evaluated before that cell
        // is borrowed.
        let own = self.footprint(Part::Expr(array));
        if access == Access::Write || !own.writes.is_empty() || !own.reads.is_disjoint(&writes) {
            return Err(Topic::Order.gap("put this index in a variable first"));
        }
        let name = self.scope.names.claim(&["index"]);
        let value = self.copied(place(&name), &array.ty.arguments()[0]);
        Ok(Shape::Temporary.of(after(&[format!("let {name} = {position};")], &value)))
    }

    /// A `vec!` of these `items`. Rust infers the type from the first item, so that item may need
    /// an explicit cast to its trait object.
    fn items(&mut self, items: &[Expr], ty: &Ty) -> Lowered {
        let mut codes = Vec::new();
        for item in items {
            let is_inferred = !codes.is_empty() && !self.is_optional(&item.ty);
            codes.push(if is_inferred {
                self.owned(item)?
            } else {
                self.exact(item)?
            });
        }
        let code = match ty.arguments() {
            [item] if codes.is_empty() && !matches!(item.kind, Kind::Object) => {
                format!("Vec::<{}>::new()", self.ty(item))
            }
            _ => format!("vec![{}]", codes.join(", ")),
        };
        Ok(self.stored_collection(code, ty))
    }

    fn new_array(&mut self, lengths: &[Expr], ty: &Ty) -> Lowered {
        let (length, item) = (self.position(&lengths[0])?, &ty.arguments()[0]);
        let value = match &lengths[1..] {
            [] => self
                .placeholder(item)
                .ok_or_else(|| Topic::Lists.gap("an array of this type is not ported"))?,
            inner if !self.footprint(Part::Expr(&inner[0])).writes.is_empty() => {
                return Err(Topic::Order.gap("put this length in a variable first"));
            }
            inner if self.is_optional(item) => format!("Some({})", self.new_array(inner, item)?),
            inner => self.new_array(inner, item)?,
        };
        let can_clone = item.parts().iter().all(|it| {
            self.form(it) != Form::Shared && it.lib().is_some()
                || it.class().is_none() && it.lib().is_none()
                || it.class().is_some() && self.form(it) != Form::Owned
        });
        let code = match can_clone {
            true => format!("vec![{value}; {length}]"),
            false => format!(
                "Vec::from_iter((0..{}).map(|_| {value}))",
                at_least(Binding::Or, &length)
            ),
        };
        Ok(self.stored_collection(code, ty))
    }

    fn binary(&mut self, op: BinaryOp, left: &Expr, right: &Expr) -> Lowered {
        let (a, b, ty) = (
            self.owned(left)?,
            self.owned(right)?,
            left.ty.primitive().map_or("i32", primitive),
        );
        let is_small = matches!(right.literal(), Some(Literal::Integer(0..32)));
        // Arithmetic in `hashCode` is meant to overflow, so it wraps instead of panicking.
        let wraps =
            self.world.methods[self.method_id()].role == Role::HashCode && ty.starts_with('i');
        Ok(match (op, a.as_str(), b.as_str()) {
            (BinaryOp::And, "true", other)
            | (BinaryOp::Or, "false", other)
            | (BinaryOp::And, other, "true")
            | (BinaryOp::Or, other, "false") => other.to_owned(),
            (BinaryOp::And, "false", _) | (BinaryOp::Or, "true", _) => a,
            (BinaryOp::Add, ..) if wraps => format!("{ty}::wrapping_add({a}, {b})"),
            (BinaryOp::Multiply, ..) if wraps => format!("{ty}::wrapping_mul({a}, {b})"),
            (BinaryOp::ShiftRightUnsigned, ..) => {
                let unsigned = ty.replace('i', "u");
                cast(
                    &format!(
                        "{unsigned}::wrapping_shr({ty}::cast_unsigned({a}), i32::cast_unsigned({b}))"
                    ),
                    ty,
                )
            }
            // If a shift is longer than the number, Java uses only the lowest bits of the distance.
            (BinaryOp::ShiftLeft, ..) if !is_small => {
                format!("{ty}::wrapping_shl({a}, i32::cast_unsigned({b}))")
            }
            (BinaryOp::ShiftRight, ..) if !is_small => {
                format!("{ty}::wrapping_shr({a}, i32::cast_unsigned({b}))")
            }
            _ => binary(&a, op, &b),
        })
    }
}

fn binds_a_pattern(test: &Expr) -> bool {
    match &test.bare().kind {
        ExprKind::Binary(BinaryOp::And, left, right) => {
            binds_a_pattern(left) || binds_a_pattern(right)
        }
        kind => matches!(kind, ExprKind::InstanceOf(.., Some(_))),
    }
}

fn literal_code(literal: &Literal, ty: &Ty) -> String {
    match literal {
        Literal::Null => "None".to_owned(),
        Literal::Object => "java::Unported".to_owned(),
        Literal::Boolean(value) => value.to_string(),
        Literal::Integer(value) => ty
            .primitive()
            .and_then(|it| integer_as(*value, it))
            .unwrap_or_else(|| value.to_string()),
        Literal::Floating(value) if ty.is(Primitive::Float) => format!("{:?}_f32", *value as f32),
        Literal::Floating(value) => format!("{value:?}"),
        Literal::Char(value) => format!("{value:?}"),
        Literal::Text(value) => format!("{value:?}"),
    }
}
