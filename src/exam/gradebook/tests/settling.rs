//! Attempts, lateness and marks by hand, and the adjustments that settle what is undecided.

use expect_test::expect;

use super::{DAILY, ROSTER, Run, check_marks};
use crate::exam::report::Format;

#[test]
fn the_teacher_says_whose_work_it_is() {
    let marks = |adjust| {
        Run {
            adjust,
            ..Run::new("6501.zip=2; pair/final.zip=1", ROSTER)
        }
        .marks()
    };
    assert_eq!(marks(""), "6502 ?, 6503 ?, pair ?, 6501 10");
    assert_eq!(
        marks("c/pair/final.zip,belongs to,6502,Asked"),
        "6501 10, 6502 5, 6503 0"
    );
    assert_eq!(
        marks("pair,belongs to,Bo Bee,Pair\npair,belongs to,6503,Pair"),
        "6501 10, 6502 5, 6503 5"
    );
    assert_eq!(
        marks("final.zip,counts,no,My own"),
        "6501 10, 6502 0, 6503 0, pair -"
    );
    assert_eq!(
        marks("6502,total,3,Oral\npair,total,5,Mine"),
        "6503 ?, pair ?, 6501 10, 6502 3"
    );
    assert_eq!(
        marks("pair,belongs to,6501,Asked"),
        "6501 ?, 6501 ?, 6502 0, 6503 0"
    );

    let adjust = "bo/CS101_lab.zip,belongs to,bo,Asked";
    let no_roster = Run {
        adjust,
        ..Run::new("al/CS101_lab.zip=1; bo/CS101_lab.zip=2", "")
    };
    assert_eq!(no_roster.marks(), "CS101 5, bo 10");
}

#[test]
fn a_rule_or_the_teacher_chooses_among_attempts() {
    let class =
        "L_al_attempt_2026-03-01-10-00-00_a.zip=2; L_al_attempt_2026-03-02-10-00-00_a.zip=1";
    let marks = |settings, adjust| {
        Run {
            settings,
            adjust,
            ..Run::new(class, "")
        }
        .marks()
    };
    assert_eq!(marks("", ""), "al ?, al ?");
    assert_eq!(marks("attempts = 'best'", ""), "al -, al 10");
    assert_eq!(marks("attempts = 'first'", ""), "al -, al 10");
    assert_eq!(marks("attempts = 'last'", ""), "al -, al 5");
    assert_eq!(
        marks(
            "",
            "L_al_attempt_2026-03-02-10-00-00_a.zip,counts,yes,Later"
        ),
        "al -, al 5"
    );
    assert_eq!(
        marks(
            "",
            "L_al_attempt_2026-03-02-10-00-00_a.zip,counts,no,Broken"
        ),
        "al -, al 10"
    );
    assert_eq!(marks("", "al,total,7,Both"), "al -, al 7");

    let untimed = |settings| {
        Run {
            settings,
            ..Run::new("6501.zip=1; 6501 (1).zip=2", "")
        }
        .marks()
    };
    assert_eq!(untimed("attempts = 'last'"), "6501 ?, 6501 ?");
    assert_eq!(
        untimed(&format!("attempts = 'best'\n{DAILY}")),
        "6501 ?, 6501 ?"
    );
}

#[test]
fn two_uploads_are_undecided_only_if_they_differ() {
    for uploads in [
        "antal_7_901_lib.rs=2; antal_7_902_lib-1.rs=SECOND",
        "antal_7_901_work.zip=2; antal_7_902_lib.rs=SECOND",
        "lib - Al Ant.rs=2; lib - Al Ant(1).rs=SECOND",
        "Al Ant_7_assignsubmission_file/lib.rs=2; Al Ant_7_assignsubmission_file/lib (1).rs=SECOND",
        "6501/6501_lab.zip=2; 6501/src/lib.rs=SECOND",
        "6501/new/src/lib.rs=2; 6501/old/src/lib.rs=SECOND",
    ] {
        let marks =
            |second| Run::new(&uploads.replace("SECOND", second), "id,name\n6501,Al Ant").marks();
        assert_eq!(
            [marks("2"), marks("1")],
            ["6501 10", "6501 ?, 6501 ?"],
            "{uploads}"
        );
    }
    assert_eq!(
        Run::new("6501.zip=1; 6501.rar", "id\n6501").marks(),
        "6501 ?, 6501 ?"
    );
}

