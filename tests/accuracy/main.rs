//! Measures the figures of accuracy in `docs/performance.md`, and fails below their targets.
//!
//! `cargo test --test accuracy -- --ignored --nocapture` prints them. The diagrams are compared
//! with what rustdoc and javac say of the same source.

#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

mod courseworks;
mod facts;
mod javac;
mod rustdoc;
