//! The source of a ported crate's module `java`: what Rust's library does differently from Java's.
//!
//! A crate gets only the items that it uses. Here they are compiled only so that clippy sees them.

pub mod collections;
pub mod control;
pub mod formats;
pub mod hashes;
pub mod input;
pub mod iterators;
pub mod maps;
pub mod numbers;
pub mod output;
pub mod patterns;
pub mod random;
pub mod sets;
pub mod text;
