//! The report for a CI server: JUnit's XML, with a suite for each student.

use std::io::{self, Write};

use askama::Template;

use super::Reader;
use crate::exam::grade::{Grade, Outcome, Standing, Verdict};

#[derive(Template)]
#[template(
    ext = "xml",
    whitespace = "preserve",
    source = r#"<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
{%- for grade in grades %}
  <testsuite name="{{ grade.id }}" tests="{{ grade.outcomes.len() }}"
      failures="{{ self::failures(grade) }}" errors="{{ self::errors(grade) }}" skipped="0"
      time="{{ "{:.3}"|format(self::seconds(grade)) }}">
    <properties>
      <property name="points" value="{{ grade.points() }}"/>
      {%- if grade.mark().is_some() %}
      <property name="mark" value="{{ grade.mark_text() }}"/>
      {%- endif %}
      <property name="status" value="{{ grade.status().label() }}"/>
    </properties>
    {%- for outcome in grade.outcomes %}
    <testcase name="{{ outcome.line.group_and_name().1 }}" classname="{{ self::class_name(grade, outcome) }}"
        time="{{ "{:.3}"|format(outcome.time.as_secs_f64()) }}">
      {%- if let Some(text) = Reader::Teacher.explanation(grade, outcome) %}
      {%- let tag = self::tag(outcome.verdict) %}
      <{{ tag }} message="{{ text.lines().next().unwrap_or_default() }}">{{ text }}</{{ tag }}>
      {%- endif %}
    </testcase>
    {%- endfor %}
    <system-err>{% for remark in grade.doubts().into_iter().chain(grade.remarks()) %}{{ remark }}&#10;{% endfor %}</system-err>
  </testsuite>
{%- endfor %}
</testsuites>"#
)]
struct Junit<'a> {
    grades: &'a [Grade],
}

pub fn write(output: &mut impl Write, grades: &[Grade]) -> io::Result<()> {
    writeln!(output, "{}", Junit { grades })
}

/// The `classname` of a test. It includes the student's id, because a CI server merges the tests
/// that have the same name and the same class.
fn class_name(grade: &Grade, outcome: &Outcome) -> String {
    let (id, module) = (&grade.id, outcome.line.group_and_name().0);
    if matches!(
        grade.record.standing,
        Standing::Duplicate | Standing::Superseded
    ) {
        format!("{id} ({}).{module}", grade.origin)
    } else {
        format!("{id}.{module}")
    }
}

/// JUnit's word for a test that did not pass.
fn tag(verdict: &Verdict) -> &'static str {
    if *verdict == Verdict::NotRun {
        "error"
    } else {
        "failure"
    }
}

fn failures(grade: &Grade) -> usize {
    grade
        .outcomes
        .iter()
        .filter(|outcome| outcome.failure().is_some())
        .count()
}

fn errors(grade: &Grade) -> usize {
    grade
        .outcomes
        .iter()
        .filter(|outcome| outcome.verdict == Verdict::NotRun)
        .count()
}

fn seconds(grade: &Grade) -> f64 {
    grade
        .outcomes
        .iter()
        .map(|outcome| outcome.time.as_secs_f64())
        .sum()
}
