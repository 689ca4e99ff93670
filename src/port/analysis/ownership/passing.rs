//! How each parameter is passed, and which variables only borrow their value.

use std::collections::{HashMap, HashSet};

use super::{Cell, Form, Plan};
use crate::port::analysis::Facts;
use crate::port::ir::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    Read,
    Write,
}

/// A parameter is identified by its method's signature and its position, because all overrides must
/// pass it in the same way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Variable {
    Receiver(MethodId),
    Parameter(MethodId, usize),
    Local(LocalId),
    /// What a method returns, if that is a reference.
    Result(MethodId),
}

#[derive(Default)]
pub struct Passing {
    /// The method and the position of each parameter.
    parameters: HashMap<LocalId, (MethodId, usize)>,
    /// The variables through which something is changed.
    pub changed: HashSet<Variable>,
    /// The variables that must own their value, and cannot only borrow it.
    pub taken: HashSet<Variable>,
    /// The variables that are declared as another name for an object that lives elsewhere.
    pub aliases: HashSet<LocalId>,
    /// The variables that refer to an item inside a collection, in a loop or a lambda.
    pub items: HashSet<LocalId>,
    /// The variables of the loops that cannot borrow their collection, and go through a copy of it.
    pub in_copies: HashSet<LocalId>,
    /// The places of the lambdas that capture by value, even if they are only passed by reference.
    pub capturing: HashSet<Option<Place>>,
}

impl Passing {
    pub fn new(
        Facts {
            world, hierarchy, ..
        }: &Facts,
    ) -> Self {
        let written = world
            .methods
            .iter()
            .map(|(id, method)| (id, &method.parameters));
        let lambdas = world.expressions().filter_map(|value| match &value.kind {
            ExprKind::Stored(inner) if let ExprKind::Lambda(lambda) = &inner.kind => Some((
                world.only_abstract_method(value.ty.class()?)?,
                &lambda.parameters,
            )),
            _ => None,
        });
        let mut passing = Self::default();
        for (method, locals) in written.chain(lambdas) {
            for (position, &local) in locals.iter().enumerate() {
                passing.parameters.insert(local, (method, position));
                let declared = &world.locals[local];
                if declared.is_reassigned || matches!(declared.ty.kind, Kind::Parameter(_)) {
                    passing
                        .taken
                        .insert(Variable::Parameter(hierarchy.signature(method), position));
                }
            }
        }
        passing
    }
}

impl Plan<'_> {
    pub fn variable(&self, local: LocalId) -> Variable {
        match self.passing.parameters.get(&local) {
            Some(&(method, position)) => {
                Variable::Parameter(self.facts.hierarchy.signature(method), position)
            }
            None => Variable::Local(local),
        }
    }

    /// How a variable is borrowed: mutably if anything is changed through it.
    pub fn access_through(&self, variable: Variable) -> Access {
        if self.passing.changed.contains(&variable) {
            Access::Write
        } else {
            Access::Read
        }
    }

    pub fn receiver_access(&self, method: MethodId) -> Access {
        self.access_through(Variable::Receiver(self.facts.hierarchy.signature(method)))
    }

    /// How a parameter borrows, or `None` if it takes its argument by value.
    pub fn parameter_access(&self, method: MethodId, position: usize) -> Option<Access> {
        let local = self.world.methods[method].parameters[position];
        let ty = &self.world.locals[local].ty;
        let is_function = ty.lib() == Some(Lib::Function) && !self.facts.is_optional(ty);
        let is_lent = (is_function || self.can_be_lent(ty)) && !self.is_taken(local);
        is_lent.then(|| self.access_through(self.variable(local)))
    }

    /// The lambda, if `argument` is one that can borrow its variables when it is lent.
    pub fn borrowing_lambda<'e>(&self, argument: &'e Expr) -> Option<&'e Expr> {
        let value = argument.bare();
        let ExprKind::Stored(lambda) = &value.kind else {
            return None;
        };
        (value.ty.lib().is_some() && !self.passing.capturing.contains(&value.ty.place))
            .then_some(lambda)
    }

    pub fn is_taken(&self, local: LocalId) -> bool {
        self.passing.taken.contains(&self.variable(local))
    }

    pub fn is_alias(&self, local: LocalId) -> bool {
        self.passing.aliases.contains(&local)
    }

    /// Whether the loop with this variable goes through a copy of its collection.
    pub fn loops_over_copy(&self, item: LocalId) -> bool {
        self.passing.in_copies.contains(&item)
    }

    /// Whether a loop consumes its collection, because it keeps the items and is the last use.
    pub fn consumes(&self, item: LocalId, items: &Expr) -> bool {
        self.is_taken(item) && self.form(&items.ty) != Form::Guarded && self.is_moved(items.bare())
    }

    /// Whether taking `value` moves it out of a variable.
    pub fn is_moved(&self, value: &Expr) -> bool {
        let is_item = value
            .local()
            .is_some_and(|local| self.passing.items.contains(&local));
        let is_in_cell = value
            .own_field()
            .is_some_and(|field| self.has_cells(self.world.fields[field].class));
        value.is_last_use && !self.is_view(value) && !is_item && !is_in_cell
    }

    /// Whether `value` is a plain reference to its object, however that object is held.
    pub(super) fn is_view(&self, value: &Expr) -> bool {
        match value.kind {
            ExprKind::This => true,
            ExprKind::Local(local) => match self.passing.parameters.get(&local) {
                Some(&(method, position)) => self.parameter_access(method, position).is_some(),
                None => self.is_alias(local),
            },
            _ => false,
        }
    }

    /// Whether a value of this type can be passed by reference. An object or a string that can be
    /// null is passed as a reference in an `Option`.
    pub(super) fn can_be_lent(&self, ty: &Ty) -> bool {
        if ty.lib().is_some() {
            self.is_lendable(ty)
        } else {
            self.is_lendable(&ty.non_null())
        }
    }

    /// Whether a plain reference can stand for a value of this type.
    fn is_lendable(&self, ty: &Ty) -> bool {
        let is_collection =
            |lib: Lib| lib.is_sequence() || matches!(lib, Lib::Set | Lib::Map | Lib::Builder);
        let is_object = match ty.kind {
            Kind::Text | Kind::Class(..) => !self.facts.is_copy(ty),
            Kind::Library(lib, ..) => is_collection(lib) && self.form(ty) != Form::Guarded,
            _ => false,
        };
        is_object && !self.facts.is_optional(ty)
    }

    /// The field that the method does nothing but return, if that field could be lent.
    pub(super) fn returned_field(&self, id: MethodId) -> Option<FieldId> {
        let method = &self.world.methods[id];
        let field = only_result_among_comments(&method.body)?.own_field()?;
        let is_alone =
            method.overrides.is_empty() && self.facts.hierarchy.overriders(id).is_empty();
        let is_plain = method.role == Role::Plain
            && method.parameters.is_empty()
            && self.world.fields[field].ty.is_same(&method.result)
            && self.is_lendable(&method.result);
        (is_alone && is_plain).then_some(field)
    }

    /// The field of a getter, if the getter lends it instead of giving a copy.
    pub fn lent_field(&self, id: MethodId) -> Option<FieldId> {
        self.returned_field(id)
            .filter(|&field| match self.form(&self.world.fields[field].ty) {
                Form::Owned => true,
                Form::Value => self.cell(field) == Cell::None,
                Form::Shared | Form::Guarded => false,
            })
    }
}
