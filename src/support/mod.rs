//! Small tools that every part may use. They know nothing of the rest of the crate, and `build.rs`
//! includes them by path.

#![cfg_attr(
    all(library, not(feature = "cli")),
    allow(dead_code, reason = "some tools serve only the program")
)]

pub mod files;
pub mod lexer;
pub mod nesting;
pub mod parallel;
pub mod printable;
pub mod text;
