//! Keeps the docs true, beyond what doctests can see: outputs, errors, Java twins and links.
//!
//! In a page, a `text` block right after a Rust block is what that block prints, or the error that
//! it gives. A Java block prints the same as the Rust block after it.
//! `UPDATE_EXPECT=1 cargo test --test guide -- --ignored errors` rewrites the errors.

#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

mod examples;
mod links;
mod page;
mod porting;
mod practice;
