//! The rules of `penguin frogger`.
