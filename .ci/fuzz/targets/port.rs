//! Any bytes as a Java file, for `penguin port`. It stops before cargo would check the result.

#![no_main]

use penguin_fuzz::with_file;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Java that does not parse is refused, and that is no fault.
    let _ = with_file("Main.java", bytes, penguin_impact::draft_port);
});
