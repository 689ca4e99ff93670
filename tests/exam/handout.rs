//! What a teacher hands out, and what `check` says of it.

use std::fs;

use crate::answer::Answer;
use crate::room::Room;
use crate::small::{self, marks, right};
use crate::support::run;

#[test]
fn a_task_that_is_not_markdown_is_copied_and_linked() {
    let (room, pdf) = (small::room([]), b"%PDF-1.4\r\n\xe2\xe3\xcf\xd3");
    fs::write(room.path("lab/Lab 1.pdf"), pdf).unwrap();
    room.edit(
        "lab/assignment.toml",
        "[tests]",
        "task = 'Lab 1.pdf'\n[tests]",
    );
    room.exam("new handout --assignment lab").success();
    assert_eq!(fs::read(room.path("handout/Lab 1.pdf")).unwrap(), pdf);
    assert!(
        room.read("handout/README.md")
            .contains("[`Lab 1.pdf`](Lab%201.pdf)")
    );

    let graded = run(room.command("grade").current_dir(room.path("handout")), "");
    assert!(graded.stdout.contains("0/5 points") && !graded.stderr.contains("Lab 1.pdf"));
}

#[test]
fn a_students_copy_gives_a_mark_only_on_the_teachers_scale() {
    let room = small::room([]);
    room.edit("lab/assignment.toml", "[tests]", "scale = 4\n[tests]");
    let last_line = |handout: &str| {
        room.exam(&format!("new {handout} --assignment lab"))
            .success();
        right().save(&room.path(handout));
        let report = room
            .exam(&format!("grade {handout} --assignment {handout}"))
            .success();
        report.lines().last().unwrap().to_owned()
    };
    assert_eq!(last_line("hidden"), "5/5 points");
    room.edit("lab/assignment.toml", "hidden = true", "hidden = false");
    assert_eq!(last_line("visible"), "10/10 points, mark 4.00/4");
}

#[test]
fn check_finds_a_todo_that_a_right_answer_may_reach() {
    let room = small::room([]);
    room.edit(
        "lab/assignment.toml",
        "[tests]",
        "starter.to_write = ['double', 'halve']\n[tests]",
    );
    room.edit(
        "lab/src/lib.rs",
        "n / 2 }",
        "n / 2 }\npub fn rare() -> i32 { todo!() }",
    );
    room.exam("check lab").success();

    room.edit(
        "lab/src/lib.rs",
        "n * 2",
        "if n < 0 { rare() } else { n * 2 }",
    );
    let report = room.exam("check lab").stdout;
    assert!(
        report.contains("FAILED  the provided code is finished"),
        "{report}"
    );
    assert!(report.contains("src/lib.rs:3: a right answer may reach the `todo!()` in `rare`"));
}

#[test]
fn work_with_no_tests_is_compiled_and_marked_by_hand() {
    let program = |body| Answer::default().with("src/main.rs", format!("fn main() {{ {body} }}"));
    let room = Room::with_class([("al", program("println!()")), ("bo", program("oops"))]);
    let manifest = "[package]\nname = 'window'\nedition = '2021'";
    program("print!(\"hi\")")
        .with("Cargo.toml", manifest)
        .save(&room.path("lab"));
    assert!(room.exam("init lab").success().contains("marked by hand"));
    room.exam("check lab").success();
    room.exam("new handout --assignment lab").success();
    assert!(!room.read("handout/README.md").contains("cargo test"));

    room.write("marks.csv", "id,item,value,reason\nal,work,8,Tidy\n");
    let run = room.exam("grade class --assignment lab --adjust marks.csv --format json");
    assert_eq!(marks(&run), "bo ?, al 8");
    assert!(run.stdout.contains("cannot find value `oops`"));
}
