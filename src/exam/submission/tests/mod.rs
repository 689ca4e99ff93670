mod classes;
mod faults;
mod names;
mod platforms;
mod projects;

use std::fs;
use std::io::{Cursor, Write};

use expect_test::Expect;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Search, Submission};
use crate::exam::tests::EXAM;

type Tree = Vec<(String, Vec<u8>)>;

/// Empty files at these paths, which are separated by commas.
fn tree(paths: &str) -> Tree {
    paths
        .split(", ")
        .map(|path| (path.to_owned(), Vec::new()))
        .collect()
}

/// A zip called `name` that holds `files`.
fn zip(name: &str, files: Tree) -> Tree {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        let options = SimpleFileOptions::default();
        match path.split_once(" -> ") {
            Some((link, target)) => zip.add_symlink(link, target, options).unwrap(),
            None => zip.start_file(path, options).unwrap(),
        }
        if !bytes.is_empty() {
            zip.write_all(&bytes).unwrap();
        }
    }
    vec![(name.to_owned(), zip.finish().unwrap().into_inner())]
}

fn answer(name: &str) -> Tree {
    zip(name, tree("src/penguin/mod.rs"))
}

/// Describes what is found in the file or folder at the top of `files`.
fn found(files: &Tree) -> String {
    found_in(files, &[files[0].0.split('/').next().unwrap()])
}

/// Writes `files`, and describes what is found in `paths`.
fn found_in(files: &Tree, paths: &[&str]) -> String {
    let root = tempfile::tempdir().unwrap();
    for (path, bytes) in files {
        let path = root.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let paths: Vec<_> = paths.iter().map(|path| root.path().join(path)).collect();
    let found = Search::new(&EXAM.shape).find(&paths).unwrap();
    let warnings = found.warnings.iter().map(|warning| format!("{warning}\n"));
    let text: String = found
        .submissions
        .iter()
        .map(describe)
        .chain(warnings)
        .collect();
    let root = format!("{}/", root.path().display()).replace(std::path::MAIN_SEPARATOR, "/");
    text.replace(&root, "")
}

fn describe(submission: &Submission) -> String {
    let outcome = match &submission.files {
        Ok(files) => files
            .iter()
            .map(|(path, _)| path)
            .collect::<Vec<_>>()
            .join(" "),
        Err(problem) => format!("{}: {problem}", problem.status.label()),
    };
    format!("{}: {outcome}\n", submission.id)
}

fn check(parts: &[Tree], expected: Expect) {
    expected.assert_eq(&found(&parts.concat()));
}

/// The ids that are found in the file or folder at the top of `parts`, separated by commas.
fn ids(parts: &[Tree]) -> String {
    let found = found(&parts.concat());
    let rows = found.lines().filter(|line| !line.starts_with("left out"));
    let ids: Vec<&str> = rows
        .filter_map(|row| Some(row.split_once(": ")?.0))
        .collect();
    ids.join(", ")
}

/// An answer at each of these paths, which are separated by commas.
fn answers(paths: &str) -> Tree {
    let at = |path: &str| match path.strip_suffix('/') {
        Some(folder) => tree(&format!("{folder}/src/penguin/mod.rs")),
        None => answer(path),
    };
    paths.split(", ").flat_map(at).collect()
}
