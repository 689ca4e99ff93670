//! Access paths. Each leads from a variable to a value inside it, as `this.rows[0].name` does.

use super::{Access, Cell, Form, Plan};
use crate::port::ir::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Root {
    This,
    Local(LocalId),
}

/// What rustc takes to be borrowed when a value is: a variable, or a field of one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Path {
    pub root: Root,
    /// rustc tells the fields of a struct apart, but not the items of a list or what methods return.
    /// So the fields end at the first of those.
    fields: Vec<FieldId>,
    /// How many steps lead from the root to the value.
    pub depth: usize,
    /// What is needed of the root. Behind an `Rc` or a cell, a change needs only to read it.
    pub access: Access,
}

impl Path {
    pub fn of_variable(local: LocalId, access: Access) -> Self {
        Self {
            root: Root::Local(local),
            fields: Vec::new(),
            depth: 0,
            access,
        }
    }

    pub fn for_writing(self) -> Self {
        Self {
            access: Access::Write,
            ..self
        }
    }

    /// Whether rustc would refuse the two borrows at the same time.
    pub fn clashes_with(&self, other: &Self) -> bool {
        self.root == other.root
            && self.access.max(other.access) == Access::Write
            && self
                .fields
                .iter()
                .zip(&other.fields)
                .all(|(ours, theirs)| ours == theirs)
    }
}

/// One value on an access path, and the access that is needed to its object.
#[derive(Clone, Copy)]
pub struct Step<'e> {
    pub value: &'e Expr,
    pub access: Access,
}

impl Plan<'_> {
    /// The object or the collection that `value` lives in.
    pub(super) fn holder<'e>(&self, value: &'e Expr) -> Option<&'e Expr> {
        match &value.kind {
            ExprKind::Field(holder, _) | ExprKind::Index(holder, _) => Some(holder),
            ExprKind::Call(call)
                if self.returned_field(call.method).is_some() || self.lends_result(call.method) =>
            {
                call.receiver.as_deref()
            }
            ExprKind::Library(call) if call.row.gives_an_item() => call.receiver.as_deref(),
            _ => None,
        }
    }

    /// Whether `value` is a place expression, and not a temporary.
    pub(super) fn is_stored(&self, value: &Expr) -> bool {
        matches!(value.kind, ExprKind::Local(_) | ExprKind::This) || self.holder(value).is_some()
    }

    /// The values on the access path of `value`, from `value` itself back to the root.
    pub(super) fn steps<'e>(
        &self,
        value: &'e Expr,
        access: Access,
    ) -> impl Iterator<Item = Step<'e>> {
        let first = Step {
            value: uncast(value),
            access,
        };
        std::iter::successors(Some(first), |step| {
            let holder = uncast(self.holder(step.value)?);
            let access = match &step.value.kind {
                ExprKind::Library(call) if call.row.changes() => Access::Write,
                ExprKind::Call(call) => self
                    .access_to_slot(*step)
                    .max(self.least_access(call.method)),
                _ => self.access_to_slot(*step),
            };
            Some(Step {
                value: holder,
                access: self.access_to_holder(step.value, access),
            })
        })
    }

    /// What is needed of the object that `part` lives in, for this `access` to it.
    pub(super) fn access_to_holder(&self, part: &Expr, access: Access) -> Access {
        let field = match &part.kind {
            ExprKind::Field(_, field) => Some(*field),
            ExprKind::Call(call) => self.returned_field(call.method),
            _ => None,
        };
        if field.is_some_and(|field| self.cell(field) != Cell::None) {
            Access::Read
        } else {
            access
        }
    }

    /// What is needed of the variable, the field or the item that has the value of this step.
    pub(super) fn access_to_slot(&self, Step { value, access }: Step<'_>) -> Access {
        if self.is_view(value) || self.why_shared(&value.ty).is_none() {
            access
        } else {
            Access::Read
        }
    }

    pub(super) fn path(&self, value: &Expr, access: Access) -> Option<Path> {
        let mut steps: Vec<Step> = self.steps(value, access).collect();
        let first = steps.pop()?;
        let root = match first.value.kind {
            ExprKind::This => Root::This,
            ExprKind::Local(local) => Root::Local(local),
            _ => return None,
        };
        let fields = steps.iter().rev().map_while(|step| match &step.value.kind {
            ExprKind::Field(holder, field) if self.is_plain_struct(holder) => Some(*field),
            _ => None,
        });
        Some(Path {
            root,
            fields: fields.collect(),
            depth: steps.len(),
            access: self.access_to_slot(first),
        })
    }

    fn is_plain_struct(&self, value: &Expr) -> bool {
        let is_struct = value
            .ty
            .class()
            .is_some_and(|class| !self.facts.hierarchy.is_open(class));
        let is_variable = match value.kind {
            ExprKind::Local(local) => !self.facts.is_optional(&self.world.locals[local].ty),
            _ => value.is_this(),
        };
        is_struct && is_variable && !self.is_guarded(value)
    }

    /// Whether each use of `value` borrows its object from a `RefCell`.
    pub(super) fn is_guarded(&self, value: &Expr) -> bool {
        value.ty.class().is_some() && self.form(&value.ty) == Form::Guarded && !self.is_view(value)
    }

    /// The object that must stay borrowed from its `RefCell` for as long as `value` is lent. Anything
    /// further out can be let go, once a value that is not owned has been cloned from it.
    pub(super) fn guard_of<'e>(&self, value: &'e Expr, access: Access) -> Option<Step<'e>> {
        let mut steps = self.steps(value, access);
        let last = steps.find(|step| self.form(&step.value.ty) != Form::Owned)?;
        self.is_guarded(last.value).then_some(last)
    }

    /// Whether a `RefCell` stays borrowed for as long as `value` is lent.
    pub fn holds_guard(&self, value: &Expr) -> bool {
        self.guard_of(value, Access::Read).is_some()
    }

    /// Whether the access path of `value` goes through a cell, a static field or any `RefCell`.
    pub(super) fn is_in_cell(&self, value: &Expr) -> bool {
        self.steps(value, Access::Read)
            .skip(1)
            .any(|Step { value, .. }| {
                value.ty.class().is_some_and(|class| self.has_cells(class))
                    || self.form(&value.ty) == Form::Guarded && !self.is_view(value)
            })
    }
}

/// `value` without the casts and the conversions that leave it the same object.
pub fn uncast(value: &Expr) -> &Expr {
    match &value.kind {
        ExprKind::Restricted(_, inner) | ExprKind::Downcast(inner) => uncast(inner),
        ExprKind::Convert(inner) if inner.ty.is_same(&value.ty) => uncast(inner),
        ExprKind::Convert(inner) if inner.ty.class().and(value.ty.class()).is_some() => {
            uncast(inner)
        }
        _ => value,
    }
}
