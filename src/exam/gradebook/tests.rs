use std::fs;
use std::sync::Arc;

use expect_test::expect;
use tempfile::TempDir;

use super::{Adjustments, Course, Roster};
use crate::exam::account::{Account, Origin};
use crate::exam::assignment::Assignment;
use crate::exam::grade::{Grade, Verdict};
use crate::exam::report::{Format, Report};
use crate::exam::tests::assignment;
use crate::exam::time::Moment;

/// Two tests of 4 points each, and 2 points by hand.
fn lab(settings: &str) -> Assignment {
    assignment(
        &format!("{settings}\n[tests]\n'it::one' = 4\n'it::two' = 4\n[by_hand]\nstyle = 2"),
        &[],
    )
    .unwrap()
}

/// A submission that passes this many tests.
fn work(lab: &Assignment, id: &str, origin: &str, passed: usize) -> Grade {
    let mut grade = Grade::blank(id.to_owned(), origin.to_owned(), &lab.rubric);
    for (at, outcome) in grade.outcomes.iter_mut().take(2).enumerate() {
        outcome.verdict = if at < passed {
            Verdict::Passed
        } else {
            Verdict::Failed("no".to_owned())
        };
    }
    grade
}

fn on(platform: Origin, user: &str, time: &str, grade: Grade) -> Grade {
    let account = Account {
        platform,
        user: user.to_owned(),
        name: None,
        handed_in: Moment::parse(time),
    };
    Grade {
        account: Some(Arc::new(account)),
        ..grade
    }
}

/// The report and the warnings, or else the error.
fn run(
    lab: &Assignment,
    mut grades: Vec<Grade>,
    roster: &[u8],
    adjustments: &str,
    format: Format,
) -> String {
    let folder = TempDir::new().unwrap();
    let file = |name: &str, bytes: &[u8]| {
        fs::write(folder.path().join(name), bytes).unwrap();
        folder.path().join(name)
    };
    let mut attempt = || -> anyhow::Result<String> {
        let adjustments = file(
            "adjust.csv",
            format!("id,item,value,reason\n{adjustments}").as_bytes(),
        );
        let course = Course {
            roster: (!roster.is_empty())
                .then(|| Roster::read(&file("roster.csv", roster), None))
                .transpose()?,
            adjustments: Adjustments::read(&adjustments, &lab.rubric, None)?,
        };
        let report = Report::new(format, "Lab", &lab.rubric, course.roster.as_ref(), None)?;
        let (mut warnings, mut output) = (course.record(lab, &mut grades)?, Vec::new());
        warnings.extend(report.write(&mut output, &grades)?);
        warnings.retain(|it| !it.starts_with("marks by hand"));
        Ok(String::from_utf8(output)?.replace(['\r', '\u{feff}'], "") + &warnings.join("\n"))
    };
    let text = attempt().unwrap_or_else(|error| format!("{error:#}\n"));
    text.replace(&folder.path().join("").display().to_string(), "")
}

