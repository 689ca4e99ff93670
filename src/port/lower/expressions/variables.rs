//! Using variables and `this`.

use super::{Shape, Val};
use crate::port::analysis::ownership::{Form, Holder, Reason};
use crate::port::ir::*;
use crate::port::lower::demands::{HelperKind, Variable};
use crate::port::lower::paths::Dispatch;
use crate::port::lower::scope::{This, ThisKind};
use crate::port::lower::{Lowered, Lowerer};
use crate::port::rust::{self, Access};

impl Lowerer<'_> {
    pub fn local(&mut self, local: LocalId, ty: &Ty, access: Access) -> Lowered<Val> {
        let binding = self.binding(local)?;
        if access == Access::Write {
            self.demands.changed.insert(binding.variable);
        }
        Ok(match (binding.is_optional, self.is_optional(ty)) {
            (true, false) => self.unwrapped(binding.value(), ty, access),
            (false, true) => Shape::Temporary.of(self.take_local(local, ty)?),
            _ => binding.value(),
        })
    }

    /// The value of a variable, which is moved if that is possible and copied otherwise.
    pub fn take_local(&mut self, local: LocalId, ty: &Ty) -> Lowered {
        let binding = self.binding(local)?;
        let is_movable = self.form(ty) == Form::Owned
            || self.world.locals[local].uses == 1
            || self.scope.returned == Some(local);
        let can_be_taken = match binding.variable {
            Variable::Parameter(..) => !ty.is_text(),
            Variable::Local(_) => self.form(ty) == Form::Shared,
            Variable::Receiver(_) => false,
        };
        let code = match binding.shape {
            Shape::Place if is_movable => binding.code(),
            Shape::View if can_be_taken => {
                self.demands.taken.insert(binding.variable);
                binding.code()
            }
            _ => self.copied(binding.value(), ty),
        };
        Ok(match (binding.is_optional, self.is_optional(ty)) {
            (true, false) => code.method("unwrap", []),
            (false, true) => code.inside("Some"),
            _ => code,
        })
    }

    fn current_this(&self) -> Lowered<This> {
        let gap = || Topic::Constructors.gap("`this` is used before the object exists");
        self.scope.this.ok_or_else(gap)
    }

    pub fn this(&mut self, access: Access) -> Lowered<Val> {
        let this = self.current_this()?;
        if access == Access::Write {
            let signature = self.facts.hierarchy.signature(self.method_id());
            self.demands.changed.insert(Variable::Receiver(signature));
        }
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
        match self.class_form(this.class) {
            _ if this.kind == ThisKind::Stored => Ok(this.name.code().method("clone", [])),
            Form::Value if self.current_method().role != Role::Constructor => {
                let view = Shape::View.of(self.lend_this(ty, Access::Read)?);
                Ok(self.copied(view, ty))
            }
            Form::Shared if self.world.classes[this.class].kind != ClassKind::Interface => {
                Ok(self.own_pointer(this))
            }
            Form::Shared => Err(Topic::StoringThis.gap("an interface's own method keeps `this`")),
            _ => {
                let family = Holder::Family(self.facts.hierarchy.family(this.class));
                self.to_share
                    .push((family, Reason::SecondReference(self.origin())));
                Err(Topic::StoringThis
                    .gap("an owned object cannot keep a reference to itself elsewhere"))
            }
        }
    }

    /// The `Rc` that the object is in. It comes from a `Weak` in the struct of the top class.
    fn own_pointer(&mut self, this: This) -> rust::Expr {
        let root = self.world.root_class(this.class);
        self.demands.self_referring.insert(root);
        let state = if this.kind == ThisKind::Generic {
            self.state_of(this.name.code(), Dispatch::Virtual, root, Access::Read)
        } else {
            self.base_of(this.name.code(), this.class, root)
        };
        let pointer = state.field("this").method("upgrade", []);
        let pointer = pointer.method("expect", [rust::text("`self` is in an `Rc`")]);
        if root == this.class {
            pointer
        } else {
            self.narrowed(pointer, Dispatch::Virtual, root, this.class)
        }
    }

    pub fn is_self_referring(&self, class: ClassId) -> bool {
        let root = self.world.root_class(class);
        self.demands.self_referring.contains(&root)
    }
}
