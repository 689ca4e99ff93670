//! With default settings, the grader gives no wrong mark and loses no file.

use std::fs;

use expect_test::expect;
use serde::Deserialize;

use crate::answer::Answer;
use crate::small::{self, half_right, marks, right, text_in};
use crate::support::run;

const GRADE: &str = "grade class --assignment lab";

#[derive(Deserialize)]
struct Gradescope {
    score: f64,
    output: String,
}

#[test]
fn undecided_rows_come_first_and_the_other_marks_are_still_written() {
    let room = small::room([
        ("6501/final.zip", right()),
        ("6502/6503_lab.zip", half_right()),
    ]);
    let grade = |more: &str| {
        room.exam(&format!(
            "{GRADE} --roster roster.csv --feedback pages{more}"
        ))
    };
    let report = grade("");
    expect![[r#"
        Undecided
          6502 (absent)
            class/6502/6503_lab.zip may be this student's; give that path the item `belongs to`
          6503 (absent)
            class/6502/6503_lab.zip may be this student's; give that path the item `belongs to`
          6503 (class/6502/6503_lab.zip)
            its path names 6502 and 6503; give its path the item `belongs to`

        id    name    points   mark  status
        6502  Bo Bee    0/10         absent
        6503  Cy Cat    0/10         absent
        6503            5/10         ok
        6501  Al Ant   10/10  10.00  ok

        1 submission with a mark, mean 10.0/10

        Failed most
            1 of 2  it::halves
    "#]]
    .assert_eq(&report.stdout);
    assert!(report.failure().contains("have no mark yet: 3"));

    assert!(
        grade(" -o class.html")
            .failure()
            .contains("class/6502/6503_lab.zip")
    );
    assert_eq!(
        room.read("class.html")
            .matches("give that path the item")
            .count(),
        2
    );
    assert!(room.path("pages/6501.html").exists() && !room.path("pages/6503.html").exists());

    room.write(
        "adjust.csv",
        "id,item,value,reason\n6502/6503_lab.zip,belongs to,6502,Asked",
    );
    let settled = grade(" --adjust adjust.csv --format json");
    assert_eq!(marks(&settled), "6501 10, 6502 5, 6503 0");
    settled.success();
}

#[test]
fn a_class_of_another_assignment_is_refused_and_nothing_is_written() {
    let other = || Answer::default().with("src/lib.rs", "pub struct Stack;");
    let room = small::room([("6501_lab.zip", other()), ("6502_lab.zip", other())]);
    room.write("marks.csv", "earlier marks");
    for words in ["grade class", GRADE, "grade class/6501_lab.zip"] {
        let refusal = room.exam(&format!(
            "{words} -o marks.csv --feedback pages --unpack copies"
        ));
        assert!(
            refusal
                .failure()
                .contains("name the right assignment with --assignment")
        );
    }
    assert_eq!(room.read("marks.csv"), "earlier marks");
    assert!(!room.path("pages").exists() && !room.path("copies").exists());
}

#[test]
fn the_rubric_never_comes_from_what_is_graded() {
    let room = small::room([("6501_lab.zip", right()), ("6502_lab.zip", half_right())]);
    room.exam("new handout --assignment lab").success();
    let inside = |folder, words| run(room.command(words).current_dir(room.path(folder)), "");

    for upload in [
        room.exam("grade lab --format gradescope"),
        inside("lab", "grade --format gradescope"),
    ] {
        assert_eq!(
            serde_json::from_str::<Gradescope>(&upload.stdout)
                .unwrap()
                .score,
            0.0
        );
        assert!(upload.failure().contains("--assignment"));
    }
    assert!(
        inside("handout", "grade ../class")
            .failure()
            .contains("is a starter")
    );
    assert_eq!(
        marks(&inside("lab", "grade ../class --format json")),
        "6501 10, 6502 5"
    );
}

#[test]
fn a_student_is_not_troubled_by_their_own_zips_or_the_courses_rules() {
    let room = small::room([]);
    room.append(
        "lab/assignment.toml",
        "[by_hand]\nstyle = 2\n[late]\ndeadline = 2026-03-02\npercent = 10",
    );
    room.exam("new mine --assignment lab").success();
    let inside = |words| run(room.command(words).current_dir(room.path("mine")), "").success();
    inside("pack --id 651");
    inside("pack --id 6501");
    right().save(&room.path("mine"));
    assert!(inside("grade").ends_with("5/5 points\n"));
}

#[test]
fn gradescope_gets_the_time_from_its_metadata_and_shows_no_hidden_total() {
    let room = small::room([]);
    half_right().save(&room.path("submission"));
    room.append(
        "lab/assignment.toml",
        "[late]\ndeadline = 2026-03-02 23:59:00-08:00\npercent = 20\nper = 'day'",
    );
    let grade = || {
        let run = room.exam("grade submission --assignment lab --format gradescope");
        let Gradescope { score, output } = serde_json::from_str(&run.stdout).unwrap();
        (run.code, score, output)
    };

    let metadata = r#"{ "created_at": "2026-03-03T09:10:00.1-08:00", "users": [USER] }"#;
    room.write(
        "submission/submission_metadata.json",
        &metadata.replace("03T", "01T").replace("USER", ""),
    );
    let (code, score, output) = grade();
    assert!(
        code == Some(1) && score == 0.0 && output.contains("not known how late"),
        "{output}"
    );

    room.write("submission_metadata.json", &metadata.replace("USER", "{}"));
    let (code, score, output) = grade();
    assert!(
        code == Some(0) && score == 4.0 && !output.contains("mark"),
        "{output}"
    );

    let extended = r#"{ "assignment": { "due_date": "2026-03-04T00:00:00-08:00" } }"#;
    room.write(
        "submission_metadata.json",
        &metadata.replace("USER", extended),
    );
    assert_eq!(grade().1, 5.0);
}

#[test]
fn the_output_replaces_no_input_and_no_source() {
    let room = small::room([
        ("6501_lab.zip", right()),
        ("6502", right().with("uml/a.png", "mine")),
    ]);
    room.write("lab/tests/cases.txt", "mine");
    room.write("Other.java", "mine");
    room.write("class/6502/notes.txt", "mine");
    let before = text_in(&room, "");
    for (file, complaint) in [
        ("class/6501_lab.zip", "cannot write a file such as"),
        ("marks.xlsx", "name a .csv file"),
        ("class/6502/src/lib.rs", "holds source"),
        ("class/6502/uml/a.png", "may be a student's"),
        ("class/6502/notes.txt", "may be a student's"),
        ("lab/assignment.toml", "holds source"),
        ("lab/tests/cases.txt --format gradescope", "which is read"),
        ("Other.java", "holds source"),
    ] {
        let failure = room.exam(&format!("{GRADE} -o {file}")).failure();
        assert!(failure.contains(complaint), "{failure}");
    }
    assert_eq!(text_in(&room, ""), before);

    room.write("class/marks.csv", "earlier marks");
    room.exam(&format!("{GRADE} -o class/marks.csv")).success();
}

#[test]
fn a_regrade_removes_its_own_stale_pages_and_nothing_else() {
    let room = small::room(["6501", "6502", "6503", "6504"].map(|id| (id, right())));
    let pages = |paths: &str| {
        room.exam(&format!("grade {paths} --assignment lab --feedback pages"))
            .success();
        let files = fs::read_dir(room.path("pages")).unwrap();
        let mut names: Vec<_> = files
            .map(|file| file.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names[1..].join(" ").replace(".html", "")
    };
    assert_eq!(pages("class"), "6501 6502 6503 6504");
    assert_eq!(pages("class/6501"), "6501 6502 6503 6504");

    fs::copy(room.path("pages/6502.html"), room.path("pages/appeal.html")).unwrap();
    room.append("pages/6503.html", "See me.");
    let refusal = room.exam(&format!("{GRADE} --feedback pages")).failure();
    assert!(
        refusal.contains("6503.html is not as the grader wrote it"),
        "{refusal}"
    );

    for gone in ["class/6502", "class/6503"] {
        fs::remove_dir_all(room.path(gone)).unwrap();
    }
    assert_eq!(pages("class"), "6501 6503 6504 appeal");
    fs::remove_file(room.path("pages/.pages.json")).unwrap();
    assert_eq!(pages("class"), "6501 6503 6504 appeal");

    let retitled = room.read("lab/assignment.toml").replace("'Lab'", "'Lab 2'");
    room.write("lab/assignment.toml", &retitled);
    let refusal = room.exam(&format!("{GRADE} --feedback pages")).failure();
    assert!(
        refusal.contains("has the feedback for \"Lab\""),
        "{refusal}"
    );
}

#[test]
fn regrading_some_students_gives_the_others_no_0() {
    let room = small::room([
        ("6501.zip", right()),
        ("6502.zip", half_right()),
        ("6503.zip", right()),
    ]);
    let grade = |paths: &str| {
        marks(&room.exam(&format!(
            "grade {paths} --assignment lab --roster roster.csv --format json"
        )))
    };
    assert_eq!(grade("class/6502.zip"), "6502 5");
    assert_eq!(grade("class/6501.zip class/6502.zip"), "6501 10, 6502 5");

    fs::remove_file(room.path("class/6503.zip")).unwrap();
    assert_eq!(
        grade("class/6501.zip class/6502.zip"),
        "6501 10, 6502 5, 6503 0"
    );
}

#[test]
fn a_tests_number_that_does_not_fit_the_students_type_is_an_error_as_under_cargo() {
    let narrow = right().edit_file(
        "src/lib.rs",
        "(n: i32) -> i32 { n / 2 }",
        "(_: u16) -> u16 { 45105 }",
    );
    let room = small::room([("6501.zip", narrow), ("6502.zip", right())]);
    assert_eq!(
        marks(&room.exam(&format!("{GRADE} --format json"))),
        "6501 5, 6502 10"
    );
}
