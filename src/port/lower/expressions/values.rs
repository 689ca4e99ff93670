//! The three ways to use an expression: to own its value, to borrow it, or to call on it.

use crate::port::analysis::effects::Location;
use crate::port::analysis::ownership::{Form, Pointer};
use crate::port::ir::*;

use crate::port::lower::{Context, Function, Lowered};
use crate::port::rust::{self, Access, Prefix};

/// Code, and what kind of thing it is.
#[derive(Debug, Clone)]
pub struct Val {
    pub code: rust::Expr,
    pub shape: Shape,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// A new value, such as the result of a call.
    Temporary,
    /// A place that holds the value, such as a field.
    Place,
    /// A reference to such a place: a `&String` or a `&Rc<T>`.
    Borrowed,
    /// A reference to the object itself: a `&str` or a `&dyn T`. If it can be null, it is in an `Option`.
    View,
    /// An `Option` of a reference to a place, as a map's `get` gives.
    Found,
}

impl Shape {
    pub fn of(self, code: rust::Expr) -> Val {
        Val { code, shape: self }
    }
}

impl Val {
    /// Whether it is a place that is not behind a pointer or in a cell.
    pub fn is_direct_place(&self) -> bool {
        self.shape == Shape::Place
            && !matches!(self.code, rust::Expr::Prefix(Prefix::Dereference, _))
    }

    /// The place that holds the value. A reference is followed.
    pub fn into_place(self) -> rust::Expr {
        match (self.shape, self.code) {
            (Shape::View | Shape::Borrowed, rust::Expr::Prefix(Prefix::Borrow(_), place)) => *place,
            (Shape::View | Shape::Borrowed, reference) => reference.dereferenced(),
            (_, place) => place,
        }
    }
}

impl Function<'_> {
    /// Evaluates `value`. If that borrows a cell that the statement may change, the value is copied
    /// out, so that the borrow ends at once.
    pub fn eval(&mut self, value: &Expr, access: Access) -> Lowered<Val> {
        let outer = std::mem::take(&mut self.scope.is_borrowing);
        let mut found = self.evaluate(value, access)?;
        let can_copy = self.plan.form(&value.ty) != Form::Owned && access == Access::Read
            || found.shape == Shape::Temporary;
        if self.scope.is_borrowing && can_copy && value.ty.lib() != Some(Lib::Stream) {
            found = Shape::Temporary.of(self.context.copied(found, &value.ty).braced());
            self.scope.is_borrowing = false;
        }
        self.scope.is_borrowing |= outer;
        Ok(found)
    }

    /// The code for `value` as an owned value, which can be stored or passed on.
    pub fn owned(&mut self, value: &Expr) -> Lowered {
        match &value.kind {
            ExprKind::Convert(inner) => return self.converted(inner, &value.ty),
            ExprKind::Downcast(inner) => return self.owned_downcast(inner, &value.ty),
            ExprKind::Restricted(_, inner) => return self.owned(inner),
            ExprKind::Local(local) => return self.take_local(*local, value),
            ExprKind::This if !self.facts.is_copy(&value.ty) => return self.take_this(&value.ty),
            // A test may move a field out of its fixture.
            ExprKind::Field(owner, field)
                if self.plan.is_moved(value) && !self.facts.is_copy(&value.ty) =>
            {
                let stored = self.stored_field(owner, *field, Access::Read)?;
                return Ok(if self.context.is_late(*field) {
                    stored.method("unwrap", [])
                } else {
                    stored
                });
            }
            ExprKind::Spilled(index) if value.is_last_use => {
                return Ok(self.scope.spilled[*index].code.clone());
            }
            _ => {}
        }
        let found = self.eval(value, Access::Read)?;
        Ok(self.context.copied(found, &value.ty))
    }

    /// The object, in a form that can stand before a dot. An `Option` is unwrapped, and what is in a
    /// `RefCell` is borrowed from there.
    pub fn object(&mut self, value: &Expr, access: Access) -> Lowered<Val> {
        match &value.kind {
            ExprKind::Convert(inner) if inner.ty.class().and(value.ty.class()).is_some() => {
                return self.object(inner, access);
            }
            ExprKind::Downcast(inner) => return self.downcast(inner, &value.ty.non_null(), access),
            _ => {}
        }
        let is_shared = self.plan.why_shared(&value.ty).is_some() && !value.is_this();
        let outer = if is_shared { Access::Read } else { access };
        let mut found = self.eval(value, outer)?;
        if self.facts.is_optional(&value.ty) {
            found = self.unwrapped(found, &value.ty, outer);
        }
        if self.plan.form(&value.ty) == Form::Guarded && found.shape != Shape::View {
            self.note_borrow_of(value);
        }
        Ok(self.unguarded(found, &value.ty, access))
    }

    /// A borrow of a cell in `value` keeps `value` borrowed too. So it has to end early if the statement
    /// changes or moves that.
    pub fn note_borrow_of(&mut self, value: &Expr) {
        let all = [&self.scope.hazards.written, &self.scope.around];
        self.scope.is_borrowing |= all
            .into_iter()
            .any(|written| self.plan.is_among(value, written));
    }

    /// The object inside `pointer`, if that is an `Rc<RefCell<_>>`. Anything else stays as it is.
    pub fn unguarded(&mut self, pointer: Val, ty: &Ty, access: Access) -> Val {
        match self.plan.region(ty) {
            _ if self.plan.form(ty) != Form::Guarded => pointer,
            None => self.borrowed(pointer.code, None, ty, access),
            Some(_) if pointer.shape == Shape::View => pointer,
            Some(region) => {
                self.scope.is_borrowing |=
                    access == Access::Write || self.scope.hazards.locks.contains(&region);
                let guard = pointer.code.method(&access.method("borrow"), []);
                Shape::View.of(guard.dereferenced().borrowed(access))
            }
        }
    }

    /// Borrows the contents of the `RefCell` that the code `cell` names. If the cell is a field,
    /// `field` says which.
    pub fn borrowed(
        &mut self,
        cell: rust::Expr,
        field: Option<FieldId>,
        ty: &Ty,
        access: Access,
    ) -> Val {
        let is_in_cell = |part: &&Ty| field.is_none() || self.plan.form(part) == Form::Owned;
        let is_hazard = (ty.parts().into_iter().filter(is_in_cell))
            .filter_map(|part| self.contents(part))
            .chain(field.map(Location::Field))
            .any(|location| self.scope.hazards.writes.contains(&location));
        self.scope.is_borrowing |= access == Access::Write || is_hazard;
        Shape::Place.of(cell.method(&access.method("borrow"), []).dereferenced())
    }

    /// The contents of the collections of this type.
    pub fn contents(&self, ty: &Ty) -> Option<Location> {
        Some(Location::Contents(self.world.flows.leader(ty.group()?)))
    }

    /// What is inside an `Option`. Java would throw a `NullPointerException` where this panics.
    pub fn unwrapped(&self, Val { code, shape }: Val, ty: &Ty, access: Access) -> Val {
        let (shape, option) = match (shape, access) {
            (Shape::Found, _) => (Shape::Borrowed, code),
            (Shape::View, _) => (Shape::View, code),
            (Shape::Temporary, _) => (Shape::Temporary, code),
            (_, Access::Read) if self.facts.is_copy(ty) => (Shape::Temporary, code),
            _ if ty.is_text() => (Shape::View, code.method("as_deref", [])),
            _ => (Shape::Borrowed, as_reference(code, access)),
        };
        shape.of(option.method("unwrap", []))
    }

    pub fn view(&self, Val { code, shape }: Val, ty: &Ty, access: Access) -> rust::Expr {
        let is_pointer =
            ty.class().and(self.plan.pointer(ty)).is_some() || ty.lib() == Some(Lib::Function);
        match shape {
            Shape::View => code,
            _ if is_pointer => as_reference(code, access),
            Shape::Borrowed => code,
            _ => code.borrowed(access),
        }
    }
}

