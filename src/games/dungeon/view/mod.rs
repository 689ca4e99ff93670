//! The two ways to watch a game, and the words that they share.

pub(super) mod log;
mod panels;
pub mod plain;
pub mod screen;
pub(super) mod sheet;
