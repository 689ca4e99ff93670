//! Java class hierarchies, ported to Rust.
//!
//! - [`penguin`] is the hierarchy of the Penguin Impact exam. Read it first.
//! - [`guide`] teaches how it is built, to a reader who knows Java.
//! - [`uml`] draws the class diagram of any crate, and [`java`] reads a Java project for it.
//!
//! The games and the exam's tools belong to the `penguin` program, and are not an API. To read
//! their docs, run `cargo doc --document-private-items`.

#[cfg(feature = "cli")]
pub mod java;
pub mod penguin;
#[cfg(not(only_hierarchy))]
pub mod uml;

#[cfg(not(only_hierarchy))]
mod support;

#[cfg(any(doc, doctest))]
pub mod guide;

// Public only for `main.rs`.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod exam;
#[cfg(feature = "cli")]
mod games;
#[cfg(feature = "cli")]
mod port;
#[cfg(feature = "cli")]
mod practice;
#[cfg(feature = "cli")]
mod scaffold;

// Public only for the fuzz target.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use port::draft_port;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
mod readme {}
