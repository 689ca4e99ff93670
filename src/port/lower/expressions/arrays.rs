//! Making arrays, and reaching their elements.

use super::{Shape, Val};
use crate::port::analysis::effects::Location;
use crate::port::analysis::ownership::{self, Form};
use crate::port::ir::*;
use crate::port::lower::{Function, Lowered};
use crate::port::rust::{self, Access, Path, Pattern, Prefix, Type};

impl Function<'_> {
    /// An `int` as a `usize`. A negative one becomes huge, and so is out of range as it should be.
    pub fn position(&mut self, index: &Expr) -> Lowered {
        let number = match self.owned(index)? {
            code if matches!(index.literal(), Some(Literal::Integer(0..))) => return Ok(code),
            rust::Expr::Cast(length, _) if length.is_method("len") => return Ok(*length),
            // From the cast, rustc would infer that `-1` is a `usize` itself, and refuse it.
            code if is_negated(&code) => code.inside("i32::abs").method("wrapping_neg", []),
            code => code,
        };
        Ok(number.cast(Type::named("usize")))
    }

    pub fn element(&mut self, array: &Expr, index: &Expr, access: Access) -> Lowered<Val> {
        let items = self.object(array, access)?.code;
        let writes = self.facts.footprint(Part::Expr(index)).writes;
        let is_borrowing = self.scope.is_borrowing;
        let position = self.position(index)?;
        if access == Access::Write
            && !items.borrows_a_cell()
            && self.plan.disturbs(index, (array, ownership::Access::Write))
            && !self.context.has_effects(array)
        {
            let name = self.scope.names.claim(&["index"]);
            let setup = rust::Stmt::bind(Pattern::variable(&name), position);
            let element = items.index(rust::variable(&name)).borrowed(access);
            return Ok(Shape::Place.of(element.after(vec![setup]).dereferenced()));
        }
        let is_variable = |location: &Location| matches!(location, Location::Variable(_));
        if !is_borrowing || writes.iter().all(is_variable) {
            return Ok(Shape::Place.of(items.index(position)));
        }
        // The index may use the cell that holds the array, so it must be evaluated before that cell
        // is borrowed.
        let own = self.facts.footprint(Part::Expr(array));
        if access == Access::Write || !own.writes.is_empty() || !own.reads.is_disjoint(&writes) {
            return Err(Topic::Order.gap("put this index in a variable first"));
        }
        let name = self.scope.names.claim(&["index"]);
        let place = Shape::Place.of(items.index(rust::variable(&name)));
        let value = self.context.copied(place, &array.ty.arguments()[0]);
        let setup = rust::Stmt::bind(Pattern::variable(&name), position);
        Ok(Shape::Temporary.of(value.after(vec![setup])))
    }

    /// A `vec!` of these `items`. Rust infers the type from the first item, so that item may need
    /// an explicit cast to its trait object.
    pub fn items(&mut self, items: &[Expr], ty: &Ty) -> Lowered {
        let mut codes = Vec::new();
        for item in items {
            let is_inferred = items.first().is_some_and(|first| {
                !codes.is_empty() && !self.facts.is_optional(&first.bare().ty)
            });
            codes.push(if is_inferred {
                self.owned(item)?
            } else {
                self.exact(item)?
            });
        }
        let code = match ty.arguments() {
            [item] if codes.is_empty() && !matches!(item.kind, Kind::Object) => {
                self.empty_vec(item)
            }
            _ => rust::Expr::Vec(codes),
        };
        Ok(self.context.stored_collection(code, ty))
    }

    /// `Vec::<Item>::new()`
    pub fn empty_vec(&self, item: &Ty) -> rust::Expr {
        rust::call(
            Path::from("Vec").of([self.context.ty(item)]).join("new"),
            [],
        )
    }

    pub fn new_array(&mut self, lengths: &[Expr], ty: &Ty) -> Lowered {
        let (length, item) = (self.position(&lengths[0])?, &ty.arguments()[0]);
        let value = match &lengths[1..] {
            [] => self
                .context
                .placeholder(item)
                .ok_or_else(|| Topic::Lists.gap("an array of this type is not ported"))?,
            inner if self.context.has_effects(&inner[0]) => {
                return Err(Topic::Order.gap("put this length in a variable first"));
            }
            inner if self.facts.is_optional(item) => self.new_array(inner, item)?.inside("Some"),
            inner => self.new_array(inner, item)?,
        };
        // A clone of a shared row would be the same row, and an owned object has no clone.
        let can_clone = |part: &Ty| match part.kind {
            Kind::Library(..) => self.plan.form(part) != Form::Guarded,
            Kind::Class(..) => self.plan.form(part) != Form::Owned,
            _ => true,
        };
        let code = if item.parts().into_iter().all(can_clone) {
            rust::Expr::Repeat(Box::new(value), Box::new(length))
        } else {
            rust::range(Some(rust::integer(0)), Some(length))
                .method("map", [rust::closure([Pattern::Wildcard], value)])
                .inside("Vec::from_iter")
        };
        Ok(self.context.stored_collection(code, ty))
    }
}

fn is_negated(number: &rust::Expr) -> bool {
    matches!(
        number,
        rust::Expr::Literal(rust::Literal::Integer(..0)) | rust::Expr::Prefix(Prefix::Negate, _)
    )
}
