//! From a platform's download to its gradebook, and what is remembered between runs.

use std::fs::{self, File};

use expect_test::expect;
use walkdir::WalkDir;
use zip::ZipArchive;

use crate::lab::{self, solution};
use crate::room::Room;
use crate::support::{penguin, run};

const WORKSHEET: &str = "\
Identifier,Full name,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments
Participant 1,Al Ant,,90.00,Yes,-,-,
Participant 2,<i>Bo Bee,,90.00,Yes,-,-,
Participant 3,Cy Cat,,90.00,Yes,-,-,
Participant 4,Di Dog,,90.00,Yes,-,-,
";

fn moodle_class() -> Room {
    let room = lab::assignment();
    let rude = solution().edit_file(
        "src/lib.rs",
        "n * n",
        r#"panic!("<script>alert(1)</script>")"#,
    );
    let spaced = solution().edit_file("src/lib.rs", "    n * n\n", "\r\n\tn * n\r\n");
    solution().save(&room.path("class/Al Ant_1_assignsubmission_file/6501_word-stack.zip"));
    rude.save(&room.path("class/Bo Bee_2_assignsubmission_file/final.zip"));
    spaced.save(&room.path("class/Cy Cat_3_assignsubmission_file_6503_word-stack.zip"));
    fs::write(room.path("sheet.csv"), WORKSHEET).unwrap();
    room
}

#[test]
fn moodle_gets_its_worksheet_and_its_zip_of_feedback() {
    let room = moodle_class();
    let graded = room.exam("grade class --assignment lab --roster sheet.csv --format moodle -o marks.csv --feedback pages --unpack copies");
    assert_eq!(graded.success(), "");
    expect![[r#"
        Identifier,Full name,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments
        Participant 1,Al Ant,90.00,90.00,Yes,-,-,9/9 points.
        Participant 2,<i>Bo Bee,80.00,90.00,Yes,-,-,8/9 points. Failed: it::squares.
        Participant 3,Cy Cat,90.00,90.00,Yes,-,-,9/9 points.
        Participant 4,Di Dog,,90.00,Yes,-,-,
    "#]].assert_eq(&room.read("marks.csv").replace(['\r', '\u{feff}'], ""));

    let zip = ZipArchive::new(File::open(room.path("pages/moodle.zip")).unwrap()).unwrap();
    let names = zip.file_names().map(|name| format!("{}\n", name.unwrap()));
    expect![[r#"
        Al Ant_1_assignsubmission_file/feedback Participant 1.html
        Bo Bee_2_assignsubmission_file/feedback Participant 2.html
        Cy Cat_3_assignsubmission_file_feedback Participant 3.html
    "#]]
    .assert_eq(&names.into_iter().collect::<String>());
    assert!(
        !room
            .read("pages/Participant 1.html")
            .contains("Participant 3")
    );
    assert!(room.read("copies/6501/src/lib.rs").contains("n * n"));
    assert!(room.read("copies/_starter/src/lib.rs").contains("todo!"));
}

#[test]
fn the_class_page_keeps_students_text_as_text() {
    let room = moodle_class();
    room.exam("grade class --assignment lab --roster sheet.csv -o class.html")
        .success();
    let page = room.read("class.html");
    assert!(!page.contains("<script") && !page.contains("<i>"));
    assert!(page.contains("alert(1)") && page.contains("the same code as Participant 3"));
    assert_eq!(page.matches("<details>").count(), 4);
    assert_eq!(page.matches("data:image/png").count(), 3);
}

#[test]
fn a_bad_output_is_refused_before_any_grading() {
    let room = moodle_class();
    for (words, complaint) in [
        ("-o missing/marks.csv", "a folder that exists"),
        ("--roster sheet.csv -o sheet.csv", "would replace sheet.csv"),
        ("--format moodle", "Download grading worksheet"),
        ("--roster sheet.csv --format canvas", "Canvas's own sheet"),
        ("--unpack lab", "already has files"),
        ("none/*", "nothing matches none/*"),
    ] {
        let failure = room
            .exam(&format!("grade class --assignment lab {words}"))
            .failure();
        assert!(failure.contains(complaint), "{failure}");
    }
    assert_eq!(room.read("sheet.csv"), WORKSHEET);
}

#[test]
fn a_result_is_remembered_until_anything_that_decides_it_changes() {
    let room = lab::assignment();
    let now = r#"panic!("{:?}", std::time::SystemTime::now())"#;
    solution()
        .edit_file("src/model/stack.rs", "word.trim().to_owned()", now)
        .save(&room.path("al"));
    // The test's message includes the current time. So the message stays the same only if the test
    // did not run again.
    let message = |more: &[&str]| {
        let mut command = penguin(&["exam", "grade", "al", "--assignment", "lab"]);
        command
            .args(more)
            .current_dir(room.path(""))
            .env("XDG_CACHE_HOME", room.path("cache"));
        let report = run(&mut command, "").success();
        report
            .lines()
            .find(|line| line.contains("SystemTime"))
            .unwrap()
            .to_owned()
    };

    let mut seen = vec![message(&[])];
    room.edit("lab/assignment.toml", "points = 3", "points = 4");
    assert_eq!(message(&[]), seen[0]);

    let mut assert_is_new = |message| {
        assert!(!seen.contains(&message));
        seen.push(message);
    };
    assert_is_new(message(&["--fresh"]));
    room.edit("al/src/lib.rs", "n * n", "n.pow(2)");
    assert_is_new(message(&[]));
    room.edit("lab/tests/number.txt", "7", " 7");
    assert_is_new(message(&[]));
    for file in WalkDir::new(room.path("cache/penguin-impact/results")).min_depth(1) {
        fs::write(file.unwrap().path(), "{").unwrap();
    }
    assert_is_new(message(&[]));
}
