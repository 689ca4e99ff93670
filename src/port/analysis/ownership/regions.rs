//! The places between which objects are moved. They must all hold an object in the same way, and
//! together they are called a region. A place that only borrows an object is not in its region.

use super::Reason;
use crate::port::ir::Place;

/// A region, identified by the place that is its union-find representative.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Region(usize);

/// Disjoint sets of places that can be joined (union-find).
pub struct Regions(Vec<Entry>);

#[derive(Clone, Copy)]
struct Entry {
    parent: usize,
    size: usize,
    /// Why an object can be in two of its places at once.
    shared: Option<Reason>,
    is_changed: bool,
    is_changed_alone: bool,
    /// Whether an object has to be shared even while it is alone.
    is_pinned: bool,
}

impl Regions {
    pub fn new(places: usize) -> Self {
        let alone = |parent| Entry {
            parent,
            size: 1,
            shared: None,
            is_changed: false,
            is_changed_alone: false,
            is_pinned: false,
        };
        Self((0..places).map(alone).collect())
    }

    pub fn of(&self, Place(mut place): Place) -> Region {
        while self.0[place].parent != place {
            place = self.0[place].parent;
        }
        Region(place)
    }

    /// Returns whether they were two regions.
    pub fn join(&mut self, Region(a): Region, Region(b): Region) -> bool {
        if a == b {
            return false;
        }
        let (larger, smaller) = if self.0[a].size < self.0[b].size {
            (b, a)
        } else {
            (a, b)
        };
        self.0[smaller].parent = larger;
        let gone = self.0[smaller];
        let kept = &mut self.0[larger];
        kept.size += gone.size;
        kept.shared = kept.shared.or(gone.shared);
        kept.is_changed |= gone.is_changed;
        kept.is_changed_alone |= gone.is_changed_alone;
        kept.is_pinned |= gone.is_pinned;
        true
    }

    /// Returns whether that is new.
    pub fn share(&mut self, region: Region, reason: Reason) -> bool {
        let shared = &mut self.0[region.0].shared;
        let is_new = shared.is_none();
        shared.get_or_insert(reason);
        is_new
    }

    pub fn why_shared(&self, region: Region) -> Option<Reason> {
        self.0[region.0].shared
    }

    /// Returns whether that is new.
    pub fn pin(&mut self, region: Region) -> bool {
        !std::mem::replace(&mut self.0[region.0].is_pinned, true)
    }

    pub fn is_pinned(&self, region: Region) -> bool {
        self.0[region.0].is_pinned
    }

    /// An object that `is_alone` has no second reference that could see the change.
    pub fn note_change(&mut self, region: Region, is_alone: bool) {
        let entry = &mut self.0[region.0];
        entry.is_changed |= !is_alone;
        entry.is_changed_alone |= is_alone;
    }

    pub fn is_changed_alone(&self, region: Region) -> bool {
        self.0[region.0].is_changed_alone
    }

    /// Whether an object is ever changed through one of its places, after it has been built.
    pub fn is_changed(&self, region: Region) -> bool {
        self.0[region.0].is_changed
    }

    pub fn forget_changes(&mut self) {
        for entry in &mut self.0 {
            (entry.is_changed, entry.is_changed_alone) = (false, false);
        }
    }
}
