//! Checks that the source follows the table in `docs/architecture.md`.

#![cfg(feature = "cli")]

mod paths;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use paths::{is_within, named_in};

const GAMES: [&str; 5] = ["impact", "league", "dungeon", "reality", "frogger"];

/// What rules must not use: terminals, files, clocks, and random generators that were not passed
/// in.
const OUTSIDE_WORLD: [&str; 21] = [
    "anstream",
    "anstyle",
    "ratatui",
    "crate::games::terminal",
    "std::env",
    "std::fs",
    "std::io",
    "std::net",
    "std::process",
    "std::thread",
    "std::time",
    "jiff",
    "dbg!",
    "eprint!",
    "eprintln!",
    "print!",
    "println!",
    "rand::make_rng",
    "rand::random",
    "rand::rng",
    "rand::rngs",
];

#[test]
fn each_part_names_only_the_parts_that_it_may_use() {
    check_uses("penguin", &[]);
    check_uses("support", &[]);
    check_uses("uml", &["support"]);
    check_uses("java", &["support", "uml"]);
    check_uses("exam", &["scaffold", "support", "uml"]);
    check_uses("port", &["java", "scaffold", "support", "uml"]);
    check_uses("practice", &["scaffold"]);
    check_uses("scaffold", &[]);
    check_uses("games::terminal", &[]);
    for game in GAMES {
        let mut allowed = vec!["games::terminal", "games::Dice"];
        allowed.extend((game == "impact").then_some("penguin"));
        check_uses(&format!("games::{game}"), &allowed);
    }
}

#[test]
fn each_stage_of_the_port_names_only_what_it_may_use() {
    let check = |stage: &str, stages: &[&str], parts: &[&str]| {
        let stages: Vec<String> = stages.iter().map(|name| format!("port::{name}")).collect();
        let allowed: Vec<&str> = stages.iter().map(String::as_str).collect();
        check_uses(&format!("port::{stage}"), &[&allowed, parts].concat());
    };
    let places_in_java = ["ir::ClassId", "ir::MethodId", "ir::Origin"];
    let quoting = ["excerpt", "text_of"];
    check("ir", &["library"], &["java::program"]);
    check("typing", &["ir", "library", "tests::java_text"], &["java"]);
    let for_desugar = ["analysis", "ir", "library", "tests::java_text"];
    check("desugar", &for_desugar, &[]);
    check(
        "analysis",
        &["ir", "library", "desugar::desugar", "tests::java_text"],
        &[],
    );
    let for_lower = [["analysis", "ir", "library", "rust"].as_slice(), &quoting].concat();
    check("lower", &for_lower, &["java::program::Program"]);
    check("rust", &places_in_java, &["support::printable"]);
    check("tidy", &["rust"], &[]);
    check(
        "package",
        &["Project", "analysis::names", "ir", "rust"],
        &["scaffold::cargo"],
    );
}

#[test]
fn no_stage_before_the_package_prints_or_parses_rust() {
    for stage in ["ir", "typing", "desugar", "analysis", "lower"] {
        for file in files_of(&format!("port::{stage}")) {
            let is_about_text = |path: &&String| {
                let mut names = path.split("::");
                names.any(|name| ["printer", "syn", "proc_macro2", "quote"].contains(&name))
            };
            let found: Vec<&String> = file.paths.iter().filter(is_about_text).collect();
            assert!(found.is_empty(), "{} uses {found:?}", file.module);
        }
    }
}

#[test]
fn the_port_knows_no_tree_sitter() {
    for file in files_of("port") {
        let found = reaching(&file.paths, &["tree_sitter", "tree_sitter_java_orchard"]);
        assert!(found.is_empty(), "{} uses {found:?}", file.module);
    }
}

#[test]
fn every_game_has_the_same_shape() {
    for game in GAMES {
        let prefix = format!("crate::games::{game}::");
        let files = files_of(&format!("games::{game}"));
        let inner = files
            .iter()
            .filter_map(|file| file.module.strip_prefix(&prefix));
        let mut parts: BTreeSet<_> = inner.filter_map(|path| path.split("::").next()).collect();
        parts.remove("simulation");
        assert_eq!(
            parts.into_iter().collect::<Vec<_>>(),
            ["rules", "tests", "view"],
            "{game}"
        );
    }
}

