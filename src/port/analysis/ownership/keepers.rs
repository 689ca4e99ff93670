//! The methods from which `this` escapes, because they store it. Such a method gets its object in
//! an `Rc`, as `self: Rc<Self>`. Where that cannot be done, as in a constructor, each object has a
//! `Weak` reference to itself instead.

use std::collections::BTreeSet;

use super::{Plan, Reason};
use crate::port::analysis::call_order::reached_from;
use crate::port::ir::*;

impl Plan<'_> {
    /// `this` is only a reference, so an object can be kept through it only if all its family are held
    /// in one way.
    pub(super) fn keep_this(&mut self, method: MethodId, origin: Origin) {
        let class = self.world.methods[method].class;
        if self.world.is_enum(class) {
            return;
        }
        self.keeping_this.entry(class).or_insert(origin);
        self.share_family(class, Reason::KeepsThis(origin));
        if !self.keepers.insert(self.facts.hierarchy.signature(method)) {
            return;
        }
        self.has_grown = true;

        let mut versions = self.world.methods.iter().filter(|(id, _)| {
            self.facts.hierarchy.signature(*id) == self.facts.hierarchy.signature(method)
        });
        let can_take_pointer = versions.all(|(_, version)| {
            let is_lambda = self.facts.hierarchy.has_lambdas(version.class);
            let is_in_struct = version.is_abstract || !self.facts.hierarchy.is_open(version.class);
            version.role == Role::Plain
                && is_in_struct
                && !is_lambda
                && !self.world.is_enum(version.class)
        });
        let is_early = self.runs_during_construction(method);
        // A clone that is made too early would miss what the rest of the constructor does.
        if is_early {
            self.give_cells(class, Reason::KeepsThis(origin));
        }
        if is_early || !can_take_pointer {
            self.with_weak.insert(self.family(class));
        }
    }

    /// Whether `method` has `self: Rc<Self>`.
    pub fn takes_receiver(&self, method: MethodId) -> bool {
        let class = self.world.methods[method].class;
        self.keepers
            .contains(&self.facts.hierarchy.signature(method))
            && self.has_cells(class)
            && !self.with_weak.contains(&self.family(class))
    }

    /// The top classes whose objects need a `Weak` if they have cells.
    pub(super) fn roots_with_weak(&self) -> BTreeSet<ClassId> {
        let classes = self
            .keeping_this
            .keys()
            .filter(|&&class| self.with_weak.contains(&self.family(class)));
        classes.map(|&class| self.world.root_class(class)).collect()
    }

    /// Whether a constructor of the family can reach a method with the signature of `id`.
    fn runs_during_construction(&self, id: MethodId) -> bool {
        let (world, hierarchy) = (self.world, &self.facts.hierarchy);
        let family = self.family(world.methods[id].class);
        let constructors = world.methods.values().filter(|method| {
            method.role == Role::Constructor && self.family(method.class) == family
        });
        let reached = reached_from(
            world,
            hierarchy,
            constructors.map(|method| Part::Block(&method.body)),
        );
        world.methods[id].role == Role::Constructor
            || reached
                .into_iter()
                .any(|method| hierarchy.signature(method) == hierarchy.signature(id))
    }
}
