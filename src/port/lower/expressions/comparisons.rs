//! Equality, identity and order.

use super::Shape;
use crate::port::rust::Block;

use crate::port::ir::*;
use crate::port::library::Hole;
use crate::port::lower::{Function, Lowered};
use crate::port::rust::{self, Access, Closure, Operator, Pattern, Type};

impl Function<'_> {
    /// The two sides of a comparison, as things that Rust can compare.
    pub fn operands(
        &mut self,
        left: &Expr,
        right: &Expr,
        setup: &mut Block,
    ) -> Lowered<[rust::Expr; 2]> {
        match self.operands_in_place(left, right) {
            Err(gap) if gap == held_too_long() => {
                let (left, right) = (
                    self.spill(left, "left", setup)?,
                    self.spill(right, "right", setup)?,
                );
                self.operands_in_place(&left, &right)
            }
            operands => operands,
        }
    }

    fn operands_in_place(&mut self, left: &Expr, right: &Expr) -> Lowered<[rust::Expr; 2]> {
        let ty = &left.ty;
        self.check_comparable(ty)?;

        let (views, hierarchy) = (&self.facts.views, &self.facts.hierarchy);
        let is_no_list = |side| views.may_be_no_list(self.world, hierarchy, side);
        if ty.lib().is_some_and(Lib::is_list) && (is_no_list(left) || is_no_list(right)) {
            return Err(Topic::Lists.gap(
                "this collection may not be a list, and then Java's `equals` does not compare it as one",
            ));
        }
        let first = if self.is_text_changed_by(left, [right]) && !self.facts.is_optional(ty) {
            self.owned(left)?
        } else {
            self.operand(left, ty)?
        };
        // The plan has proofs for the `RefCell` around an object, but not for one around a collection.
        let is_unproven =
            ty.lib().is_some() && first.borrows_a_cell() && !self.plan.holds_guard(left);
        if is_unproven && self.context.has_effects(right) {
            return Err(held_too_long());
        }
        Ok([first, self.operand(right, ty)?])
    }

    /// Returns a gap if `ty` has a part that was not ported, since Rust cannot compare that.
    pub fn check_comparable(&self, ty: &Ty) -> Lowered<()> {
        let is_generic = matches!(ty.kind, Kind::Parameter(_));
        if is_generic && self.facts.has_decimal_type_argument {
            return Err(Topic::Identity
                .gap("this may be a `BigDecimal`, which Rust compares in another way"));
        }
        match ty.unknown_part() {
            Some(name) => Err(Topic::Libraries.gap(format!(
                "`{name}` is not ported, so its values cannot be compared"
            ))),
            None => Ok(()),
        }
    }

    fn operand(&mut self, value: &Expr, ty: &Ty) -> Lowered {
        let is_object = ty.is_text() || ty.class().is_some();
        if self.facts.is_copy(ty) || self.facts.is_optional(ty) && !is_object {
            return self.owned(value);
        }
        if self.facts.is_optional(ty) {
            return self.optional_operand(value.bare(), &ty.non_null());
        }
        if let Some(class) = ty.class() {
            let is_struct = matches!(value.bare().kind, ExprKind::New(..) | ExprKind::This);
            let is_other = is_struct || value.bare().ty.class() != Some(class);
            let view = self.lend_anew(value, Access::Read)?;
            if self.context.is_open(class) && is_other {
                return Ok(view.cast(self.context.view_type(ty, Access::Read)));
            }
            return Ok(view);
        }
        let whole = rust::range(None, None);
        if self.is_new_empty_list(value) {
            return Ok(self.empty_vec(&ty.arguments()[0]).index(whole));
        }
        let found = self.object(value, Access::Read)?;
        Ok(match found.shape {
            _ if ty.lib().is_some_and(Lib::is_sequence) => found.code.index(whole),
            Shape::Borrowed if ty.is_text() => found.code.method("as_str", []),
            Shape::View
                if ty.is_text()
                    && let rust::Expr::Prefix(rust::Prefix::Borrow(_), place) = found.code =>
            {
                *place
            }
            Shape::Borrowed | Shape::View if !ty.is_text() => found.code.dereferenced(),
            _ => found.code,
        })
    }

    fn optional_operand(&mut self, value: &Expr, ty: &Ty) -> Lowered {
        if self.facts.is_optional(&value.ty) {
            return self.optional_view(value, ty, Access::Read);
        }
        let view = if ty.is_text() {
            self.text_view(value)?
        } else {
            self.operand(value, ty)?
        };
        Ok(view.inside("Some"))
    }

    /// `equals`, or its opposite if the `operator` is `!=`.
    pub fn equality(&mut self, left: &Expr, operator: Operator, right: &Expr) -> Lowered {
        let ty = &left.ty;
        let mut setup = Block::new();
        let operands = self.operands(left, right, &mut setup)?;
        let borrowed = |side: rust::Expr| side.borrowed(Access::Read);
        let has_doubles = |item: &Ty| item.is(Primitive::Double) && !self.facts.is_optional(item);
        // Unlike `==`, Java's `equals` says that NaN is equal to NaN.
        let same = match &ty.kind {
            Kind::Parameter(_)
                if self.facts.is_optional(ty) && self.facts.has_floating_type_argument =>
            {
                Some(rust::call("java::equals_optional", operands.clone()))
            }
            _ if self.facts.is_optional(ty) => None,
            Kind::Library(lib, items, _) if lib.is_sequence() && has_doubles(&items[0]) => Some(
                rust::call("java::same_doubles", operands.clone().map(borrowed)),
            ),
            Kind::Primitive(Primitive::Double) => {
                Some(rust::call("java::compare_doubles", operands.clone()).method("is_eq", []))
            }
            Kind::Parameter(_) if self.facts.has_floating_type_argument => Some(rust::call(
                "java::equals_any",
                operands.clone().map(borrowed),
            )),
            Kind::Primitive(Primitive::Float) => {
                let order = rust::call("f32::total_cmp", operands.clone().map(borrowed));
                Some(order.method("is_eq", []))
            }
            _ => None,
        };
        let [left, right] = operands;
        let test = match same {
            Some(same) if operator == Operator::Equal => same,
            Some(same) => same.negated(),
            None => left.binary(operator, right),
        };
        Ok(test.after(setup))
    }

    /// Java's `==` on two references.
    pub fn identity(&mut self, left: &Expr, right: &Expr) -> Lowered {
        if let Some(group) = left.ty.group() {
            return self.same_collection(group, left, right);
        }
        let is_optional = self.facts.is_optional(&left.ty);
        let (left, right) = (left.bare(), right.bare());
        if is_optional || self.facts.is_optional(&left.ty) || self.facts.is_optional(&right.ty) {
            let left = self.address(left)?;
            return Ok(left.binary(Operator::Equal, self.address(right)?));
        }
        let objects = [
            self.lend(left, Access::Read)?,
            self.lend(right, Access::Read)?,
        ];
        Ok(rust::call("std::ptr::addr_eq", objects))
    }

    /// The address of an object, in an `Option`.
    fn address(&mut self, value: &Expr) -> Lowered {
        if !self.facts.is_optional(&value.ty) {
            let object = self.lend(value, Access::Read)?;
            return Ok(object.inside("java::address").inside("Some"));
        }
        let object = self.optional_view(value, &value.ty, Access::Read)?;
        Ok(object.method("map", [rust::path("java::address")]))
    }

    /// `==` on two collections. They are shared, because only a collection in an `Rc`
    /// has an identity.
    fn same_collection(&mut self, group: Group, left: &Expr, right: &Expr) -> Lowered {
        if self.world.flows.facts(group).is_restricted || self.facts.is_optional(&left.ty) {
            return Err(Topic::Views.gap("one of these collections may be a view, or null"));
        }

        let pointers = [self.reference(left)?, self.reference(right)?];
        Ok(rust::call("Rc::ptr_eq", pointers))
    }

    /// An `int` that says how two things compare, as an `Ordering`.
    pub fn ordering(&mut self, value: &Expr) -> Lowered {
        Ok(match &value.bare().kind {
            ExprKind::Compare(left, right) if left.ty.is(Primitive::Double) => {
                let numbers = [self.owned(left)?, self.owned(right)?];
                rust::call("java::compare_doubles", numbers)
            }
            ExprKind::Compare(left, right) => {
                self.check_comparable(&left.ty)?;
                let is_object = left.ty.class().is_some() && !self.facts.is_copy(&left.ty);
                let mut reference = |side| {
                    if is_object {
                        self.operand(side, &left.ty)
                    } else {
                        self.reference(side)
                    }
                };
                let references = vec![reference(left)?, reference(right)?];
                rust::Expr::Call(Box::new(self.natural_order(&left.ty)), references)
            }
            ExprKind::ThenCompare(first, second) => {
                let first = self.ordering(first)?;
                first.method("then_with", [rust::closure([], self.ordering(second)?)])
            }
            _ => {
                let numbers = [self.owned(value)?, rust::integer(0)];
                rust::call("i32::cmp", numbers.map(|side| side.borrowed(Access::Read)))
            }
        })
    }

    /// A function that orders references to two values of this type.
    pub fn natural_order(&self, ty: &Ty) -> rust::Expr {
        if self.facts.is_optional(ty) {
            return self
                .natural_order(&ty.non_null())
                .inside("java::without_nulls");
        }
        match ty.primitive() {
            Some(Primitive::Double) => {
                let double = Type::named("f64").borrowed(Access::Read);
                let parameter = |name| (Pattern::variable(name), Some(double.clone()));
                let numbers = ["a", "b"].map(|name| rust::variable(name).dereferenced());
                rust::Expr::Closure(Box::new(Closure {
                    is_move: false,
                    parameters: ["a", "b"].map(parameter).into(),
                    result: None,
                    body: rust::call("java::compare_doubles", numbers),
                }))
            }
            Some(Primitive::Float) => rust::path("f32::total_cmp"),
            _ if matches!(ty.kind, Kind::Parameter(_)) && self.facts.has_floating_type_argument => {
                rust::path("java::compare_any")
            }
            _ => rust::path("Ord::cmp"),
        }
    }

    /// Whether `value` is a new, empty list. rustc cannot infer the type of its items.
    fn is_new_empty_list(&self, value: &Expr) -> bool {
        let ExprKind::Library(call) = &value.bare().kind else {
            return false;
        };
        let holes = self
            .context
            .templates
            .count(call.row.rust, |hole| hole == Hole::Empty);
        holes > 0 && value.ty.lib().is_some_and(Lib::is_list)
    }
}

fn held_too_long() -> Gap {
    Topic::Order.gap("put the second of these collections in a variable first")
}
