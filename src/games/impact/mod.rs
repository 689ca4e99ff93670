//! Penguin Impact: the exam's turn-based game, played by the penguins of [`crate::penguin`].
//!
//! Everything but `random` and `screen` uses only `penguin` and std, because the exam's starter
//! carries those files to play the game on a learner's own penguins.

mod battle;
mod event;
mod game;
mod hint;
pub mod plain;
pub mod random;
pub mod screen;
pub mod team;
#[cfg(test)]
mod tests;

pub use game::Game;
