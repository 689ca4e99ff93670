//! CSV, as spreadsheets and course platforms really save it.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};

use encoding_rs::{Encoding, UTF_8};

use super::cells::{self, Row};
use crate::exam::grade::printable_name;
use crate::exam::submission::CodePage;
use crate::exam::syntax::Edits;
use crate::support::text::decode_unicode;
use crate::uml::input::read_bytes;

const MOST_MIB: u64 = 16;
const DELIMITERS: [char; 4] = ['|', '\t', ';', ','];
/// How a workbook of Excel or LibreOffice begins.
const WORKBOOKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];
pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Debug)]
pub struct Sheet {
    pub path: PathBuf,
    /// The headings. If the sheet has no header, each is empty.
    pub header: Vec<String>,
    /// The rows below the header that have a letter or a digit in them.
    pub rows: Vec<Row>,

    pub has_byte_order_mark: bool,
    text: String,
    encoding: &'static Encoding,
    delimiter: char,
}

/// New text for one cell.
pub struct Filling<'a> {
    pub row: &'a Row,
    pub column: usize,
    pub text: String,
}

impl Sheet {
    /// Reads the table below the header, whose index among the rows `find_header` returns.
    pub fn read(
        path: &Path,
        code_page: Option<CodePage>,
        find_header: impl Fn(&[Row]) -> Option<usize>,
    ) -> anyhow::Result<Self> {
        let (bytes, shown) = (read_bytes(path, MOST_MIB)?, path.display());
        if WORKBOOKS.iter().any(|start| bytes.starts_with(start)) {
            bail!("{shown} is a workbook; save it as CSV, in UTF-8 if you can");
        }
        let has_byte_order_mark = bytes.starts_with(BYTE_ORDER_MARK);
        // A sheet is written back in its own encoding, if encoding_rs has that one.
        let (text, encoding) = match (decode_unicode(&bytes), code_page) {
            (Some(text), _) => (text, UTF_8),
            (None, _) if bytes.contains(&0) => bail!(
                "{shown} is not text, or is UTF-16 with no byte order mark; save it as CSV UTF-8"
            ),
            (None, Some(page @ CodePage::Other(encoding))) => (page.decode(&bytes), encoding),
            (None, Some(page @ CodePage::Western)) => (page.decode(&bytes), UTF_8),
            (None, None) => bail!(
                "{shown} is not UTF-8; save it as CSV UTF-8, or give its code page, as in --code-page 1252"
            ),
        };

        let split = |delimiter| {
            let mut rows = cells::split(&text, delimiter);
            let has_words = |row: &Row| {
                row.cells
                    .iter()
                    .any(|cell| cell.contains(char::is_alphanumeric))
            };
            rows.retain(|row| has_words(row) && !row.cells[0].starts_with("sep="));
            let header = find_header(&rows).and_then(|at| rows.drain(..=at).next_back());
            (header, rows, delimiter)
        };
        let width = |row: Option<&Row>| row.map(|row| row.cells.len());
        let readings = DELIMITERS.into_iter().map(split);
        let best = readings.max_by_key(|(header, rows, _)| {
            (width(header.as_ref().or(rows.first())), header.is_some())
        });
        let (header, mut rows, delimiter) = best.expect("there are delimiters");

        if let Some(row) = header.iter().chain(&rows).find(|row| row.has_open_quote) {
            bail!(
                "{shown}:{}: a quote in this row is not closed; close it",
                row.line
            );
        }
        let no_header = || vec![String::new(); width(rows.first()).unwrap_or(0)];
        let header = header.map_or_else(no_header, |row| row.cells);
        rows.retain(|row| row.cells != header);
        let sheet = Self {
            path: path.to_owned(),
            header,
            rows,
            has_byte_order_mark,
            text,
            encoding,
            delimiter,
        };
        match sheet
            .rows
            .iter()
            .find(|row| row.width() > sheet.header.len())
        {
            Some(row) => Err(sheet.mistake(
                row,
                "this row has too many cells; put quotes around text or a number that has a comma",
            )),
            None => Ok(sheet),
        }
    }

    /// Returns an error if a cell seems to hold another row, as it does when two rows each have one
    /// quote. This is for a sheet that was typed, and not for a platform's.
    pub fn check_no_row_is_quoted(&self) -> anyhow::Result<()> {
        let is_a_row = |line: &str| line.split(self.delimiter).count() >= self.header.len();
        for row in &self.rows {
            let text = &self.text[row.places[0].start..row.places[row.places.len() - 1].end];
            if text.split(['\r', '\n']).skip(1).any(is_a_row) {
                return Err(self.mistake(
                    row,
                    "a quote in this row is closed only in a later row; close it",
                ));
            }
        }
        Ok(())
    }

    /// Returns an error unless every row has a cell in `column`.
    pub fn check_has_cells(&self, column: usize) -> anyhow::Result<()> {
        match self.rows.iter().find(|row| row.cells.len() <= column) {
            Some(row) => {
                Err(self.mistake(row, "this row has too few cells; download the sheet again"))
            }
            None => Ok(()),
        }
    }

    /// The index of the column for the first of these `names` that the header has. The names must
    /// be [`plain`].
    pub fn column(&self, names: &[&str]) -> Option<usize> {
        let place = |name: &&str| {
            self.header
                .iter()
                .position(|heading| plain(heading) == *name)
        };
        names.iter().find_map(place)
    }

    pub fn mistake(&self, row: &Row, message: impl Display) -> anyhow::Error {
        let message = printable_name(&message.to_string());
        anyhow!("{}:{}: {message}", self.path.display(), row.line)
    }

    /// The file with these cells filled in, and without its byte order mark. Every other byte stays
    /// as it was, except that UTF-16 becomes UTF-8.
    pub fn filled(&self, fillings: Vec<Filling<'_>>) -> Vec<u8> {
        let mut edits = Edits::default();
        for Filling {
            row,
            column,
            mut text,
        } in fillings
        {
            if text.contains([self.delimiter, '"', '\r', '\n']) {
                text = format!("\"{}\"", text.replace('"', "\"\""));
            }
            edits.replace(row.places[column].clone(), text);
        }
        self.encoding
            .encode(&edits.apply(&self.text))
            .0
            .into_owned()
    }
}

/// `name` in lower case, with only its letters and digits.
pub fn plain(name: &str) -> String {
    let is_kept =
        |c: &char| c.is_alphanumeric() || !c.is_ascii() && !c.is_whitespace() && *c != '\u{feff}';
    name.to_lowercase().chars().filter(is_kept).collect()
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