#[test]
fn rules_and_simulations_know_no_view_terminal_file_or_clock() {
    for game in GAMES {
        let [view, simulation] =
            ["view", "simulation"].map(|part| format!("crate::games::{game}::{part}"));
        for file in files_of(&format!("games::{game}")) {
            let mut forbidden = Vec::from(OUTSIDE_WORLD);
            if is_within(&file.module, &format!("crate::games::{game}::rules")) {
                forbidden.extend([view.as_str(), &simulation]);
            } else if file.module == simulation {
                forbidden.push(&view);
            } else {
                continue;
            }
            let found = reaching(&file.paths, &forbidden);
            assert!(found.is_empty(), "{} uses {found:?}", file.module);
        }
    }
}

#[test]
fn no_way_of_writing_a_path_hides_it() {
    let check = |code: &str, expected: &[&str]| {
        let paths = named_in(code, "crate::games::league::rules::game");
        assert_eq!(reaching(&paths, &OUTSIDE_WORLD), expected, "{code}");
    };
    check(
        "use std::{fs, fmt, io::{self, Write as W}};",
        &["std::fs", "std::io", "std::io::Write"],
    );
    check(
        "fn f() { ::std::time::Instant::now(); }",
        &["std::time::Instant::now"],
    );
    check("struct S(Vec<std::fs::File>);", &["std::fs::File"]);
    check(
        "fn f() { format!(\"{:?}\", [std::env::args()]); }",
        &["std::env::args"],
    );
    check("fn f() { println!(); }", &["println!"]);
    check("use std as standard; use rand::*;", &["std", "rand"]);
    check(
        "use super::super::super::terminal::run;",
        &["crate::games::terminal::run"],
    );
    check(
        "mod m { use super::super::super::super::terminal; }",
        &["crate::games::terminal"],
    );
    check(
        "/// std::fs\npub(crate) const S: &str = \"std::io\"; use std::iter;",
        &[],
    );
}

/// The paths that are inside something forbidden, or that import a module which holds it.
fn reaching<'a>(paths: &'a [String], forbidden: &[&str]) -> Vec<&'a str> {
    let reaches = |path: &&str| {
        forbidden
            .iter()
            .any(|item| is_within(path, item) || is_within(item, path))
    };
    paths.iter().map(String::as_str).filter(reaches).collect()
}

/// Asserts that `part` names nothing of the crate but itself and the `allowed` parts.
#[track_caller]
fn check_uses(part: &str, allowed: &[&str]) {
    let is_allowed = |path: &str| {
        let mut parts = allowed.iter().chain([&part]);
        !is_within(path, "crate") || parts.any(|part| is_within(path, &format!("crate::{part}")))
    };
    for file in files_of(part) {
        for path in &file.paths {
            assert!(is_allowed(path), "{} uses {path}", file.module);
        }
    }
}

struct SourceFile {
    module: String,
    paths: Vec<String>,
}

/// The Rust files of a module that is a folder of `src`.
fn files_of(part: &str) -> Vec<SourceFile> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |file: PathBuf| {
        let relative = file.strip_prefix(&source).unwrap().with_extension("");
        let names = relative
            .iter()
            .map(|name| name.to_str().unwrap())
            .filter(|&name| name != "mod");
        let module = ["crate"]
            .into_iter()
            .chain(names)
            .collect::<Vec<_>>()
            .join("::");
        let paths = named_in(&fs::read_to_string(&file).unwrap(), &module);
        SourceFile { module, paths }
    };
    let entries = WalkDir::new(source.join(part.replace("::", "/")))
        .into_iter()
        .map(Result::unwrap);
    entries
        .map(|entry| entry.into_path())
        .filter(|file| file.extension().is_some_and(|extension| extension == "rs"))
        .map(read)
        .collect()
}
