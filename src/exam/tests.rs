use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use syn::Item;

use super::grade::{printable, printable_name};
use super::handout::{ANSWERS, GIVEN, MODULE, TESTS};
use super::rubric::{self, Line, RUBRIC, Suite};

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn items(path: &str) -> Vec<Item> {
    let source = fs::read_to_string(project(path)).unwrap();
    syn::parse_file(&source).unwrap().items
}

/// The `#[test]` functions among `items`, in the module `prefix` of `tests/rubric` and below it.
fn tests_in(prefix: &str, among: Vec<Item>) -> Vec<String> {
    let tests = among.into_iter().flat_map(|item| match item {
        Item::Fn(test) if test.attrs.iter().any(|attr| attr.path().is_ident("test")) => {
            vec![format!("{prefix}{}", test.sig.ident)]
        }
        Item::Mod(module) => {
            let inside = match module.content {
                Some((_, inside)) => inside,
                None => items(&format!("tests/rubric/{}.rs", module.ident)),
            };
            tests_in(&format!("{prefix}{}::", module.ident), inside)
        }
        _ => Vec::new(),
    });
    tests.collect()
}

#[test]
fn the_table_of_points_lists_exactly_the_tests_of_the_rubric() {
    let mut real = tests_in("", items("tests/rubric/main.rs"));
    let mut table: Vec<String> = RUBRIC.iter().map(Line::path).collect();
    real.sort();
    table.sort();
    assert_eq!(table, real);
}

#[test]
fn the_points_are_the_exams() {
    let points = |suite| {
        let lines = RUBRIC.iter().filter(|line| line.suite == suite);
        lines.map(|line| line.points).sum::<u32>()
    };
    let suites = [
        Suite::Penguin,
        Suite::Fighter,
        Suite::Elemental,
        Suite::Diagram,
    ];
    assert_eq!(suites.map(points), [12, 10, 14, 2]);
    assert_eq!([0, 19, 37, 38].map(rubric::mark), [0.0, 2.5, 4.87, 5.0]);
}

#[test]
fn every_file_of_the_hierarchy_and_the_rubric_is_embedded() {
    let sources = [MODULE]
        .into_iter()
        .chain(GIVEN)
        .chain(ANSWERS)
        .chain(TESTS);
    let embedded: BTreeSet<PathBuf> = sources.map(|source| project(source.path)).collect();
    let on_disk: BTreeSet<PathBuf> = ["src/penguin", "tests/rubric"]
        .iter()
        .flat_map(|folder| fs::read_dir(project(folder)).unwrap())
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|kind| kind == "rs"))
        .collect();
    assert_eq!(embedded, on_disk);
}

#[test]
fn a_strangers_text_cannot_drive_a_terminal() {
    assert_eq!(
        printable("\x1b[2Jก\r\n\u{202e}b\n"),
        "\\u{1b}[2Jก\\r\n\\u{202e}b"
    );
    assert_eq!(printable_name("a\nb"), "a\\nb");
    assert_eq!(printable(&"é".repeat(5000)).chars().count(), 2003);
}
