//! Reaching fields, and the cells around them.

use super::{Shape, Val};
use crate::port::analysis::names::snake;
use crate::port::analysis::ownership::Cell;
use crate::port::ir::*;
use crate::port::lower::gaps::outdated;
use crate::port::lower::paths::Dispatch;
use crate::port::lower::scope::ThisKind;
use crate::port::lower::{Context, Function, Lowered};
use crate::port::rust::{self, Access, Type};

pub fn cell_type(cell: Cell, ty: Type) -> Type {
    match cell {
        Cell::None => ty,
        Cell::Copy => ty.inside("Cell"),
        Cell::Ref => ty.inside("RefCell"),
    }
}

pub fn inside_cell(cell: Cell, value: rust::Expr) -> rust::Expr {
    match cell {
        Cell::None => value,
        Cell::Copy => value.inside("Cell::new"),
        Cell::Ref => value.inside("RefCell::new"),
    }
}

impl Function<'_> {
    pub fn field(&mut self, owner: &Expr, id: FieldId, access: Access) -> Lowered<Val> {
        let Field { name, ty, .. } = &self.world.fields[id];
        if self.facts.views.is_outdated_field(id) {
            return Err(outdated(name));
        }
        let stored = self.stored_field(owner, id, access)?;
        let found = match self.plan.cell(id) {
            Cell::None => Shape::Place.of(stored),
            Cell::Copy => Shape::Temporary.of(stored.method("get", [])),
            Cell::Ref => {
                self.note_borrow_of(owner);
                self.borrowed(stored, Some(id), ty, access)
            }
        };
        Ok(if self.context.is_late(id) {
            self.unwrapped(found, ty, access)
        } else {
            found
        })
    }

    /// The field as it is stored, perhaps in a cell.
    pub fn stored_field(&mut self, owner: &Expr, id: FieldId, access: Access) -> Lowered {
        let gap = || Topic::InnerClasses.gap("the owner of this field is not known");
        let class = owner.ty.class().ok_or_else(gap)?;
        let access = if self.plan.cell(id) == Cell::None {
            access
        } else {
            Access::Read
        };
        let is_own_struct = matches!(owner.kind, ExprKind::This)
            && (self.scope.this)
                .is_some_and(|this| matches!(this.kind, ThisKind::Concrete | ThisKind::Bare));
        let (object, declarer) = (self.object(owner, access)?, self.world.fields[id].class);
        let state = if is_own_struct || !self.context.is_open(class) {
            self.context.base_of(object.code, class, declarer)
        } else {
            self.state_of(object.code, self.dispatch(owner), declarer, access)
        };
        Ok(state.field(&self.facts.names.fields[&id]))
    }

    /// From anything with the trait of `class`, to the struct that has the fields of that class.
    pub fn state_of(
        &mut self,
        object: rust::Expr,
        dispatch: Dispatch,
        class: ClassId,
        access: Access,
    ) -> rust::Expr {
        self.notes
            .wanted
            .mutable_states
            .extend((access == Access::Write).then_some(class));
        let name = self.context.state_accessor(class, access);
        object.invoke(self.context.provider(class, dispatch).method(&name), [])
    }
}

impl Context<'_> {
    /// From the struct of `class`, to the struct of `ancestor` that is embedded in it.
    pub fn base_of(&self, object: rust::Expr, class: ClassId, ancestor: ClassId) -> rust::Expr {
        let steps = self.world.superclasses(class);
        steps
            .take_while(|&step| step != ancestor)
            .fold(object, |object, _| object.field("base"))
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

    /// Whether a field is never null in Java, but has no value when its struct is made and no
    /// placeholder. Such a field is stored in an `Option`.
    pub fn is_late(&self, id: FieldId) -> bool {
        self.plan.construction.starting_empty.contains(&id)
            && self.placeholder(&self.world.fields[id].ty).is_none()
    }
}
