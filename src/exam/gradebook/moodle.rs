//! Moodle's grading worksheet. Its headers are in the course's language, so its columns are known
//! by their order and their contents.

use std::io::{self, Write};

use anyhow::bail;

use super::sheet::{Row, Sheet, as_platforms_text, write_rows};
use super::{Roster, Source, Warnings, marks_by_seat};
use crate::exam::grade::{Grade, Standing};
use crate::exam::points::Points;

#[derive(Debug)]
pub struct Columns {
    /// The column for the mark. The column after it has the highest possible mark, or else the
    /// names in a scale.
    grade: Option<usize>,
    pub handed_in: Option<usize>,
    comments: Option<usize>,
}

/// Whether `cells` could be the worksheet's header. That header has the column
/// `Last modified (grade)`, which keeps its brackets in every language.
pub fn may_be_header(cells: &[String]) -> bool {
    cells.len() > 5 && cells.iter().any(|it| is_a_date_column(it))
}

fn is_a_date_column(header: &str) -> bool {
    let inside = header
        .trim()
        .trim_end_matches([')', '）'])
        .rsplit_once(['(', '（']);
    inside.is_some_and(|(_, it)| it.parse::<u64>().is_err())
}

/// The student's number in the first cell: `Participant 77` gives `77`.
pub fn participant(row: &Row) -> Option<&str> {
    let word = row.text(0).trim_end_matches(|it: char| it.is_ascii_digit());
    Some(&row.text(0)[word.len()..]).filter(|number| !number.is_empty() && word.chars().count() > 2)
}

impl Columns {
    /// Finds the columns. Returns `None` if `sheet` is not a Moodle worksheet.
    pub fn of(sheet: &Sheet) -> Option<Self> {
        let first = sheet
            .rows
            .first()
            .filter(|_| may_be_header(&sheet.header))?;
        let dates = Vec::from_iter(
            (0..sheet.header.len()).filter(|&it| is_a_date_column(&sheet.header[it])),
        );
        let is_maximum = |&column: &usize| {
            let is_the_same = sheet
                .rows
                .iter()
                .all(|row| row.text(column) == first.text(column));
            is_the_same && first.text(column).parse::<Points>().is_ok()
        };
        let last_date = *dates.last()?;
        let maximum = (3..last_date).rev().find(is_maximum);
        // The time of handing in comes after the column of the maximum. An earlier header with
        // brackets, such as `Section (lab)`, is not a column of dates.
        let is_a_submissions = |&it: &usize| Some(it) > maximum && it < last_date;
        let is_english = sheet.column(&["lastmodifiedgrade"]).is_some();
        let is_ours = sheet.rows.iter().all(|row| participant(row).is_some());
        (is_ours && (is_english || maximum.is_some())).then(|| Self {
            grade: maximum.map(|it| it - 1),
            handed_in: dates.iter().copied().rfind(is_a_submissions),
            comments: Some(last_date + 1).filter(|&it| it < sheet.header.len()),
        })
    }
}

/// A worksheet that can take marks.
#[derive(Debug)]
pub struct Worksheet<'a> {
    roster: &'a Roster,
    grade: usize,
    comments: Option<usize>,
}

impl<'a> Worksheet<'a> {
    pub fn of(roster: Option<&'a Roster>) -> anyhow::Result<Self> {
        let Some(
            roster @ Roster {
                source: Source::Moodle(columns),
                ..
            },
        ) = roster
        else {
            bail!(
                "--format moodle fills in Moodle's own sheet; choose \"Download grading worksheet\" \
                 in the assignment, and name that file with --roster"
            );
        };
        let Some(grade) = columns.grade else {
            bail!("this worksheet has no maximum grade; set the assignment's grade type to Point");
        };
        Ok(Self {
            roster,
            grade,
            comments: columns.comments,
        })
    }

    /// Writes the worksheet with the marks filled in, scaled to Moodle's maximum. `comment` gives
    /// the text to put beside each mark.
    pub fn write(
        &self,
        output: &mut impl Write,
        grades: &[Grade],
        comment: impl Fn(&Grade) -> String,
    ) -> io::Result<Warnings> {
        let sheet = &self.roster.sheet;
        let copy = |cells: &[String]| Vec::from_iter(cells.iter().map(|it| as_platforms_text(it)));
        let mut rows = Vec::from_iter(sheet.rows.iter().map(|row| copy(&row.cells)));

        let (marked, mut warnings) = marks_by_seat(grades);
        warnings.extend(grades.iter().filter_map(|it| self.missing_work(it)));
        for (seat, grade) in marked {
            let maximum = self.roster.row(seat).text(self.grade + 1);
            let best = maximum.parse().map_err(io::Error::other)?;
            let mark = format!("{:.2}", grade.points().scaled(grade.scale.full, best));

            let row = &mut rows[self.roster.seats[seat].row];
            row[self.grade] = if maximum.contains(',') {
                mark.replace('.', ",")
            } else {
                mark
            };
            // A comment that the teacher wrote in Moodle stays.
            if let Some(cell) = self
                .comments
                .map(|it| &mut row[it])
                .filter(|it| is_empty_or_ours(it))
            {
                *cell = as_platforms_text(&comment(grade));
            }
        }
        write_rows(output, [sheet.header.clone()].into_iter().chain(rows))?;
        Ok(warnings)
    }

    /// A warning if Moodle has work from a student who counts as absent.
    fn missing_work(&self, grade: &Grade) -> Option<String> {
        let row = self.roster.row(grade.record.seat?);
        let status = row.text(self.roster.sheet.column(&["status"])?);
        (grade.record.standing == Standing::Absent && status.starts_with("Submitted")).then(|| {
            let id = &grade.id;
            format!(
                "Moodle says that {id} has handed in, and no such work is here; download it again"
            )
        })
    }
}

fn is_empty_or_ours(comment: &str) -> bool {
    let start = comment.trim_start_matches("<p>").split_once(" points.");
    let is_score =
        |text: &str| text.contains('/') && text.split('/').all(|it| it.parse::<Points>().is_ok());
    comment.trim().is_empty() || start.is_some_and(|(score, _)| is_score(score))
}
