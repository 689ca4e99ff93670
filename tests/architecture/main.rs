//! Holds the source to the table in `docs/architecture.md`.

#![cfg(feature = "cli")]

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

const GAMES: [&str; 5] = ["impact", "league", "dungeon", "reality", "frogger"];

/// Files and folders of these names show a game or test it. The rest of a game is its rules.
const NOT_RULES: [&str; 6] = ["screen", "view", "watch", "plain", "magician", "tests"];

#[test]
fn each_part_names_only_the_parts_that_it_may_use() {
    check_imports("penguin", &[]);
    check_imports("uml", &["uml"]);
    check_imports("java", &["java", "uml"]);
    check_imports("exam", &["exam", "scaffold", "uml"]);
    check_imports("port", &["port", "java", "scaffold", "uml"]);
    check_imports("scaffold", &[]);
    check_imports("games/terminal", &["games::terminal"]);
    for game in GAMES {
        let own = format!("games::{game}");
        let hierarchy = if game == "impact" { "penguin" } else { &own };
        check_imports(
            &format!("games/{game}"),
            &[&own, hierarchy, "games::terminal", "games::Dice"],
        );
    }
}

#[test]
fn rules_know_no_terminal_file_or_clock() {
    for (file, code) in GAMES
        .iter()
        .flat_map(|game| code_in(&format!("games/{game}")))
    {
        let is_rules = !file
            .split(['/', '\\', '.'])
            .any(|part| NOT_RULES.contains(&part));
        for outside in [
            "ratatui",
            "terminal::",
            "std::fs",
            "std::io",
            "std::time",
            "make_rng",
        ] {
            assert!(
                !(is_rules && code.contains(outside)),
                "{file} uses {outside}"
            );
        }
    }
}

#[track_caller]
fn check_imports(folder: &str, allowed: &[&str]) {
    for (file, code) in code_in(folder) {
        for path in code.split("use crate::").skip(1) {
            let is_allowed = allowed.iter().any(|part| path.starts_with(part));
            assert!(
                is_allowed,
                "{file} uses crate::{}",
                path.lines().next().unwrap()
            );
        }
    }
}

/// The name of each Rust file below `src/folder`, and its lines that are not comments.
fn code_in(folder: &str) -> Vec<(String, String)> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let paths = WalkDir::new(source.join(folder))
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let read = |path: std::path::PathBuf| {
        let text = fs::read_to_string(&path).unwrap();
        let code: Vec<&str> = text
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"))
            .collect();
        (
            path.strip_prefix(&source).unwrap().display().to_string(),
            code.join("\n"),
        )
    };
    paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "rs"))
        .map(read)
        .collect()
}
