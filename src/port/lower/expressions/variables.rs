//! Using variables and `this`.

use super::{Shape, Val, check_not_stream};
use crate::port::analysis::ownership::Form;
use crate::port::ir::*;
use crate::port::lower::paths::Dispatch;
use crate::port::lower::scope::{This, ThisKind};
use crate::port::lower::wanted::HelperKind;
use crate::port::lower::{Function, Lowered};
use crate::port::rust::{self, Access};

impl Function<'_> {
    /// `value`, which reads the variable `local`.
    pub fn local(&mut self, local: LocalId, value: &Expr, access: Access) -> Lowered<Val> {
        let binding = self.binding(local)?;
        let mut found = binding.value();
        // Unlike an `Option<&T>`, an `Option<&mut T>` is not `Copy`.
        if binding.is_optional
            && binding.shape == Shape::View
            && self.access_to(local) == Access::Write
            && !value.is_last_use
        {
            found.code = found.code.method(&access.method("as_deref"), []);
        }
        Ok(
            match (binding.is_optional, self.facts.is_optional(&value.ty)) {
                (true, false) => self.unwrapped(found, &value.ty, access),
                (false, true) if binding.shape == Shape::View => {
                    Shape::View.of(found.code.inside("Some"))
                }
                (false, true) => Shape::Temporary.of(self.take_local(local, value)?),
                _ => found,
            },
        )
    }

    /// The value of a variable, which is moved at its last use and copied before that.
    pub fn take_local(&mut self, local: LocalId, value: &Expr) -> Lowered {
        if self.current_method().parameters.contains(&local) {
            check_not_stream(&value.ty)?;
        }
        let binding = self.binding(local)?;
        let code = match binding.shape {
            Shape::Place if value.is_last_use => binding.code(),
            _ if binding.is_optional => self
                .context
                .copied(binding.value(), &self.world.locals[local].ty),
            _ => self.context.copied(binding.value(), &value.ty.non_null()),
        };
        Ok(
            match (binding.is_optional, self.facts.is_optional(&value.ty)) {
                (true, false) => code.method("unwrap", []),
                (false, true) => code.inside("Some"),
                _ => code,
            },
        )
    }

    fn current_this(&self) -> Lowered<This> {
        let gap = || Topic::Constructors.gap("`this` is used before the object exists");
        self.scope.this.ok_or_else(gap)
    }

    pub fn this(&mut self, access: Access) -> Lowered<Val> {
        let this = self.current_this()?;

        let code = this.name.code();
        Ok(match this.kind {
            ThisKind::Concrete | ThisKind::Generic => Shape::View.of(code),
            ThisKind::Bare => Shape::View.of(code.borrowed(access)),
            ThisKind::Stored => Shape::Place.of(code),
        })
    }

    /// A reference to `this`. A trait's default method does not know the size of `Self`, so it
    /// calls a helper to get a `&dyn`.
    pub fn lend_this(&mut self, ty: &Ty, access: Access) -> Lowered {
        let (this, found) = (self.current_this()?, self.this(access)?);
        if this.kind != ThisKind::Generic {
            return Ok(self.view(found, ty, access));
        }
        let upcast = HelperKind::Upcast(access);
        Ok(self.call_helper(found.code, Dispatch::Virtual, this.class, upcast))
    }

    /// `this` as an owned value, which can be stored.
    pub fn take_this(&mut self, ty: &Ty) -> Lowered {
        let this = self.current_this()?;
        match self.plan.form(ty) {
            _ if this.kind == ThisKind::Stored => Ok(this.name.code().method("clone", [])),
            Form::Value if self.current_method().role != Role::Constructor => {
                let view = Shape::View.of(self.lend_this(ty, Access::Read)?);
                Ok(self.context.copied(view, ty))
            }
            _ if self.plan.is_self_referring(this.class) => Ok(self.own_pointer(this)),
            _ if self.plan.has_cells(this.class) => {
                Err(Topic::StoringThis.gap("an interface's own method keeps `this`"))
            }
            _ => Err(Topic::StoringThis
                .gap("a plain object cannot keep a reference to itself elsewhere")),
        }
    }

    /// The `Rc` that the object is in. It comes from a `Weak` in the struct of the top class.
    fn own_pointer(&mut self, this: This) -> rust::Expr {
        let root = self.world.root_class(this.class);

        let state = if this.kind == ThisKind::Generic {
            self.state_of(this.name.code(), Dispatch::Virtual, root, Access::Read)
        } else {
            self.context.base_of(this.name.code(), this.class, root)
        };
        let pointer = state.field("this").method("upgrade", []);
        let pointer = pointer.method("expect", [rust::text("`self` is in an `Rc`")]);
        if root == this.class {
            pointer
        } else {
            self.narrowed(pointer, Dispatch::Virtual, root, this.class)
        }
    }
}
