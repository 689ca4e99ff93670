//! The two ways to play a game.

pub mod plain;
pub mod screen;

// In the exam's starter, `plain` is in the same module as the rules. This import lets it use the
// same `super::` paths here.
use super::rules::{Game, battle, event};
