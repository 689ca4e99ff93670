//! Filling in Moodle's worksheet.

use std::io::{self, Write};

use anyhow::{Context, bail};

use super::{Columns, number};
use crate::exam::grade::Grade;
use crate::exam::gradebook::sheet::{BYTE_ORDER_MARK, Filling, as_text};
use crate::exam::gradebook::{Roster, Source, Warnings, marks_by_seat, replacement};
use crate::exam::points::Points;

/// A worksheet that can take marks.
#[derive(Debug)]
pub struct Worksheet<'a> {
    roster: &'a Roster,
    columns: &'a Columns,
    /// The highest mark in Moodle.
    best: Points,
    has_decimal_comma: bool,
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
        roster
            .sheet
            .check_has_cells(columns.comments.unwrap_or(columns.grade))?;
        let maximum = roster.row(0).text(columns.grade + 1);
        let best = number(maximum).and_then(|best| Points::try_from(best).ok());
        let best = best.filter(|&best| best > Points::ZERO).context(
            "this worksheet has a scale or no maximum grade; set the assignment's grade type to Point",
        )?;
        Ok(Self {
            roster,
            columns,
            best,
            has_decimal_comma: maximum.contains(','),
        })
    }

    /// Writes the worksheet with the marks filled in, scaled to Moodle's maximum.
    ///
    /// `comment` gets a grade and the comment that the sheet has for it. It returns a new comment,
    /// or `None` to keep that one.
    pub fn write(
        &self,
        output: &mut impl Write,
        grades: &[Grade],
        comment: impl Fn(&Grade, &str) -> Option<String>,
    ) -> io::Result<Warnings> {
        let (sheet, column) = (&self.roster.sheet, self.columns.grade);
        let can_change = sheet.column(&["gradecanbechanged"]);
        let (mut fillings, mut warnings) = (Vec::new(), Warnings::new());
        for (seat, grade) in marks_by_seat(grades) {
            let row = self.roster.row(seat);
            if can_change.is_some_and(|column| row.text(column) == "No") {
                warnings.push(format!(
                    "{} is locked in Moodle, and so gets no mark",
                    grade.id
                ));
                continue;
            }

            let mark = grade.points().scaled(grade.scale.full, self.best);
            warnings.extend(replacement(grade, row.text(column), mark));
            let point = if self.has_decimal_comma { "," } else { "." };
            let text = format!("{mark:.2}").replace('.', point);
            fillings.push(Filling { row, column, text });

            if let Some(column) = self.columns.comments
                && let Some(text) = comment(grade, &row.cells[column])
            {
                fillings.push(Filling {
                    row,
                    column,
                    text: as_text(&text),
                });
            }
        }

        if sheet.has_byte_order_mark {
            output.write_all(BYTE_ORDER_MARK)?;
        }
        output.write_all(&sheet.filled(fillings))?;
        Ok(warnings)
    }
}
