//! Moodle's download, with its worksheet.

use expect_test::expect;

use super::{DAILY, Run, check_marks};
use crate::exam::report::Format;

const ON_TIME: &str = "\"Monday, 2 March 2026, 9:10 PM\"";
const BOTH: &str =
    "Al Ant_11_assignsubmission_file/a.zip=2; Bo Bee_12_assignsubmission_file/a.zip=2";

/// A worksheet for Al, Bo and Cy. Each of the `rows` has a status, a cell for the column `extra`,
/// and a time.
fn worksheet(extra: &str, rows: &[[&str; 3]]) -> String {
    let mut sheet = format!(
        "Identifier,Full name,ID number,Status,{extra},Grade,Maximum grade,Grade can be changed,\
         Last modified (submission),Last modified (grade),Feedback comments\n"
    );
    let students = ["11,Al Ant,6501", "12,Bo Bee,6502", "13,Cy Cat,6503"];
    for (student, [status, extra, time]) in students.iter().zip(rows) {
        sheet += &format!("Participant {student},{status},{extra},,100.00,Yes,{time},-,\n");
    }
    sheet
}

#[test]
fn a_groups_number_is_not_a_participants() {
    let member = |group| ["Submitted for grading", group, ON_TIME];
    let sheet = worksheet(
        "Group",
        &["Team_Red", "Team_Red", "Default group"].map(member),
    );
    let red = "Team Red_13_assignsubmission_file";
    check_marks(
        &sheet,
        &[
            (
                &format!("{red}/6502_lab.zip=2; Default group_assignsubmission_file/a.zip=1"),
                "6501 10, 6502 10, 6503 5",
            ),
            (&format!("{red}/a.zip=2"), "6503 ?, 6501 10, 6502 10"),
            (
                &format!("{red}/6503_lab.zip=2"),
                "6501 ?, 6502 ?, 6503 ?, 6503 ?",
            ),
            (
                "Blue_11_assignsubmission_file/a.zip=2",
                "6501 ?, 6502 ?, 6503 ?, Blue_11_assignsubmission_file ?",
            ),
        ],
    );
}

#[test]
fn a_number_counts_only_with_its_name() {
    let sheet = worksheet(
        "Marker",
        &[
            ["Submitted for grading", "Al Ant", ON_TIME],
            ["No submission", "Al Ant", "-"],
        ],
    );
    check_marks(
        &sheet,
        &[
            ("Al Ant_11_assignsubmission_file/a.zip=2", "6501 10, 6502 0"),
            (
                "Participant_11_assignsubmission_file/a.zip=2",
                "6501 10, 6502 0",
            ),
            (
                "Bo Bee_11_assignsubmission_file/6502_lab.zip=2",
                "6501 ?, 6502 ?, 6502 ?",
            ),
            (
                "Bo Bee_47_assignsubmission_file/6502_lab.zip=2",
                "6501 ?, 6502 ?, 6502 ?",
            ),
        ],
    );
}

