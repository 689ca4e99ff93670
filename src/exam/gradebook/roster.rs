//! The list of a class's students, and whose each submission is.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{bail, ensure};

use super::sheet::{Row, Sheet, plain};
use super::{Warnings, canvas, moodle};
use crate::exam::grade::{Grade, Standing, printable_name};
use crate::exam::nearest::nearest;
use crate::exam::rubric::Rubric;
use crate::exam::submission::{Account, CodePage, Origin};

/// What a column of ids may be called. The first that a sheet has gives the id in a report.
#[rustfmt::skip]
const ID_COLUMNS: [&str; 27] = [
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

#[derive(Debug)]
pub struct Roster {
    pub sheet: Sheet,
    pub source: Source,
    pub seats: Vec<Seat>,
    /// For each way to name a student, the seats that have it.
    by_key: HashMap<String, Vec<usize>>,
}

#[derive(Debug)]
pub enum Source {
    Spreadsheet,
    Moodle(moodle::Columns),
    Canvas,
}

/// One student.
#[derive(Debug)]
pub struct Seat {
    /// The place of the student's row in the sheet.
    pub row: usize,
    pub id: String,
    pub name: Option<String>,
    /// The student's number on the platform that wrote the sheet.
    pub user: Option<String>,
    /// Every id and address that the row has.
    pub keys: Vec<String>,
}

impl Roster {
    pub fn read(path: &Path, code_page: Option<CodePage>) -> anyhow::Result<Self> {
        let has_ids = |cells: &[String]| cells.iter().any(|it| ID_COLUMNS.contains(&&*plain(it)));
        let sheet = Sheet::read(path, code_page, |cells| {
            has_ids(cells) || moodle::may_be_header(cells)
        })?;
        let source = match moodle::Columns::of(&sheet) {
            Some(columns) => Source::Moodle(columns),
            None if canvas::is_export(&sheet) => Source::Canvas,
            None => Source::Spreadsheet,
        };

        let mut seats: Vec<Seat> = Vec::new();
        let (mut by_id, mut by_key) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
        for (at, row) in sheet.rows.iter().enumerate() {
            let Some(seat) = read_seat(&sheet, &source, at)? else {
                continue;
            };
            if let Some(&earlier) = by_id.get(&key(&seat.id)) {
                let earlier: &Seat = &seats[earlier];
                let message = format!(
                    "line {} has the id {} too; keep one",
                    sheet.rows[earlier.row].line, seat.id
                );
                ensure!(earlier.name == seat.name, sheet.mistake(row, message));
                continue;
            }
            by_id.insert(key(&seat.id), seats.len());
            let user_names = seat
                .keys
                .iter()
                .filter_map(|it| Some(it.split_once('@')?.0));
            let keys = seat
                .keys
                .iter()
                .map(String::as_str)
                .chain(user_names)
                .map(key);
            for key in keys.chain(seat.name.as_deref().map(name_key)) {
                by_key.entry(key).or_default().push(seats.len());
            }
            seats.push(seat);
        }
        ensure!(
            !seats.is_empty(),
            "{} lists no student; check that it is the roster",
            path.display()
        );
        Ok(Self {
            sheet,
            source,
            seats,
            by_key,
        })
    }

    /// The one student who has this id, address or name.
    pub fn find(&self, text: &str) -> Option<usize> {
        let seats = self
            .by_key
            .get(&key(text))
            .or_else(|| self.by_key.get(&name_key(text)))?;
        seats.iter().all(|seat| *seat == seats[0]).then(|| seats[0])
    }

    /// What the platform says comes first, because a student can put any id on a zip.
    fn seat_of(&self, grade: &Grade) -> Option<usize> {
        let Some(Account {
            platform,
            user,
            name,
            ..
        }) = grade.account.as_deref()
        else {
            return self.find(&grade.id);
        };
        let by_name = || self.find(name.as_deref()?);
        match (platform, &self.source) {
            (Origin::Moodle { .. }, Source::Moodle(_))
            | (Origin::Canvas { .. }, Source::Canvas) => self
                .seats
                .iter()
                .position(|seat| seat.user.as_ref() == Some(user)),
            (Origin::Other, _) => self
                .find(user)
                .or_else(by_name)
                .or_else(|| self.find(&grade.id)),
            _ => by_name().or_else(|| self.find(&grade.id)),
        }
    }

    /// Gives each grade its student, and adds a grade for each student who has none.
    pub(super) fn seat(&self, grades: &mut Vec<Grade>, rubric: &Rubric) -> Warnings {
        let mut is_present = vec![false; self.seats.len()];
        for grade in grades.iter_mut() {
            if let Some(seat) = self.seat_of(grade) {
                is_present[seat] = true;
                self.enter(grade, seat);
            }
        }

        let absent = Vec::from_iter((0..self.seats.len()).filter(|&seat| !is_present[seat]));
        let mut warnings = Vec::from_iter(self.sheet.warning.clone());
        for stranger in grades.iter_mut().filter(|it| it.record.seat.is_none()) {
            // An absentee is the likeliest to have mistyped an id.
            let ids = absent
                .iter()
                .map(|&seat| &self.seats[seat])
                .chain(&self.seats);
            let guess = nearest(&stranger.id, ids.map(|seat| seat.id.as_str())).unwrap_or_default();
            let (id, origin) = (&stranger.id, &stranger.origin);
            warnings.push(format!(
                "{id} ({origin}) is not in the roster; the nearest id is {guess}"
            ));
            stranger
                .notes
                .push(format!("not in the roster; the nearest id is {guess}"));
        }
        for seat in absent {
            let mut grade = Grade::blank(self.seats[seat].id.clone(), String::new(), rubric);
            grade.record.standing = Standing::Absent;
            self.enter(&mut grade, seat);
            grades.push(grade);
        }
        warnings
    }

    fn enter(&self, grade: &mut Grade, seat: usize) {
        let Seat { id, name, .. } = &self.seats[seat];
        if let Some(other) = self.find(&grade.id).filter(|&other| other != seat) {
            let other = &self.seats[other].id;
            grade.notes.push(format!(
                "the platform says that {id} handed it in, but its name has the id of {other}"
            ));
        }
        grade.id.clone_from(id);
        (grade.record.seat, grade.record.name) = (Some(seat), name.clone());
    }

    pub fn row(&self, seat: usize) -> &Row {
        &self.sheet.rows[self.seats[seat].row]
    }
}

/// `None` for a row that is no student's.
fn read_seat(sheet: &Sheet, source: &Source, at: usize) -> anyhow::Result<Option<Seat>> {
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
            // `Participant 77` is a student's id only for want of any other.
            keys.sort_by_key(|it| *it == row.text(0));
            name = row.text(1).to_owned();
            moodle::participant(row)
        }
        Source::Canvas => cell(Some(1)),
        Source::Spreadsheet if has_header => None,
        Source::Spreadsheet => {
            // Only an id has a digit or an `@` and no space, so this row cannot be a header.
            let id = sheet.rows[0].text(0);
            if id.contains(' ') || !id.contains(|it: char| it.is_ascii_digit() || it == '@') {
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

/// A spreadsheet may write the id 6501 as `6501.0` or `6501,00`.
fn without_decimals(id: &str) -> &str {
    match id.split_once(['.', ',']) {
        Some((whole, "0" | "00")) if whole.parse::<u64>().is_ok() => whole,
        _ => id,
    }
}

/// What two spellings of one id share. A spreadsheet drops the zeros at the start of a number,
/// and may group its digits.
pub fn key(id: &str) -> String {
    let id = without_decimals(id.trim());
    let digits = id.replace([',', '.', ' ', '\u{a0}', '\u{202f}'], "");
    digits
        .parse::<u128>()
        .map_or(id.to_lowercase(), |number| number.to_string())
}

/// What `Mali Jaidee`, `JAIDEE, Mali` and `mali_jaidee` share. No id has its space at the start.
fn name_key(name: &str) -> String {
    let mut words = Vec::from_iter(name.split([' ', ',', '_']).map(plain));
    words.retain(|word| !word.is_empty());
    words.sort();
    format!(" {}", words.join(" "))
}
