//! Java class hierarchies, ported to Rust.
//!
//! - [`penguin`] is the hierarchy of the Penguin Impact exam. Read it first.

pub mod penguin;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod exam;
#[cfg(feature = "cli")]
mod games;
