//! The report for a spreadsheet.

use std::io::{self, Write};

use crate::exam::grade::Grade;
use crate::exam::rubric::{Line, RUBRIC};

/// One row for each student.
pub fn write(output: &mut impl Write, grades: &[Grade]) -> io::Result<()> {
    // Without a byte order mark, Excel reads Thai names as Latin-1.
    let mut table = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));

    let mut header = Vec::from(["id", "points", "mark", "status"].map(String::from));
    header.extend(RUBRIC.iter().map(Line::path));
    header.push("notes".to_owned());
    table.write_record(header)?;

    for grade in grades {
        let mut row = vec![
            as_text(&grade.id),
            grade.points().to_string(),
            format!("{:.2}", grade.mark()),
            grade.status().label().to_owned(),
        ];
        row.extend(
            grade
                .outcomes
                .iter()
                .map(|outcome| outcome.points().to_string()),
        );
        let headlines: Vec<&str> = grade
            .remarks()
            .filter_map(|text| text.lines().next())
            .collect();
        row.push(as_text(&headlines.join(" | ")));
        table.write_record(row)?;
    }
    output.write_all(&table.into_inner().map_err(|error| error.into_error())?)
}

/// Puts an apostrophe before whatever a spreadsheet would run as a formula.
///
/// In much of Europe, Excel splits a row at its semicolons, so a cell can start there too.
fn as_text(cell: &str) -> String {
    let defuse = |part: &str| {
        let is_formula = part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    cell.split_inclusive(';').map(defuse).collect()
}
