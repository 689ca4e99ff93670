//! The two ways to see a game: the course's output, and a replay.

pub mod magician;
pub mod screen;
