//! Who shares a cell with whom, found without comparing every pair of heroes.

use std::collections::HashMap;
use std::iter;

use super::hero::Hero;
use super::map::Cell;

/// For each cell, a linked list of the indices of the heroes on it, in rising order.
///
/// A `Vec` for each cell would hold the same data, but would allocate for each hero in each round.
pub struct Crowds {
    first: HashMap<Cell, usize>,
    next: Vec<Option<usize>>,
}

impl Crowds {
    /// Groups the `heroes` by cell, leaving out those for which `wanted` is false.
    pub fn of(heroes: &[Box<dyn Hero>], wanted: impl Fn(&dyn Hero) -> bool) -> Self {
        let mut first = HashMap::with_capacity(heroes.len());
        let mut next = vec![None; heroes.len()];
        for (index, hero) in heroes.iter().enumerate().rev() {
            if wanted(hero.as_ref()) {
                next[index] = first.insert(hero.cell(), index);
            }
        }
        Self { first, next }
    }

    /// The heroes on `cell`.
    pub fn on(&self, cell: Cell) -> impl Iterator<Item = usize> {
        self.chain(self.first.get(&cell).copied())
    }

    /// The heroes who share a cell with the hero at `index`, and come after it.
    pub fn after(&self, index: usize) -> impl Iterator<Item = usize> {
        self.chain(self.next[index])
    }

    fn chain(&self, start: Option<usize>) -> impl Iterator<Item = usize> {
        iter::successors(start, |&index| self.next[index])
    }
}
