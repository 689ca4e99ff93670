//! Using variables and `this`.

use super::{Shape, Val, inside_pointer};
use crate::port::analysis::ownership::{Form, Pointer};
use crate::port::ir::*;
use crate::port::lower::paths::Dispatch;
use crate::port::lower::scope::{This, ThisKind, ThisName};
use crate::port::lower::wanted::HelperKind;
use crate::port::lower::{Function, Lowered};
use crate::port::rust::{self, Access, Path};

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
            _ if this.kind == ThisKind::Stored
                && this.name == ThisName::Receiver
                && self.uses_this_once() =>
            {
                Ok(this.name.code())
            }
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

    /// `super.clone()`, as a value of the type `ty`.
    pub fn shallow_copy(&mut self, this: &Expr, ty: &Ty) -> Lowered {
        if self.plan.is_self_referring(self.current_this()?.class) {
            return Err(Topic::Copies
                .gap("this object has a reference to itself, which a clone would share"));
        }
        let (original, pointer) = (self.lend(this, Access::Read)?, self.plan.pointer(ty));
        if !self.context.is_open_type(ty) {
            return Ok(inside_pointer(pointer, original.method("clone", [])));
        }
        let boxed = original.inside("dyn_clone::clone_box");
        Ok(if pointer == Some(Pointer::Rc) {
            boxed.inside(
                Path::from("Rc")
                    .of([self.context.object_type(ty)])
                    .join("from"),
            )
        } else {
            boxed
        })
    }

    fn uses_this_once(&self) -> bool {
        let body = Part::Block(&self.current_method().body);
        let may_repeat = |part: Part<'_>| {
            matches!(
                part,
                Part::Stmt(Stmt {
                    kind: StmtKind::Loop(_) | StmtKind::ForEach { .. },
                    ..
                }) | Part::Expr(Expr {
                    kind: ExprKind::Lambda(_),
                    ..
                })
            )
        };
        body.expressions()
            .filter(|value| matches!(value.kind, ExprKind::This))
            .count()
            == 1
            && !body.all().any(may_repeat)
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
