//! Any bytes as a Java file, for a diagram.

#![no_main]

use penguin_fuzz::{check, with_file};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(with_file("Main.java", bytes, penguin_impact::java::read));
});
