//! Borrowing a value: for a parameter, for a variable that is an alias of it, or for a caller.

use super::{Shape, as_reference};
use crate::port::analysis::ownership::{self, Pointer};
use crate::port::ir::*;
use crate::port::lower::{Function, Lowered};
use crate::port::rust::{self, Access, Pattern};

impl Function<'_> {
    /// A reference to the object, for a parameter that only borrows it.
    pub fn lend(&mut self, value: &Expr, access: Access) -> Lowered {
        match &value.kind {
            ExprKind::Convert(inner) if lends_as_is(&inner.ty, &value.ty) => {
                self.lend(inner, access)
            }
            ExprKind::Restricted(_, inner) => self.lend(inner, access),
            ExprKind::This => self.lend_this(&value.ty, access),
            ExprKind::Stored(_) if let Some(lambda) = self.plan.borrowing_lambda(value) => {
                Ok(self.typed_closure(lambda, None, false).borrowed(access))
            }
            ExprKind::New(constructor, arguments)
                if !self
                    .plan
                    .is_self_referring(self.world.methods[*constructor].class) =>
            {
                Ok(self.construct(*constructor, arguments)?.borrowed(access))
            }
            _ => {
                let found = self.object(value, access)?;
                Ok(self.view(found, &value.ty, access))
            }
        }
    }

    /// Like [`Self::lend`], where Rust would move a `&mut` instead of borrowing from it.
    pub fn lend_anew(&mut self, value: &Expr, access: Access) -> Lowered {
        let code = self.lend(value, access)?;
        let own = match value.local() {
            Some(local) => self.access_to(local),
            None => self
                .context
                .receiver_access(self.method)
                .max(self.scope.frame.returns.lends()),
        };
        Ok(if own == Access::Write && code.as_variable().is_some() {
            code.dereferenced().borrowed(access)
        } else {
            code
        })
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

    /// A reference to the object as the type `ty`. It is in an `Option` if `ty` can be null.
    pub fn lend_as(&mut self, value: &Expr, ty: &Ty, access: Access) -> Lowered {
        match value.bare() {
            _ if !self.facts.is_optional(ty) => self.lend(value, access),
            bare if self.facts.is_optional(&bare.ty) => self.optional_view(bare, ty, access),
            bare => Ok(self.lend(bare, access)?.inside("Some")),
        }
    }

    /// An `Option` of a reference to `value`, which can be null, as the type `ty`.
    pub fn optional_view(&mut self, value: &Expr, ty: &Ty, access: Access) -> Lowered {
        if matches!(value.ty.kind, Kind::Null) {
            return Ok(rust::path("None"));
        }
        let item = || rust::variable("it");
        let map = |option: rust::Expr, body| {
            option.method("map", [rust::closure([Pattern::variable("it")], body)])
        };
        let found = self.eval(value, access)?;
        let references = |code| {
            if found.shape == Shape::Found {
                code
            } else {
                as_reference(code, access)
            }
        };
        let view = match self.plan.pointer(&value.ty) {
            _ if found.shape == Shape::View => found.code,
            Some(Pointer::RcRefCell) => {
                let guard = self.unguarded(Shape::Borrowed.of(item()), &value.ty, Access::Read);
                map(references(found.code), guard.code.into_receiver()).method("as_deref", [])
            }
            None if !ty.is_text() => references(found.code),
            _ if found.shape == Shape::Found => map(found.code, as_reference(item(), access)),
            _ => found.code.method(&access.method("as_deref"), []),
        };
        // A `Box<dyn T>` holds a `dyn T + 'static`, and behind a `&mut` only a cast can shorten that.
        let needs_cast = !value.ty.is_same(ty)
            || access == Access::Write
                && self.context.is_open_type(ty)
                && found.shape != Shape::View;
        Ok(if needs_cast {
            map(
                view,
                item().cast(self.context.view_type(&ty.non_null(), access)),
            )
        } else {
            view
        })
    }

    /// Whether `value` is a string that has to be copied, because its owner changes while it is in use.
    pub fn is_text_changed_by<'e>(
        &self,
        value: &Expr,
        later: impl IntoIterator<Item = &'e Expr>,
    ) -> bool {
        value.ty.is_text()
            && later
                .into_iter()
                .any(|later| self.plan.disturbs(later, (value, ownership::Access::Read)))
    }

    /// How a variable borrows. In the `_mut` twin of a method, the way to the result is mutable.
    pub fn access_to(&self, local: LocalId) -> Access {
        let own = self.context.access_through(local);
        if self.plan.lends_through(self.method, local) {
            own.max(self.scope.frame.returns.lends())
        } else {
            own
        }
    }
}

/// Whether a reference to the type `from` can be used as a reference to the type `to`.
fn lends_as_is(from: &Ty, to: &Ty) -> bool {
    from.is_same(to) || from.class().is_some() && to.class().is_some()
}
