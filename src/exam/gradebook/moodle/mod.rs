//! Moodle's grading worksheet. Its headings are in the course's language, so its columns are known
//! by their order and their contents.

mod facts;
mod worksheet;

use super::cells::Row;
use super::roster::Roster;
use super::sheet::Sheet;
use super::words::Mention;
pub use worksheet::Worksheet;

/// The heading of the status, in some of Moodle's languages.
const STATUS_HEADINGS: [&str; 8] = [
    "status",
    "statut",
    "estado",
    "stato",
    "статус",
    "สถานะ",
    "状态",
    "ステータス",
];

#[derive(Debug)]
pub struct Columns {
    /// With blind marking there are no names.
    pub name: Option<usize>,
    /// How many columns at the start may say who a student is.
    pub identity: usize,
    status: Option<usize>,
    /// Each student's own deadline. It is there only if the assignment has overrides.
    due: Option<usize>,
    /// The column for the mark. The next one has the highest mark, or else the names in a scale.
    grade: usize,
    handed_in: Option<usize>,
    comments: Option<usize>,
    is_english: bool,
}

/// Whether `cells` could be the worksheet's header. That header has the column
/// `Last modified (grade)`, which keeps its brackets in every language.
pub fn may_be_header(cells: &[String]) -> bool {
    cells.len() > 5 && cells.iter().any(|cell| ends_in_bracketed_words(cell))
}

fn ends_in_bracketed_words(text: &str) -> bool {
    let inside = text
        .trim()
        .trim_end_matches([')', '）'])
        .rsplit_once(['(', '（']);
    inside.is_some_and(|(_, words)| words.parse::<u64>().is_err())
}

/// The student's number in the first cell: `Participant 77` gives `77`.
pub fn participant(row: &Row) -> Option<&str> {
    let word = row.text(0).trim_end_matches(|c: char| c.is_ascii_digit());
    Some(&row.text(0)[word.len()..]).filter(|number| !number.is_empty() && word.chars().count() > 2)
}

/// A number of the worksheet. Moodle may write a decimal comma, but never groups digits.
fn number(text: &str) -> Option<f64> {
    text.replace(',', ".").parse().ok()
}

impl Columns {
    /// Finds the columns. Returns `None` if `sheet` is not a Moodle worksheet.
    pub fn of(sheet: &Sheet) -> Option<Self> {
        let has_participants = sheet.rows.iter().all(|row| participant(row).is_some());
        let first = sheet
            .rows
            .first()
            .filter(|_| has_participants && may_be_header(&sheet.header))?;
        let is_a_date = |&column: &usize| ends_in_bracketed_words(&sheet.header[column]);
        let last_date = (0..sheet.header.len()).rfind(is_a_date)?;

        // A scale has one name on each line.
        let has_the_range = |&column: &usize| {
            let cell = first.text(column);
            let is_the_same = sheet.rows.iter().all(|row| row.text(column) == cell);
            is_the_same && (number(cell).is_some() || cell.contains('\n'))
        };
        let by_contents = || (3..last_date).rfind(has_the_range).map(|range| range - 1);
        let grade = sheet.column(&["grade"]).or_else(by_contents)?;

        let status = sheet.column(&STATUS_HEADINGS);
        Some(Self {
            name: (status != Some(1) && grade > 1).then_some(1),
            identity: status.unwrap_or(grade),
            status,
            due: sheet.column(&["duedate"]),
            grade,
            // An earlier heading with brackets, such as `Section (lab)`, is not that of a date.
            handed_in: (grade..last_date).find(is_a_date),
            comments: Some(last_date + 1).filter(|&column| column < sheet.header.len()),
            is_english: sheet.column(&["lastmodifiedgrade"]).is_some(),
        })
    }

    /// The students of the group that has this `name` in a download.
    pub(super) fn members(&self, roster: &Roster, name: &str) -> Mention {
        // Moodle takes these characters out of a folder's name.
        let tidy = |name: &str| {
            name.replace('_', " ")
                .replace(|c| r#"&<>"`|':\/"#.contains(c), "")
        };
        let is_it = |cell: &str| !cell.is_empty() && tidy(cell).trim() == tidy(name).trim();

        let after_identity = self.status.map_or(2, |status| status + 1);
        let seats = 0..roster.seats.len();
        let mut groups = seats.filter_map(|seat| {
            let cells = (after_identity..self.grade).map(|column| roster.row(seat).text(column));
            Some((seat, cells.into_iter().find(|cell| is_it(cell))?))
        });
        let Some((first, group)) = groups.next() else {
            return Mention::new();
        };
        // `A/B` and `AB` are two groups with one name for their folders, so neither is known.
        let others: Option<Mention> = groups
            .map(|(seat, own)| (own == group).then_some(seat))
            .collect();
        others.map_or_else(Mention::new, |others| {
            others.into_iter().chain([first]).collect()
        })
    }
}
