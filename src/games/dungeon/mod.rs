//! The rules of `penguin dungeon`.
