//! Penguin Impact: the exam's turn-based game, played by the penguins of [`crate::penguin`].
//!
//! The exam's starter carries `view::plain` and the `rules`, except `random`, to play the game on a
//! learner's own penguins. So those files use only `penguin`, std and each other.

pub mod rules;
pub mod simulation;
#[cfg(test)]
mod tests;
pub mod view;
