//! The points and the time of one game. Neither affects the other rules.

use super::level::Level;

pub const TICKS_PER_SECOND: u32 = 20;

const POINTS_FOR_A_ROW: u32 = 10;
/// This is multiplied by the number of the level.
const POINTS_FOR_CROSSING: u32 = 200;
const POINTS_FOR_A_LIFE: u32 = 100;
/// The points for each second by which a crossing is faster than `PAR_SECONDS`.
const POINTS_FOR_A_SECOND: u32 = 5;
const PAR_SECONDS: u32 = 90;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Score {
    /// The most rows from the start that a frog has reached alive in this game.
    rows: u32,
    ticks: u32,
    bonus: u32,
}

impl Score {
    pub fn points(self) -> u32 {
        self.rows * POINTS_FOR_A_ROW + self.bonus
    }

    pub fn seconds(self) -> u32 {
        self.ticks / TICKS_PER_SECOND
    }

    pub(super) fn tick(&mut self) {
        self.ticks += 1;
    }

    /// Notes that the frog is alive `rows` from the start. A row earns its points only once.
    pub(super) fn reach(&mut self, rows: u32) {
        self.rows = self.rows.max(rows);
    }

    pub(super) fn cross(&mut self, level: Level, lives: u8) {
        self.bonus = u32::from(level.number()) * POINTS_FOR_CROSSING
            + u32::from(lives) * POINTS_FOR_A_LIFE
            + PAR_SECONDS.saturating_sub(self.seconds()) * POINTS_FOR_A_SECOND;
    }
}
