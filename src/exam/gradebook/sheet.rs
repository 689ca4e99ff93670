//! CSV, as spreadsheets and course platforms really save it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::exam::submission::CodePage;
use crate::uml::files::read::{decode_unicode, read_bytes, with_plain_lines};

const MOST_MIB: u64 = 16;
const DELIMITERS: [u8; 4] = [b'|', b'\t', b';', b','];
/// How a workbook of Excel or LibreOffice begins.
const WORKBOOKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

#[derive(Debug)]
pub struct Sheet {
    pub path: PathBuf,
    pub header: Vec<String>,
    /// The rows below the header that have anything in them. Each is as long as the header.
    pub rows: Vec<Row>,
    /// A warning that the file was not Unicode, which names the code page that was used instead.
    pub warning: Option<String>,
}

#[derive(Debug, Clone)]
pub struct Row {
    pub line: u64,
    pub cells: Vec<String>,
}

impl Sheet {
    /// Reads the table below the first row that `is_header` accepts. If there is no such row, every
    /// row is data, and each name in the header is empty.
    pub fn read(
        path: &Path,
        code_page: Option<CodePage>,
        is_header: impl Fn(&[String]) -> bool,
    ) -> anyhow::Result<Self> {
        let (text, warning) = text_of(path, code_page)?;
        let split = |delimiter| {
            let mut rows = rows_of(&text, delimiter);
            let header = rows.iter().position(|row| is_header(&row.cells));
            let header = header.and_then(|at| rows.drain(..=at).next_back());
            (header.map(|row| row.cells), rows)
        };
        let width = |rows: &[Row]| rows.first().map_or(0, |row| row.cells.len());
        let readings = DELIMITERS.into_iter().map(split);
        let best =
            readings.max_by_key(|(header, rows)| (header.as_ref().map(Vec::len), width(rows)));
        let (header, mut rows) = best.unwrap_or_default();

        let header = header.unwrap_or_else(|| vec![String::new(); width(&rows)]);
        rows.retain(|row| row.cells != header);
        for row in &mut rows {
            let length = row.cells.len().max(header.len());
            row.cells.resize(length, String::new());
        }
        Ok(Self {
            path: path.to_owned(),
            header,
            rows,
            warning,
        })
    }

    /// The index of the column for the first of these `names` that the header has. The names must
    /// be [`plain`].
    pub fn column(&self, names: &[&str]) -> Option<usize> {
        let place = |name: &&str| self.header.iter().position(|it| plain(it) == *name);
        names.iter().find_map(place)
    }

    pub fn mistake(&self, row: &Row, message: impl std::fmt::Display) -> anyhow::Error {
        anyhow!("{}:{}: {message}", self.path.display(), row.line)
    }
}

impl Row {
    /// The text of a cell, without the `'` or the `="..."` that tells a spreadsheet to keep it as
    /// text.
    pub fn text(&self, column: usize) -> &str {
        let cell = self.cells[column].trim();
        let quoted = cell.strip_prefix("=\"").and_then(|it| it.strip_suffix('"'));
        quoted.or(cell.strip_prefix('\'')).unwrap_or(cell)
    }
}

/// `name` in lower case, with only its letters and digits.
pub fn plain(name: &str) -> String {
    let is_kept = |it: &char| {
        it.is_alphanumeric() || !it.is_ascii() && !it.is_whitespace() && *it != '\u{feff}'
    };
    name.to_lowercase().chars().filter(is_kept).collect()
}

fn text_of(path: &Path, code_page: Option<CodePage>) -> anyhow::Result<(String, Option<String>)> {
    let (bytes, shown) = (read_bytes(path, MOST_MIB)?, path.display());
    if WORKBOOKS.iter().any(|start| bytes.starts_with(start)) {
        bail!("{shown} is a workbook; save it as CSV, in UTF-8 if you can");
    }
    let (text, warning) = match (decode_unicode(bytes), code_page) {
        (Ok(text), _) => (text, None),
        (Err(bytes), Some(code_page)) => (code_page.decode(&bytes), None),
        (Err(bytes), None) => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&bytes, true);
            let encoding = detector.guess(None, Utf8Detection::Deny);
            let warning = format!(
                "{shown} is not UTF-8, and was read as {}; if names look wrong, save it as UTF-8",
                encoding.name()
            );
            (encoding.decode(&bytes).0.into_owned(), Some(warning))
        }
    };
    Ok((with_plain_lines(text), warning))
}

fn rows_of(text: &str, delimiter: u8) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new();
    reader
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter);
    // The text is already valid UTF-8, so the reader gives no errors for `flatten` to drop.
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let rows = records.map(|record| Row {
        line: record.position().map_or(0, csv::Position::line),
        cells: record.iter().map(unquoted).collect(),
    });
    let is_filled = |row: &Row| row.cells.iter().any(|it| !it.trim().is_empty());
    rows.filter(|row| is_filled(row) && !row.cells[0].starts_with("sep="))
        .collect()
}

/// Removes the quotes from a cell that has a space before them. In `a, "b"`, the CSV reader treats
/// those quotes as part of the text.
fn unquoted(cell: &str) -> String {
    let inside = cell.strip_prefix(" \"").and_then(|it| it.strip_suffix('"'));
    inside.unwrap_or(cell).to_owned()
}

/// Writes CSV for a spreadsheet or a platform.
pub fn write_rows(
    output: &mut impl Write,
    rows: impl IntoIterator<Item = Vec<String>>,
) -> io::Result<()> {
    // Without a byte order mark, Excel reads Thai names as Latin-1.
    let mut table = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .flexible(true)
        .from_writer(Vec::from("\u{feff}"));
    for row in rows {
        table.write_record(row)?;
    }
    output.write_all(&table.into_inner().map_err(|error| error.into_error())?)
}

/// Puts an apostrophe before whatever a spreadsheet would run as a formula.
///
/// In much of Europe, Excel splits a row at its semicolons, so a cell can start there too.
pub fn as_text(cell: &str) -> String {
    let defuse = |part: &str| {
        let is_formula = part
            .trim_start_matches([' ', '"', '\t'])
            .starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    cell.split_inclusive(';').map(defuse).collect()
}

/// Like [`as_text`], for a cell that a platform will read back. A dash or a number gets no
/// apostrophe.
pub fn as_platforms_text(cell: &str) -> String {
    let is_harmless = cell
        .chars()
        .all(|it| it.is_ascii_digit() || "-., ".contains(it));
    if is_harmless {
        cell.to_owned()
    } else {
        as_text(cell)
    }
}
