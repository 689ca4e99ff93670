//! The teacher's own file of marks by hand, overrides, extensions, and answers to the grader's
//! doubts.

use std::path::Path;

use anyhow::{Context, bail, ensure};

use super::cells::Row;
use super::change::Change;
use super::roster::Roster;
use super::sheet::{Sheet, plain};
use super::words::key;
use crate::exam::grade::{Grade, printable_name};
use crate::exam::nearest::nearest;
use crate::exam::rubric::Rubric;
use crate::exam::submission::CodePage;

const COLUMNS: [&str; 4] = ["id", "item", "value", "reason"];
/// In place of an id, this gives a time to all the work that has none.
const EVERYBODY: &str = "*";

#[derive(Debug, Default)]
pub struct Adjustments {
    rows: Vec<Adjustment>,
}

#[derive(Debug)]
struct Adjustment {
    /// The file and the line that the adjustment was read from.
    place: String,
    /// A student, or the path of one submission.
    id: String,
    change: Change,
    reason: String,
}

impl Adjustments {
    pub fn read(path: &Path, rubric: &Rubric, code_page: Option<CodePage>) -> anyhow::Result<Self> {
        let is_header = |row: &Row| row.cells.iter().any(|cell| plain(cell) == "item");
        let sheet = Sheet::read(path, code_page, |rows| rows.iter().position(is_header))?;
        let [Some(id), Some(item), Some(value), Some(reason)] =
            COLUMNS.map(|name| sheet.column(&[name]))
        else {
            bail!(
                "{} must have the header {}",
                path.display(),
                COLUMNS.join(",")
            );
        };
        sheet.check_no_row_is_quoted()?;

        let read = |row: &Row| {
            let words: Vec<&str> = row.text(reason).split_whitespace().collect();
            let change = match Change::parse(row.text(item), row.text(value), rubric) {
                _ if row.text(id).is_empty() => Err("this row has no id".to_owned()),
                _ if words.is_empty() => Err("give a reason; the student will read it".to_owned()),
                change => change,
            };
            Ok(Adjustment {
                place: format!("{}:{}", path.display(), row.line),
                id: row.text(id).to_owned(),
                change: change.map_err(|message| sheet.mistake(row, message))?,
                reason: printable_name(&words.join(" ")),
            })
        };
        let rows = sheet.rows.iter().map(read).collect::<anyhow::Result<_>>()?;
        Ok(Self { rows })
    }

    /// For each of `grades`, the ids of the students to whom the teacher says that it belongs.
    pub(super) fn owners(
        &self,
        grades: &[Grade],
        roster: Option<&Roster>,
    ) -> anyhow::Result<Vec<Vec<String>>> {
        let mut owners = vec![Vec::new(); grades.len()];
        for adjustment in &self.rows {
            if let Change::Owner(id) = &adjustment.change {
                let place = &adjustment.place;
                ensure!(
                    roster.is_none_or(|roster| roster.find(id).is_some()),
                    "{place}: no one student of the roster is `{id}`; give an id from it"
                );
                for at in adjustment.meant(grades, None)? {
                    owners[at].push(id.clone());
                }
            }
        }
        Ok(owners)
    }

    /// Enters in `grades` each adjustment whose change `is_wanted`.
    pub(super) fn apply(
        &self,
        grades: &mut [Grade],
        roster: Option<&Roster>,
        is_wanted: impl Fn(&Change) -> bool,
    ) -> anyhow::Result<()> {
        for adjustment in self
            .rows
            .iter()
            .filter(|row| is_wanted(&row.change) && !row.is_for_everybody())
        {
            for at in adjustment.meant(grades, roster)? {
                let entered = adjustment
                    .change
                    .enter_in(&mut grades[at], &adjustment.reason);
                entered.with_context(|| adjustment.place.clone())?;
            }
        }
        Ok(())
    }

    /// Gives `grade` the time for everybody, if there is one and it has none of its own. Canvas
    /// gives no time, but its word on lateness is not to be overruled.
    pub(super) fn give_default_time(&self, grade: &mut Grade) -> anyhow::Result<()> {
        match self.rows.iter().find(|row| row.is_for_everybody()) {
            Some(row) if grade.record.handed_in.is_none() && !grade.is_from_canvas() => {
                row.change.enter_in(grade, &row.reason)
            }
            _ => Ok(()),
        }
    }
}

impl Adjustment {
    fn is_for_everybody(&self) -> bool {
        self.id == EVERYBODY && matches!(self.change, Change::HandedIn(_))
    }

    /// The indices of the grades that this adjustment is for. There is at least one.
    fn meant(&self, grades: &[Grade], roster: Option<&Roster>) -> anyhow::Result<Vec<usize>> {
        let Self { place, id, .. } = self;
        let (seat, path) = (
            roster.and_then(|roster| roster.find(id)),
            id.replace('\\', "/"),
        );
        let path = format!("/{}", path.trim_start_matches("./").trim_matches('/'));
        let origin = |grade: &Grade| format!("/{}", grade.origin.trim_end_matches('/'));

        // The first of these ways that finds anything is the one that was meant.
        let ways: [&dyn Fn(&Grade) -> bool; 5] = [
            &|grade| seat.is_some() && grade.record.seat == seat,
            &|grade| key(&grade.id) == key(id),
            &|grade| origin(grade).ends_with(&path),
            &|grade| id.contains(['.', '/', '\\']) && origin(grade).contains(&format!("{path}/")),
            &|grade| grade.record.seat.is_none() && grade.clues.names.contains(id),
        ];
        let found = |is_meant: &dyn Fn(&Grade) -> bool| -> Vec<usize> {
            (0..grades.len())
                .filter(|&at| is_meant(&grades[at]))
                .collect()
        };
        let Some(meant) = ways.into_iter().map(found).find(|meant| !meant.is_empty()) else {
            let ids = grades.iter().map(|grade| grade.id.as_str());
            let nearest = nearest(id, ids).unwrap_or_default();
            bail!(
                "{place}: nobody here has the id or the path {id}; correct it, or delete the row. The nearest id is {nearest}"
            );
        };

        let first = &grades[meant[0]];
        let is_one_work = meant.iter().all(|&at| grades[at].origin == first.origin);
        let is_one_student = meant
            .iter()
            .all(|&at| key(&grades[at].id) == key(&first.id));
        ensure!(
            is_one_work || is_one_student && !self.change.is_for_one_work(),
            "{place}: {id} means several submissions; give the whole path of one, such as {}",
            first.origin
        );
        Ok(meant)
    }
}
