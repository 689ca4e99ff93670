//! The list of a class's students.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{bail, ensure};

use super::cells::Row;
use super::columns::{self, IdColumn};
use super::sheet::{Sheet, plain};
use super::words::{Index, common, key, rotations, without_decimals};
use super::{canvas, moodle};
use crate::exam::account::{Clues, Platform};
use crate::exam::grade::printable_name;
use crate::exam::submission::CodePage;

#[derive(Debug)]
pub struct Roster {
    pub sheet: Sheet,
    pub source: Source,
    pub seats: Vec<Seat>,
    id_columns: Vec<IdColumn>,
    /// The names and the ids by which a path can name a student.
    pub(super) index: Index,
}

#[derive(Debug)]
pub enum Source {
    Spreadsheet,
    Moodle(moodle::Columns),
    Canvas(canvas::Columns),
}

/// One student.
#[derive(Debug)]
pub struct Seat {
    /// The index of the student's row in the sheet.
    row: usize,
    pub id: String,
    pub name: Option<String>,
    /// The student's number on the platform that wrote the sheet.
    pub user: Option<String>,
}

impl Roster {
    /// Reads the students. They have no ids until [`choose_ids`](Self::choose_ids) is called.
    pub fn read(path: &Path, code_page: Option<CodePage>) -> anyhow::Result<Self> {
        let (sheet, shown) = (
            Sheet::read(path, code_page, columns::find_header)?,
            path.display(),
        );
        let (source, names, others) = if let Some(columns) = moodle::Columns::of(&sheet) {
            let (names, others) = (columns.name.into_iter().collect(), 0..columns.identity);
            (Source::Moodle(columns), names, others)
        } else if let Some(columns) = canvas::Columns::of(&sheet) {
            (
                Source::Canvas(columns),
                (0..columns.user).rev().collect(),
                0..columns.section,
            )
        } else {
            sheet.check_no_row_is_quoted()?;
            (
                Source::Spreadsheet,
                columns::of_names(&sheet),
                0..sheet.header.len(),
            )
        };

        let seats = seats_of(&sheet, &source, &names);
        ensure!(
            !seats.is_empty(),
            "{shown} lists no student; check that it is the roster"
        );
        let students: Vec<&Row> = seats.iter().map(|seat| &sheet.rows[seat.row]).collect();
        let others = others.filter(|column| !names.contains(column));
        let mut id_columns = columns::of_ids(&sheet, &students, others);
        if let ([], &[index]) = (&id_columns[..], &names[..]) {
            let is_headed = false;
            id_columns.push(IdColumn { index, is_headed });
        }
        // Without a header or an id, the first row could be a student or could be headings.
        let has_header = sheet.header.iter().any(|heading| !heading.is_empty());
        if id_columns.is_empty() || !has_header && !columns::has_an_id(students[0]) {
            bail!("{shown} has no column of ids; put `id` above that column");
        }
        Ok(Self {
            sheet,
            source,
            seats,
            id_columns,
            index: Index::default(),
        })
    }

