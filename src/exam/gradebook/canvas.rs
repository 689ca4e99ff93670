//! The gradebook that Canvas exports, and imports again with the marks.

use std::io::{self, Write};

use anyhow::bail;

use super::sheet::{Sheet, as_platforms_text, plain, write_rows};
use super::{Roster, Source, Warnings, marks_by_seat};
use crate::exam::grade::Grade;
use crate::exam::nearest::unknown;
use crate::exam::points::Points;

pub fn is_export(sheet: &Sheet) -> bool {
    let start = Vec::from_iter(sheet.header.iter().take(2).map(|it| plain(it)));
    start == ["student", "id"] && sheet.column(&["section"]).is_some()
}

/// A gradebook from Canvas, and the column in which the marks are written.
#[derive(Debug)]
pub struct Export<'a> {
    roster: &'a Roster,
    column: usize,
}

impl<'a> Export<'a> {
    /// `title` names the assignment's column, with or without its number.
    pub fn of(roster: Option<&'a Roster>, title: &str) -> anyhow::Result<Self> {
        let Some(
            roster @ Roster {
                source: Source::Canvas,
                sheet,
                ..
            },
        ) = roster
        else {
            bail!(
                "--format canvas fills in Canvas's own sheet; choose \"Export\" in its gradebook, \
                 and name that file with --roster"
            );
        };
        let headers = sheet.header.iter().enumerate();
        let assignments =
            Vec::from_iter(headers.filter_map(|(at, it)| Some((at, it, title_in(it)?))));
        let is_it = |(_, header, own): &&(usize, &String, &str)| {
            [header, *own].map(words).contains(&words(title))
        };
        let is_unmarked =
            |column| (0..roster.seats.len()).all(|seat| roster.row(seat).text(column).is_empty());

        match (
            &Vec::from_iter(assignments.iter().filter(is_it))[..],
            &assignments[..],
        ) {
            (&[&(column, ..)], _) => Ok(Self { roster, column }),
            // No title matches, but the export has only one assignment. Its column is empty, so no
            // mark can be overwritten.
            ([], &[(column, ..)]) if is_unmarked(column) => Ok(Self { roster, column }),
            (_, []) => {
                bail!("this export has no assignment; publish one in Canvas, and export again")
            }
            _ => {
                let headers = assignments.iter().map(|(_, header, _)| header.as_str());
                bail!(
                    "{} Name the right one with --column",
                    unknown("single column for", title, headers)
                )
            }
        }
    }

    /// Writes the sheet with the marks filled in. They are scaled to Canvas's maximum, if the
    /// export gives one.
    pub fn write(&self, output: &mut impl Write, grades: &[Grade]) -> io::Result<Warnings> {
        let sheet = &self.roster.sheet;
        let copy = |cells: &[String]| Vec::from_iter(cells.iter().map(|it| as_platforms_text(it)));
        let mut rows = Vec::from_iter(sheet.rows.iter().map(|row| copy(&row.cells)));
        let possible = sheet
            .rows
            .iter()
            .find(|row| plain(row.text(0)) == "pointspossible");
        let possible = possible.and_then(|row| row.text(self.column).parse::<Points>().ok());

        let (marked, mut warnings) = marks_by_seat(grades);
        for (seat, grade) in marked {
            if self
                .roster
                .row(seat)
                .text(self.column)
                .eq_ignore_ascii_case("EX")
            {
                warnings.push(format!(
                    "{} is excused in Canvas, and so gets no mark",
                    grade.id
                ));
                continue;
            }
            let best = possible
                .filter(|it| *it > Points::ZERO)
                .unwrap_or(grade.scale.best);
            let mark = grade.points().scaled(grade.scale.full, best);
            rows[self.roster.seats[seat].row][self.column] = format!("{mark:.2}");
        }
        write_rows(output, [sheet.header.clone()].into_iter().chain(rows))?;
        Ok(warnings)
    }
}

/// The words of `title`, for comparing titles. `Lab 3` and `lab-3` give the same words, but
/// `Lab 1.2` and `Lab 12` do not.
fn words(title: &str) -> Vec<String> {
    let words = title.split(|it: char| it.is_whitespace() || it.is_ascii_punctuation());
    words.filter(|it| !it.is_empty()).map(plain).collect()
}

/// The title in a column's header: `Lab 3 (4711)` gives `Lab 3`.
fn title_in(header: &str) -> Option<&str> {
    let (title, number) = header.trim().strip_suffix(')')?.rsplit_once('(')?;
    number.parse::<u64>().is_ok().then(|| title.trim())
}
