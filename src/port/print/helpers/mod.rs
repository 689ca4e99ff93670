//! The source of a ported crate's module `java`: what Rust's library does differently from Java's.
//!
//! A crate gets only the items that it uses. Here they are compiled only so that clippy sees them.

pub mod collections;
pub mod control;
pub mod input;
pub mod maps;
pub mod numbers;
pub mod patterns;
pub mod sets;
pub mod text;
