//! Canvas's download, with its export.

use expect_test::expect;

use super::{DAILY, Run, check_marks};
use crate::exam::report::Format;

const EXPORT: &str = "\
Student,ID,SIS User ID,Section,Notes,Quiz (11),Lab (12),Current Score
    Points Possible,,,,,5.00,\"1,000.00\",(read only)
\"Ant, Al\",71,6501,A,-late,4.00,,80
\"Bee, Bo\",72,6502,A,,3.00,,60
";

#[test]
fn every_form_of_name_leads_to_its_student() {
    check_marks(
        EXPORT,
        &[
            (
                "antal_71_901_lib-7.rs=2; beebo_72_902_lib-3f2b8c1e-7a4d-4e0b-9c55-1d2e3f4a5b6c.rs=1",
                "6501 10, 6502 5",
            ),
            (
                "antal_71_72_6501_lab.zip=2; beebo_LATE_72_71_lib (1).rs=1",
                "6501 10, 6502 5",
            ),
            ("antal_71_901_6502_lab.zip=2", "6501 ?, 6502 ?, 6502 ?"),
            (
                "antal_99_901_a.zip=2; beebo_72_902_a.zip=1",
                "6501 ?, antal_99 ?, 6502 5",
            ),
            (
                "anon_Ab3xK_901_lib.rs=2; beebo_72_902_a.zip=1",
                "6501 ?, anon_Ab3xK ?, 6502 5",
            ),
        ],
    );
    let anonymous = "anon_Ab3xK_901_lib.rs=2; LATE_anon_q7TzP_902_lib-1.rs=1";
    assert_eq!(
        Run::new(anonymous, "").marks(),
        "anon_Ab3xK 10, anon_q7TzP 5"
    );
}

#[test]
fn a_groups_other_members_are_not_absent() {
    for class in [
        "team1_71_901_lib.rs=2",
        "team_1_71_901_lib.rs=2",
        "12_71_901_lib.rs=2",
    ] {
        assert_eq!(
            Run::new(class, EXPORT).marks(),
            "6502 ?, 6501 10",
            "{class}"
        );
    }
    let adjust = "team1_71,belongs to,6502,Group";
    assert_eq!(
        Run {
            adjust,
            ..Run::new("team1_71_901_lib.rs=2", EXPORT)
        }
        .marks(),
        "6501 10, 6502 10"
    );
}

#[test]
fn late_with_no_time_is_enough_only_for_a_single_penalty() {
    let class = Run::new("antal_71_901_a.zip=2; beebo_LATE_72_902_a.zip=2", EXPORT);
    let (once, for_all) = (
        DAILY.replace("day", "once"),
        "*,handed in,2026-03-05,Downloaded",
    );
    assert_eq!(
        Run {
            settings: DAILY,
            ..class
        }
        .marks(),
        "6502 ?, 6501 10"
    );
    assert_eq!(
        Run {
            settings: DAILY,
            adjust: for_all,
            ..class
        }
        .marks(),
        "6502 ?, 6501 10"
    );
    assert_eq!(
        Run {
            settings: &once,
            ..class
        }
        .marks(),
        "6501 10, 6502 9"
    );
    assert_eq!(
        Run {
            settings: &once,
            adjust: "6502,extension,1 day,Ill",
            ..class
        }
        .marks(),
        "6502 ?, 6501 10"
    );
}

#[test]
fn work_that_is_set_aside_leaves_no_earlier_mark_in_the_sheet() {
    let export = "Student,ID,Section,Lab (12)\n\"Ant, Al\",71,A,10.00\n";
    let adjust = "71,counts,no,Copied";
    let run = Run {
        adjust,
        ..Run::new("antal_71_901_a.zip=2", export)
    };
    assert!(run.report(Format::Canvas).contains("71,A,0.00\n"));
}

#[test]
fn marks_go_into_the_right_column_only() {
    let report =
        |export: &str| Run::new("antal_71_901_a.zip=1", export).report(Format::Canvas) + "\n";
    let reports = [
        EXPORT,
        "\u{feff}LastName,FirstName,ID,Section,LAB (12)\r\nAnt,Al,71,A,\r\n",
        "Student,ID,Section,Lab (12)\n\"Ant, Al\",71,A,EX\n",
        "Student,ID,Section,L.ab (12)\n\"Ant, Al\",71,A,\n",
        "Student,ID,Section,Lab (12)\nPoints Possible,,,ten\n\"Ant, Al\",71,A,\n",
    ];
    expect![[r#"
        Student,ID,SIS User ID,Section,Notes,Quiz (11),Lab (12),Current Score
            Points Possible,,,,,5.00,"1,000.00",(read only)
        "Ant, Al",71,6501,A,-late,4.00,500.00,80
        "Bee, Bo",72,6502,A,,3.00,,60

        LastName,FirstName,ID,Section,LAB (12)\r
        Ant,Al,71,A,5.00\r

        Student,ID,Section,Lab (12)
        "Ant, Al",71,A,EX
        71 is excused in Canvas, and so gets no mark
        there is no single column for `Lab`. Did you mean `L.ab (12)`? Name the right one with --column
        roster.csv:2: cannot read `ten` as the points possible; export the sheet again
    "#]].assert_eq(&reports.map(report).concat());
}
