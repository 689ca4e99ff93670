//! The limits on a game's length.
//!
//! A small file can ask for a huge amount of work, because every pair of heroes on a cell fights,
//! and an angel meets every hero on its cell. The limits also keep every level, factor and damage
//! far below the point where it would overflow.

/// How many fights a game may have. Each other kind of [`Work`] has the same limit.
pub const LIMIT: u32 = 10_000_000;

/// What a game has used of its limits.
#[derive(Debug, Clone)]
pub struct Budget {
    limit: u32,
    spent: [u32; 3],
}

impl Budget {
    pub fn new(limit: u32) -> Self {
        Self {
            limit,
            spent: [0; 3],
        }
    }

    /// Counts one piece of `work`, or fails if the limit has been reached.
    pub fn spend(&mut self, work: Work) -> Result<(), OverBudget> {
        let (limit, spent) = (self.limit, &mut self.spent[work as usize]);
        if *spent == limit {
            return Err(OverBudget { work, limit });
        }
        *spent += 1;
        Ok(())
    }
}

/// The kinds of work that a small input file can cause in very large amounts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Work {
    Fight,
    /// An angel finds a hero on its cell, whether or not it touches that hero.
    Meeting,
    LevelUp,
}

/// Why a game was stopped.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the game passes the limit of {limit} {}", match work {
    Work::Fight => "fights; heroes on one cell fight in all pairs, so spread them out",
    Work::Meeting => "meetings of an angel and a hero; use fewer angels, or spread the heroes out",
    Work::LevelUp => "levels gained; use fewer angels or rounds",
})]
pub struct OverBudget {
    work: Work,
    limit: u32,
}
