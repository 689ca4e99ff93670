//! The five games. They share a random generator and the terminal code, but no rules.
//!
//! In each game, the rules take commands and return events. Screens, logs, simulations and tests
//! only read those events.

pub mod dungeon;
pub mod frogger;
pub mod impact;
pub mod league;
pub mod reality;
pub mod terminal;

/// The generator behind every `--seed`.
///
/// It is one specific algorithm, unlike `StdRng`, so that a seed plays the same game on every
/// platform and in every release.
pub type Dice = rand::rngs::Xoshiro256PlusPlus;
