//! The pages quote what `penguin port` really writes.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::page::{Page, ROOT};
use crate::support::{penguin, run};

#[test]
fn the_last_chapter_quotes_the_real_port() {
    let ported = check_quotes(&Page::of_guide("19-porting.md"), "Main.java", 3);
    let readme = fs::read_to_string(ported.path().join("ported/README.md")).unwrap();
    assert_eq!(readme.matches("It is plain.").count(), 2, "{readme}");
}

#[test]
fn the_readme_quotes_the_real_port() {
    let path = Path::new(ROOT).join("README.md");
    check_quotes(
        &Page::parse(&path, &fs::read_to_string(&path).unwrap()),
        "Penguins.java",
        3,
    );
}

/// Ports the page's first Java as `file`. Each block marked `rust,ignore` must be in the result.
fn check_quotes(page: &Page, file: &str, count: usize) -> TempDir {
    let folder = TempDir::new().unwrap();
    let java = page.blocks.iter().find(|it| it.info.starts_with("java"));
    fs::write(folder.path().join(file), &java.unwrap().code).unwrap();
    run(
        penguin(&["port", file, "-o", "ported"]).current_dir(&folder),
        "",
    )
    .success();

    let sources = fs::read_dir(folder.path().join("ported/src")).unwrap();
    let written: String = sources
        .map(|it| fs::read_to_string(it.unwrap().path()).unwrap())
        .collect();
    let without_space = |code: &str| code.split_whitespace().collect::<String>();
    let quotes: Vec<_> = page
        .blocks
        .iter()
        .filter(|it| it.info == "rust,ignore")
        .collect();
    assert_eq!(quotes.len(), count);
    for quote in quotes {
        let is_there = without_space(&written).contains(&without_space(&quote.code));
        assert!(is_there, "{}\nis not in\n{written}", quote.code);
    }
    folder
}
