//! The source of a ported crate's module `java`: what Rust's library does differently from Java's.
//!
//! A crate gets only the items that it uses. Here they are compiled only so that clippy sees them.

pub mod collections;
pub mod control;
pub mod date_formats;
pub mod dates;
pub mod exceptions;
pub mod files;
pub mod formats;
pub mod hashes;
pub mod heaps;
pub mod input;
pub mod iterators;
pub mod maps;
pub mod numbers;
pub mod output;
pub mod times;

// This package lacks the dependencies of these, so only the ports in the tests compile them.
#[cfg(false)]
pub mod big_numbers;
#[cfg(false)]
pub mod patterns;
pub mod random;
pub mod sets;
pub mod text;
