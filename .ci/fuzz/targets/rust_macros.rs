//! The first line is the input of a macro, and the rest is the macro's rules.

#![no_main]

use penguin_fuzz::{check, with_file};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some((input, rules)) = text.split_once('\n') {
        let file = format!("macro_rules! m {{ {rules} }}\nm! {{ {input} }}");
        check(with_file("lib.rs", file.as_bytes(), |source| source.read()));
    }
});
