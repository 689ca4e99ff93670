//! The rules of `penguin reality`.
