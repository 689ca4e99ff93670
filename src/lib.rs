//! Java class hierarchies, ported to Rust.
//!
//! - [`penguin`] is the hierarchy of the Penguin Impact exam. Read it first.
//! - [`uml`] draws the class diagram of any crate.

pub mod penguin;
pub mod uml;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod exam;
#[cfg(feature = "cli")]
mod games;
