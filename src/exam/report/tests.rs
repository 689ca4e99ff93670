use std::time::Duration;

use anstream::StripStream;
use expect_test::expect;

use super::{Format, Report};
use crate::exam::grade::{Grade, Status, Verdict};
use crate::exam::tests::EXAM;

/// A grade on the rubric's first tests, one for each of `verdicts`.
fn grade(id: &str, verdicts: impl IntoIterator<Item = Verdict>) -> Grade {
    let mut grade = Grade::blank(id.to_owned(), format!("{id}.zip"), &EXAM.rubric);
    let verdicts: Vec<_> = verdicts.into_iter().collect();
    grade.outcomes.truncate(verdicts.len());
    for (outcome, verdict) in grade.outcomes.iter_mut().zip(verdicts) {
        (outcome.verdict, outcome.time) = (verdict, Duration::from_millis(5));
    }
    grade
}

fn failed() -> Verdict {
    Verdict::Failed("no \"Box<dyn Penguin>\"\nat a.rs:1".to_owned())
}

fn short() -> Grade {
    Grade {
        notes: vec!["a note".to_owned()],
        ..grade("a&b", [Verdict::Passed, failed()])
    }
}

fn broken(tests: usize) -> Grade {
    Grade {
        problem: Some(Status::CompileError.because("error: <oops>\n --> a.rs:1\n  |")),
        ..grade("bo", vec![Verdict::NotRun; tests])
    }
}

fn class(first_id: &str) -> [Grade; 3] {
    let failing = |tests: &'static [usize]| {
        (0..28).map(|test| {
            if tests.contains(&test) {
                failed()
            } else {
                Verdict::Passed
            }
        })
    };
    [
        grade(first_id, failing(&[3])),
        broken(28),
        grade("ใจดี", failing(&[0, 3])),
    ]
}

fn report(format: Format, grades: &[Grade]) -> String {
    let mut output = StripStream::new(Vec::new());
    let report = Report::new(format, "Exam", &EXAM.rubric, None, None).unwrap();
    report.write(&mut output, grades).unwrap();
    String::from_utf8(output.into_inner()).unwrap()
}

