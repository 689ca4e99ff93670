//! The rules: two teams, their battle, and a hint that looks ahead.

pub mod battle;
pub mod event;
mod game;
pub mod hint;
pub mod random;
pub mod team;

pub use game::Game;
