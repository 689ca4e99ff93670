//! Ownership inference. The owner is decided for each place that holds an object. A class stays a
//! plain struct, with no cells in its fields, unless it needs re-entrancy: one of its objects can
//! be reached again while a method is changing it.
//!
//! The analysis starts from the simplest Rust, in which everything is moved or borrowed, and gives
//! that up only where the Java forces it to:
//!
//! | File | Finds |
//! |---|---|
//! | `uses` | what each body does with each value: it takes it, reads it or changes it |
//! | `needs` | from that, each `&mut`, each parameter by value, and each second reference |
//! | `loans` | the borrows that rustc would refuse |
//! | `guards`, with `locks` and `origins` | the borrows that a `RefCell` might refuse when the program runs |
//!
//! Each finding can lead to others, so they are repeated until they reach a fixpoint.

mod cells;
mod finders;
mod forms;
mod guards;
mod keepers;
mod loans;
mod locks;
mod needs;
mod operands;
mod origins;
mod passing;
mod paths;
mod regions;
mod rules;
#[cfg(test)]
mod tests;
mod uses;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::Facts;
use super::construction::Construction;
use crate::port::ir::*;
pub use cells::Cell;
use finders::Finder;
pub use forms::{Form, Pointer};
use locks::Locks;
pub use operands::Written;
use passing::Passing;
pub use passing::{Access, Variable};
pub use regions::Region;
use regions::Regions;

/// How each value is held and passed. Lowering only follows it.
pub struct Plan<'a> {
    facts: &'a Facts,
    world: &'a World,
    regions: Regions,
    /// The collections that change and are kept in several places.
    shared_groups: BTreeMap<Group, Reason>,
    /// The families whose fields are in cells.
    reentered: BTreeMap<ClassId, Reason>,
    /// The families whose places are all in one region.
    united: HashSet<ClassId>,
    /// The families that must stay plain.
    kept: Vec<ClassId>,
    /// The families that have no `RefCell` around a whole object, because it could not work there.
    unguardable: BTreeMap<ClassId, Reason>,
    /// The families for which a clone would not be as good as the original.
    unclonable: HashSet<ClassId>,
    cloned: HashSet<ClassId>,
    /// The families that Java itself clones.
    copied: HashSet<ClassId>,
    /// The fields that can be assigned after their object has been built.
    assigned_when_shared: HashSet<FieldId>,
    /// The regions of the fields through which a struct would contain itself.
    boxed: HashSet<Region>,
    /// The classes that keep `this`, each with a line that does so.
    keeping_this: BTreeMap<ClassId, Origin>,
    /// The signatures of the methods that do so.
    keepers: HashSet<MethodId>,
    /// The families in which such a method cannot be given an `Rc`.
    with_weak: HashSet<ClassId>,
    /// The top classes whose objects need an `Rc` of themselves for that.
    self_referring: BTreeSet<ClassId>,
    finders: HashMap<MethodId, Finder<'a>>,
    passing: Passing,
    locks: Locks,
    /// The calls that a `RefCell` checks without a proof, in the families that must stay plain.
    pub unproven: BTreeSet<Origin>,
    pub construction: Construction,
    /// Whether anything has been learnt since this was last reset.
    has_grown: bool,
}

/// The decisions that come from the user's flags, or from rustc's errors in an earlier round.
#[derive(Debug, Clone, Default)]
pub struct Wishes {
    /// The families that are in an `Rc` everywhere, with their fields in cells.
    pub shared: BTreeMap<ClassId, Reason>,
    /// The families that stay plain, even without a proof.
    pub kept: Vec<ClassId>,
    /// The methods whose borrows rustc has refused. Everything that they use becomes shared.
    pub refused: BTreeSet<MethodId>,
}

/// Why something is shared, or has its fields in cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Asked,
    Identity(Origin),
    SecondReference(Origin),
    /// It is borrowed while what holds it is used too.
    Overlap(Origin),
    InStatic(Origin),
    InShared(Origin),
    InGeneric(Origin),
    InError(Origin),
    Lambda(Origin),
    KeepsThis(Origin),
    KeptCast(Origin),
    Reentered(Origin),
    ChangedWhileRead(Origin),
}

impl<'a> Plan<'a> {
    pub fn new(facts: &'a Facts, wishes: &Wishes) -> Self {
        let mut plan = Self {
            facts,
            world: &facts.world,
            regions: Regions::new(facts.places.count()),
            shared_groups: BTreeMap::new(),
            reentered: BTreeMap::new(),
            united: HashSet::new(),
            kept: wishes.kept.clone(),
            unguardable: BTreeMap::new(),
            unclonable: HashSet::new(),
            cloned: HashSet::new(),
            copied: HashSet::new(),
            assigned_when_shared: HashSet::new(),
            boxed: HashSet::new(),
            keeping_this: BTreeMap::new(),
            keepers: HashSet::new(),
            with_weak: HashSet::new(),
            self_referring: BTreeSet::new(),
            finders: HashMap::new(),
            passing: Passing::new(facts),
            locks: Locks::default(),
            unproven: BTreeSet::new(),
            construction: Construction::new(facts, &BTreeSet::new()),
            has_grown: false,
        };
        plan.find_finders();
        plan.apply_fixed_rules(wishes);

        // The cheaper remedies come first, since each can make a more expensive one needless.
        let steps = [
            Self::check_finders,
            Self::apply_dependent_rules,
            Self::check_loans,
            Self::check_guards,
        ];
        loop {
            plan.settle_needs();
            if !steps.into_iter().any(|step| plan.grows_by(step)) {
                break;
            }
        }
        let is_class = |&root: &ClassId| !facts.world.classes[root].kind.is_interface();
        let roots = plan.roots_with_weak().into_iter();
        plan.self_referring = roots
            .filter(is_class)
            .filter(|&root| plan.has_cells(root))
            .collect();
        plan.construction = Construction::new(facts, &plan.self_referring);
        plan.settle_clones();
        plan.settle_boxes();
        plan
    }

    fn grows_by(&mut self, step: impl FnOnce(&mut Self)) -> bool {
        self.has_grown = false;
        step(self);
        self.has_grown
    }

    fn family(&self, class: ClassId) -> ClassId {
        self.facts.hierarchy.family(class)
    }
}
