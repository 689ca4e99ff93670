//! `penguin exam pack`

use std::fs::{self, File};

use expect_test::expect;
use zip::ZipArchive;

use crate::answer::Answer;
use crate::room::{Room, summary};

#[test]
fn a_finished_answer_packs_without_a_warning_and_earns_everything() {
    let room = Room::new();
    let answer = Answer::solution()
        .declaring("// todo!() is gone")
        .with("target/junk", "");
    answer.save(&room.path("exam"));

    let run = room.exam("pack exam --id 42");
    assert_eq!(run.stderr, "");
    assert_eq!(run.success(), "Wrote 42_Q3.zip\n");

    let zip = ZipArchive::new(File::open(room.path("42_Q3.zip")).unwrap()).unwrap();
    expect![[r#"
        src/penguin/advantage.rs
        src/penguin/base.rs
        src/penguin/elemental.rs
        src/penguin/fighter.rs
        src/penguin/mod.rs
        src/penguin/penguin_type.rs
        src/penguin/util.rs
        uml/penguin.png"#]]
    .assert_eq(
        &zip.file_names()
            .map(Result::unwrap)
            .collect::<Vec<_>>()
            .join("\n"),
    );
    assert_eq!(summary(&room.grade("42_Q3.zip")), "42: 38 ok\n");
}

#[test]
fn a_broken_answer_is_packed_with_warnings() {
    let room = Room::new();
    let answer = Answer::solution().edit("advantage", "-1,\n", "todo!(),,\n");
    answer.without("uml/penguin.png").save(&room.path("."));
    fs::write(room.path("42_Q3.zip"), "an earlier try").unwrap();

    let run = room.exam("pack --id 42");
    expect![[r#"
        warning: unfinished: 1 `todo!()` left, the first at src/penguin/advantage.rs:18
        warning: it does not compile for the grader, so its tests cannot run; leave `todo!()` in what is unfinished
        error: expected pattern, found `,`
          --> src/penguin/advantage.rs:18:40
           |
        18 |             Advantage::Weak => todo!(),,
           |                                        ^ expected pattern
        warning: the diagram earns nothing: there is no PNG or JPG in uml/ or src/penguin/. `cargo build` draws the diagram from your source, if `penguin` is installed.
        warning: it earns 0/38; `penguin exam grade` shows why
    "#]].assert_eq(&run.stderr);
    run.success();
    ZipArchive::new(File::open(room.path("42_Q3.zip")).unwrap()).unwrap();
}

#[test]
fn a_bad_id_or_folder_writes_nothing() {
    let room = Room::new();
    assert_eq!(room.exam("pack --id ../42").code, Some(2));
    assert_eq!(room.exam("pack --id 42_Q3.zip").code, Some(2));
    for placeholder in ["YOUR_ID", "your-id", "ID", "StudentID"] {
        let run = room.exam(&format!("pack --id {placeholder}"));
        assert!(run.stderr.contains("your own student id"), "{run:?}");
    }
    assert_eq!(room.exam("pack").code, Some(2));
    assert!(
        room.exam("pack --id 42")
            .failure()
            .contains("has no src/penguin")
    );
    assert_eq!(fs::read_dir(room.path(".")).unwrap().count(), 0);
}
