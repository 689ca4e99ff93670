//! The two ways to watch a game, and the words that they share.

mod log;
pub mod plain;
pub mod screen;
mod sheet;