#[test]
fn a_roster_reads_the_same_however_it_was_saved() {
    let lab = lab("");
    let report = |roster: &[u8]| {
        run(
            &lab,
            vec![
                work(&lab, "0042", "a.zip", 2),
                work(&lab, "6510", "b.zip", 1),
            ],
            roster,
            "",
            Format::Csv,
        )
    };
    let clean = report("id,name\n0042,Zoë Ant\n6501,=Bo Bee\n".as_bytes());
    expect![[r#"
        id,name,points,mark,status,it::one,it::two,style,notes
        0042,Zoë Ant,8,8.00,ok,4,4,0,
        6501,'=Bo Bee,0,0.00,absent,0,0,0,
        6510,,4,4.00,ok,4,0,0,not in the roster; the nearest id is 6501
        6510 (b.zip) is not in the roster; the nearest id is 6501"#]]
    .assert_eq(&clean);

    let utf16 = "\u{feff}Student ID\tName\r\n0042\tZoë Ant\r\n6501\t=Bo Bee\r\n".encode_utf16();
    assert_eq!(
        report(&Vec::from_iter(utf16.flat_map(u16::to_le_bytes))),
        clean
    );
    for saved in [
        "\u{feff}sep=;\r\nLab 3, spring\r\n;\r\nName;ID;\r\nZoë Ant;=\"0042\";\r\n=Bo Bee; 6501,0;\r\n;;\r\n",
        "Last name,First name,Student number\rAnt,Zoë,'0042\rBee,=Bo,6501",
        "0042,Zoë Ant\n6501,=Bo Bee\n6501,=Bo Bee",
    ] {
        assert_eq!(report(saved.as_bytes()), clean, "{saved}");
    }
    assert!(report(b"id,name\n42,Zo\xeb Ant\n").contains("42,Zoë Ant,8,"));
}

#[test]
fn a_bad_roster_or_adjustment_is_refused_with_its_line() {
    let lab = lab("");
    let report = |roster: &str, rows| {
        run(
            &lab,
            vec![work(&lab, "1", "a.zip", 2)],
            roster.as_bytes(),
            rows,
            Format::Csv,
        )
    };
    let rosters = [
        "id\n6.53E+09",
        "id,name\n1,Al\n1,Bo",
        "id,name\n,Al",
        "who,what\nAl,1",
        "PK\x03\x04",
        "id",
    ];
    let rows = [
        "1,stlye,1,good",
        "1,style,3,good",
        "1,style,1,",
        "1,style,1,5,good",
        "1,extension,3/2/2026,ill",
        "1,total,1,a\n1,total,2,b",
    ];
    let errors =
        rosters.map(|it| report(it, "")).concat() + &rows.map(|it| report("", it)).concat();
    expect![[r#"
        roster.csv:2: a spreadsheet has rounded an id to 6.53E+09; format the column as text, and enter the ids again
        roster.csv:3: line 2 has the id 1 too; keep one
        roster.csv:2: Al has no id; add it, or delete the row
        roster.csv has no column of ids; put `id` above that column
        roster.csv is a workbook; save it as CSV, in UTF-8 if you can
        roster.csv lists no student; check that it is the roster
        adjust.csv:2: there is no item `stlye`. Did you mean `style`?
        adjust.csv:2: `style` takes from 0 to 2 points, with two decimal places at most, and not `3`
        adjust.csv:2: give a reason; the student will read it
        adjust.csv:2: this row has too many cells; put quotes around text or a number that has a comma
        adjust.csv:2: `3/2/2026` is not a time that can be read in only one way; write it as 2026-03-02 23:59, or as `2 days` or `6 hours`
        adjust.csv:3: an earlier row has this item for 1 too; keep one
    "#]].assert_eq(&errors);
}

#[test]
fn adjustments_and_lateness_change_the_points_and_say_why() {
    let lab = lab("[late]\ndeadline = 2026-03-02 23:59:00\npercent = 10\nper = 'day'");
    let timed = |id, time| on(Origin::Other, id, time, work(&lab, id, id, 2));
    let grades = vec![
        timed("on-time", "2026-03-02 23:59"),
        timed("late", "2026-03-04 00:00"),
        timed("excused", "2026-03-04 00:00"),
        timed("overruled", "2026-04-01 00:00"),
        on(
            Origin::Canvas { is_late: true },
            "7",
            "",
            work(&lab, "canvas", "c.zip", 2),
        ),
    ];
    let rows = "late,style,\"1,5\",tidy\nexcused,extension,2 days,ill\nexcused,it::two,3,slow\noverruled,total,9,oral exam\nlaet,style,1,typo";
    expect![[r#"
        id,points,mark,status,it::one,it::two,style,notes
        canvas,8,8.00,ok,4,4,0,"Canvas marks it as late, but gives no time; add `handed in` to the adjustments"
        excused,7,7.00,ok,4,3,0,an extension of 48 hours (ill) | it::two: 3/4 (slow)
        late,7.6,7.60,ok,4,4,1.5,"style: 1.5/2 (tidy) | handed in at 2026-03-04 00:00, after the deadline of 2026-03-02 23:59, which costs 20% of the points"
        on-time,8,8.00,ok,4,4,0,
        overruled,9,9.00,ok,4,4,0,"the total is set to 9 (oral exam) | handed in at 2026-04-01 00:00, after the deadline of 2026-03-02 23:59, but the total that was set stands"
        adjust.csv:6: nobody here has the id laet, so this row was not used; the nearest id is late
        submissions that have no time, and count as on time: 1. The first is canvas; give `handed in` with --adjust, or Moodle's worksheet with --roster"#]].assert_eq(&run(&lab, grades, b"", rows, Format::Csv));
}

#[test]
fn the_rule_chooses_among_attempts() {
    let report = |rule: &str, times: [&str; 2]| {
        let lab = lab(&format!("attempts = '{rule}'"));
        let attempt = |at: usize| {
            on(
                Origin::Other,
                "al",
                times[at],
                work(&lab, "al", ["good", "poor"][at], 2 - at),
            )
        };
        let table = run(&lab, vec![attempt(0), attempt(1)], b"", "", Format::Csv);
        Vec::from_iter(
            table
                .lines()
                .skip(1)
                .map(|row| row.split(',').nth(3).unwrap()),
        )
        .join(" ")
    };
    let times = ["2026-03-01 10:00", "2026-03-02 10:00"];
    assert_eq!(report("ask", times), "duplicate-id duplicate-id");
    assert_eq!(report("best", times), "ok superseded");
    assert_eq!(report("first", times), "ok superseded");
    assert_eq!(report("last", times), "superseded ok");
    assert_eq!(
        report("last", ["2026-03-01 10:00", ""]),
        "duplicate-id duplicate-id"
    );
}

#[test]
fn moodles_worksheet_comes_back_filled_in_in_any_language() {
    let english = "\
Identifier,Full name,ID number,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments
Participant 77,Al Ant,6501,Submitted,,100.00,Yes,\"Tuesday, 3 March 2026, 9:10 AM\",-,
Participant 78,=Bo Bee,6502,No submission,,100.00,Yes,-,-,
";
    let german = "\
ID;Vollständiger Name;Status;Bewertung;Bestwertung;Bewertung kann geändert werden;Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung);Feedback als Kommentar
Teilnehmer/in77;Al Ant;Abgegeben;;15,00;Ja;Dienstag, 3. März 2026, 09:10;-;Gut!
";
    let report = |settings, sheet: &str| {
        let lab = lab(settings);
        let moodle = Origin::Moodle {
            place: String::new(),
        };
        // The zip has another student's id, but the platform's account decides whose work it is.
        let grades = vec![on(moodle, "77", "", work(&lab, "6502", "a.zip", 1))];
        run(
            &lab,
            grades,
            sheet.as_bytes(),
            "Al Ant,style,1,<b>neat</b>",
            Format::Moodle,
        )
    };
    let late = "[late]\ndeadline = 2026-03-02\npercent = 50";
    expect![[r#"
        Identifier,Full name,ID number,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments
        Participant 77,Al Ant,6501,Submitted,25.00,100.00,Yes,"Tuesday, 3 March 2026, 9:10 AM",-,"2.5/10 points. Failed: it::two. Note: style: 1/2 (&#60;b&#62;neat&#60;/b&#62;). Note: handed in at 2026-03-03 09:10, after the deadline of 2026-03-02 23:59, which costs 50% of the points."
        Participant 78,'=Bo Bee,6502,No submission,,100.00,Yes,-,-,
        ID,Vollständiger Name,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),Feedback als Kommentar
        Teilnehmer/in77,Al Ant,Abgegeben,"7,50","15,00",Ja,"Dienstag, 3. März 2026, 09:10",-,Gut!
        roster.csv:2: cannot read the time `Dienstag, 3. März 2026, 09:10`; download the worksheet with Moodle set to English, or give `handed in` with --adjust
    "#]].assert_eq(
        &[
            report(late, english),
            report("", german),
            report(late, german),
        ]
        .concat(),
    );
}

#[test]
fn canvas_gets_marks_in_the_right_column_only() {
    let export = "\
Student,ID,SIS User ID,Section,Quiz (11),Lab (12),Current Score
    Points Possible,,,,5.00,20.00,(read only)
\"Ant, Al\",71,6501,A,4.00,,80
\"Bee, Bo\",72,6502,A,3.00,,60
";
    let lab = lab("");
    let report = |export: &str| {
        let canvas = |user, id| {
            on(
                Origin::Canvas { is_late: false },
                user,
                "",
                work(&lab, id, "a.zip", 1),
            )
        };
        run(
            &lab,
            vec![canvas("71", "antal_71"), canvas("99", "6503")],
            export.as_bytes(),
            "",
            Format::Canvas,
        )
    };
    expect![[r#"
        there is no single column for `Lab`. Did you mean `Lab 3 (12)`? Name the right one with --column
        Student,ID,SIS User ID,Section,Quiz (11),Lab (12),Current Score
            Points Possible,,,,5.00,20.00,(read only)
        "Ant, Al",71,6501,A,4.00,8.00,80
        "Bee, Bo",72,6502,A,3.00,,60
        6503 (a.zip) is not in the roster; the nearest id is 6502
        the mark of 6503 was not entered, because the sheet has no row for it"#]]
        .assert_eq(&[report(&export.replace("Lab (", "Lab 3 (")), report(export)].concat());
}

#[test]
fn a_mark_goes_to_the_platforms_student_or_comes_with_a_doubt() {
    let lab = lab("attempts = 'best'");
    let from = |name: &str, user: &str, id, passed| {
        let account = Account {
            platform: Origin::Canvas { is_late: false },
            user: user.to_owned(),
            name: Some(name.to_owned()),
            handed_in: None,
        };
        Grade {
            account: Some(Arc::new(account)),
            ..work(&lab, id, name, passed)
        }
    };
    let grades = vec![
        from("beebo", "72", "3", 2),
        from("catcy", "73", "3", 1),
        from("doge", "74", "4", 1),
        from("eelev", "75", "4", 2),
    ];
    let roster = b"id,name\n2,Bo Bee\n3,Cy Cat\n4,Di Dog";
    expect![[r#"
        id,name,points,mark,status,it::one,it::two,style,notes
        2,Bo Bee,8,8.00,ok,4,4,0,"the platform says that 2 handed it in, but its name has the id of 3"
        3,Cy Cat,4,4.00,ok,4,0,0,
        4,Di Dog,4,4.00,duplicate-id,4,0,0,"duplicate id: eelev has it too | the platform says that `doge` handed it in; check that this is Di Dog, whose id it has"
        4,Di Dog,8,8.00,duplicate-id,4,4,0,"duplicate id: doge has it too | the platform says that `eelev` handed it in; check that this is Di Dog, whose id it has"
        doge: the platform says that `doge` handed it in; check that this is Di Dog, whose id it has
        eelev: the platform says that `eelev` handed it in; check that this is Di Dog, whose id it has"#]].assert_eq(&run(&lab, grades, roster, "", Format::Csv));
}

#[test]
fn the_deadlines_own_minute_and_moodles_extension_cost_nothing() {
    let lab = lab("[late]\ndeadline = 2026-03-02 23:59:00\npercent = 10\nper = 'day'");
    let sheet = "\
Identifier,Full name,Status,Section (lab),Grade,Maximum Grade,Last modified (submission),Last modified (grade)
Participant 1,Al,\"Submitted for grading - Extension granted until: Friday, 6 March 2026, 11:59 PM - \",A,,10,\"Thursday, 5 March 2026, 9:10 AM\",-
Participant 2,Bo,Submitted for grading,A,,10,-,-
Participant 3,Cy,Submitted for grading,A,,10,-,-
Participant 4,Di,Submitted for grading,A,,10,-,-
";
    let from = |user| {
        let place = String::new();
        on(
            Origin::Moodle { place },
            user,
            "",
            work(&lab, user, user, 2),
        )
    };
    let rows = "Bo,handed in,2026-03-02,by mail\nCy,handed in,2026-03-03,by mail";
    let grades = ["1", "2", "3"].map(from).into();
    expect![[r#"
        Identifier,Full name,Status,Section (lab),Grade,Maximum Grade,Last modified (submission),Last modified (grade)
        Participant 1,Al,"Submitted for grading - Extension granted until: Friday, 6 March 2026, 11:59 PM - ",A,8.00,10,"Thursday, 5 March 2026, 9:10 AM",-
        Participant 2,Bo,Submitted for grading,A,8.00,10,-,-
        Participant 3,Cy,Submitted for grading,A,7.20,10,-,-
        Participant 4,Di,Submitted for grading,A,,10,-,-
        Moodle says that Participant 4 has handed in, and no such work is here; download it again"#]].assert_eq(&run(&lab, grades, sheet.as_bytes(), rows, Format::Moodle));
}

#[test]
fn canvas_keeps_an_excuse_and_tells_similar_titles_apart() {
    let (lab, export) = (lab(""), "Student,ID,Section,TITLE (12)\nAl,71,A,EX\n");
    let report = |title| {
        let canvas = Origin::Canvas { is_late: false };
        let grades = vec![on(canvas, "71", "", work(&lab, "71", "a.zip", 1))];
        let export = export.replace("TITLE", title);
        run(&lab, grades, export.as_bytes(), "", Format::Canvas)
    };
    expect![[r#"
        there is no single column for `Lab`. Did you mean `L.ab (12)`? Name the right one with --column
        Student,ID,Section,LAB (12)
        Al,71,A,EX
        71 is excused in Canvas, and so gets no mark"#]]
    .assert_eq(&[report("L.ab"), report("LAB")].concat());
}
