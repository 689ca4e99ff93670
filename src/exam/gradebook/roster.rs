//! The list of a class's students, and matching each submission to its student.

use std::collections::HashMap;
use std::path::Path;

use anyhow::ensure;

use super::seat::{ID_COLUMNS, Seat, read_seat, without_decimals};
use super::sheet::{Row, Sheet, plain};
use super::{Warnings, canvas, moodle};
use crate::exam::account::{Account, Origin};
use crate::exam::grade::{Grade, Standing, printable_name};
use crate::exam::nearest::nearest;
use crate::exam::rubric::Rubric;
use crate::exam::submission::CodePage;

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
            for key in keys.chain(seat.name.iter().flat_map(|it| name_keys(it))) {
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

    /// The seat of the student who has this id, address or name, if exactly one student has it.
    pub fn find(&self, text: &str) -> Option<usize> {
        let seats = self
            .by_key
            .get(&key(text))
            .or_else(|| self.by_key.get(&name_key(text)))?;
        seats.iter().all(|seat| *seat == seats[0]).then(|| seats[0])
    }

    /// The seat of the student whose work `grade` is. The platform's account is tried before the
    /// id, because a student can put any id on a zip.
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
        let mut warnings = Vec::from_iter(self.sheet.warning.clone());
        for grade in grades.iter_mut() {
            if let Some(seat) = self.seat_of(grade) {
                is_present[seat] = true;
                if let Some(doubt) = self.doubt_about(grade, seat) {
                    warnings.push(format!("{}: {doubt}", grade.origin));
                    grade.notes.push(doubt);
                }
                self.enter(grade, seat);
            }
        }

        let absent = Vec::from_iter((0..self.seats.len()).filter(|&seat| !is_present[seat]));
        for stranger in grades.iter_mut().filter(|it| it.record.seat.is_none()) {
            // The absent students are tried first, because one of them is the most likely to have
            // mistyped an id.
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

    /// A warning that `seat` may be the wrong student. It is given if the id on the zip matches the
    /// seat, but the platform's account does not.
    fn doubt_about(&self, grade: &Grade, seat: usize) -> Option<String> {
        let (account, own) = (grade.account.as_ref()?, &self.seats[seat]);
        let (sender, name) = (account.name.as_deref()?, own.name.as_deref()?);
        let is_confirmed = own.user.as_ref() == Some(&account.user)
            || self.find(&account.user) == Some(seat)
            || name_keys(name).contains(&name_key(sender));
        (!is_confirmed).then(|| {
            let sender = printable_name(sender);
            format!("the platform says that `{sender}` handed it in; check that this is {name}, whose id it has")
        })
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

/// A form of `id` that is equal for all its spellings. A spreadsheet drops the zeros at the start
/// of a number, and may group its digits.
pub fn key(id: &str) -> String {
    let id = without_decimals(id.trim());
    let digits = id.replace([',', '.', ' ', '\u{a0}', '\u{202f}'], "");
    digits
        .parse::<u128>()
        .map_or(id.to_lowercase(), |number| number.to_string())
}

/// A form of `name` that is equal for `Mali Jaidee`, `JAIDEE, Mali` and `mali_jaidee`. It starts
/// with a space, so that it can never equal the key of an id.
fn name_key(name: &str) -> String {
    let mut words = words_of(name);
    words.sort();
    format!(" {}", words.join(" "))
}

/// The key of `name`, and of each way in which Canvas may run its words together.
fn name_keys(name: &str) -> Vec<String> {
    let words = words_of(name);
    let from = |start| format!(" {}{}", words[start..].concat(), words[..start].concat());
    (0..words.len()).map(from).chain([name_key(name)]).collect()
}

fn words_of(name: &str) -> Vec<String> {
    let words = name.split([' ', ',', '_']).map(plain);
    words.filter(|word| !word.is_empty()).collect()
}