#[test]
fn text_for_one() {
    expect![[r#"
        a&b (a&b.zip)

        penguin_test
          ok      2/2  test_constructor
          FAILED  0/1  test_set_name
              no "Box<dyn Penguin>"
              at a.rs:1
              hint: `set_name` stores its own copy of the text, and `name` lends it.

        note: a note
        2/38 points, mark 0.26/5
    "#]]
    .assert_eq(&report(Format::Text, &[short()]));
    expect![[r#"
        bo (bo.zip)

        penguin_test
          not run 0/2  test_constructor

        compile-error
          error: <oops>
           --> a.rs:1
            |

        0/38 points, mark 0.00/5
    "#]]
    .assert_eq(&report(Format::Text, &[broken(1)]));
}

#[test]
fn tests_that_stop_at_one_todo_are_reported_once() {
    let todo = |name| Verdict::Failed(format!("not yet implemented: {name}\nat src/a.rs:7"));
    let verdicts = [
        todo("new"),
        Verdict::Passed,
        todo("new"),
        failed(),
        todo("hp"),
    ];
    expect![[r#"
        al (al.zip)

        penguin_test
          ok      1/1  test_set_name
          FAILED  0/1  test_set_hp
              no "Box<dyn Penguin>"
              at a.rs:1
              hint: `set_hp` keeps hp between 0 and max_hp: see `i32::clamp`.
          todo    0/4  3 tests stop at a `todo!()`

        Write next
          new at src/a.rs:7, which stops 2 tests
              hint: `new` sets both hp and max_hp from its argument, and a negative one becomes 0.
          hp at src/a.rs:7, which stops 1 test

        1/38 points, mark 0.13/5
    "#]]
    .assert_eq(&report(Format::Text, &[grade("al", verdicts)]));
}

#[test]
fn text_for_a_class() {
    expect![[r#"
        id   points  mark  status
        al    37/38  4.87  ok
        bo     0/38  0.00  compile-error
        ใจดี   35/38  4.61  ok

        3 submissions, mean 24.0/38

        To look at
          bo (bo.zip)
            error: <oops>
             --> a.rs:1

        Failed most
            2 of 2  penguin_test::test_set_hp
            1 of 2  penguin_test::test_constructor
    "#]]
    .assert_eq(&report(Format::Text, &class("al")));
}

#[test]
fn csv_is_marked_as_utf8_and_has_a_column_for_each_test() {
    let csv = report(Format::Csv, &class("al"));
    let (header, rows) = csv.split_once("\r\n").unwrap();
    assert!(header.starts_with("\u{feff}id,points,mark,status,penguin_test::test_constructor,"));
    assert!(header.ends_with(",diagram_test::test_class_diagram,notes"));
    expect![[r#"
        al,37,4.87,ok,2,1,1,0,1,1,1,2,2,2,1,2,1,2,2,2,1,1,1,1,1,1,1,1,1,1,2,2,
        bo,0,0.00,compile-error,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,error: <oops>
        ใจดี,35,4.61,ok,0,1,1,0,1,1,1,2,2,2,1,2,1,2,2,2,1,1,1,1,1,1,1,1,1,1,2,2,
    "#]].assert_eq(&rows.replace("\r\n", "\n"));
}

#[test]
fn no_cell_can_become_a_formula() {
    for (id, cell) in [
        ("=1+1", "'=1+1"),
        ("+1", "'+1"),
        (" -1", "' -1"),
        ("@A1", "'@A1"),
        ("a;=1", "a;'=1"),
        ("a,=1", "\"a,=1\""),
        ("a-b", "a-b"),
    ] {
        let csv = report(Format::Csv, &class(id));
        assert!(csv.contains(&format!("\r\n{cell},37,")), "{csv}");
    }
}

#[test]
fn json() {
    expect![[r#"
        {
          "max_points": 38,
          "max_mark": 5,
          "submissions": [
            {
              "id": "a&b",
              "path": "a&b.zip",
              "points": 2,
              "mark": 0.26,
              "status": "ok",
              "error": null,
              "notes": [
                "a note"
              ],
              "tests": [
                {
                  "name": "penguin_test::test_constructor",
                  "status": "passed",
                  "points": 2,
                  "max_points": 2,
                  "message": null,
                  "hint": null
                },
                {
                  "name": "penguin_test::test_set_name",
                  "status": "failed",
                  "points": 0,
                  "max_points": 1,
                  "message": "no \"Box<dyn Penguin>\"\nat a.rs:1",
                  "hint": "`set_name` stores its own copy of the text, and `name` lends it."
                }
              ]
            }
          ]
        }
    "#]]
    .assert_eq(&report(Format::Json, &[short()]));
}

#[test]
fn gradescope() {
    expect![[r#"
        {
          "score": 2,
          "output": "mark 0.26/5",
          "output_format": "text",
          "tests": [
            {
              "name": "penguin_test::test_constructor",
              "number": "1",
              "score": 2,
              "max_score": 2,
              "status": "passed",
              "output": "",
              "output_format": "text",
              "visibility": "visible"
            },
            {
              "name": "penguin_test::test_set_name",
              "number": "2",
              "score": 0,
              "max_score": 1,
              "status": "failed",
              "output": "no \"Box<dyn Penguin>\"\nat a.rs:1\nhint: `set_name` stores its own copy of the text, and `name` lends it.",
              "output_format": "text",
              "visibility": "visible"
            }
          ]
        }
    "#]].assert_eq(&report(Format::Gradescope, &[short()]));
}

#[test]
fn junit() {
    expect![[r#"
        <?xml version="1.0" encoding="UTF-8"?>
        <testsuites>
          <testsuite name="a&#38;b" tests="2"
              failures="1" errors="0" skipped="0"
              time="0.010">
            <properties>
              <property name="points" value="2"/>
              <property name="mark" value="0.26"/>
              <property name="status" value="ok"/>
            </properties>
            <testcase name="test_constructor" classname="a&#38;b.penguin_test"
                time="0.005">
            </testcase>
            <testcase name="test_set_name" classname="a&#38;b.penguin_test"
                time="0.005">
              <failure message="no &#34;Box&#60;dyn Penguin&#62;&#34;">no &#34;Box&#60;dyn Penguin&#62;&#34;
        at a.rs:1
        hint: `set_name` stores its own copy of the text, and `name` lends it.</failure>
            </testcase>
            <system-err>a note&#10;</system-err>
          </testsuite>
          <testsuite name="bo" tests="1"
              failures="0" errors="1" skipped="0"
              time="0.005">
            <properties>
              <property name="points" value="0"/>
              <property name="mark" value="0.00"/>
              <property name="status" value="compile-error"/>
            </properties>
            <testcase name="test_constructor" classname="bo.penguin_test"
                time="0.005">
              <error message="not run: compile-error">not run: compile-error</error>
            </testcase>
            <system-err>error: &#60;oops&#62;
         --&#62; a.rs:1
          |&#10;</system-err>
          </testsuite>
        </testsuites>
    "#]].assert_eq(&report(Format::Junit, &[short(), broken(1)]));
}
