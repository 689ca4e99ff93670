//! An order in which the bodies can be written, so that tests begin to pass early.

use std::collections::{BTreeMap, BTreeSet};

use super::Secret;
use super::listing::{self, Listed, Listing};
use crate::exam::assignment::Assignment;
use crate::exam::outline::Outline;
use crate::exam::rubric::Line;

pub struct Step<'a> {
    pub listings: Vec<Listing>,
    /// The tests that need no later step. The last step has none if no visible test needs it.
    pub tests: Vec<&'a Line>,
}

impl Step<'_> {
    pub fn has_listings(&self) -> bool {
        !self.listings.is_empty()
    }
}

/// A greedy order: each step completes the visible test that lacks the fewest bodies. `starter` is
/// the outline of the starter, whose docs have no examples.
pub fn steps<'a>(assignment: &'a Assignment, starter: &Outline) -> anyhow::Result<Vec<Step<'a>>> {
    let solution = Outline::of(&assignment.files, |_| true)?;
    let place =
        |body: &'a Secret| Some((solution.position_at(&body.file, body.bytes.start)?, body));
    let bodies: BTreeMap<usize, &Secret> = assignment
        .starter
        .blanked
        .iter()
        .filter_map(place)
        .collect();
    let listings = |indices: &BTreeSet<usize>| {
        let listed = indices.iter().filter_map(|at| {
            let mut entries = starter.entries.iter();
            Some(Listed {
                entry: entries.find(|entry| entry.is_same_item(&solution.entries[*at]))?,
                remarks: bodies[at].hints.clone(),
            })
        });
        listing::of_functions(&listed.collect::<Vec<_>>(), &assignment.origins)
    };

    let mut unwritten: BTreeSet<usize> = bodies.keys().copied().collect();
    let visible = assignment
        .rubric
        .lines
        .iter()
        .filter(|line| !line.is_hidden());
    let mut waiting: Vec<(&Line, BTreeSet<usize>)> = visible
        .filter_map(|line| Some((&**line, solution.reached_by_test(line.test()?))))
        .collect();

    let mut steps = Vec::new();
    loop {
        let lacks = waiting.iter().map(|(_, reached)| reached & &unwritten);
        let Some(next) = lacks
            .filter(|lack| !lack.is_empty())
            .min_by_key(BTreeSet::len)
        else {
            break;
        };
        unwritten = &unwritten - &next;
        let done = waiting.extract_if(.., |(_, reached)| reached.is_disjoint(&unwritten));
        steps.push(Step {
            listings: listings(&next),
            tests: done.map(|(line, _)| line).collect(),
        });
    }
    if !unwritten.is_empty() {
        steps.push(Step {
            listings: listings(&unwritten),
            tests: Vec::new(),
        });
    }
    Ok(steps)
}
