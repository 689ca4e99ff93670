//! The last chapter quotes what `penguin port` really writes.

use std::fs;

use tempfile::TempDir;

use crate::page::Page;
use crate::support::{penguin, run};

#[test]
fn the_quoted_port_is_the_real_one() {
    let page = Page::of_guide("19-porting.md");
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("Main.java"), &page.blocks[0].code).unwrap();
    let mut port = penguin(&["port", "Main.java", "-o", "sleds"]);
    run(port.current_dir(&folder), "").success();

    let read = |path| fs::read_to_string(folder.path().join("sleds").join(path)).unwrap();
    let written = ["src/main_class.rs", "src/shed.rs", "src/sled.rs"]
        .map(read)
        .concat();
    let without_space = |code: &str| String::from_iter(code.split_whitespace());
    let quotes = Vec::from_iter(page.blocks.iter().filter(|it| it.info == "rust,ignore"));
    assert_eq!(quotes.len(), 3);
    for quote in quotes {
        let is_there = without_space(&written).contains(&without_space(&quote.code));
        assert!(is_there, "{}\nis not in\n{written}", quote.code);
    }
    assert!(read("README.md").contains("a second reference to one is made (Main.java:25)"));
}
