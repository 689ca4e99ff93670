//! The rules of `penguin exam`.
