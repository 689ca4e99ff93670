//! Whose work it is, by a roster of the teacher's own.

use expect_test::expect;

use super::{ROSTER, Run, check_marks};

#[test]
fn an_id_or_a_full_name_may_stand_anywhere_in_the_path() {
    for class in [
        "6501/al_lab.zip=2; 6502_Bo_Bee.zip=1",
        "Gruppe 1/06501 - final.zip=2; Gruppe 1/BEE, Bo/src/lib.rs=1",
        "AlAnt.zip=2; lab 2/Bö Bee (1).zip=1",
        "lib - Al Ant.rs=2; Traits - Bo Bee.zip=1",
        "Al Ant - Traits.zip=2; Bo Bee - Traits.zip=1",
        "Al Ant_6503_assignsubmission_file/a.zip=2; beebo_6503_6501_a.zip=1",
        "6501_lab.zip=2; 6501_lab.pdf; 6501 notes.zip; 6502.zip=1; 6502/src/lib.rs=1; photos/a.png",
    ] {
        assert_eq!(
            Run::new(class, ROSTER).marks(),
            "6501 10, 6502 5, 6503 0",
            "{class}"
        );
    }
}

#[test]
fn work_that_names_nobody_or_two_is_undecided_with_all_whose_it_may_be() {
    check_marks(
        ROSTER,
        &[
            (
                "6501.zip=2; 6502/6503_lab.zip=1",
                "6502 ?, 6503 ?, 6503 ?, 6501 10",
            ),
            (
                "6501.zip=2; 6502.zip=1; 6502 - Al Ant.zip=1",
                "6501 ?, 6502 ?, 6502 - Al Ant ?, 6503 0",
            ),
            (
                "6501.zip=2; 6502.zip=1; s6503.zip=1",
                "6503 ?, s6503 ?, 6501 10, 6502 5",
            ),
            (
                "6501.zip=2; 6502.zip=1; Cat.rar",
                "6503 ?, Cat ?, 6501 10, 6502 5",
            ),
            (
                "6501.zip=2; 6502.zip=1; src/lib.rs=1",
                "6503 ?, c ?, 6501 10, 6502 5",
            ),
            (
                "6501/src/lib.rs=2; 6502/src/lib.rs=1; lib.rs=0",
                "6503 ?, c ?, 6501 10, 6502 5",
            ),
        ],
    );
    expect![[r#"
        6501 (absent): c/6501/6502.zip may be this student's; give that path the item `belongs to`
        6501 (absent): c/final.zip may be this student's; give that path the item `belongs to`
        6501 (c/6501/6502.zip): its path names 6501 and 6502; give its path the item `belongs to`
        6502 (absent): c/6501/6502.zip may be this student's; give that path the item `belongs to`
        6502 (absent): c/final.zip may be this student's; give that path the item `belongs to`
        6503 (absent): c/final.zip may be this student's; give that path the item `belongs to`
        final (c/final.zip): its path names nobody in the roster; give its path the item `belongs to`
    "#]].assert_eq(&Run::new("6501/6502.zip=2; final.zip=1", ROSTER).doubts());
}

#[test]
fn namesakes_and_longer_names_are_told_apart() {
    let roster = "id,name\n1001,Ann Lee\n1002,Mary Ann Lee\n1003,Ann Lee\n";
    check_marks(
        roster,
        &[
            (
                "Mary Ann Lee.zip=2; Ann Lee 1003.zip=1",
                "1001 0, 1002 10, 1003 5",
            ),
            (
                "Mary Ann Lee.zip=2; Ann Lee.zip=1",
                "1001 ?, 1003 ?, Ann Lee ?, 1002 10",
            ),
        ],
    );
}

#[test]
fn a_namesake_from_outside_the_roster_is_not_taken_for_the_student() {
    check_marks(
        ROSTER,
        &[
            (
                "6509 Al Ant.zip=2; 6502.zip=1",
                "6501 ?, 6503 ?, 6509 Al Ant ?, 6502 5",
            ),
            (
                "2026 Al Ant.zip=2; 6502 and 6509.zip=1",
                "6501 10, 6502 5, 6503 0",
            ),
            (
                "Jo Al Ant_7_assignsubmission_file/a.zip=2; 6502 Bo Bee_8_assignsubmission_file/a.zip=1",
                "6501 ?, 6503 ?, Jo Al Ant_7_assignsubmission_file ?, 6502 5",
            ),
        ],
    );
}

#[test]
fn a_roster_of_any_usual_form_names_its_students() {
    for (roster, class, marks) in [
        (
            "id\n101\n102",
            "CS 101 lab.zip=2; 102.zip=1",
            "101 ?, CS 101 lab ?, 102 5",
        ),
        (
            "name\nAl Ant\nBo Bee",
            "Al Ant.zip=2",
            "Al Ant 10, Bo Bee 0",
        ),
        ("Name,Lab 1\nid,name\n6501,Al Ant", "6501.zip=2", "6501 10"),
        (
            "Student,ID,Section\nAl Ant,6501,A",
            "antal_71_901_a.zip=2",
            "6501 10",
        ),
    ] {
        assert_eq!(Run::new(class, roster).marks(), marks, "{roster}");
    }
}

#[test]
fn the_ids_are_the_column_that_the_work_matches() {
    let roster =
        "No.,Kennung,Wer,Konto,Post\n1,6501,Al Ant,aa1,al@x.edu\n2,6502,Bo Bee,bb2,bo@x.edu\n";
    check_marks(
        roster,
        &[
            ("2/6501.zip=2; 1/6502.zip=1", "6501 10, 6502 5"),
            ("aa1_lab.zip=2; bb2_lab.zip=1", "aa1 10, bb2 5"),
            ("al_lab.zip=2; bo@x.edu.zip=1", "al@x.edu 10, bo@x.edu 5"),
            ("2 - Al Ant.zip=2; 1 - Bo Bee.zip=1", "6501 10, 6502 5"),
        ],
    );
    check_marks(
        "id,name\n1,Al Ant\n2,Bo Bee\n",
        &[("Lab 2/1.zip=2; Lab 2/2_final.zip=1", "1 10, 2 5")],
    );
}

#[test]
fn a_sender_whom_the_roster_lacks_cannot_hand_in_for_another() {
    let blackboard =
        |user: &str, name: &str| format!("Lab_1_{user}_attempt_2026-03-02-09-10-00_{name}.zip=2");
    let roster = "id,name,username\n6501,Al Ant,s_al\n6502,Bo Bee,s_bo\n";
    check_marks(
        roster,
        &[
            (
                "Albert Ant_7_assignsubmission_file/6501_lab.zip=2",
                "6501 10, 6502 0",
            ),
            (
                "อัล มด_7_assignsubmission_file/6501_lab.zip=2",
                "6501 10, 6502 0",
            ),
            (
                "Zed Zebra_7_assignsubmission_file/6501_lab.zip=2",
                "6501 ?, 6501 ?, 6502 ?",
            ),
            (
                "Red_7_assignsubmission_file/6501_lab.zip=2",
                "6501 ?, 6501 ?, 6502 ?",
            ),
            ("zebrazed_7_901_6501_lab.zip=2", "6501 ?, 6501 ?, 6502 ?"),
            (
                "Al Ant_7_assignsubmission_file/6502_lab.zip=2",
                "6501 ?, 6502 ?, 6502 ?",
            ),
            (
                &format!("{}; {}", blackboard("s_al", "a"), blackboard("s_bo", "a")),
                "s_al 10, s_bo 10",
            ),
            (&blackboard("s_al", "6502_lab"), "6501 ?, 6502 ?, 6502 ?"),
            (
                &format!(
                    "{}; {}",
                    blackboard("s_al", "6501"),
                    blackboard("zed", "6502")
                ),
                "6502 ?, zed ?, 6501 10",
            ),
        ],
    );
}

#[test]
fn gradescopes_metadata_names_each_member_of_a_group() {
    let class = "submission_7/6501_lab.zip=2; submission_metadata.yml=submission_7:\n  :submitters:\n  \
                 - :sid: '6501'\n  - :name: Bo Bee";
    assert_eq!(Run::new(class, ROSTER).marks(), "6501 10, 6502 10, 6503 0");
}

#[test]
fn without_a_roster_one_id_in_two_places_is_not_one_student() {
    let marks = |class| {
        Run {
            class,
            settings: "attempts = 'best'",
            ..Run::default()
        }
        .marks()
    };
    assert_eq!(
        marks("6501_lab.zip=1; 6501_lab (1).zip=2"),
        "6501 -, 6501 10"
    );
    assert_eq!(
        marks("al/CS101_lab.zip=1; bo/CS101_lab.zip=2"),
        "CS101 ?, CS101 ?"
    );
    assert_eq!(
        marks("2026/al.zip=1; 2026/bo.zip=2; 6503.zip=2"),
        "2026 ?, 2026 ?, 6503 10"
    );
    assert_eq!(
        marks("YOUR_ID_lab.zip=1; YOUR_ID_lab (1).zip=2"),
        "YOUR_ID ?, YOUR_ID ?"
    );
    assert_eq!(
        marks("al_7_901_6501_lab.zip=2; bo_8_902_6501_lab.zip=2"),
        "6501 ?, 6501 ?"
    );
}
