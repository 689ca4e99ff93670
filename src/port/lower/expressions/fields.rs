//! Reaching fields, and the cells around them.

use super::{Shape, Val};
use crate::port::analysis::names::snake;
use crate::port::analysis::ownership::Form;
use crate::port::ir::*;
use crate::port::lower::gaps::outdated;
use crate::port::lower::paths::Dispatch;
use crate::port::lower::scope::ThisKind;
use crate::port::lower::{Lowered, Lowerer};
use crate::port::rust::{self, Access, Type};

/// What a field's value is wrapped in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    None,
    Copy,
    Ref,
}

impl Cell {
    pub fn around_type(self, ty: Type) -> Type {
        match self {
            Self::None => ty,
            Self::Copy => ty.inside("Cell"),
            Self::Ref => ty.inside("RefCell"),
        }
    }

    pub fn around(self, value: rust::Expr) -> rust::Expr {
        match self {
            Self::None => value,
            Self::Copy => value.inside("Cell::new"),
            Self::Ref => value.inside("RefCell::new"),
        }
    }
}

impl Lowerer<'_> {
    pub fn field(&mut self, owner: &Expr, id: FieldId, access: Access) -> Lowered<Val> {
        let Field { name, ty, .. } = &self.world.fields[id];
        if self.facts.views.is_outdated_field(id) {
            return Err(outdated(name));
        }
        let stored = self.stored_field(owner, id, access)?;
        let found = match self.cell(id) {
            Cell::None => Shape::Place.of(stored),
            Cell::Copy => Shape::Temporary.of(stored.method("get", [])),
            Cell::Ref => self.borrowed(stored, Some(id), ty, access),
        };
        Ok(if self.is_late(id) {
            self.unwrapped(found, ty, access)
        } else {
            found
        })
    }

    /// The field as it is stored, perhaps in a cell.
    pub fn stored_field(&mut self, owner: &Expr, id: FieldId, access: Access) -> Lowered {
        let gap = || Topic::InnerClasses.gap("the owner of this field is not known");
        let class = owner.ty.class().ok_or_else(gap)?;
        let access = match self.class_form(class) {
            Form::Shared => Access::Read,
            _ => access,
        };
        let is_own_struct = matches!(owner.kind, ExprKind::This)
            && (self.scope.this)
                .is_some_and(|this| matches!(this.kind, ThisKind::Concrete | ThisKind::Bare));
        let (object, declarer) = (self.object(owner, access)?, self.world.fields[id].class);
        let state = if is_own_struct || !self.is_open(class) {
            self.base_of(object.code, class, declarer)
        } else {
            self.state_of(object.code, self.dispatch(owner), declarer, access)
        };
        Ok(state.field(&self.facts.names.fields[&id]))
    }

    /// From the struct of `class`, to the struct of `ancestor` that is embedded in it.
    pub fn base_of(&self, object: rust::Expr, class: ClassId, ancestor: ClassId) -> rust::Expr {
        let steps = self.world.superclasses(class);
        steps
            .take_while(|&step| step != ancestor)
            .fold(object, |object, _| object.field("base"))
    }

    /// From anything with the trait of `class`, to the struct that has the fields of that class.
    pub fn state_of(
        &self,
        object: rust::Expr,
        dispatch: Dispatch,
        class: ClassId,
        access: Access,
    ) -> rust::Expr {
        let name = self.state_accessor(class, access);
        object.invoke(self.provider(class, dispatch).method(&name), [])
    }

    pub fn state_accessor(&self, class: ClassId, access: Access) -> String {
        let (names, world) = (&self.facts.names, self.world);
        let is_taken = || {
            let descendants = self.facts.hierarchy.descendants(class).iter();
            descendants
                .flat_map(|&descendant| world.ancestors(descendant))
                .flat_map(|relative| &world.classes[relative].methods)
                .filter_map(|method| names.methods.get(method))
                .any(|name| name.starts_with("state"))
        };
        if world.classes[class].superclass.is_none() && !is_taken() {
            access.method("state")
        } else {
            access.method(&format!("{}_state", snake(&names.types[&class])))
        }
    }

    pub fn cell(&self, id: FieldId) -> Cell {
        let field = &self.world.fields[id];
        let changes =
            self.construction.is_assigned_later(id) || self.form(&field.ty) == Form::Owned;
        let is_shared = field.is_static || self.class_form(field.class) == Form::Shared;
        if !(changes && is_shared) {
            Cell::None
        } else if self.is_copy(&field.ty) {
            Cell::Copy
        } else {
            Cell::Ref
        }
    }

    /// Whether a field is never null in Java, but has no value when its struct is made and no
    /// placeholder. Such a field is stored in an `Option`.
    pub fn is_late(&self, id: FieldId) -> bool {
        self.construction.starting_empty.contains(&id)
            && self.placeholder(&self.world.fields[id].ty).is_none()
    }

    /// The field that the method does nothing but return, if its callers can borrow that field
    /// instead of copying it.
    pub fn lent_field(&self, id: MethodId) -> Option<FieldId> {
        let method = &self.world.methods[id];
        let field = only_result(&method.body)?.own_field()?;
        let is_alone =
            method.overrides.is_empty() && self.facts.hierarchy.overriders(id).is_empty();
        let is_worth_it = self.form(&method.result) == Form::Owned
            || method.result.is_text() && self.cell(field) == Cell::None;
        let is_plain = method.role == Role::Plain
            && method.parameters.is_empty()
            && self.world.fields[field].ty.is_same(&method.result)
            && self.is_lendable(&method.result);
        (is_alone && is_worth_it && is_plain).then_some(field)
    }
}