#[test]
fn only_submitted_work_gets_a_mark() {
    let sheet = worksheet(
        "Marker",
        &[
            ["Draft (not submitted) - Graded", "", ON_TIME],
            ["Reopened", "", ON_TIME],
            ["Submitted for grading", "", ON_TIME],
        ],
    );
    expect![[r#"
        6501 (c/Al Ant_11_assignsubmission_file/a.zip): its status in Moodle is `Draft (not submitted)`; give the item `counts` with `yes` or `no`
        6502 (c/Bo Bee_12_assignsubmission_file/a.zip): its status in Moodle is `Reopened`; give the item `counts` with `yes` or `no`
        6503 (absent): Moodle has work from this student, and it is not here; download the class again
    "#]].assert_eq(&Run::new(BOTH, &sheet).doubts());
    let adjust = "6501,counts,yes,Forgot to submit\n6502,counts,no,Too late\n6503,total,4,By mail";
    assert_eq!(
        Run {
            adjust,
            ..Run::new(BOTH, &sheet)
        }
        .marks(),
        "6501 10, 6502 -, 6502 0, 6503 4"
    );
}

#[test]
fn a_draft_is_noticed_in_another_language() {
    let sheet = |first: &str, second: &str| {
        format!(
            "ID;Name;Status;Bewertung;Bestwertung;Änderbar;Geändert (Abgabe);Geändert (Bewertung)\n\
             Teilnehmer/in11;Al Ant;{first};;15,00;Ja;Montag;-\nTeilnehmer/in12;Bo Bee;{second};;15,00;Ja;Montag;-\n"
        )
    };
    let marks = |first, second| {
        Run::new(BOTH, &sheet(first, second))
            .marks()
            .replace("Teilnehmer/in", "")
    };
    assert_eq!(marks("Abgegeben", "Abgegeben - Bewertet"), "11 10, 12 10");
    assert_eq!(
        marks("Abgegeben", "Entwurf (nicht abgegeben)"),
        "12 ?, 11 10"
    );
    assert_eq!(marks("Abgegeben", "Entwurf"), "11 ?, 12 ?");

    let sheet = sheet("Abgegeben", "Abgegeben");
    let late = Run {
        settings: DAILY,
        ..Run::new(BOTH, &sheet)
    };
    assert_eq!(late.doubts().matches("not known how late").count(), 2);
    assert!(
        Run::new(BOTH, &sheet)
            .report(Format::Moodle)
            .contains(";Abgegeben;15,00;15,00;")
    );
}

#[test]
fn an_override_or_an_extension_moves_the_deadline() {
    let (usual, later, earlier) = (
        "\"Monday, 2 March 2026, 11:59 PM\"",
        "\"Monday, 9 March 2026, 11:59 PM\"",
        "\"Sunday, 1 March 2026, 11:59 PM\"",
    );
    let (submitted, friday) = ("Submitted for grading", "\"Friday, 6 March 2026, 9:10 PM\"");
    let extended =
        "\"Submitted for grading - Extension granted until: Thursday, 5 March 2026, 11:59 PM\"";
    let marks = |rows: [[&str; 3]; 2]| {
        Run {
            settings: DAILY,
            ..Run::new(BOTH, &worksheet("Due date", &rows))
        }
        .marks()
    };

    assert_eq!(
        marks([[submitted, later, friday], [submitted, usual, friday]]),
        "6501 10, 6502 6"
    );
    assert_eq!(
        marks([[extended, usual, friday], [submitted, earlier, ON_TIME]]),
        "6501 9, 6502 9"
    );
    assert_eq!(
        marks([[submitted, earlier, ON_TIME], [submitted, earlier, ON_TIME]]),
        "6501 10, 6502 10"
    );
    assert_eq!(
        marks([[submitted, "soon", friday], [submitted, usual, "-"]]),
        "6501 ?, 6502 ?"
    );

    let sheet = worksheet(
        "Due date",
        &[[submitted, later, friday], [submitted, usual, friday]],
    );
    let adjust = "6501,extension,1 day,Ill\n6502,extension,1 day,Ill";
    let by_a_day = Run {
        settings: DAILY,
        adjust,
        ..Run::new(BOTH, &sheet)
    };
    assert_eq!(by_a_day.marks(), "6501 ?, 6502 7");
}

#[test]
fn the_worksheet_comes_back_as_it_was_but_for_the_marks() {
    let sheet = "\u{feff}Identifier,\"Full name\",Status,Grade,\"Maximum grade\",\"Grade can be changed\",\"Last modified (submission)\",\"Last modified (grade)\",\"Feedback comments\"\r\n\
        \"Participant 11\",\"Al Ant\",Submitted,40,100.000,Yes,-,-,\"4/10 points. Failed: it::one, it::two.\"\r\n\
        \"Participant 12\",\"Bo Bee\",Submitted,,100.000,Yes,-,-,\"8/10 points. On appeal;\r\n+1 for tests\"\r\n\
        \"Participant 13\",\"=Cy Cat\",Draft,\"7\",100.000,Yes,-,-,\r\n\
        \"Participant 14\",\"Di Dog\",Submitted,,100.000,No,-,-,";
    let class = format!(
        "{BOTH}; Cy Cat_13_assignsubmission_file/a.zip=1; Di Dog_14_assignsubmission_file/a.zip=1"
    );
    let run = Run {
        adjust: "Al Ant,it::two,4,<b>slow</b>; =1",
        ..Run::new(&class, sheet)
    };
    expect![[r#"
        \xef\xbb\xbfIdentifier,"Full name",Status,Grade,"Maximum grade","Grade can be changed","Last modified (submission)","Last modified (grade)","Feedback comments"\r
        "Participant 11","Al Ant",Submitted,90.00,100.000,Yes,-,-,9/10 points. Note: it::two: 4/5 (&#60;b&#62;slow&#60;/b&#62;;\' =1). (ref. d516)\r
        "Participant 12","Bo Bee",Submitted,100.00,100.000,Yes,-,-,"8/10 points. On appeal;\r
        +1 for tests"\r
        "Participant 13","=Cy Cat",Draft,"7",100.000,Yes,-,-,\r
        "Participant 14","Di Dog",Submitted,,100.000,No,-,-,Participant 11 had 40 in the sheet, and now has 90.00
        Participant 14 is locked in Moodle, and so gets no mark"#]].assert_eq(&run.report(Format::Moodle));
}

#[test]
fn a_scale_takes_no_points() {
    let sheet = "Identifier,Full name,ID number,Status,Grade,Scale,Last modified (submission),Last modified (grade)\n\
                 Participant 11,Al Ant,6501,Submitted,,\"1\n2\n3\",-,-\n";
    let run = Run::new("Al Ant_11_assignsubmission_file/a.zip=2", sheet);
    assert!(
        run.report(Format::Moodle)
            .starts_with("this worksheet has a scale")
    );
    assert_eq!(run.marks(), "6501 10");
}

#[test]
fn a_regrade_replaces_its_own_comment_and_no_edited_one() {
    let fill = |sheet: &str, adjust| {
        let run = Run {
            adjust,
            ..Run::new("Al Ant_11_assignsubmission_file/a.zip=2", sheet)
        };
        run.report(Format::Moodle)
            .split_inclusive('\n')
            .take(2)
            .collect::<String>()
    };
    let first = fill(
        &worksheet("Marker", &[["Submitted", "", "-"]]),
        "6501,total,3,Copied",
    );
    assert!(
        first.contains("3/10 points. Note: the total is set to 3 (Copied)."),
        "{first}"
    );

    assert!(fill(&first, "").ends_with(",-,10/10 points.\n"));
    for edited in [
        first.replace("Copied", "See me"),
        first.replace(")\n", ") See me\n"),
    ] {
        assert!(fill(&edited, "").contains("See me"));
    }
}
