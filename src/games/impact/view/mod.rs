//! The two ways to play a game.

pub mod plain;
pub mod screen;

// In the exam's starter, `plain` lies beside the rules. These give it the same neighbours here.
use super::rules::{Game, battle, event};
