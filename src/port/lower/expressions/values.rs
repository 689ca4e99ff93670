//! The three ways to use an expression: to own its value, to borrow it, or to call on it.

use crate::port::analysis::effects::Location;
use crate::port::analysis::ownership::Form;
use crate::port::ir::*;
use crate::port::lower::scope::ThisName;
use crate::port::lower::{Lowered, Lowerer};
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
    /// A reference to the object itself: a `&str` or a `&dyn T`.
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

impl Lowerer<'_> {
    /// Evaluates `value`. If that borrows a cell that the statement may change, the value is copied
    /// out, so that the borrow ends at once.
    pub fn eval(&mut self, value: &Expr, access: Access) -> Lowered<Val> {
        let outer = std::mem::take(&mut self.scope.is_borrowing);
        let mut found = self.evaluate(value, access)?;
        let can_copy = self.form(&value.ty) != Form::Owned && access == Access::Read
            || found.shape == Shape::Temporary;
        if self.scope.is_borrowing && can_copy && value.ty.lib() != Some(Lib::Stream) {
            found = Shape::Temporary.of(self.copied(found, &value.ty).braced());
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
            ExprKind::Local(local) => return self.take_local(*local, &value.ty),
            ExprKind::This if !self.is_copy(&value.ty) => return self.take_this(&value.ty),
            _ => {}
        }
        let found = self.eval(value, Access::Read)?;
        let is_in_test = (self.scope.this).is_some_and(|this| this.name == ThisName::Fixture);
        let is_in_fixture = is_in_test && value.own_field().is_some();
        if is_in_fixture && found.is_direct_place() && self.form(&value.ty) == Form::Owned {
            // A test may move a field out of its fixture. If the test uses that field again, rustc
            // reports it.
            return Ok(found.code);
        }
        Ok(self.copied(found, &value.ty))
    }

    /// Makes an owned value from a `Val` that may be only a place or a reference, by copying or
    /// cloning it.
    pub fn copied(&mut self, value: Val, ty: &Ty) -> rust::Expr {
        match value.shape {
            Shape::Temporary => value.code,
            _ if self.is_copy(ty) => value.into_place(),
            _ if self.form(ty) == Form::Owned => {
                self.share(ty);
                // The next pass replaces this code, because the type is now shared. If the user has
                // forbidden sharing, it stays, and rustc refuses it.
                value.code.dereferenced()
            }
            Shape::View if ty.is_text() => value.code.method("to_owned", []),
            Shape::View if ty.lib().is_some_and(Lib::is_sequence) => {
                value.code.method("to_vec", [])
            }
            Shape::View if self.is_open_type(ty) => value.code.inside("dyn_clone::clone_box"),
            _ => value.code.method("clone", []),
        }
    }

    /// The object, in a form that can stand before a dot. An `Option` is unwrapped, and a shared
    /// collection is borrowed from its cell.
    pub fn object(&mut self, value: &Expr, access: Access) -> Lowered<Val> {
        let is_shared = self.form(&value.ty) == Form::Shared;
        let outer = if is_shared { Access::Read } else { access };
        let mut found = self.eval(value, outer)?;
        if self.is_optional(&value.ty) {
            found = self.unwrapped(found, &value.ty, outer);
        }
        if is_shared && value.ty.lib().is_some() {
            found = self.borrowed(found.code, None, &value.ty, access);
        }
        Ok(found)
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
        let is_in_cell = |part: &&Ty| field.is_none() || self.form(part) == Form::Owned;
        let is_hazard = (ty.parts().into_iter().filter(is_in_cell))
            .filter_map(|part| self.contents(part))
            .chain(field.map(Location::Field))
            .any(|location| self.scope.hazards.contains(&location));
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
            (Shape::Temporary, _) => (Shape::Temporary, code),
            (_, Access::Read) if self.is_copy(ty) => (Shape::Temporary, code),
            _ if ty.is_text() => (Shape::View, code.method("as_deref", [])),
            _ => (Shape::Borrowed, as_reference(code, access)),
        };
        shape.of(option.method("unwrap", []))
    }

    /// A reference to the object, for a parameter that only borrows it.
    pub fn lend(&mut self, value: &Expr, access: Access) -> Lowered {
        match &value.kind {
            ExprKind::Convert(inner) if lends_as_is(&inner.ty, &value.ty) => {
                self.lend(inner, access)
            }
            ExprKind::Restricted(_, inner) => self.lend(inner, access),
            ExprKind::This => self.lend_this(&value.ty, access),
            ExprKind::New(constructor, arguments)
                if !self.is_self_referring(self.world.methods[*constructor].class) =>
            {
                Ok(self.construct(*constructor, arguments)?.borrowed(access))
            }
            _ => {
                let found = self.object(value, access)?;
                Ok(self.view(found, &value.ty, access))
            }
        }
    }

    pub fn view(&self, Val { code, shape }: Val, ty: &Ty, access: Access) -> rust::Expr {
        let is_pointer = ty.class().and_then(|class| self.pointer(class)).is_some();
        match shape {
            Shape::View => code,
            _ if is_pointer => as_reference(code, access),
            Shape::Borrowed => code,
            _ => code.borrowed(access),
        }
    }

    /// A reference to the value as a variable or a collection would store it.
    pub fn reference(&mut self, value: &Expr) -> Lowered {
        let found = self.eval(value, Access::Read)?;
        Ok(match found.shape {
            Shape::Borrowed => found.code,
            Shape::View => self.owned(value)?.borrowed(Access::Read),
            _ => found.code.borrowed(Access::Read),
        })
    }
}

/// `as_ref()` or `as_mut()`, on a pointer or an `Option`.
pub fn as_reference(code: rust::Expr, access: Access) -> rust::Expr {
    match access {
        Access::Read => code.method("as_ref", []),
        Access::Write => code.method("as_mut", []),
    }
}

/// Whether a reference to the type `from` can be used as a reference to the type `to`.
fn lends_as_is(from: &Ty, to: &Ty) -> bool {
    from.is_same(to) || from.class().is_some() && to.class().is_some()
}
