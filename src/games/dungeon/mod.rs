//! Dungeon: four heroes fight through five levels of skeletons, in battles that play themselves.
//!
//! [`rules::model`] is the class hierarchy, the rest of [`rules`] plays it, and [`view`] shows it.
//!
//! The Java has five singletons. Those that change are values here, passed to whoever needs them,
//! so that a seed replays a game. The one that never changes is still a `static`:
//! [`rules::gear_file::built_in`].

pub mod rules;
pub mod simulation;
#[cfg(test)]
mod tests;
pub mod view;