    /// Makes the ids those of the column that names the most students in the `class`.
    pub fn choose_ids<'a>(
        &mut self,
        class: impl Iterator<Item = &'a Clues> + Clone,
    ) -> anyhow::Result<()> {
        let score = |column: &IdColumn| {
            // The address `al@example.edu` is not what matches in `Al Ant.zip`.
            let (ids, with_names) = (
                self.index_of([column]),
                self.with_names(self.index_of([column])),
            );
            let named = class.clone().map(|clues| {
                let phrases = texts_of(clues).flat_map(|text| with_names.phrases(text));
                let mentions: Vec<_> = phrases
                    .filter_map(|phrase| ids.exactly(&phrase).cloned())
                    .collect();
                common(&mentions)
            });
            named
                .filter(|seats| seats.len() == 1)
                .collect::<HashSet<_>>()
                .len()
        };
        let scores: Vec<usize> = self.id_columns.iter().map(score).collect();
        let best = scores.iter().copied().max().unwrap_or(0);
        let scored = || self.id_columns.iter().zip(&scores);

        // If two columns match equally well, both can name a student. So if they disagree about
        // some work, it is undecided.
        let naming =
            scored().filter(|&(column, &score)| score == best && best > 0 || column.is_headed);
        self.index = self.with_names(self.index_of(naming.map(|(column, _)| column)));

        // A platform's sheet may lack an id for some students, and then a later column has one.
        let mut shown: Vec<usize> = self.id_columns.iter().map(|column| column.index).collect();
        if let Source::Spreadsheet = self.source {
            let first_best = scores.iter().position(|&score| score == best);
            shown = vec![shown[first_best.unwrap_or(0)]];
        }
        self.give_ids(&shown)
    }

    /// Gives each student the first id that these `columns` have.
    fn give_ids(&mut self, columns: &[usize]) -> anyhow::Result<()> {
        let mut lines = HashMap::new();
        for seat in &mut self.seats {
            let (sheet, row) = (&self.sheet, &self.sheet.rows[seat.row]);
            let Some(id) = columns
                .iter()
                .map(|&column| row.text(column))
                .find(|id| !id.is_empty())
            else {
                let name = seat.name.as_deref().unwrap_or("this row");
                return Err(
                    sheet.mistake(row, format!("{name} has no id; add it, or delete the row"))
                );
            };
            if id.contains("E+") && id.replace(',', ".").parse::<f64>().is_ok() {
                let advice = "format the column as text, and enter the ids again";
                return Err(sheet.mistake(
                    row,
                    format!("a spreadsheet has rounded an id to {id}; {advice}"),
                ));
            }
            seat.id = printable_name(without_decimals(id));
            if let Some(line) = lines.insert(key(id), row.line) {
                return Err(sheet.mistake(
                    row,
                    format!("line {line} has the id {} too; keep one", seat.id),
                ));
            }
        }
        Ok(())
    }

    fn index_of<'a>(&self, columns: impl IntoIterator<Item = &'a IdColumn>) -> Index {
        let mut index = Index::default();
        for column in columns {
            for seat in 0..self.seats.len() {
                index.add_id(self.row(seat).text(column.index), seat);
            }
        }
        index
    }

    fn with_names(&self, mut index: Index) -> Index {
        for (number, seat) in self.seats.iter().enumerate() {
            index.add_name(seat.name.as_deref().unwrap_or_default(), number);
        }
        index
    }

    /// The seat of the student who has this id, address or name, if exactly one student has it.
    pub fn find(&self, text: &str) -> Option<usize> {
        let own = key(text);
        let by_id = self.seats.iter().position(|seat| key(&seat.id) == own);
        let by_other = || {
            self.index
                .exactly(text)
                .filter(|seats| seats.len() == 1)?
                .first()
                .copied()
        };
        by_id.or_else(by_other)
    }

    /// Whether `paths` are the work of some students, picked from among that of others.
    pub fn has_others_than(&self, paths: &[PathBuf]) -> bool {
        let names_a_student = |path: &&PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            !self.index.mentions(&name).is_empty()
        };
        let picked: Vec<PathBuf> = paths
            .iter()
            .filter(names_a_student)
            .flat_map(path::absolute)
            .collect();
        let folders: HashSet<&Path> = picked.iter().filter_map(|path| path.parent()).collect();
        let entries = folders
            .into_iter()
            .flat_map(fs::read_dir)
            .flatten()
            .flatten();
        let beside: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        matches!((paths, &picked[..]), ([_], [_]))
            || beside
                .iter()
                .filter(names_a_student)
                .any(|path| !picked.contains(path))
    }

    pub fn row(&self, seat: usize) -> &Row {
        &self.sheet.rows[self.seats[seat].row]
    }

    /// If this is Canvas's export, each student's number, with the ways to run their name together.
    pub fn canvas_users(&self) -> HashMap<String, Vec<String>> {
        let seats = self
            .seats
            .iter()
            .filter(|_| matches!(self.source, Source::Canvas(_)));
        let entry = |seat: &Seat| {
            let names = rotations(seat.name.as_deref().unwrap_or_default());
            Some((
                seat.user.clone()?,
                names.iter().map(|words| words.concat()).collect(),
            ))
        };
        seats.filter_map(entry).collect()
    }
}

/// A seat for each row that is a student's. `names` are the columns of the name.
fn seats_of(sheet: &Sheet, source: &Source, names: &[usize]) -> Vec<Seat> {
    let (mut seats, mut seen) = (Vec::new(), HashSet::new());
    for (index, row) in sheet.rows.iter().enumerate() {
        let words: Vec<&str> = names
            .iter()
            .flat_map(|&column| row.text(column).split_whitespace())
            .collect();
        let user = match source {
            Source::Moodle(_) => moodle::participant(row),
            Source::Canvas(columns) => Some(row.text(columns.user)),
            Source::Spreadsheet => None,
        };
        let is_a_sum = ["total", "count"].contains(&plain(row.text(0)).as_str());
        if user != Some("") && !is_a_sum && seen.insert(&row.cells) {
            seats.push(Seat {
                row: index,
                id: String::new(),
                name: Some(printable_name(&words.join(" "))).filter(|name| !name.is_empty()),
                user: user.map(str::to_owned),
            });
        }
    }
    seats
}

/// The texts in which a submission may have a student's id.
fn texts_of(clues: &Clues) -> impl Iterator<Item = &String> {
    let of_account = clues
        .account
        .iter()
        .flat_map(|account| match &account.platform {
            Platform::Gradescope {
                student_id: Some(id),
                ..
            } => [id],
            Platform::Gradescope { .. } => [&account.user],
            _ => [&account.name],
        });
    clues.names.iter().chain(of_account)
}
