//! Dungeon: four heroes fight through five levels of skeletons, in battles that play themselves.
//!
//! [`rules::model`] is the class hierarchy, the rest of [`rules`] plays it, and [`view`] shows it.
//!
//! The Java program has five singletons. Here, those that change are ordinary values that are
//! passed to the code that needs them, so that a seed replays a game. The one that never changes is
//! still a `static`: [`rules::gear_file::built_in`].

pub mod rules;
pub mod simulation;
#[cfg(test)]
mod tests;
pub mod view;
