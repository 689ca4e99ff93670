//! The report for a spreadsheet.

use std::io::{self, Write};

use crate::exam::grade::Grade;
use crate::exam::gradebook::as_text;
use crate::exam::rubric::Rubric;

/// One row for each submission. The columns for names and for suggestions appear only if some row
/// needs them.
pub fn write(output: &mut impl Write, rubric: &Rubric, grades: &[Grade]) -> io::Result<()> {
    let has_names = grades.iter().any(|grade| grade.record.name.is_some());
    let has_suggestions = grades.iter().any(|grade| grade.suggestion.is_some());

    let mut header = vec!["id".to_owned()];
    header.extend(has_names.then(|| "name".to_owned()));
    header.extend(["points", "mark", "status"].map(String::from));
    header.extend(rubric.lines.iter().map(|line| as_text(&line.name)));
    header.push("notes".to_owned());
    header.extend(has_suggestions.then(|| "suggested".to_owned()));

    let row = |grade: &Grade| {
        let (remarks, name) = (
            [grade.doubts(), grade.remarks()].concat(),
            grade.record.name.as_deref(),
        );
        let headlines: Vec<_> = remarks
            .iter()
            .filter_map(|text| text.lines().next())
            .collect();
        let suggested = grade.suggested_points().map(|points| points.to_string());

        let mut row = vec![as_text(&grade.id)];
        row.extend(has_names.then(|| as_text(name.unwrap_or_default())));
        row.extend([
            grade.points().to_string(),
            grade.mark_text(),
            grade.status().label().to_owned(),
        ]);
        row.extend(
            grade
                .outcomes
                .iter()
                .map(|outcome| outcome.points().to_string()),
        );
        row.push(as_text(&headlines.join(" | ")));
        row.extend(has_suggestions.then(|| suggested.unwrap_or_default()));
        row
    };

    // Without a byte order mark, Excel reads Thai names as Latin-1.
    let mut table = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    table.write_record(header)?;
    for grade in grades {
        table.write_record(row(grade))?;
    }
    output.write_all(&table.into_inner().map_err(|error| error.into_error())?)
}
