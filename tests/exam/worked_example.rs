//! Runs the worked example of `docs/grading.md`, block by block.

use std::fs;
use std::path::Path;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use walkdir::WalkDir;

use crate::room::Room;
use crate::support::{penguin, run};

const PAGE: &str = include_str!("../../docs/grading.md");

#[test]
fn a_java_lab_goes_the_whole_way() {
    let (room, mut output) = (Room::new(), String::new());
    copy(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/java/courseworks/laundry"),
        &room.path("Laundry-java"),
    );

    let blocks = blocks(PAGE.split("\n## ").nth(1).unwrap());
    assert!(blocks.iter().any(|(kind, _)| kind == "text"));
    for (kind, text) in blocks {
        match kind.split_once(' ').unwrap_or((&kind, "")) {
            ("sh", _) => {
                for line in text.replace("\\\n", " ").lines() {
                    output = command(&room, "", line);
                }
                if text.contains("exam new") {
                    hand_in(&room);
                }
            }
            ("diff", file) => {
                for change in text.trim_end().split("\n\n") {
                    let side = |mark| {
                        change
                            .lines()
                            .filter_map(|it| it.strip_prefix(mark))
                            .collect::<Vec<_>>()
                            .join("\n")
                    };
                    room.edit(file, &side('-'), &side('+'));
                }
            }
            ("csv", file) => fs::write(room.path(file), text).unwrap(),
            _ => assert_eq!(output, text),
        }
    }
    assert!(room.read("feedback/6502.html").contains("Clear names"));
}

/// Three students start from the handout. The first is right, the second calculates a wrong price,
/// and the third has a type error.
fn hand_in(room: &Room) {
    fs::create_dir(room.path("class")).unwrap();
    for (id, old, new) in [
        ("6501", "", ""),
        ("6502", "* 3 / 2", "/ 2 * 3"),
        ("6503", "* 3 / 2", "* 1.5"),
    ] {
        copy(&room.path("handout"), &room.path(id));
        copy(&room.path("laundry/src"), &room.path(&format!("{id}/src")));
        room.edit(&format!("{id}/src/order/express_order.rs"), old, new);
        command(
            room,
            "class",
            &format!("penguin exam pack ../{id} --id {id}"),
        );
    }
}

fn command(room: &Room, folder: &str, line: &str) -> String {
    let words = line.split('#').next().unwrap().split_whitespace();
    let mut command = penguin(&words.skip(1).collect::<Vec<_>>());
    command
        .current_dir(room.path(folder))
        .env("XDG_CACHE_HOME", room.path("cache"));
    run(&mut command, "").success()
}

/// What follows the opening fence of each block, and its text.
fn blocks(markdown: &str) -> Vec<(String, String)> {
    let events: Vec<_> = Parser::new(markdown).collect();
    let block = |pair: &[Event<'_>]| match pair {
        [
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))),
            Event::Text(text),
        ] => Some((kind.to_string(), text.to_string())),
        _ => None,
    };
    events.windows(2).filter_map(block).collect()
}

fn copy(from: &Path, to: &Path) {
    for entry in WalkDir::new(from).into_iter().map(Result::unwrap) {
        let place = to.join(entry.path().strip_prefix(from).unwrap());
        match entry.file_type().is_dir() {
            true => fs::create_dir_all(place).unwrap(),
            false => _ = fs::copy(entry.path(), place).unwrap(),
        }
    }
}
