//! What is known at one place inside a function.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;

use super::expressions::{Shape, Val};
use super::library::Measured;
use super::statements::Target;
use super::{Function, Lowered};
use crate::port::analysis::effects::Location;
use crate::port::analysis::names::Pool;
use crate::port::analysis::ownership::{Region, Written};
use crate::port::ir::*;
use crate::port::rust::{self, Access, Pattern};

#[derive(Default)]
pub struct Scope {
    pub this: Option<This>,
    pub bindings: HashMap<LocalId, Binding>,
    pub names: Pool,
    /// The name of each variable, which stays the same where a statement is lowered twice.
    pub named: HashMap<LocalId, String>,
    /// The variables that were declared without a value.
    pub unassigned: BTreeSet<LocalId>,
    /// How many blocks are open.
    pub depth: usize,
    pub frame: Frame,
    /// Whether this is inside a `try` that catches panics.
    pub is_watched: bool,
    /// What the statement that is being lowered may change. No cell that holds one of these may
    /// stay borrowed while that happens.
    pub hazards: Hazards,
    /// What the rest of the struct's literal moves, while one of its lines is being lowered.
    pub around: Written,
    /// Whether the code that was just lowered holds such a borrow.
    pub is_borrowing: bool,

    /// What each [`ExprKind::Spilled`] stands for.
    pub spilled: Vec<Val>,
    /// What [`ExprKind::Previous`] stands for.
    pub previous: Vec<Expr>,
    /// The list that is being changed, if its size was read into a variable beforehand.
    pub measured: Option<Measured>,
    /// The bytes of each Java statement that has been accounted for.
    pub accounted: HashSet<Range<usize>>,
}

#[derive(Debug, Clone, Default)]
pub struct Hazards {
    pub writes: BTreeSet<Location>,
    /// The regions in which an object may be borrowed mutably from its `RefCell`.
    pub locks: BTreeSet<Region>,
    /// The variables and fields that it borrows mutably or moves.
    pub written: Written,
}

/// What a Java variable is in Rust, at one place.
#[derive(Debug, Clone)]
pub struct Binding {
    pub name: String,
    pub shape: Shape,
    pub is_optional: bool,
    /// Whether it is sure to have its declared type. Rust may infer a struct for a variable that is
    /// not, where Java has an interface or a superclass.
    pub has_declared_type: bool,

    /// How many blocks are open around its declaration.
    pub depth: usize,
}

/// What Java's `this` is in Rust.
#[derive(Debug, Clone, Copy)]
pub struct This {
    pub name: ThisName,
    pub class: ClassId,
    pub kind: ThisKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ThisName {
    /// `self`, in a method.
    Receiver,
    /// `this`, in a free function, a constructor or a closure.
    This,
    /// `fixture`, in a test.
    Fixture,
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

/// The function or closure that a `return` leaves.
#[derive(Debug, Clone, Default)]
pub struct Frame {
    pub is_fallible: bool,
    pub returns: Returns,
    /// The statements that a jump can leave, from the outside in.
    pub targets: Vec<Target>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Returns {
    #[default]
    Value,
    /// It returns a reference into its own object.
    Lent(Access),
    /// It is a comparator, and its `int` becomes an `Ordering`.
    Ordering,
    /// It is a `toString`, and its text goes to the formatter.
    Written,
    /// It is a constructor.
    This,
    /// It is the body of a `try`, which reports how it ended.
    Exit,
}

impl Scope {
    pub fn new(this: Option<This>, is_fallible: bool) -> Self {
        Self {
            this,
            names: Pool::with("error"),
            frame: Frame {
                is_fallible,
                ..Frame::default()
            },
            ..Self::default()
        }
    }
}

impl Returns {
    pub fn lends(self) -> Access {
        if let Self::Lent(access) = self {
            access
        } else {
            Access::Read
        }
    }
}

impl Binding {
    pub fn code(&self) -> rust::Expr {
        rust::variable(&self.name)
    }

    pub fn value(&self) -> Val {
        self.shape.of(self.code())
    }
}

impl ThisName {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Receiver => "self",
            Self::This => "this",
            Self::Fixture => "fixture",
        }
    }

    pub fn code(self) -> rust::Expr {
        rust::variable(self.as_str())
    }
}

impl Function<'_> {
    pub fn current_method(&self) -> &Method {
        &self.world.methods[self.method]
    }

    /// Does `work`, and then forgets the variables that it has declared.
    pub fn scoped<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let scope = &self.scope;
        let before = (
            scope.bindings.clone(),
            scope.names.clone(),
            scope.named.clone(),
        );
        let result = work(self);
        (self.scope.bindings, self.scope.names, self.scope.named) = before;
        result
    }

    /// Records what `part` may change. The borrows of cells that are lowered next would last for
    /// all of `part`, so they must not clash with those changes.
    pub fn watch(&mut self, part: Part<'_>) {
        self.scope.hazards = Hazards {
            writes: self.facts.footprint(part).writes,
            locks: self.plan.locked_by(part),
            written: self.plan.written_by(part),
        };
        self.scope.is_borrowing = false;
    }

    /// Gives a variable its name, and notes what it is from here on.
    pub fn bind(&mut self, local: LocalId, shape: Shape) -> &mut Binding {
        let Local { name, ty, .. } = &self.world.locals[local];
        let is_optional = self.facts.is_optional(ty);
        let name = self
            .scope
            .named
            .entry(local)
            .or_insert_with(|| self.scope.names.claim_variable(name));
        let binding = Binding {
            name: name.clone(),
            shape,
            is_optional,
            has_declared_type: false,

            depth: self.scope.depth,
        };
        let entry = self.scope.bindings.entry(local);
        entry.insert_entry(binding).into_mut()
    }

    /// Binds a variable, and gives the pattern that declares it.
    pub fn declare(&mut self, local: LocalId, shape: Shape) -> Pattern {
        self.bind(local, shape);
        self.pattern_of(local)
    }

    /// The pattern that declares a variable which is already bound. It has `mut` if that is needed.
    pub fn pattern_of(&self, local: LocalId) -> Pattern {
        let binding = &self.scope.bindings[&local];
        let is_changed =
            self.world.locals[local].is_reassigned || self.access_to(local) == Access::Write;
        Pattern::mutable_if(
            (binding.shape == Shape::Place || binding.is_optional) && is_changed,
            &binding.name,
        )
    }

    pub fn binding(&self, local: LocalId) -> Lowered<Binding> {
        let name = &self.world.locals[local].name;
        if self.facts.views.is_outdated_local(local) {
            return Err(super::gaps::outdated(name));
        }
        self.scope.bindings.get(&local).cloned().ok_or_else(|| {
            Topic::Constructors.gap(format!(
                "`{name}` is used where Rust would not have it in scope"
            ))
        })
    }
}
