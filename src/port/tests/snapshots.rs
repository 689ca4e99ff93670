//! Pins the whole port of each coursework and each trap, so that every change shows as a diff.
//!
//! A snapshot is the first draft, formatted by rustfmt. It is taken before clippy's advice is
//! followed, because that advice changes from one release of Rust to the next.

use std::fmt::Write;
use std::fs;

use expect_test::expect_file;

use super::{COURSEWORKS, drafted, in_tests, read};
use crate::port::package::Files;
use crate::scaffold::cargo::{output_of, rust_tool};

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
    expect_file![snapshot].assert_eq(&listing(&formatted(draft.package.files)));
}

fn formatted(mut files: Files) -> Files {
    let folder = tempfile::tempdir().unwrap();
    files.insert("rustfmt.toml".to_owned(), String::new());
    for (path, text) in &files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    files.remove("rustfmt.toml");
    let sources = files.keys().filter(|path| path.ends_with(".rs"));
    let mut rustfmt = rust_tool("rustfmt", folder.path());
    output_of(rustfmt.args(["--edition", "2024"]).args(sources)).unwrap();
    for (path, text) in &mut files {
        *text = fs::read_to_string(folder.path().join(path)).unwrap();
    }
    files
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
