//! The downloads of course platforms.

use expect_test::expect;

use super::{answers, check, found, found_in, ids, tree, zip};

#[test]
fn moodle() {
    let class = [
        answers("Al_1_assignsubmission_file/6501_Q3.zip, Bo_2_assignsubmission_file_6502_Q3.zip"),
        answers("Cy_3_assignsubmission_file_/YOUR_ID_Q3.zip, Cy_4_assignsubmission_file/a.zip"),
        tree("Al_1_assignsubmission_onlinetext/onlinetext.html"),
        tree("Di_5_assignsubmission_onlinetext_onlinetext.html"),
        tree("Ed_6_assignsubmission_file_base.rs, Ed_6_assignsubmission_file_my_uml.png"),
    ];
    check(
        &[zip("CS101-Midterm_Q3-4711.zip", class.concat())],
        expect![[r#"
            6501: src/penguin/mod.rs
            6502: src/penguin/mod.rs
            Cy_3_assignsubmission_file: src/penguin/mod.rs
            Cy_4_assignsubmission_file: src/penguin/mod.rs
            Di_5_assignsubmission_file: no-source: there is no Rust source in a folder src/penguin
            Ed_6_assignsubmission_file: src/penguin/base.rs src/penguin/my_uml.png
            left out of the grading: CS101-Midterm_Q3-4711.zip/Al_1_assignsubmission_onlinetext
        "#]],
    );
}

#[test]
fn canvas() {
    let class = [
        answers("c/al_71_901_6501_Q3.zip, c/bo_LATE_72_902_6502_Q3-1.zip, c/cy_73_903_final.zip"),
        tree("c/di_74_904_base.rs, c/di_LATE_74_905_fighter-2.rs, c/di_74_906_report.pdf"),
        tree("c/cy_75_907_answer.pdf, c/ed_76_text.html"),
    ];
    check(
        &class,
        expect![[r#"
        6501: src/penguin/mod.rs
        6502: src/penguin/mod.rs
        cy_73: src/penguin/mod.rs
        cy_75: no-source: there is no Rust source in a folder src/penguin
        di_74: src/penguin/base.rs src/penguin/fighter.rs
        ed_76: no-source: there is no Rust source in a folder src/penguin
        left out of the grading: c/di_74_906_report.pdf
    "#]],
    );

    // A shell turns `c/*` into each file's own path.
    let class = class.concat();
    let paths: Vec<&str> = class.iter().map(|(path, _)| path.as_str()).collect();
    assert_eq!(found_in(&class, &paths), found(&class));
    assert_eq!(ids(&[answers("al_71_901_6501_Q3.zip")]), "6501");
}

#[test]
fn blackboard() {
    let file = |user: &str, hour, name: &str| {
        format!("c/Mid_term_{user}_attempt_2026-03-02-{hour}-10-00{name}")
    };
    check(
        &[
            answers(&file("al", 10, "_6501_Q3.zip")),
            answers(&file("al", 11, "_6501_Q3.zip")),
            answers(&file("b_smith", 10, "_final.zip")),
            tree(&file("c_smith", 10, "_base.rs")),
            tree(&file("c_smith", 10, ".txt")),
            tree(&file("di", 10, ".txt")),
        ],
        expect![[r#"
            6501: src/penguin/mod.rs
            6501: src/penguin/mod.rs
            b_smith: src/penguin/mod.rs
            c_smith: src/penguin/base.rs
            di: no-source: there is no Rust source in a folder src/penguin
            left out of the grading: c/Mid_term_c_smith_attempt_2026-03-02-10-10-00.txt
        "#]],
    );
}

#[test]
fn classroom() {
    check(
        &[
            answers("c/6501_Q3 - Al Ant.zip, c/final - Bo Bee.zip, c/YOUR_ID_Q3 - สมชาย ใจดี.zip"),
            answers("c/6502_Q3.zip, c/6502_Q3(1).zip, c/6503_Q3 - Copy.zip, c/6504 - Cy.zip"),
            tree("c/base - Di Doe.rs, c/uml - Di Doe.png"),
        ],
        expect![[r#"
            6501: src/penguin/mod.rs
            6502: src/penguin/mod.rs
            6502: src/penguin/mod.rs
            6503: src/penguin/mod.rs
            6504 - Cy: src/penguin/mod.rs
            Di Doe: src/penguin/base.rs src/penguin/uml.png
            YOUR_ID_Q3 - สมชาย ใจดี: src/penguin/mod.rs
            final - Bo Bee: src/penguin/mod.rs
        "#]],
    );
}

#[test]
fn gradescope() {
    let metadata = r#"---
submission_1:
  :submitters:
  - :name: Al
    :sid: '06501'
  :history:
  - :submitters:
    - :sid: '9'
  :results:
    output: |
      :sid: '8'
submission_2:
  :submitters:
  - :email: bo@example.org
    :name: "B\u00F6"
    :sid:
  - {":name": Cy, ":sid": 6503}
submission_3:
  :submitters:
  - :name: !binary |-
      RGk=
    :email: di@example.org
"#;
    let folders = || answers("c/submission_1/7_Q3.zip, c/submission_2/, c/submission_4/");
    let named = |text: &str| vec![("c/submission_metadata.yml".to_owned(), text.into())];
    check(
        &[folders(), named(metadata)],
        expect![[r#"
        06501: src/penguin/mod.rs
        6503: src/penguin/mod.rs
        Bö: src/penguin/mod.rs
        di@example.org: no-source: there is no Rust source in a folder src/penguin
        submission_4: src/penguin/mod.rs
    "#]],
    );
    check(
        &[folders(), named("[not YAML")],
        expect![[r#"
        7: src/penguin/mod.rs
        submission_2: src/penguin/mod.rs
        submission_4: src/penguin/mod.rs
        left out of the grading: c/submission_metadata.yml
    "#]],
    );
}

#[test]
fn each_section_may_be_a_download() {
    let download = |name, students| zip(name, answers(students));
    let class = [
        download(
            "c/CS1-Exam_Q3-4711.zip",
            "Al_1_assignsubmission_file/6501_Q3.zip",
        ),
        download("c/sec2/submissions.zip", "bo_72_902_a.zip, cy_73_903_a.zip"),
    ];
    assert_eq!(ids(&class), "6501, bo_72, cy_73");
}

#[test]
fn a_name_that_only_looks_like_a_platforms_is_kept() {
    for (paths, expected) in [
        (
            "c/cs_2026_03_al.zip, c/cs_2026_03_bo.zip",
            "cs_2026_03_al, cs_2026_03_bo",
        ),
        (
            "c/Al - Penguin Exam.zip, c/Bo - final.zip",
            "Al - Penguin Exam, Bo - final",
        ),
        ("c/al_attempt_2.zip, c/bo.zip", "al_attempt_2, bo"),
    ] {
        assert_eq!(ids(&[answers(paths)]), expected);
    }
    assert_eq!(
        ids(&[answers("c/al.zip, c/bo.zip"), tree("c/scan_2026_03_02.pdf")]),
        "al, bo"
    );
    assert_eq!(
        ids(&[zip("Rust - Spring.zip", answers("al.zip, bo.zip"))]),
        "al, bo"
    );
}

#[test]
fn loose_files_beside_a_zip_are_another_answer() {
    check(
        &[
            answers("c/al_71_901_final.zip, c/bo_72_904_final.zip, c/cy_73_905_old.zip"),
            tree("c/al_71_902_elemental.rs, c/bo_72_903_elemental.rs"),
            tree("c/cy_73_906_base.rs, c/cy_73_907_fighter.rs, c/cy_73_908_elemental.rs"),
            tree("c/di_74_909_a.pdf, c/di_74_910_base.rs"),
        ],
        expect![[r#"
            al_71: src/penguin/mod.rs
            al_71: src/penguin/elemental.rs
            bo_72: src/penguin/elemental.rs
            bo_72: src/penguin/mod.rs
            cy_73: src/penguin/mod.rs
            cy_73: src/penguin/base.rs src/penguin/elemental.rs src/penguin/fighter.rs
            di_74: src/penguin/base.rs
            left out of the grading: c/di_74_909_a.pdf
        "#]],
    );
}

#[test]
fn two_files_with_one_name_are_two_answers() {
    check(
        &[
            tree("c/base - Al Ant.rs, c/base - Al Ant(1).rs"),
            tree("c/bo_72_999_base.rs, c/bo_72_1000_base-1.rs"),
        ],
        expect![[r#"
            Al Ant: src/penguin/base.rs
            Al Ant: src/penguin/base.rs
            bo_72: src/penguin/base.rs
            bo_72: src/penguin/base.rs
        "#]],
    );
}

#[test]
fn a_picture_beside_the_zip_counts_if_the_zip_has_none() {
    check(
        &[
            answers("c/al_71_901_6501_Q3.zip, c/Bo_2_assignsubmission_file/final.zip"),
            tree("c/al_71_902_diagram.png, c/Bo_2_assignsubmission_file/a.JPG"),
            zip("c/cy_73_903_a.zip", tree("src/penguin/mod.rs, uml/a.png")),
            tree("c/cy_73_904_a.png"),
        ],
        expect![[r#"
            6501: src/penguin/mod.rs uml/diagram.png
            Bo_2_assignsubmission_file: src/penguin/mod.rs uml/a.JPG
            cy_73: src/penguin/mod.rs uml/a.png
            left out of the grading: c/cy_73_904_a.png
        "#]],
    );
}

#[test]
fn a_second_download_of_one_file_is_still_from_canvas() {
    for copy in ["final (1)", "final(2)", "final - Copy", "final copy"] {
        let paths = format!("c/al_71_901_a.zip, c/bo_72_902_final.zip, c/bo_72_902_{copy}.zip");
        assert_eq!(ids(&[answers(&paths)]), "al_71, bo_72, bo_72");
    }
}

#[test]
fn a_student_keeps_their_name() {
    for (paths, expected) in [
        (
            "c/Al_7_assignsubmission_file/Midterm1_Q3.zip, c/bo/Exam 2_Q3.zip, c/cy/s3_Q3.zip",
            "Al_7_assignsubmission_file, bo, s3",
        ),
        ("c/Al Ant - Homework.zip, c/bo.zip", "Al Ant - Homework, bo"),
        (
            "c/Al Ant - Traits.zip, c/Bo Bee - Traits.zip, c/oop - Cy Cat.zip",
            "Al Ant - Traits, Bo Bee - Traits, oop - Cy Cat",
        ),
        (
            "c/lab_1_6501_final.zip, c/lab_1_6502_final.zip",
            "lab_1_6501_final, lab_1_6502_final",
        ),
        (
            "c/Exam_s_6501_attempt_2026-03-02-09-10-00_a.zip, \
             c/Exam_s_6502_attempt_2026-03-02-09-10-00_a.zip",
            "6501, 6502",
        ),
    ] {
        assert_eq!(ids(&[answers(paths)]), expected);
    }
}
