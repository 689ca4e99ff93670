//! Tests of finding whose each answer is, in a class that does not come from a course platform.

use expect_test::expect;

use super::{Tree, answer, answers, check, found, found_in, ids, tree, zip};

#[test]
fn an_id_is_the_name_less_its_extension_and_suffix() {
    for (name, id) in [
        ("42_Q3.ZIP", "42"),
        ("42_q3 (1).zip", "42"),
        ("42_Q3-2.zip.zip", "42"),
        ("สมชาย ใจดี_Q3.zip", "สมชาย ใจดี"),
        ("j.doe.zip", "j.doe"),
        ("a_Q30.zip", "a_Q30"),
        ("_Q3.zip", "_Q3"),
    ] {
        assert_eq!(found(&answer(name)), format!("{id}: src/penguin/mod.rs\n"));
    }
}

#[test]
fn a_class_reads_the_same_however_it_is_delivered() {
    let zips = [answer("1_Q3.zip"), answer("bo.zip"), tree("index.html")].concat();
    let folders = tree("1_Q3/src/penguin/mod.rs, bo/exam/src/penguin/mod.rs");
    let uploads = [
        answer("Al_9_assignsubmission_file/1_Q3.zip"),
        answer("bo/final.zip"),
    ]
    .concat();
    for class in [zips, folders, uploads] {
        let under = |folder: &str| -> Tree {
            let moved = class
                .iter()
                .map(|(path, bytes)| (format!("{folder}/{path}"), bytes.clone()));
            moved.collect()
        };
        for delivery in [
            under("class"),
            under("Midterm_Q3"),
            zip("class.zip", class.clone()),
            zip("download.zip", zip("class.zip", under("term 1"))),
        ] {
            assert_eq!(ids(&[delivery]), "1, bo");
        }
    }
}

