//! Expressions, by their kind.

use super::code::{Binding, after, at_least, binary, cast, method, not, prefixed, receiver};
use super::conversions::integer_as;
use super::types::primitive;
use super::values::{Access, Shape, Val};
use super::{Lowered, Lowerer};
use crate::port::analysis::ownership::Form;
use crate::port::ir::*;

impl Lowerer<'_> {
    pub(super) fn evaluate(&mut self, value: &Expr, access: Access) -> Lowered<Val> {
        let ty = &value.ty;
        match value.kind {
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
            ExprKind::Items(items) => {
                let items: Vec<_> = items
                    .iter()
                    .map(|it| self.owned(it))
                    .collect::<Lowered<_>>()?;
                self.stored_collection(format!("vec![{}]", items.join(", ")), ty)
            }
            ExprKind::Unary(UnaryOp::Negate, inner) => {
                prefixed("-", &at_least(Binding::Atom, &self.owned(inner)?))
            }
            ExprKind::Unary(UnaryOp::Not, inner) => match &inner.bare().kind {
                ExprKind::Equals(a, b) => self.equality(a, BinaryOp::NotEqual, b)?,
                _ => not(&self.owned(inner)?),
            },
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
                    Chapter::Casts.gap("a pattern is ported only in the condition of an `if`")
                );
            }
            ExprKind::Lambda(lambda) => self.closure(lambda, Shape::Place, false)?,
            ExprKind::Stored(lambda) => self.stored_closure(lambda, ty)?,
            ExprKind::Assert(condition, message) => {
                self.assertion(condition, message.as_deref())?
            }
            ExprKind::AssertThrows(class, body) => self.expect_exception(*class, body, true)?,
            ExprKind::Unported(gap) => return Err(gap.clone()),
        };
        Ok(Shape::Temporary.of(code))
    }

    /// `result`, which is known without `value`. That is still evaluated if it does something.
    pub(super) fn despite(&mut self, value: &Expr, result: &str) -> Lowered {
        let may_fail = |it: &Expr| {
            matches!(
                it.kind,
                ExprKind::Call(_)
                    | ExprKind::New(..)
                    | ExprKind::Library(_)
                    | ExprKind::Assign(_)
                    | ExprKind::Downcast(_)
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
        let array = self.object(array, access)?;
        Ok(Shape::Place.of(format!(
            "{}[{}]",
            receiver(&array.code),
            self.position(index)?
        )))
    }

    fn new_array(&mut self, lengths: &[Expr], ty: &Ty) -> Lowered {
        let (length, item) = (self.position(&lengths[0])?, &ty.arguments()[0]);
        let value = match &lengths[1..] {
            [] => self
                .placeholder(item)
                .ok_or_else(|| Chapter::Structs.gap("an array of this type is not ported"))?,
            inner if !self.footprint(Part::Expr(&inner[0])).writes.is_empty() => {
                return Err(Chapter::Structs.gap("put this length in a variable first"));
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
        // A hash is meant to overflow.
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
            // Java uses only the last bits of a distance that is too large.
            (BinaryOp::ShiftLeft, ..) if !is_small => {
                format!("{ty}::wrapping_shl({a}, i32::cast_unsigned({b}))")
            }
            (BinaryOp::ShiftRight, ..) if !is_small => {
                format!("{ty}::wrapping_shr({a}, i32::cast_unsigned({b}))")
            }
            _ => binary(&a, op, &b),
        })
    }

    /// The two sides of a comparison, as things that Rust can compare.
    pub(super) fn operands(&mut self, a: &Expr, b: &Expr) -> Lowered<[String; 2]> {
        let ty = &a.ty;
        self.demand_bound(ty, "PartialEq");
        let mut side = |value: &Expr| {
            if self.is_copy(ty) || self.is_optional(ty) {
                let code = self.owned(value)?;
                return Ok(
                    if ty.class().is_some_and(|it| self.is_open(it)) && code.starts_with("Some(") {
                        format!("std::convert::identity::<{}>({code})", self.ty(ty))
                    } else {
                        code
                    },
                );
            }
            if let Some(class) = ty.class() {
                let is_upcast = self.is_open(class)
                    && (value.bare().ty.class() != Some(class)
                        || matches!(value.bare().kind, ExprKind::New(..) | ExprKind::This));
                let view = self.lend(value, Access::Read)?;
                return Ok(if is_upcast {
                    cast(&view, &self.view_type(ty, Access::Read))
                } else {
                    view
                });
            }
            let found = self.object(value, Access::Read)?;
            Ok(match found.shape {
                _ if ty.lib().is_some_and(Lib::is_sequence) => {
                    format!("{}[..]", receiver(&found.code))
                }
                Shape::Borrowed if ty.is_text() => method(&found.code, "as_str()"),
                Shape::Borrowed | Shape::View if !ty.is_text() => prefixed("*", &found.code),
                _ => found.code,
            })
        };
        Ok([side(a)?, side(b)?])
    }

    fn equality(&mut self, a: &Expr, op: BinaryOp, b: &Expr) -> Lowered {
        let [left, right] = self.operands(a, b)?;
        if a.ty.primitive().is_some_and(Primitive::is_floating) && !self.is_optional(&a.ty) {
            // Unlike `==`, `equals` takes NaN for itself.
            let same = format!(
                "{}::total_cmp(&{}, &{}).is_eq()",
                self.ty(&a.ty),
                at_least(Binding::Prefix, &left),
                at_least(Binding::Prefix, &right)
            );
            let same = if a.ty.is(Primitive::Double) {
                format!("java::compare_doubles({left}, {right}).is_eq()")
            } else {
                same
            };
            return Ok(if op == BinaryOp::Equal {
                same
            } else {
                not(&same)
            });
        }
        Ok(binary(&left, op, &right))
    }

    fn identity(&mut self, a: &Expr, b: &Expr) -> Lowered {
        let mut address = |value: &Expr| -> Lowered {
            let value = value.bare();
            if self.is_optional(&value.ty) {
                return Ok(method(
                    &self.eval(value, Access::Read)?.code,
                    "as_deref().map(java::address)",
                ));
            }
            let address = format!("java::address({})", self.lend(value, Access::Read)?);
            Ok(if self.is_optional(&a.ty) {
                format!("Some({address})")
            } else {
                address
            })
        };
        let (left, right) = (address(a)?, address(b)?);
        Ok(
            match [&left, &right].map(|it| {
                it.strip_prefix("java::address(")
                    .and_then(|it| it.strip_suffix(')'))
            }) {
                [Some(left), Some(right)] => format!("std::ptr::addr_eq({left}, {right})"),
                _ => binary(&left, BinaryOp::Equal, &right),
            },
        )
    }

    /// An `int` that says how two things compare, as an `Ordering`.
    pub(super) fn ordering(&mut self, value: &Expr) -> Lowered {
        Ok(match &value.bare().kind {
            ExprKind::Compare(a, b) if a.ty.is(Primitive::Double) => format!(
                "java::compare_doubles({}, {})",
                self.owned(a)?,
                self.owned(b)?
            ),
            ExprKind::Compare(a, b) => format!(
                "{}({}, {})",
                self.natural_order(&a.ty),
                self.reference(a)?,
                self.reference(b)?
            ),
            ExprKind::ThenCompare(first, second) => method(
                &self.ordering(first)?,
                &format!("then_with(|| {})", self.ordering(second)?),
            ),
            _ => format!("i32::cmp({}, &0)", prefixed("&", &self.owned(value)?)),
        })
    }

    /// A function that orders references to two values of this type.
    pub(super) fn natural_order(&self, ty: &Ty) -> &'static str {
        match ty.primitive() {
            Some(Primitive::Double) => "|a: &f64, b: &f64| java::compare_doubles(*a, *b)",
            Some(Primitive::Float) => "f32::total_cmp",
            _ => "Ord::cmp",
        }
    }
}

fn literal_code(literal: &Literal, ty: &Ty) -> String {
    match literal {
        Literal::Null => "None".to_owned(),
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
