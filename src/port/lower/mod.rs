//! From the analysed program to a Rust tree. The [`Plan`] has decided how each value is held and
//! passed, so each body is lowered once.

mod accounting;
mod debug;
mod expressions;
mod gaps;
mod globals;
mod items;
mod javadoc;
mod library;
mod paths;
mod scope;
mod statements;
mod types;
mod wanted;

use std::collections::{BTreeMap, HashSet};

use super::analysis::Facts;
use super::analysis::ownership::{self, Plan};
use super::ir::*;
use super::rust::{self, Access, Crate, ModuleId};
use crate::java::program::Program;
pub use gaps::Unported;
use library::Templates;
use scope::{Scope, This};
use wanted::Wanted;

type Lowered<T = rust::Expr> = Result<T, Gap>;

/// The Java that is not to be ported.
#[derive(Debug, Clone, Default)]
pub struct Stubs {
    /// The bodies that rustc has refused, each with the line that is to blame.
    pub refused: BTreeMap<MethodId, (Gap, Origin)>,
    /// Whether every body but the tests' is left for the reader.
    pub is_skeleton: bool,
}

/// The Rust for a whole program.
pub struct Lowering {
    pub modules: Crate,
    pub gaps: Vec<Unported>,
    pub omissions: Vec<Omission>,
}

pub fn lower(program: &Program, facts: &Facts, plan: &Plan, stubs: &Stubs) -> Lowering {
    let templates = Templates::default();
    let opaque = debug::opaque_families(facts, plan);
    let globals = globals::globals(facts, plan);
    let attempt = |forgotten| {
        let world = &facts.world;
        let context = &Context {
            facts,
            world,
            plan,
            program,
            stubs,
            templates: &templates,
            opaque: &opaque,
            globals: &globals,
            forgotten,
        };
        let mut assembler = Assembler {
            context,
            facts,
            world,
            plan,
            notes: Notes::default(),
        };
        let modules = assembler.modules();
        let forgotten = assembler.account_for_methods(&modules);
        let Notes {
            gaps, omissions, ..
        } = assembler.notes;
        (
            Lowering {
                modules,
                gaps,
                omissions,
            },
            forgotten,
        )
    };
    // If a method has been lost, the program is lowered again so that each use of its class stops.
    match attempt(BTreeMap::new()) {
        (lowering, forgotten) if forgotten.is_empty() => lowering,
        (_, forgotten) => attempt(forgotten).0,
    }
}

/// What is the same for the whole program. It gives the Rust for types and paths.
struct Context<'a> {
    facts: &'a Facts,
    world: &'a World,
    plan: &'a Plan<'a>,
    /// The Java as it was written, to quote beside a `todo!()`.
    program: &'a Program,
    stubs: &'a Stubs,
    templates: &'a Templates,
    /// The families that have no `Debug`.
    opaque: &'a HashSet<ClassId>,
    /// The static fields that need no `thread_local!`.
    globals: &'a HashSet<FieldId>,
    /// The classes that have a method with no Rust.
    forgotten: BTreeMap<ClassId, Gap>,
}

/// Puts together the items of each class. It starts a [`Function`] for each body.
struct Assembler<'a> {
    context: &'a Context<'a>,
    facts: &'a Facts,
    world: &'a World,
    plan: &'a Plan<'a>,
    notes: Notes,
}

/// Lowers the body of one method.
struct Function<'a> {
    context: &'a Context<'a>,
    facts: &'a Facts,
    world: &'a World,
    plan: &'a Plan<'a>,
    notes: &'a mut Notes,
    method: MethodId,
    /// The line that is being lowered.
    origin: Origin,
    scope: Scope,
}

/// What the bodies leave behind, apart from their Rust.
#[derive(Default)]
struct Notes {
    wanted: Wanted,
    gaps: Vec<Unported>,
    omissions: Vec<Omission>,
}

impl<'a> Function<'a> {
    fn new(
        context: &'a Context<'a>,
        notes: &'a mut Notes,
        method: MethodId,
        this: Option<This>,
    ) -> Self {
        let Context {
            facts, world, plan, ..
        } = *context;
        let scope = Scope::new(this, context.is_fallible(method));
        Self {
            context,
            facts,
            world,
            plan,
            notes,
            method,
            origin: world.methods[method].origin,
            scope,
        }
    }
}

impl Assembler<'_> {
    fn modules(&mut self) -> Crate {
        let mut modules = Crate::new();
        for (id, class) in self.world.classes.iter() {
            let module = modules.entry(ModuleId::Class(class.outermost));
            module.or_default().extend(self.class(id));
        }
        modules.insert(ModuleId::Errors, self.error_items());
        modules.extend(self.context.programs());
        self.add_wanted_members(&mut modules);
        modules
    }
}

impl Context<'_> {
    fn is_open(&self, class: ClassId) -> bool {
        self.facts.hierarchy.is_open(class)
    }

    /// Whether `ty` is a class that becomes a trait.
    fn is_open_type(&self, ty: &Ty) -> bool {
        ty.class().is_some_and(|class| self.is_open(class))
    }

    fn is_fallible(&self, method: MethodId) -> bool {
        self.facts.throws.is_fallible(&self.facts.hierarchy, method)
    }

    /// Whether evaluating `value` may change anything.
    fn has_effects(&self, value: &Expr) -> bool {
        let code = Part::Expr(value);
        !self.facts.footprint(code).writes.is_empty() || !self.plan.locked_by(code).is_empty()
    }

    fn receiver_access(&self, method: MethodId) -> Access {
        self.plan.receiver_access(method).into()
    }

    fn parameter_access(&self, method: MethodId, position: usize) -> Option<Access> {
        self.plan
            .parameter_access(method, position)
            .map(Access::from)
    }

    fn access_through(&self, local: LocalId) -> Access {
        self.plan.access_through(self.plan.variable(local)).into()
    }
}

impl From<ownership::Access> for Access {
    fn from(access: ownership::Access) -> Self {
        Self::when(access == ownership::Access::Write)
    }
}
