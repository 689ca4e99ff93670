//! Equality, identity and order.

use super::code::{Binding, at_least, binary, cast, method, not, prefixed, receiver};
use super::values::{Access, Shape};
use super::{Lowered, Lowerer};
use crate::port::analysis::ownership::{Holder, Reason};
use crate::port::ir::*;

impl Lowerer<'_> {
    /// The two sides of a comparison, as things that Rust can compare.
    pub(super) fn operands(&mut self, a: &Expr, b: &Expr) -> Lowered<[String; 2]> {
        let ty = &a.ty;
        self.demand_bound(ty, "PartialEq");
        let is_no_list = |it: &Expr| {
            self.facts
                .views
                .may_be_no_list(self.world, &self.facts.hierarchy, it)
        };
        if ty.lib().is_some_and(Lib::is_list) && (is_no_list(a) || is_no_list(b)) {
            return Err(Topic::Lists.gap(
                "this collection may not be a list, and then Java's `equals` ignores its order",
            ));
        }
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
            if is_new_empty_list(value) {
                return Ok(format!("Vec::<{}>::new()[..]", self.ty(&ty.arguments()[0])));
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

    pub(super) fn equality(&mut self, a: &Expr, op: BinaryOp, b: &Expr) -> Lowered {
        let [left, right] = self.operands(a, b)?;
        let are_doubles = |item: &Ty| item.is(Primitive::Double) && !self.is_optional(item);
        if a.ty.lib().is_some_and(Lib::is_sequence)
            && !self.is_optional(&a.ty)
            && are_doubles(&a.ty.arguments()[0])
        {
            let same = format!("java::same_doubles(&{left}, &{right})");
            return Ok(if op == BinaryOp::Equal {
                same
            } else {
                not(&same)
            });
        }
        if a.ty.primitive().is_some_and(Primitive::is_floating) && !self.is_optional(&a.ty) {
            // Unlike `==`, Java's `equals` says that NaN is equal to NaN.
            let same = if a.ty.is(Primitive::Double) {
                format!("java::compare_doubles({left}, {right}).is_eq()")
            } else {
                let [left, right] = [&left, &right].map(|it| at_least(Binding::Prefix, it));
                format!("{}::total_cmp(&{left}, &{right}).is_eq()", self.ty(&a.ty))
            };
            return Ok(if op == BinaryOp::Equal {
                same
            } else {
                not(&same)
            });
        }
        Ok(binary(&left, op, &right))
    }

    /// `==` on two collections. It asks for them to be shared, because only a collection in an `Rc`
    /// has an identity.
    fn same_collection(&mut self, group: Group, a: &Expr, b: &Expr) -> Lowered {
        if self.world.flows.facts(group).is_restricted || self.is_optional(&a.ty) {
            return Err(Topic::Views.gap("one of these collections may be a view, or null"));
        }
        let holder = Holder::Group(self.world.flows.leader(group));
        self.to_share
            .push((holder, Reason::Identity(self.origin())));
        Ok(format!(
            "Rc::ptr_eq({}, {})",
            self.reference(a)?,
            self.reference(b)?
        ))
    }

    pub(super) fn identity(&mut self, a: &Expr, b: &Expr) -> Lowered {
        if let Some(group) = a.ty.group() {
            return self.same_collection(group, a, b);
        }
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

/// Whether `value` is a new, empty list. rustc cannot infer the type of its items.
fn is_new_empty_list(value: &Expr) -> bool {
    value.ty.lib().is_some_and(Lib::is_list)
        && matches!(&value.bare().kind, ExprKind::Library(call) if call.row.rust == "$new")
}
