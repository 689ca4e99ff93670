//! From the analysed program to Rust items.
//!
//! Writing a body shows what it needs: a `&mut`, a parameter by value, a cast, a second reference.
//! Those [`Demands`] change signatures, so everything is written again until no new demand appears.

mod assertions;
mod assignments;
mod attempts;
mod bounds;
mod calls;
mod casts;
mod catches;
mod classes;
mod code;
mod comparisons;
mod conditions;
mod constructors;
mod conversions;
mod errors;
mod expressions;
mod for_each;
mod functions;
mod lambdas;
mod library;
mod library_arguments;
mod library_checks;
mod loops;
mod places;
mod programs;
mod scanning;
mod sizes;
mod standard_traits;
mod statements;
mod statics;
mod strings;
mod switches;
mod tests;
mod throws;
mod traits;
mod types;
mod values;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::analysis::Facts;
use super::analysis::construction::Construction;
use super::analysis::names::Pool;
use super::analysis::ownership::{Holder, Ownership, Reason, Shared};
use super::ir::*;
pub use code::{Binding, comment};
pub use programs::MainCall;
pub use scanning::{paths, without_prefix, words};
use values::Val;

type Lowered<T = String> = Result<T, Gap>;

/// The decisions that come from the user's flags, or from rustc's errors in an earlier round.
#[derive(Debug, Clone, Default)]
pub struct Choices {
    pub shared: Shared,
    /// The families that must not be shared.
    pub kept: Vec<ClassId>,
    /// The bodies that are a `todo!()`.
    pub stubs: BTreeMap<MethodId, Gap>,
    pub is_skeleton: bool,
}

/// The Rust for a whole program.
pub struct Lowering {
    /// The items of each top-level class's module.
    pub modules: BTreeMap<ClassId, Vec<Item>>,
    pub error_items: Vec<Item>,
    pub main_calls: BTreeMap<MethodId, MainCall>,
    pub ownership: Ownership,
    pub gaps: Vec<Unported>,
}

/// One item of a module. It comes in pieces, so that a compiler's error can be traced to a method.
#[derive(Debug, Clone, Default)]
pub struct Item {
    pub pieces: Vec<(Option<MethodId>, String)>,
}

impl From<String> for Item {
    fn from(text: String) -> Self {
        Self {
            pieces: vec![(None, text)],
        }
    }
}

/// One `todo!()` of the crate.
#[derive(Debug, Clone)]
pub struct Unported {
    pub method: MethodId,
    pub origin: Origin,
    pub gap: Gap,
}

#[derive(Debug, Clone, Default, PartialEq)]
struct Demands {
    /// The variables through which something is changed.
    changed: BTreeSet<Variable>,
    /// The parameters that are needed by value.
    taken: BTreeSet<Variable>,
    /// The top classes whose objects need an `Rc` of themselves.
    self_referring: BTreeSet<ClassId>,
    helpers: BTreeSet<casts::Helper>,
    /// For a family and one of its type parameters, a trait that the argument must have.
    bounds: BTreeSet<(ClassId, String, &'static str)>,
    /// The interfaces that lambdas implement.
    functional: BTreeSet<ClassId>,
    /// The enums whose constants are looked up by name.
    looked_up: BTreeSet<ClassId>,
    needs_hash_codes: bool,
    /// Whether an `Error` is asked for its class, or is shown.
    names_errors: bool,
}

/// A variable that something can be demanded of. A parameter is identified by its method's
/// signature and its position, because all overrides must pass it in the same way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Variable {
    Receiver(MethodId),
    Parameter(MethodId, usize),
    Local(LocalId),
}

/// The text of the Java file of each unit.
pub type Sources<'a> = &'a dyn Fn(UnitId) -> &'a str;