#[test]
fn an_answer_that_was_not_read_is_not_given_a_0() {
    check_marks(
        ROSTER,
        &[
            (
                "6501.zip=2; 6502/answer.rs=fn double; 6503/Lab.java",
                "6502 ?, 6501 10, 6503 0",
            ),
            (
                "6501/src/lib.rs=2; 6501/v2.rs=fn double; 6502/src/lib.rs=1; 6502/v2.rs=fn double",
                "6502 ?, 6501 10, 6503 0",
            ),
            (
                "6501.zip=0; 6501_final.rs=fn double; 6502.zip=1",
                "6501 ?, 6501 ?, 6502 5, 6503 0",
            ),
            (
                "Al Ant_7_assignsubmission_onlinetext/onlinetext.html; Bo Bee_8_assignsubmission_file/lib.rs=1; \
                 Bo Bee_8_assignsubmission_onlinetext/onlinetext.html",
                "6501 ?, 6502 5, 6503 0",
            ),
        ],
    );
    let settings = "attempts = 'best'";
    let sealed = Run {
        settings,
        ..Run::new("6501.zip=1; 6501.rar", "id\n6501")
    };
    assert_eq!(sealed.marks(), "6501 ?, 6501 ?");
}

#[test]
fn lateness_that_is_not_known_is_undecided() {
    let class = Run::new("6501.zip=2; 6502.zip=2", ROSTER);
    let marks = |adjust| {
        Run {
            adjust,
            settings: DAILY,
            ..class
        }
        .marks()
    };
    assert_eq!(marks(""), "6501 ?, 6502 ?, 6503 0");
    assert_eq!(
        marks("6501,handed in,2026-03-02 23:59,Mail"),
        "6502 ?, 6501 10, 6503 0"
    );
    assert_eq!(
        marks("*,handed in,2026-03-02,In class\n6502,handed in,4 Mar 2026 10:00,Mail"),
        "6501 10, 6502 8, 6503 0"
    );
    assert_eq!(
        marks("6501,total,9,Oral\n6502,extension,2 days,Ill"),
        "6502 ?, 6501 9, 6503 0"
    );
}

#[test]
fn an_undecided_row_keeps_its_points_and_has_no_mark() {
    let settings = format!("{DAILY}\n[by_hand]\nstyle = 2");
    let adjust = "6501,style,\"1,5\",Tidy\n6501,handed in,2026-03-04 00:00,Mail\n\
                  6503,extension,2 days,Ill\n6503,handed in,2026-03-04,Mail\n6503,it::two,3,Slow\n6503,style,0,None";
    let run = Run {
        settings: &settings,
        adjust,
        ..Run::new("6501.zip=2; 6502.zip=1; 6503.zip=2", ROSTER)
    };
    expect![[r#"
        \xef\xbb\xbfid,name,points,mark,status,it::one,it::two,style,notes\r
        6502,Bo Bee,5,,ok,5,0,0,undecided: it is not known how late it is; give the item `handed in` | undecided: it is not marked by hand yet; give `style`\r
        6501,Al Ant,9.2,9.20,ok,5,5,1.5,"style: 1.5/2 (Tidy) | handed in at 2026-03-04 00:00 (Mail) | handed in at 2026-03-04 00:00, after the deadline of 2026-03-02 23:59, which costs 20% of the points"\r
        6503,Cy Cat,8,8.00,ok,5,3,0,an extension of 48 hours (Ill) | handed in at 2026-03-04 23:59 (Mail) | it::two: 3/5 (Slow) | style: 0/2 (None)\r
    "#]].assert_eq(&run.report(Format::Csv));
    assert!(
        run.report(Format::Json)
            .contains("\"points\": 5,\n      \"mark\": null,\n      \"undecided\": [")
    );
    assert_eq!(
        run.report(Format::Junit).matches("name=\"mark\"").count(),
        2
    );
}
