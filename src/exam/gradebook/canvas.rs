//! The gradebook that Canvas exports, and imports again with the marks.

use std::io::{self, Write};

use anyhow::bail;

use super::sheet::{BYTE_ORDER_MARK, Filling, Sheet, plain};
use super::words::words;
use super::{Roster, Source, Warnings, marks_by_seat, replacement};
use crate::exam::grade::Grade;
use crate::exam::nearest::unknown;
use crate::exam::points::Points;

#[derive(Debug, Clone, Copy)]
pub struct Columns {
    /// The column of Canvas's own numbers. The name is in the one or two before it.
    pub user: usize,
    /// The columns that say who a student is end here.
    pub section: usize,
}

impl Columns {
    /// Finds the columns. Returns `None` if `sheet` is not Canvas's export.
    pub fn of(sheet: &Sheet) -> Option<Self> {
        let (user, section) = (sheet.column(&["id"])?, sheet.column(&["section"])?);
        let names: Vec<String> = sheet.header[..user]
            .iter()
            .map(|heading| plain(heading))
            .collect();
        // A teacher's own roster may have the first three headings too.
        let is_of_canvas = |heading: &String| {
            title_in(heading).is_some()
                || heading.starts_with("SIS ")
                || heading.ends_with(" Score")
        };
        let has_the_names = names == ["student"] || names == ["lastname", "firstname"];
        (has_the_names && sheet.header.iter().any(is_of_canvas)).then_some(Self { user, section })
    }
}

/// A gradebook from Canvas, and the column in which the marks are written.
#[derive(Debug)]
pub struct Export<'a> {
    roster: &'a Roster,
    column: usize,
    /// The highest mark in Canvas, if the export gives one.
    best: Option<Points>,
}

impl<'a> Export<'a> {
    /// `title` names the assignment's column, with or without its number.
    pub fn of(roster: Option<&'a Roster>, title: &str) -> anyhow::Result<Self> {
        let Some(
            roster @ Roster {
                source: Source::Canvas(_),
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
        let column = column_for(title, sheet)?;
        let possible = sheet
            .rows
            .iter()
            .find(|row| plain(row.text(0)) == "pointspossible");
        let mut best = None;
        if let Some(row) = possible.filter(|row| !row.text(column).is_empty()) {
            let text = row.text(column);
            let message =
                format!("cannot read `{text}` as the points possible; export the sheet again");
            best = Some(points(text).ok_or_else(|| sheet.mistake(row, message))?);
        }
        sheet.check_has_cells(column)?;
        Ok(Self {
            roster,
            column,
            best: best.filter(|&best| best > Points::ZERO),
        })
    }

    /// Writes the sheet with the marks filled in. They are scaled to Canvas's maximum, if the
    /// export gives one.
    pub fn write(&self, output: &mut impl Write, grades: &[Grade]) -> io::Result<Warnings> {
        let (sheet, column) = (&self.roster.sheet, self.column);
        let (mut fillings, mut warnings) = (Vec::new(), Warnings::new());
        for (seat, grade) in marks_by_seat(grades) {
            let row = self.roster.row(seat);
            if row.text(column).eq_ignore_ascii_case("EX") {
                warnings.push(format!(
                    "{} is excused in Canvas, and so gets no mark",
                    grade.id
                ));
                continue;
            }
            let mark = grade
                .points()
                .scaled(grade.scale.full, self.best.unwrap_or(grade.scale.best));
            warnings.extend(replacement(grade, row.text(column), mark));
            fillings.push(Filling {
                row,
                column,
                text: format!("{mark:.2}"),
            });
        }

        // Canvas's importer compares `LastName` exactly, so nothing may come before it.
        if sheet.has_byte_order_mark && sheet.header[0] != "LastName" {
            output.write_all(BYTE_ORDER_MARK)?;
        }
        output.write_all(&sheet.filled(fillings))?;
        Ok(warnings)
    }
}

/// The column of the assignment with this `title`. `Lab 3` and `lab-3` are the same title, but
/// `Lab 1.2` and `Lab 12` are not.
fn column_for(title: &str, sheet: &Sheet) -> anyhow::Result<usize> {
    let headings = sheet.header.iter().map(String::as_str).enumerate();
    let assignments: Vec<(usize, &str)> = headings
        .filter(|(_, heading)| title_in(heading).is_some())
        .collect();
    let mut found = assignments.iter().filter(|&&(_, heading)| {
        let mut titles = title_in(heading).into_iter().chain([heading]);
        titles.any(|own| words(own) == words(title))
    });
    match (found.next(), found.next()) {
        (Some(&(column, _)), None) => Ok(column),
        _ if assignments.is_empty() => {
            bail!("this export has no assignment; publish one in Canvas, and export again")
        }
        _ => {
            let headings = assignments.iter().map(|&(_, heading)| heading);
            bail!(
                "{} Name the right one with --column",
                unknown("single column for", title, headings)
            )
        }
    }
}

/// The title in a column's heading: `Lab 3 (4711)` gives `Lab 3`.
fn title_in(heading: &str) -> Option<&str> {
    let (title, number) = heading.trim().strip_suffix(')')?.rsplit_once('(')?;
    number.parse::<u64>().is_ok().then(|| title.trim())
}

/// Reads a number such as `1,000.00` or `1.000,00`. Canvas writes it in the teacher's language.
fn points(text: &str) -> Option<Points> {
    match text.rsplit_once(['.', ',']) {
        Some((whole, places)) if places.len() < 3 => {
            let whole = whole.replace(['.', ',', ' ', '\u{a0}', '\u{202f}'], "");
            format!("{whole}.{places}").parse().ok()
        }
        _ => text.parse().ok(),
    }
}
