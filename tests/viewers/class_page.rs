//! The page about a class, and the pages of feedback.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::chromium::open_in_chromium;
use crate::support::{penguin, run};

const RUDE: &str = "<img src=x onerror=alert(1)></pre></details>";

/// Hands in the solution for the student `id`, with `rule` as the blow of a weak element.
fn hand_in(room: &Path, id: &str, rule: &str) {
    let answer = room.join(format!("class/{id}/src/penguin"));
    fs::create_dir_all(&answer).unwrap();
    let solution = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/penguin");
    for file in fs::read_dir(solution).unwrap().flatten() {
        let text = fs::read_to_string(file.path()).unwrap();
        fs::write(
            answer.join(file.file_name()),
            text.replace("self.pow() / 2", rule),
        )
        .unwrap();
    }
}

#[test]
#[ignore = "needs Chromium"]
fn each_page_says_what_matters_and_can_be_read_on_a_phone_and_in_the_dark() {
    let room = TempDir::new().unwrap();
    hand_in(room.path(), "6531234521", &format!("panic!({RUDE:?})"));
    hand_in(room.path(), "bo", "self.pow() / 3");
    hand_in(room.path(), "cy", "self.pow() / 3");
    hand_in(room.path(), "di", "self.pow() / two / 2.5");
    for command in [
        "new class/ed --bare",
        "grade class -o class.html --feedback .",
    ] {
        let args: Vec<&str> = command.split(' ').collect();
        run(penguin(&["exam"]).args(args).current_dir(&room), "").success();
    }

    let script = include_str!("class_page.js");
    let pages = "const PAGES = ['class.html', 'bo.html', 'di.html'];";
    let shown = open_in_chromium(
        room.path(),
        &format!("<body><script>{pages}{script}</script>"),
    );
    for expected in [
        "Penguin Impact: the class; themes: 2; faults: []; To look at | The same code | Code that does not compile | Untouched starters | Failed most |",
        "The same code\nbo, cy\n",
        "Untouched starters\n\ned\n",
        "the diagram grows: true",
        "+            Advantage::Weak => self.pow() / 3,",
        "Tests that did not run",
        RUDE,
        "Penguin Impact: feedback for bo; themes: 2; faults: []; Results",
        "This page is about the submission bo.",
        "   yours: 3\nexpected: 4\n",
        "Penguin Impact: feedback for di; themes: 2; faults: []; Your code does not compile",
        "it does not count",
    ] {
        assert!(shown.contains(expected), "no {expected:?} in {shown}");
    }
}
