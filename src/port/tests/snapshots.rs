//! Pins the whole port of each coursework and each trap, so that every change shows as a diff.
//!
//! A snapshot is the first draft, formatted by rustfmt. It has no `#[expect]`, because the lints change
//! from one release of Rust to the next.

use std::fmt::Write;
use std::fs;

use expect_test::expect_file;

use super::{COURSEWORKS, drafted, in_tests, read};
use crate::port::package::Files;

#[test]
#[ignore = "needs rustfmt"]
fn the_courseworks() {
    for name in COURSEWORKS {
        check("java/courseworks", name);
    }
}

#[test]
#[ignore = "needs rustfmt"]
fn the_traps() {
    for trap in fs::read_dir(in_tests("port/traps")).unwrap() {
        check("port/traps", trap.unwrap().file_name().to_str().unwrap());
    }
}

fn check(folder: &str, name: &str) {
    let project = read(&in_tests(folder).join(name));
    let draft = drafted(&project);
    let snapshot = in_tests(&format!("port/snapshots/{name}.txt"));
    expect_file![snapshot].assert_eq(&listing(&draft.package.formatted().unwrap().files));
}

/// All the files as one text. The helpers are copied from our own source, so only the first line of
/// each is shown.
fn listing(files: &Files) -> String {
    let mut listing = String::new();
    for (path, text) in files {
        writeln!(listing, "==== {path}").unwrap();
        let is_shown = |line: &&str| path != "src/java.rs" || line.starts_with(char::is_lowercase);
        for line in text.lines().filter(is_shown) {
            writeln!(listing, "{line}").unwrap();
        }
    }
    listing
}