#[test]
fn sections_and_classes_of_one_keep_their_students_ids() {
    let sections = ["c/am/1_Q3.zip", "c/am/2_Q3.zip", "c/pm/3_Q3.zip"].map(answer);
    check(
        &sections,
        expect![[r#"
        1: src/penguin/mod.rs
        2: src/penguin/mod.rs
        3: src/penguin/mod.rs
    "#]],
    );
    check(
        &[answer("class/al.zip")],
        expect![[r#"
        al: src/penguin/mod.rs
    "#]],
    );
}

#[test]
fn a_lone_students_folder_keeps_its_id_if_it_looks_like_one() {
    for (class, id) in [
        (tree("class/6501/exam/src/penguin/mod.rs"), "6501"),
        (answer("class/6501/final.zip"), "6501"),
        (
            answer("class/Al_9_assignsubmission_file/final.zip"),
            "Al_9_assignsubmission_file",
        ),
    ] {
        assert_eq!(found(&class), format!("{id}: src/penguin/mod.rs\n"));
    }
}

#[test]
fn a_moodle_class_with_one_answer_has_a_row_for_everybody() {
    check(
        &[
            answer("c/Al_9_assignsubmission_file/1_Q3.zip"),
            tree("c/Bo_8_assignsubmission_file/answer.pdf"),
        ],
        expect![[r#"
            1: src/penguin/mod.rs
            Bo_8_assignsubmission_file: no-source: there is no Rust source in a folder src/penguin
        "#]],
    );
}

#[test]
fn students_named_one_by_one_have_the_ids_that_they_have_in_the_class() {
    let class = [
        "c/al/final.zip",
        "c/bo/final.zip",
        "c/cy/3_Q3.zip",
        "c/4_Q3/5_Q3.zip",
    ]
    .map(answer)
    .concat();
    assert_eq!(
        found_in(&class, &["c/al", "c/bo", "c/cy", "c/4_Q3"]),
        found(&class)
    );
}

#[test]
fn a_zip_that_holds_several_ids_is_a_part_of_the_class() {
    let forged = zip(
        "c/1_Q3.zip",
        [answer("2_Q3.zip"), answer("3_Q3.zip")].concat(),
    );
    check(
        &[forged, answer("c/2_Q3.zip")],
        expect![[r#"
            2: src/penguin/mod.rs
            2: src/penguin/mod.rs
            3: src/penguin/mod.rs
        "#]],
    );
}

#[test]
fn work_without_an_id_is_named_by_its_path() {
    for (paths, expected) in [
        (
            "c/sec1/6501.zip, c/sec1/6502.zip, c/sec2/6503.zip",
            "6501, 6502, 6503",
        ),
        (
            "c/Section A/al.zip, c/Section B/bo/, c/Section B/cy/final.zip",
            "Section A, Section B/bo, Section B/cy",
        ),
        ("c/1/6501.zip, c/2/6502/, c/2/6503/", "6501, 6502, 6503"),
        (
            "c/2026/6501.zip, c/2026/6502.zip, c/extra/6503.zip",
            "6501, 6502, 6503",
        ),
        (
            "c/red/al.zip, c/red/bo.zip, c/red/cy.zip, c/blue/di.zip, c/blue/ed.zip",
            "blue/di, blue/ed, red/al, red/bo, red/cy",
        ),
        ("c/north/sec1/al.zip, c/south/sec1/bo.zip", "north, south"),
        (
            "c/sec1_Q3/al.zip, c/sec2_Q3/student1.zip, c/sec2_Q3/student2.zip",
            "sec1, sec2/student1, sec2/student2",
        ),
        (
            "c/sec1/6501.zip, c/mali/final.zip, c/6502_Q3.zip",
            "6501, 6502, mali",
        ),
    ] {
        assert_eq!(ids(&[answers(paths)]), expected, "{paths}");
    }

    for class in ["6501/, 6502/", "sec1/6501.zip, sec2/6502.zip"] {
        assert_eq!(ids(&[zip("CS101_Q3.zip", answers(class))]), "6501, 6502");
    }

    let five = answers("1.zip, 2.zip, 3.zip, 4.zip, 5.zip");
    let zipped = [zip("c/sec1.zip", five), zip("c/sec2.zip", answers("6.zip"))];
    assert_eq!(ids(&zipped), "sec1/1, sec1/2, sec1/3, sec1/4, sec1/5, sec2");
    let named = found_in(&zipped.concat(), &["c/sec1.zip", "c/sec2.zip"]);
    assert_eq!(named, found(&zipped.concat()));
}

#[test]
fn a_number_is_an_id_unless_it_is_inside_a_zip_or_beside_another() {
    let class = [
        answers("c/6501/20260302.zip, c/6502/final.zip, c/sec1/6503 (1).zip"),
        zip("c/al.zip", answers("2026/")),
    ];
    assert_eq!(ids(&class), "6501, 6502, 6503, al");
}

#[test]
fn a_short_number_is_no_id() {
    assert_eq!(ids(&[answers("2110215/1.zip, 2110215/2/")]), "1, 2");
    assert_eq!(ids(&[answers("class/1.zip")]), "1");
    let class = answers("c/al.zip, c/bo/1.zip, c/bo/2.zip");
    assert_eq!(ids(&[class]), "al, bo/1, bo/2");
}

#[test]
fn a_placeholder_is_no_id() {
    let class = "c/al/YOUR_ID_Q3.zip, c/bo/id_q3.zip, c/cy/Midterm_Q3.zip, c/di/id65_Q3.zip";
    assert_eq!(ids(&[answers(class)]), "al, bo, cy, id65");
}

#[test]
fn a_section_may_be_named_after_the_course_and_the_question() {
    let class = [
        zip("c/2110215_sec1_Q3.zip", answers("6501_Q3.zip, 6502_Q3.zip")),
        zip("c/2110215_sec2_Q3.zip", answers("6503_Q3.zip, 6504/")),
        zip("c/6531000004_sec1_Q3.zip", answers("6531000004_Q3/")),
        answer("c/6531000005_sec1_Q3.zip"),
    ];
    let expected = "6501, 6502, 6503, 6504, 6531000004_sec1, 6531000005_sec1";
    assert_eq!(ids(&class), expected);
}