pub fn lower<'a>(facts: &'a Facts, sources: Sources<'a>, choices: &'a Choices) -> Lowering {
    let (mut shared, mut demands) = (choices.shared.clone(), Demands::default());
    let mut ownership = Ownership::new(facts, shared.clone(), &choices.kept);
    loop {
        let mut lowerer = Lowerer {
            facts,
            world: &facts.world,
            sources,
            choices,
            construction: Construction::new(facts, &demands.self_referring),
            ownership,
            demands: demands.clone(),
            to_share: Vec::new(),
            gaps: Vec::new(),
            scope: Scope::default(),
        };
        let mut modules: BTreeMap<ClassId, Vec<Item>> = BTreeMap::new();
        for (id, class) in facts.world.classes.iter() {
            modules
                .entry(class.outermost)
                .or_default()
                .extend(lowerer.class(id));
        }
        let (error_items, main_calls) = (lowerer.error_items(), lowerer.main_calls());

        let before = shared.len();
        for (holder, reason) in lowerer.to_share {
            shared.entry(holder).or_insert(reason);
        }
        if shared.len() > before {
            // The demands start again, because those on an owned object no longer apply once it is
            // shared.
            (ownership, demands) = (
                Ownership::new(facts, shared.clone(), &choices.kept),
                Demands::default(),
            );
        } else if lowerer.demands != demands {
            (ownership, demands) = (lowerer.ownership, lowerer.demands);
        } else {
            return Lowering {
                modules,
                error_items,
                main_calls,
                ownership: lowerer.ownership,
                gaps: lowerer.gaps,
            };
        }
    }
}

struct Lowerer<'a> {
    facts: &'a Facts,
    world: &'a World,
    sources: Sources<'a>,
    choices: &'a Choices,
    ownership: Ownership,
    construction: Construction,
    demands: Demands,
    to_share: Vec<(Holder, Reason)>,
    gaps: Vec<Unported>,
    scope: Scope,
}

/// What is known at one place inside a function.
#[derive(Default)]
struct Scope {
    method: Option<MethodId>,
    origin: Option<Origin>,
    this: Option<places::This>,
    bindings: HashMap<LocalId, places::Binding>,
    names: Pool,
    /// The name of each variable, which stays the same where a statement is written twice.
    named: HashMap<LocalId, String>,
    /// The variables that were declared without a value.
    unassigned: BTreeSet<LocalId>,
    /// How many blocks are open.
    depth: usize,
    frame: statements::Frame,
    /// What the statement that is being written may change. No cell that holds one of these may
    /// stay borrowed while that happens.
    hazards: BTreeSet<super::analysis::effects::Location>,
    /// Whether the code that was just written holds such a borrow.
    is_borrowing: bool,
    /// What each [`ExprKind::Spilled`] stands for.
    spilled: Vec<Val>,
    /// What [`ExprKind::Previous`] stands for.
    previous: Vec<Expr>,
    /// The list that is being changed, if its size was read into a variable beforehand.
    measured: Option<sizes::Measured>,
}

impl Lowerer<'_> {
    fn method_id(&self) -> MethodId {
        self.scope.method.expect("a function is being written")
    }

    fn origin(&self) -> Origin {
        self.scope.origin.expect("a function is being written")
    }

    fn is_open(&self, class: ClassId) -> bool {
        self.facts.hierarchy.is_open(class)
    }

    fn footprint(&self, part: Part<'_>) -> super::analysis::effects::Footprint {
        self.facts
            .effects
            .of(self.world, &self.facts.hierarchy, part)
    }

    /// Does `work`, and then forgets the variables that it has declared.
    fn scoped<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let Scope {
            bindings,
            names,
            named,
            ..
        } = &self.scope;
        let before = (bindings.clone(), names.clone(), named.clone());
        let result = work(self);
        (self.scope.bindings, self.scope.names, self.scope.named) = before;
        result
    }

    /// Notes that a value of this type is about to be in two places.
    fn share(&mut self, ty: &Ty) {
        let reason = Reason::SecondReference(self.origin());
        self.to_share.extend(
            self.ownership
                .to_share(self.facts, ty)
                .into_iter()
                .map(|it| (it, reason)),
        );
    }
}
