//! Variables, `this` and fields.

use super::casts::Helper;
use super::code::{method, prefixed, receiver};
use super::values::{Access, Shape, Val};
use super::{Lowered, Lowerer, Variable};
use crate::port::analysis::names::snake;
use crate::port::analysis::ownership::{Form, Holder, Reason};
use crate::port::ir::*;

/// What a Java variable is in Rust, at one place.
#[derive(Debug, Clone)]
pub struct Binding {
    pub value: Val,
    pub is_optional: bool,
    pub variable: Variable,
    /// How many blocks are open around its declaration.
    pub depth: usize,
}

#[derive(Debug, Clone)]
pub struct This {
    pub code: &'static str,
    pub class: ClassId,
    pub kind: ThisKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ThisKind {
    /// A reference to a struct or an enum.
    Concrete,
    /// A reference to any type that has the class's trait.
    Generic,
    /// The struct itself, in a variable.
    Bare,
    /// The value as a variable stores it, such as an `Rc`.
    Stored,
}

/// What a field's value is wrapped in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    None,
    Copy,
    Ref,
}

impl Lowerer<'_> {
    /// Gives a variable its name, and notes what it is from here on.
    pub(super) fn bind(&mut self, local: LocalId, shape: Shape) -> String {
        let Local { name, ty, .. } = &self.world.locals[local];
        let is_optional = self.is_optional(ty);
        let name = self
            .scope
            .named
            .entry(local)
            .or_insert_with(|| self.scope.names.claim_variable(name))
            .clone();
        let binding = Binding {
            value: shape.of(&name),
            is_optional,
            variable: Variable::Local(local),
            depth: self.scope.depth,
        };
        self.scope.bindings.insert(local, binding);
        name
    }

    pub(super) fn binding(&self, local: LocalId) -> Lowered<Binding> {
        if self.facts.views.is_outdated_local(local) {
            return Err(outdated(&self.world.locals[local].name));
        }
        let gap = || {
            Topic::Constructors.gap(format!(
                "`{}` is used where Rust would not have it in scope",
                self.world.locals[local].name
            ))
        };
        self.scope.bindings.get(&local).cloned().ok_or_else(gap)
    }

    /// How a variable is borrowed: mutably if anything is known to be changed through it.
    pub(super) fn access_through(&self, variable: Variable) -> Access {
        Access::when(self.demands.changed.contains(&variable))
    }

    /// `mut ` if the variable needs it.
    pub(super) fn mutability(&self, local: LocalId) -> &'static str {
        let variable = self
            .scope
            .bindings
            .get(&local)
            .map_or(Variable::Local(local), |it| it.variable);
        if self.world.locals[local].is_reassigned || self.demands.changed.contains(&variable) {
            "mut "
        } else {
            ""
        }
    }

    pub(super) fn local(&mut self, local: LocalId, ty: &Ty, access: Access) -> Lowered<Val> {
        let binding = self.binding(local)?;
        if access == Access::Write {
            self.demands.changed.insert(binding.variable);
        }
        Ok(match (binding.is_optional, self.is_optional(ty)) {
            (true, false) => self.unwrapped(binding.value, ty, access),
            (false, true) => Shape::Temporary.of(self.take_local(local, ty)?),
            _ => binding.value,
        })
    }

    pub(super) fn take_local(&mut self, local: LocalId, ty: &Ty) -> Lowered {
        let Binding {
            value,
            is_optional,
            variable,
            ..
        } = self.binding(local)?;
        let is_movable = self.form(ty) == Form::Owned || self.world.locals[local].uses == 1;
        let code = match (value.shape, variable) {
            (Shape::Place, _) if is_movable => value.code,
            (Shape::View, Variable::Parameter(..)) if !ty.is_text() => {
                self.demands.taken.insert(variable);
                value.code
            }
            (Shape::View, Variable::Local(_)) if self.form(ty) == Form::Shared => {
                self.demands.taken.insert(variable);
                value.code
            }
            _ => self.copied(value, ty),
        };
        Ok(match (is_optional, self.is_optional(ty)) {
            (true, false) => method(&code, "unwrap()"),
            (false, true) => format!("Some({code})"),
            _ => code,
        })
    }

    fn current_this(&self) -> Lowered<This> {
        self.scope
            .this
            .clone()
            .ok_or_else(|| Topic::Constructors.gap("`this` is used before the object exists"))
    }

    pub(super) fn this(&mut self, access: Access) -> Lowered<Val> {
        let this = self.current_this()?;
        if access == Access::Write {
            self.demands.changed.insert(Variable::Receiver(
                self.facts.hierarchy.signature(self.method_id()),
            ));
        }
        Ok(match this.kind {
            ThisKind::Concrete | ThisKind::Generic => Shape::View.of(this.code),
            ThisKind::Bare => Shape::View.of(prefixed(access.reference(), this.code)),
            ThisKind::Stored => Shape::Place.of(this.code),
        })
    }

    /// A reference to `this`. A trait's default method does not know the size of `Self`, so it
    /// calls a helper to get a `&dyn`.
    pub(super) fn lend_this(&mut self, ty: &Ty, access: Access) -> Lowered {
        let (this, found) = (self.current_this()?, self.this(access)?);
        if this.kind != ThisKind::Generic {
            return Ok(self.view(found, ty, access));
        }
        Ok(method(
            this.code,
            &self.helper(Helper::Upcast(this.class, access == Access::Write)),
        ))
    }

    pub(super) fn take_this(&mut self, ty: &Ty) -> Lowered {
        let this = self.current_this()?;
        let (class, root) = (this.class, self.world.root_class(this.class));
        match self.class_form(class) {
            _ if this.kind == ThisKind::Stored => Ok(method(this.code, "clone()")),
            Form::Value if self.world.methods[self.method_id()].role != Role::Constructor => {
                let view = Shape::View.of(self.lend_this(ty, Access::Read)?);
                Ok(self.copied(view, ty))
            }
            Form::Shared if self.world.classes[class].kind != ClassKind::Interface => {
                self.demands.self_referring.insert(root);
                let weak = format!(
                    "{}.this",
                    self.path_to_state(
                        &receiver(this.code),
                        class,
                        this.kind != ThisKind::Generic,
                        root,
                        Access::Read
                    )
                );
                let strong = method(&weak, "upgrade().expect(\"`self` is in an `Rc`\")");
                Ok(if root == class {
                    strong
                } else {
                    self.narrowed(&strong, root, class)
                })
            }
            Form::Shared => Err(Topic::StoringThis.gap("an interface's own method keeps `this`")),
            _ => {
                let family = Holder::Family(self.facts.hierarchy.family(class));
                self.to_share
                    .push((family, Reason::SecondReference(self.origin())));
                Err(Topic::StoringThis
                    .gap("an owned object cannot keep a reference to itself elsewhere"))
            }
        }
    }

    pub(super) fn is_self_referring(&self, class: ClassId) -> bool {
        self.demands
            .self_referring
            .contains(&self.world.root_class(class))
    }

    pub(super) fn cell(&self, id: FieldId) -> Cell {
        let field = &self.world.fields[id];
        let changes =
            self.construction.is_assigned_later(id) || self.form(&field.ty) == Form::Owned;
        match () {
            () if !changes || !field.is_static && self.class_form(field.class) != Form::Shared => {
                Cell::None
            }
            () if self.is_copy(&field.ty) => Cell::Copy,
            () => Cell::Ref,
        }
    }

    /// Whether a field is never null in Java, but has no value when its struct is made and no
    /// placeholder. Such a field is stored in an `Option`.
    pub(super) fn is_late(&self, id: FieldId) -> bool {
        self.construction.starting_empty.contains(&id)
            && self.placeholder(&self.world.fields[id].ty).is_none()
    }

    pub(super) fn state_accessor(&self, class: ClassId, access: Access) -> String {
        let (names, hierarchy) = (&self.facts.names, &self.facts.hierarchy);
        let mut methods = hierarchy
            .descendants(class)
            .iter()
            .flat_map(|&it| self.world.ancestors(it))
            .flat_map(|it| &self.world.classes[it].methods);
        let is_taken = methods.any(|it| {
            names
                .methods
                .get(it)
                .is_some_and(|it| it.starts_with("state"))
        });
        match self.world.classes[class].superclass {
            None if !is_taken => format!("state{}", access.suffix()),
            _ => format!("{}_state{}", snake(&names.types[&class]), access.suffix()),
        }
    }

    /// The code that leads from `object`, which is of `class`, to the struct that has the fields of
    /// `owner`.
    pub(super) fn path_to_state(
        &self,
        object: &str,
        class: ClassId,
        is_struct: bool,
        owner: ClassId,
        access: Access,
    ) -> String {
        if is_struct {
            format!(
                "{object}{}",
                ".base".repeat(
                    self.world
                        .superclasses(class)
                        .take_while(|&it| it != owner)
                        .count()
                )
            )
        } else {
            format!("{object}.{}()", self.state_accessor(owner, access))
        }
    }

    /// The field as it is stored, perhaps in a cell.
    pub(super) fn field_path(&mut self, owner: &Expr, id: FieldId, access: Access) -> Lowered {
        let class = owner
            .ty
            .class()
            .ok_or_else(|| Topic::InnerClasses.gap("the owner of this field is not known"))?;
        let access = if self.class_form(class) == Form::Shared {
            Access::Read
        } else {
            access
        };
        let is_struct = match (&owner.kind, &self.scope.this) {
            (ExprKind::This, Some(this)) => {
                matches!(this.kind, ThisKind::Concrete | ThisKind::Bare) || !self.is_open(class)
            }
            _ => !self.is_open(class),
        };
        let object = receiver(&self.object(owner, access)?.code);
        let state = self.path_to_state(
            &object,
            class,
            is_struct,
            self.world.fields[id].class,
            access,
        );
        Ok(format!("{state}.{}", self.facts.names.fields[&id]))
    }

    pub(super) fn field(&mut self, owner: &Expr, id: FieldId, access: Access) -> Lowered<Val> {
        if self.facts.views.is_outdated_field(id) {
            return Err(outdated(&self.world.fields[id].name));
        }
        let (path, ty) = (
            self.field_path(owner, id, access)?,
            &self.world.fields[id].ty,
        );
        let found = match self.cell(id) {
            Cell::None => Shape::Place.of(path),
            Cell::Copy => Shape::Temporary.of(format!("{path}.get()")),
            Cell::Ref => self.borrowed(&path, Some(id), ty, access),
        };
        Ok(if self.is_late(id) {
            self.unwrapped(found, ty, access)
        } else {
            found
        })
    }

    /// The field that the method does nothing but return, if its callers can borrow that field
    /// instead of copying it.
    pub(super) fn lent_field(&self, id: MethodId) -> Option<FieldId> {
        let method = &self.world.methods[id];
        let [
            Stmt {
                kind: StmtKind::Return(Some(value)),
                ..
            },
        ] = method.body.as_slice()
        else {
            return None;
        };
        let field = value
            .own_field()
            .filter(|&it| self.world.fields[it].ty.is_same(&method.result))?;
        let is_alone =
            method.overrides.is_empty() && self.facts.hierarchy.overriders(id).is_empty();
        let is_worth_it = self.form(&method.result) == Form::Owned
            || method.result.is_text() && self.cell(field) == Cell::None;
        let is_plain = method.role == Role::Plain
            && method.parameters.is_empty()
            && self.is_lendable(&method.result);
        (is_alone && is_worth_it && is_plain).then_some(field)
    }
}

pub fn outdated(name: &str) -> Gap {
    Topic::Views.gap(format!("in Java, `{name}` follows a collection that changes while it is in use; here it would be a copy"))
}
