//! From the analysed program to a Rust tree.
//!
//! Lowering a body shows what it needs: a `&mut`, a parameter by value, a cast, a second reference.
//! Those [`Demands`] change signatures, so everything is lowered again until no new demand appears.

mod accounting;
mod demands;
mod expressions;
mod gaps;
mod items;
mod javadoc;
mod library;
mod paths;
mod scope;
mod statements;
mod types;

use std::collections::BTreeMap;

use super::analysis::Facts;
use super::analysis::construction::Construction;
use super::analysis::effects::Footprint;
use super::analysis::ownership::{Holder, Ownership, Reason, Shared};
use super::ir::*;
use super::rust::{self, Crate, ModuleId};
use crate::java::program::Program;
use demands::Demands;
pub use gaps::Unported;
use library::Templates;
use scope::Scope;

type Lowered<T = rust::Expr> = Result<T, Gap>;

/// The decisions that come from the user's flags, or from rustc's errors in an earlier round.
#[derive(Debug, Clone, Default)]
pub struct Choices {
    pub shared: Shared,
    /// The families that must not be shared.
    pub kept: Vec<ClassId>,
    /// The bodies that are a `todo!()`, each with the line that is to blame.
    pub stubs: BTreeMap<MethodId, (Gap, Origin)>,
    pub is_skeleton: bool,
}

/// The Rust for a whole program.
pub struct Lowering {
    pub modules: Crate,
    pub ownership: Ownership,
    pub gaps: Vec<Unported>,
    pub omissions: Vec<Omission>,
}

pub fn lower(program: &Program, facts: &Facts, choices: &Choices) -> Lowering {
    let (mut shared, mut demands) = (choices.shared.clone(), Demands::default());
    let mut ownership = Ownership::new(facts, shared.clone(), &choices.kept);
    let templates = Templates::default();
    // How often the program has been lowered with the present ownership.
    let mut passes = 0;
    loop {
        let mut lowerer = Lowerer {
            facts,
            world: &facts.world,
            program,
            choices,
            templates: &templates,
            construction: Construction::new(facts, &demands.self_referring),
            ownership,
            demands: demands.clone(),
            to_share: Vec::new(),
            gaps: Vec::new(),
            omissions: Vec::new(),
            scope: Scope::default(),
        };
        let modules = lowerer.modules();

        let before = shared.len();
        for (holder, reason) in lowerer.to_share.drain(..) {
            shared.entry(holder).or_insert(reason);
        }
        if shared.len() > before {
            // The demands start again, because those on an owned object no longer apply once it is
            // shared.
            ownership = Ownership::new(facts, shared.clone(), &choices.kept);
            demands = Demands::default();
            passes = 0;
        } else if lowerer.demands != demands {
            passes += 1;
            if passes > 1 && lowerer.demands.has_more_variables_than(&demands) {
                lowerer.settle_variables();
            }
            (ownership, demands) = (lowerer.ownership, lowerer.demands);
        } else {
            return Lowering {
                modules,
                ownership: lowerer.ownership,
                gaps: lowerer.gaps,
                omissions: lowerer.omissions,
            };
        }
    }
}

struct Lowerer<'a> {
    facts: &'a Facts,
    world: &'a World,
    /// The Java as it was written, to quote beside a `todo!()`.
    program: &'a Program,
    choices: &'a Choices,
    templates: &'a Templates,
    ownership: Ownership,
    construction: Construction,
    demands: Demands,
    to_share: Vec<(Holder, Reason)>,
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
        self.account_for_methods(&modules);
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
        self.facts
            .effects
            .of(self.world, &self.facts.hierarchy, part)
    }

    /// Whether evaluating `value` may change anything.
    fn has_effects(&self, value: &Expr) -> bool {
        !self.footprint(Part::Expr(value)).writes.is_empty()
    }

    /// Notes that a value of this type is about to be in two places.
    fn share(&mut self, ty: &Ty) {
        let reason = Reason::SecondReference(self.origin());
        let holders = self.ownership.to_share(self.facts, ty);
        self.to_share
            .extend(holders.into_iter().map(|holder| (holder, reason)));
    }
}
