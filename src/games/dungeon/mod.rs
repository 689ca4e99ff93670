//! Dungeon: four heroes fight through five levels of skeletons, in battles that play themselves.
//!
//! [`model`] is the class hierarchy, `battle` and `game` are the rules, and [`view`] shows them.
//!
//! The Java has five singletons. Those that change are values here, passed to whoever needs them,
//! so that a seed replays a game. The one that never changes is still a `static`:
//! [`gear_file::built_in`].

mod battle;
mod config;
mod event;
mod game;
pub mod gear_file;
pub mod model;
pub mod simulation;
#[cfg(test)]
mod tests;
pub mod view;

pub use game::{Game, Rules};
