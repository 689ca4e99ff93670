//! Where nulls and collections can flow. Typing records each assignment here, and the analysis
//! reads the results later.

use std::collections::{HashMap, HashSet};

use la_arena::{Arena, Idx};

use super::ClassId;
use super::{Origin, Ty};

/// Identifies one place where a type is written. If a null can reach that place, the type becomes
/// an `Option`.
pub type NullVar = Idx<Onward>;

/// The variables into which the value of one variable is assigned.
#[derive(Default)]
pub struct Onward(Vec<NullVar>);

/// All the variables that may hold the same collection. They must have one Rust type.
pub type Group = Idx<GroupFacts>;

#[derive(Debug, Default)]
pub struct GroupFacts {
    merged_into: Option<Group>,
    pub is_changed: bool,
    /// Whether anything depends on the order of a set or a map.
    pub is_iterated: bool,
    /// Whether any of them may be a view, or a collection that cannot be changed.
    pub is_restricted: bool,
    pub orderings: Vec<Ordering>,
    /// The classes of the library with which they are made.
    pub classes: Vec<String>,
    /// The classes that some of these arrays are made for, where that is narrower than their type.
    pub element_classes: Vec<ClassId>,
    /// The order of the one collection for which this group was made. Merging leaves it here.
    own_ordering: Option<Ordering>,
}

/// The order in which a set or a map gives its contents.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ordering {
    Hash,
    Insertion,
    Sorted,
    /// It is sorted by a comparator.
    Custom,
    /// The port does not know the order.
    Unknown,
}

#[derive(Default)]
pub struct Flows {
    onward: Arena<Onward>,
    sources: Vec<(NullVar, Origin)>,
    /// The variables that each stand for one read of a variable or a field.
    reads: Vec<NullVar>,
    /// The variables that no null passes, whatever flows to them.
    ruled_out: HashSet<NullVar>,
    /// The variables that are given a string which is not a literal.
    computed: Vec<NullVar>,
    groups: Arena<GroupFacts>,
}

impl Flows {
    pub fn new_var(&mut self) -> NullVar {
        self.onward.alloc(Onward::default())
    }

    pub fn add_flow(&mut self, from: Option<NullVar>, to: Option<NullVar>) {
        if let (Some(from), Some(to)) = (from, to) {
            self.onward[from].0.push(to);
        }
    }

    pub fn add_null(&mut self, var: Option<NullVar>, origin: Origin) {
        self.sources.extend(var.map(|var| (var, origin)));
    }

    /// Takes back one null that was added to `var`.
    pub fn remove_null(&mut self, var: NullVar) {
        if let Some(position) = self.sources.iter().position(|&(own, _)| own == var) {
            self.sources.remove(position);
        }
    }

    /// The type of one read of a place that is declared as `ty`. It has a variable of its own, so
    /// that a null can be ruled out for this read alone.
    pub fn read_of(&mut self, ty: Ty) -> Ty {
        let read = ty.null.map(|_| self.new_var());
        self.add_flow(ty.null, read);
        self.reads.extend(read);
        ty.with_null(read)
    }

    pub fn rule_out(&mut self, vars: impl IntoIterator<Item = NullVar>) {
        self.ruled_out.extend(vars);
    }

    pub fn rule_out_reads_except(&mut self, kept: &HashSet<NullVar>) {
        let others = self.reads.iter().filter(|read| !kept.contains(read));
        self.ruled_out.extend(others);
    }

    /// Whether converting a null to `ty` would throw.
    pub fn refuses_null(&self, ty: &Ty) -> bool {
        ty.null.is_none_or(|var| self.ruled_out.contains(&var))
    }

    /// Each variable that a null can reach, and where that null starts.
    pub fn nullable(&self) -> HashMap<NullVar, Origin> {
        let mut reached = HashMap::new();
        let mut to_visit: Vec<_> = self.sources.iter().rev().copied().collect();
        while let Some((var, origin)) = to_visit.pop() {
            if !self.ruled_out.contains(&var) && !reached.contains_key(&var) {
                reached.insert(var, origin);
                to_visit.extend(self.onward[var].0.iter().map(|&next| (next, origin)));
            }
        }
        reached
    }

    pub fn add_computed_text(&mut self, var: Option<NullVar>) {
        self.computed.extend(var);
    }

    /// Each variable that a string which is not a literal can reach.
    pub fn computed_texts(&self) -> HashSet<NullVar> {
        let (mut reached, mut to_visit) = (HashSet::new(), self.computed.clone());
        while let Some(var) = to_visit.pop() {
            if reached.insert(var) {
                to_visit.extend(&self.onward[var].0);
            }
        }
        reached
    }

    pub fn new_group(&mut self) -> Group {
        self.groups.alloc(GroupFacts::default())
    }

    /// The group that represents all the groups that have been merged with `group`.
    pub fn leader(&self, group: Group) -> Group {
        std::iter::successors(Some(group), |&it| self.groups[it].merged_into)
            .last()
            .unwrap_or(group)
    }

    pub fn merge(&mut self, a: Group, b: Group) {
        let (a, b) = (self.leader(a), self.leader(b));
        let (kept, gone) = (a.min(b), a.max(b));
        if kept != gone {
            let marker = GroupFacts {
                merged_into: Some(kept),
                own_ordering: self.groups[gone].own_ordering,
                ..GroupFacts::default()
            };
            let gone = std::mem::replace(&mut self.groups[gone], marker);
            let kept = &mut self.groups[kept];
            kept.is_changed |= gone.is_changed;
            kept.is_iterated |= gone.is_iterated;
            kept.is_restricted |= gone.is_restricted;
            kept.orderings.extend(gone.orderings);
            kept.classes.extend(gone.classes);
            kept.element_classes.extend(gone.element_classes);
        }
    }

    /// Notes that the collection for which `group` was made has this `ordering`.
    pub fn set_ordering(&mut self, group: Group, ordering: Ordering) {
        self.groups[group].own_ordering = Some(ordering);
        self.facts_mut(group).orderings.push(ordering);
    }

    pub fn own_ordering(&self, group: Group) -> Option<Ordering> {
        self.groups[group].own_ordering
    }

    pub fn facts(&self, group: Group) -> &GroupFacts {
        &self.groups[self.leader(group)]
    }

    pub fn facts_mut(&mut self, group: Group) -> &mut GroupFacts {
        let leader = self.leader(group);
        &mut self.groups[leader]
    }
}
