//! One student's row of a roster.

use anyhow::bail;

use super::sheet::{Sheet, plain};
use super::{Source, moodle};
use crate::exam::grade::printable_name;

/// What a column of ids may be called. If a sheet has several of these columns, reports use the one
/// that comes first in this list.
#[rustfmt::skip]
pub const ID_COLUMNS: [&str; 27] = [
    "studentid", "studentnumber", "studentno", "idnumber", "sid", "sisuserid", "orgdefinedid",
    "matriculationnumber", "matricno", "matrikelnummer", "matricola", "matrícula", "rut",
    "รหัสนิสิต", "รหัสนักศึกษา", "学号", "id", "identifier", "userid", "netid", "username", "login",
    "sisloginid", "email", "emailaddress", "emailadresse", "mail",
];
const NAME_COLUMNS: [&str; 7] = [
    "fullname",
    "studentname",
    "name",
    "student",
    "nombre",
    "nom",
    "ชื่อ",
];
const FIRST_NAME_COLUMNS: [&str; 5] = ["firstname", "givenname", "forename", "vorname", "prénom"];
const LAST_NAME_COLUMNS: [&str; 7] = [
    "lastname",
    "familyname",
    "surname",
    "nachname",
    "นามสกุล",
    "nom",
    "name",
];

/// One student.
#[derive(Debug)]
pub struct Seat {
    /// The index of the student's row in the sheet.
    pub row: usize,
    pub id: String,
    pub name: Option<String>,
    /// The student's number on the platform that wrote the sheet.
    pub user: Option<String>,
    /// Every id and address that the row has.
    pub keys: Vec<String>,
}

/// Reads the student in the row with the index `at`. Returns `None` if that row is not a student.
pub fn read_seat(sheet: &Sheet, source: &Source, at: usize) -> anyhow::Result<Option<Seat>> {
    let row = &sheet.rows[at];
    let cell = |column: Option<usize>| column.map(|it| row.text(it)).filter(|it| !it.is_empty());
    let has_header = sheet.header.iter().any(|it| !it.is_empty());
    let mut keys = Vec::from_iter(
        ID_COLUMNS
            .iter()
            .filter_map(|name| cell(sheet.column(&[name]))),
    );
    let (first, last) = (
        sheet.column(&FIRST_NAME_COLUMNS),
        sheet.column(&LAST_NAME_COLUMNS),
    );
    let mut name = match first.zip(last) {
        Some(_) => Vec::from_iter([first, last].into_iter().filter_map(cell)).join(" "),
        None => cell(sheet.column(&NAME_COLUMNS).or(first))
            .unwrap_or_default()
            .to_owned(),
    };

    let user = match source {
        Source::Moodle(_) => {
            keys.extend(
                row.cells
                    .iter()
                    .map(|it| it.trim())
                    .filter(|it| is_address(it))
                    .take(1),
            );
            keys.push(row.text(0));
            // `Participant 77` goes last, so that it is the student's id only if there is no other.
            keys.sort_by_key(|it| *it == row.text(0));
            // With blind marking, the second column has no names.
            let has_names = sheet.column(&["status"]) != Some(1);
            name = cell(has_names.then_some(1)).unwrap_or_default().to_owned();
            moodle::participant(row)
        }
        Source::Canvas => cell(Some(1)),
        Source::Spreadsheet if has_header => None,
        Source::Spreadsheet => {
            // The sheet has no known header, so its first cell must look like an id. An id has a
            // digit or an `@` and no space, which a header is unlikely to have.
            let id = sheet.rows[0].text(0);
            let is_id = |text: &str| {
                !text.contains(' ') && text.contains(|it: char| it.is_ascii_digit() || it == '@')
            };
            // If the second column has numbers too, the first column may hold row numbers instead
            // of ids.
            let second = sheet.rows[0].cells.get(1);
            if !is_id(id) || second.is_some_and(|it| it.trim().parse::<u128>().is_ok()) {
                bail!(
                    "{} has no column of ids; put `id` above that column",
                    sheet.path.display()
                );
            }
            keys.extend(cell(Some(0)));
            name = cell(Some(1).filter(|_| row.cells.len() > 1))
                .unwrap_or_default()
                .to_owned();
            None
        }
    };

    if let Some(spoilt) = keys
        .iter()
        .find(|it| it.contains("E+") && it.replace(',', ".").parse::<f64>().is_ok())
    {
        let advice = "format the column as text, and enter the ids again";
        return Err(sheet.mistake(
            row,
            format!("a spreadsheet has rounded an id to {spoilt}; {advice}"),
        ));
    }
    let keys = Vec::from_iter(
        keys.into_iter()
            .map(|it| printable_name(without_decimals(it))),
    );
    let is_a_sum = name.is_empty()
        && keys
            .iter()
            .any(|it| ["total", "count"].contains(&&*plain(it)));
    match keys.first() {
        None if matches!(source, Source::Spreadsheet) && !name.is_empty() => Err(sheet.mistake(
            row,
            format!(
                "{} has no id; add it, or delete the row",
                printable_name(&name)
            ),
        )),
        Some(id) if !is_a_sum => Ok(Some(Seat {
            row: at,
            id: id.clone(),
            name: Some(printable_name(
                &Vec::from_iter(name.split_whitespace()).join(" "),
            ))
            .filter(|it| !it.is_empty()),
            user: user.map(str::to_owned),
            keys,
        })),
        _ => Ok(None),
    }
}

fn is_address(text: &str) -> bool {
    text.contains('@') && !text.contains(' ')
}

/// `id` without the decimals that a spreadsheet may add, as when it writes 6501 as `6501.0` or
/// `6501,00`.
pub fn without_decimals(id: &str) -> &str {
    match id.split_once(['.', ',']) {
        Some((whole, "0" | "00")) if whole.parse::<u64>().is_ok() => whole,
        _ => id,
    }
}
