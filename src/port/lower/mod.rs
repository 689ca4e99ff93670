//! From the analysed program to a Rust tree. The [`Plan`] has decided how each value is held and
//! passed, so each body is lowered once.

mod accounting;
mod expressions;
mod gaps;
mod items;
mod javadoc;
mod library;
mod paths;
mod scope;
mod statements;
mod types;
mod wanted;

use std::collections::BTreeMap;

use super::analysis::Facts;
use super::analysis::effects::Footprint;
use super::analysis::ownership::{self, Plan};
use super::ir::*;
use super::rust::{self, Access, Crate, ModuleId};
use crate::java::program::Program;
pub use gaps::Unported;
use library::Templates;
use scope::Scope;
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
    let attempt = |forgotten| {
        let mut lowerer = Lowerer {
            facts,
            world: &facts.world,
            plan,
            program,
            stubs,
            templates: &templates,
            forgotten,
            wanted: Wanted::default(),
            gaps: Vec::new(),
            omissions: Vec::new(),
            scope: Scope::default(),
        };
        let modules = lowerer.modules();
        let forgotten = lowerer.account_for_methods(&modules);
        (
            Lowering {
                modules,
                gaps: lowerer.gaps,
                omissions: lowerer.omissions,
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

struct Lowerer<'a> {
    facts: &'a Facts,
    world: &'a World,
    plan: &'a Plan<'a>,
    /// The Java as it was written, to quote beside a `todo!()`.
    program: &'a Program,
    stubs: &'a Stubs,
    templates: &'a Templates,
    /// The classes that have a method with no Rust.
    forgotten: BTreeMap<ClassId, Gap>,
    wanted: Wanted,
    gaps: Vec<Unported>,
    omissions: Vec<Omission>,
    scope: Scope,
}

impl Lowerer<'_> {
    fn modules(&mut self) -> Crate {
        let mut modules = Crate::new();
        for (id, class) in self.world.classes.iter() {
            let module = modules.entry(ModuleId::Class(class.outermost));
            module.or_default().extend(self.class(id));
        }
        modules.insert(ModuleId::Errors, self.error_items());
        modules.extend(self.programs());
        self.add_wanted_members(&mut modules);
        modules
    }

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

    fn footprint(&self, part: Part<'_>) -> Footprint {
        self.facts.footprint(part)
    }

    /// Whether evaluating `value` may change anything.
    fn has_effects(&self, value: &Expr) -> bool {
        let code = Part::Expr(value);
        !self.footprint(code).writes.is_empty() || !self.plan.locked_by(code).is_empty()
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