impl Context<'_> {
    /// Makes an owned value from a `Val` that may be only a place or a reference, by copying or
    /// cloning it.
    pub fn copied(&self, value: Val, ty: &Ty) -> rust::Expr {
        match value.shape {
            Shape::Temporary => value.code,
            _ if self.facts.is_copy(ty) => value.into_place(),
            // The plan shares all that is copied. If it has missed this, rustc refuses the move.
            _ if self.plan.form(ty) == Form::Owned => value.into_place(),
            Shape::View if ty.is_text() && self.facts.is_optional(ty) => {
                value.code.method("map", [rust::path("str::to_owned")])
            }
            Shape::View if ty.is_text() => value.code.method("to_owned", []),
            Shape::View if self.facts.is_vec(ty) => value.code.method("to_vec", []),
            Shape::View if self.is_open_type(ty) => value.code.inside("dyn_clone::clone_box"),
            Shape::View => inside_pointer(self.plan.pointer(ty), value.code.method("clone", [])),
            _ => value.code.method("clone", []),
        }
    }
}

/// `object` behind a new `pointer`.
pub fn inside_pointer(pointer: Option<Pointer>, object: rust::Expr) -> rust::Expr {
    match pointer {
        None => object,
        Some(Pointer::Box) => object.inside("Box::new"),
        Some(Pointer::Rc) => object.inside("Rc::new"),
        Some(Pointer::RcRefCell) => object.inside("RefCell::new").inside("Rc::new"),
    }
}

/// `as_ref()` or `as_mut()`, on a pointer or an `Option`.
pub fn as_reference(code: rust::Expr, access: Access) -> rust::Expr {
    match access {
        Access::Read => code.method("as_ref", []),
        Access::Write => code.method("as_mut", []),
    }
}
