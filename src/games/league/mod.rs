//! The rules of `penguin league`.
