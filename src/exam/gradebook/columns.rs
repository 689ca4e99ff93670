//! Which row of a roster is its header, and which columns have the names and the ids.

use std::collections::HashSet;

use super::cells::Row;
use super::moodle;
use super::sheet::{Sheet, plain};
use super::words::key;

/// Usual headings for a column of ids, the best first. A column needs none of them to be the one.
#[rustfmt::skip]
const ID_HEADINGS: [&str; 27] = [
    "studentid", "studentnumber", "studentno", "idnumber", "sid", "sisuserid", "orgdefinedid",
    "matriculationnumber", "matricno", "matrikelnummer", "matricola", "matrícula", "rut",
    "รหัสนิสิต", "รหัสนักศึกษา", "学号", "id", "userid", "netid", "username", "login", "sisloginid",
    "email", "emailaddress", "emailadresse", "mail", "identifier",
];
const NAME_HEADINGS: [&str; 7] = [
    "fullname",
    "studentname",
    "name",
    "student",
    "nombre",
    "nom",
    "ชื่อ",
];
const FIRST_NAME_HEADINGS: [&str; 5] = ["firstname", "givenname", "forename", "vorname", "prénom"];
const LAST_NAME_HEADINGS: [&str; 7] = [
    "lastname",
    "familyname",
    "surname",
    "nachname",
    "นามสกุล",
    "nom",
    "name",
];

/// The index of the header among `rows`, if there is one. A title may stand above it.
pub fn find_header(rows: &[Row]) -> Option<usize> {
    let headings = [&ID_HEADINGS[..], &NAME_HEADINGS, &FIRST_NAME_HEADINGS].concat();
    let is_a_heading = |cell: &String| headings.contains(&plain(cell).as_str());
    let score = |row: &Row| {
        let known = row.cells.iter().filter(|cell| is_a_heading(cell)).count();
        known.max(moodle::may_be_header(&row.cells).into())
    };
    let best = rows.iter().map(score).max()?;
    let is_header = |row: &Row| best > 0 && score(row) == best;

    // Otherwise, it is the last row that has no id, above rows that all have one.
    let above_the_ids = || {
        let first = rows
            .iter()
            .position(|row| row.width() >= rows[rows.len() / 2].width())?;
        let at = first
            + rows[first..]
                .iter()
                .take_while(|row| !has_an_id(row))
                .count();
        at.checked_sub(1)
            .filter(|&header| header >= first && at < rows.len())
    };
    rows.iter().position(is_header).or_else(above_the_ids)
}

/// Whether a cell of `row` looks like a number or an address, which a heading such as `Lab1` does
/// not.
pub fn has_an_id(row: &Row) -> bool {
    (0..row.cells.len())
        .map(|column| row.text(column))
        .any(looks_like_an_id)
}

fn looks_like_an_id(text: &str) -> bool {
    let (digits, letters) = (
        text.matches(char::is_numeric),
        text.matches(char::is_alphabetic),
    );
    !text.contains(' ') && (text.contains('@') || digits.count() >= letters.count().max(1))
}

/// The columns whose cells make up a student's full name.
pub fn of_names(sheet: &Sheet) -> Vec<usize> {
    let (first, last) = (
        sheet.column(&FIRST_NAME_HEADINGS),
        sheet.column(&LAST_NAME_HEADINGS),
    );
    if let (Some(first), Some(last)) = (first, last) {
        return vec![first, last];
    }
    let has_names = |&column: &usize| {
        let cells = || sheet.rows.iter().map(|row| row.text(column));
        !ID_HEADINGS.contains(&plain(&sheet.header[column]).as_str())
            && cells().any(|cell| cell.contains(' '))
            && !cells().any(|cell| cell.contains(char::is_numeric))
    };
    let headed = sheet.column(&NAME_HEADINGS).or(first);
    // A column called `Student` may have numbers.
    let headed = headed.filter(|&column| {
        !sheet
            .rows
            .iter()
            .all(|row| looks_like_an_id(row.text(column)))
    });
    headed
        .or_else(|| (0..sheet.header.len()).find(has_names))
        .into_iter()
        .collect()
}

/// A column that may hold the ids.
#[derive(Debug, Clone, Copy)]
pub struct IdColumn {
    pub index: usize,
    /// Whether its heading says that it has ids.
    pub is_headed: bool,
}

/// Those of these `columns` that tell the `students` apart, or are headed as if they did. The most
/// likely comes first.
pub fn of_ids(
    sheet: &Sheet,
    students: &[&Row],
    columns: impl Iterator<Item = usize>,
) -> Vec<IdColumn> {
    let cells = |column| students.iter().map(move |row| row.text(column));
    let rank = |column: usize| {
        let heading = plain(&sheet.header[column]);
        ID_HEADINGS.iter().position(|known| *known == heading)
    };
    let is_unique = |column| {
        let (mut seen, mut filled) = (
            HashSet::new(),
            cells(column).filter(|cell| !cell.is_empty()),
        );
        // A single letter is a section or a grade, even in a class so small that each has their own.
        filled.all(|cell| !cell.parse().is_ok_and(char::is_alphabetic) && seen.insert(key(cell)))
    };
    let is_filled = |&column: &usize| cells(column).any(|cell| !cell.is_empty());
    let mut columns: Vec<usize> = columns
        .filter(is_filled)
        .filter(|&column| rank(column).is_some() || is_unique(column))
        .collect();

    // The numbers of the rows are ids only if there is nothing better.
    let counts_rows = |column| {
        cells(column)
            .zip(1_u32..)
            .all(|(cell, number)| key(cell) == number.to_string())
    };
    let has_ids = |column| cells(column).all(looks_like_an_id);
    if columns
        .iter()
        .any(|&column| !counts_rows(column) && (has_ids(column) || rank(column).is_some()))
    {
        columns.retain(|&column| !counts_rows(column) || rank(column).is_some());
    }
    columns.sort_by_key(|&column| (rank(column).unwrap_or(usize::MAX), !has_ids(column)));
    let describe = |index| IdColumn {
        index,
        is_headed: rank(index).is_some() && !counts_rows(index),
    };
    columns.into_iter().map(describe).collect()
}
