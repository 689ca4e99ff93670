//! Any bytes as a Rust file. This reaches our lexer first, and then syn.

#![no_main]

use penguin_fuzz::{check, with_file};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(with_file("lib.rs", bytes, |source| source.read()));
});
