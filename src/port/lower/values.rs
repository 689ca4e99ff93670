//! The three ways to use an expression: to own its value, to borrow it, or to call on it.

use super::code::{method, prefixed};
use super::{Lowered, Lowerer};
use crate::port::analysis::effects::Location;
use crate::port::analysis::ownership::Form;
use crate::port::ir::*;

/// Code, and what kind of thing it is.
#[derive(Debug, Clone)]
pub struct Val {
    pub code: String,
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
    pub fn of(self, code: impl Into<String>) -> Val {
        Val {
            code: code.into(),
            shape: self,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

impl Access {
    pub fn when(is_write: bool) -> Self {
        if is_write { Self::Write } else { Self::Read }
    }

    pub fn reference(self) -> &'static str {
        if self == Self::Write { "&mut " } else { "&" }
    }

    pub fn suffix(self) -> &'static str {
        if self == Self::Write { "_mut" } else { "" }
    }
}

impl Lowerer<'_> {
    /// Evaluates `value`. If that borrows a cell that the statement may change, the value is copied
    /// out, so that the borrow ends at once.
    pub(super) fn eval(&mut self, value: &Expr, access: Access) -> Lowered<Val> {
        let outer = std::mem::take(&mut self.scope.is_borrowing);
        let mut found = self.evaluate(value, access)?;
        let can_copy = self.form(&value.ty) != Form::Owned && access == Access::Read
            || found.shape == Shape::Temporary;
        if self.scope.is_borrowing && can_copy && value.ty.lib() != Some(Lib::Stream) {
            found = Shape::Temporary.of(format!("{{ {} }}", self.copied(found, &value.ty)));
            self.scope.is_borrowing = false;
        }
        self.scope.is_borrowing |= outer;
        Ok(found)
    }

    /// The code for `value` as an owned value, which can be stored or passed on.
    pub(super) fn owned(&mut self, value: &Expr) -> Lowered {
        match &value.kind {
            ExprKind::Convert(inner) => return self.converted(inner, &value.ty),
            ExprKind::Downcast(inner) => return self.owned_downcast(inner, &value.ty),
            ExprKind::Restricted(_, inner) => return self.owned(inner),
            ExprKind::Local(local) => return self.take_local(*local, &value.ty),
            ExprKind::This if !self.is_copy(&value.ty) => return self.take_this(&value.ty),
            _ => {}
        }
        let found = self.eval(value, Access::Read)?;
        let is_in_fixture = value.own_field().is_some()
            && self
                .scope
                .this
                .as_ref()
                .is_some_and(|it| it.code == "fixture");
        if is_in_fixture
            && found.shape == Shape::Place
            && self.form(&value.ty) == Form::Owned
            && !found.code.starts_with('*')
        {
            // A test may move a field out of its fixture. If the test uses that field again, rustc
            // reports it.
            return Ok(found.code);
        }
        Ok(self.copied(found, &value.ty))
    }

    /// Makes an owned value from a `Val` that may be only a place or a reference, by copying or
    /// cloning it.
    pub(super) fn copied(&mut self, Val { code, shape }: Val, ty: &Ty) -> String {
        match shape {
            Shape::Temporary => code,
            Shape::Place if self.is_copy(ty) => code,
            _ if self.is_copy(ty) => code
                .strip_prefix('&')
                .map_or_else(|| prefixed("*", &code), str::to_owned),
            _ if self.form(ty) == Form::Owned => {
                self.share(ty);
                // The next pass replaces this code, because the type is now shared. If the user has
                // forbidden sharing, it stays, and rustc refuses it.
                prefixed("*", &code)
            }
            Shape::View if ty.is_text() => method(&code, "to_owned()"),
            Shape::View if ty.lib().is_some_and(Lib::is_sequence) => method(&code, "to_vec()"),
            Shape::View if ty.class().is_some_and(|it| self.is_open(it)) => {
                format!("dyn_clone::clone_box({code})")
            }
            _ => method(&code, "clone()"),
        }
    }

    /// The object, in a form that can stand before a dot. An `Option` is unwrapped, and a shared
    /// collection is borrowed from its cell.
    pub(super) fn object(&mut self, value: &Expr, access: Access) -> Lowered<Val> {
        let is_shared = self.form(&value.ty) == Form::Shared;
        let outer = if is_shared { Access::Read } else { access };
        let mut found = self.eval(value, outer)?;
        if self.is_optional(&value.ty) {
            found = self.unwrapped(found, &value.ty, outer);
        }
        if is_shared && value.ty.lib().is_some() {
            found = self.borrowed(&found.code, None, &value.ty, access);
        }
        Ok(found)
    }

    /// Borrows the contents of the `RefCell` that the code `cell` names. If the cell is a field,
    /// `field` says which.
    pub(super) fn borrowed(
        &mut self,
        cell: &str,
        field: Option<FieldId>,
        ty: &Ty,
        access: Access,
    ) -> Val {
        let groups = ty
            .parts()
            .into_iter()
            .filter(|it| field.is_none() || self.form(it) == Form::Owned)
            .filter_map(Ty::group);
        let mut inside = groups
            .map(|it| Location::Contents(self.world.flows.leader(it)))
            .chain(field.map(Location::Field));
        let is_hazard =
            access == Access::Write || inside.any(|it| self.scope.hazards.contains(&it));
        drop(inside);
        self.scope.is_borrowing |= is_hazard;
        Shape::Place.of(format!(
            "*{}",
            method(cell, &format!("borrow{}()", access.suffix()))
        ))
    }

    /// What is inside an `Option`. Java would throw a `NullPointerException` where this panics.
    pub(super) fn unwrapped(&self, Val { code, shape }: Val, ty: &Ty, access: Access) -> Val {
        match (shape, access) {
            (Shape::Found, _) => Shape::Borrowed.of(method(&code, "unwrap()")),
            (Shape::Temporary, _) => shape.of(method(&code, "unwrap()")),
            _ if self.is_copy(ty) && access == Access::Read => {
                Shape::Temporary.of(method(&code, "unwrap()"))
            }
            _ if ty.is_text() => Shape::View.of(method(&code, "as_deref().unwrap()")),
            (_, Access::Read) => Shape::Borrowed.of(method(&code, "as_ref().unwrap()")),
            (_, Access::Write) => Shape::Borrowed.of(method(&code, "as_mut().unwrap()")),
        }
    }

    /// A reference to the object, for a parameter that only borrows it.
    pub(super) fn lend(&mut self, value: &Expr, access: Access) -> Lowered {
        match &value.kind {
            ExprKind::Convert(inner) if self.lends_as_is(inner, &value.ty) => {
                return self.lend(inner, access);
            }
            ExprKind::Restricted(_, inner) => return self.lend(inner, access),
            ExprKind::This => return self.lend_this(&value.ty, access),
            ExprKind::New(constructor, arguments)
                if !self.is_self_referring(self.world.methods[*constructor].class) =>
            {
                return Ok(prefixed(
                    access.reference(),
                    &self.construct(*constructor, arguments)?,
                ));
            }
            _ => {}
        }
        let found = self.object(value, access)?;
        Ok(self.view(found, &value.ty, access))
    }

    /// Whether a reference to `inner` can be used as a reference to the type `to`.
    fn lends_as_is(&self, inner: &Expr, to: &Ty) -> bool {
        inner.ty.is_same(to) || inner.ty.class().is_some() && to.class().is_some()
    }

    pub(super) fn view(&self, Val { code, shape }: Val, ty: &Ty, access: Access) -> String {
        let is_pointer = ty.class().is_some_and(|it| self.pointer(it).is_some());
        match (shape, access) {
            (Shape::View, _) => code,
            (_, Access::Read) if is_pointer => method(&code, "as_ref()"),
            (_, Access::Write) if is_pointer => method(&code, "as_mut()"),
            (Shape::Borrowed, _) => code,
            _ => prefixed(access.reference(), &code),
        }
    }

    /// A reference to the value as a variable or a collection would store it.
    pub(super) fn reference(&mut self, value: &Expr) -> Lowered {
        let found = self.eval(value, Access::Read)?;
        Ok(match found.shape {
            Shape::Borrowed => found.code,
            Shape::View => prefixed("&", &self.owned(value)?),
            _ => prefixed("&", &found.code),
        })
    }
}
