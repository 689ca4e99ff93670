//! The id that a piece of work has until a roster says whose it is. The first of these that applies
//! gives it:
//!
//! 1. A name on its path that is an id: `6501_Q3`, or a long number.
//! 2. The platform's name for its sender.
//! 3. Its path in the class, as far as the first name that leads to no other work.

use std::collections::HashMap;

use super::Submission;
use super::id::Id;
use super::piece::{Piece, Role, Step};
use crate::exam::account::{Clues, Platform};

/// The paths of all the pieces of work in a class.
struct Class {
    /// How many pieces each step leads to.
    counts: HashMap<Step, usize>,
    /// How many steps at the start of every path lead to the class, and are not inside it.
    start: usize,
}

pub fn name(pieces: Vec<Piece>) -> Vec<Submission> {
    let class = Class::of(&pieces);
    let named = pieces.into_iter().map(|piece| class.submission(piece));
    named.collect()
}

/// How many steps of the path of `piece` come before the one that the user named.
fn parents(piece: &Piece) -> usize {
    piece
        .path
        .iter()
        .take_while(|step| step.role == Role::Parent)
        .count()
}

impl Class {
    fn of(pieces: &[Piece]) -> Self {
        let mut counts = HashMap::new();
        for step in pieces.iter().flat_map(|piece| &piece.path) {
            *counts.entry(step.clone()).or_default() += 1;
        }
        let start = match pieces {
            [] => 0,
            // A folder that the user named is a class of one, unless it is the answer itself.
            [only] => {
                let named = parents(only);
                let is_a_class =
                    only.path[named].role == Role::Folder && named + 1 < only.path.len();
                named + usize::from(is_a_class)
            }
            [first, ..] => {
                let is_shared = |step: &&Step| counts[step] == pieces.len();
                first.path.iter().take_while(is_shared).count()
            }
        };
        Self { counts, start }
    }

    fn submission(&self, piece: Piece) -> Submission {
        let (outside, inside) = piece.path.split_at(self.start);
        // The piece's home is the first step inside the class that leads to no other work.
        let home = inside.iter().position(|step| self.is_private(step));
        let way_home = home.map_or(inside, |home| &inside[..=home]);
        let last = way_home.last().or(outside.last());
        let last = last.expect("a path has a step");

        let id_step = self.step_with_id(&piece);
        let id = match id_step {
            Some(step) => step.id.text().to_owned(),
            None if way_home.is_empty() => last.id.text().to_owned(),
            None => {
                let names: Vec<&str> = way_home.iter().map(|step| step.id.text()).collect();
                names.join("/")
            }
        };

        // A platform's name has the platform's own numbers, which could be taken for ids.
        let is_platforms = |step: &Step| step.role == Role::Upload && piece.account.is_some();
        let names = |steps: &[Step]| {
            let own = steps.iter().filter(|step| !is_platforms(step));
            own.map(|step| step.stem.clone()).collect()
        };
        let (of_class, own) = piece.path.split_at(self.start.min(parents(&piece) + 1));
        let clues = Clues {
            names: names(own),
            class_names: names(of_class),
            has_id: id_step.is_some(),
            place: (id_step != Some(last)).then(|| last.origin.clone()),
            account: piece.account,
            contents: piece.contents,
            unread: piece.unread,
        };
        Submission {
            id,
            origin: piece.origin,
            clues,
            files: piece.files,
        }
    }

    fn step_with_id<'a>(&self, piece: &'a Piece) -> Option<&'a Step> {
        let is_stated = |step: &&Step| matches!(step.id, Id::Stated(_));
        let is_number = |step: &&Step| matches!(step.id, Id::Number(_));
        let private = |steps: &'a [Step]| steps.iter().filter(|step| self.is_private(step));

        if let Some(at) = piece.path.iter().position(|step| step.role == Role::Upload) {
            let has_own_id = piece.account.as_ref().is_some_and(|account| {
                matches!(
                    account.platform,
                    Platform::Gradescope {
                        student_id: Some(_),
                        ..
                    }
                )
            });
            let stated = private(&piece.path[at + 1..]).find(is_stated);
            return stated.filter(|_| !has_own_id).or(Some(&piece.path[at]));
        }

        // A number inside a student's zip is more likely a year or a course.
        let zip = piece.path.iter().rposition(|step| step.role == Role::File);
        let zip = zip.filter(|&zip| self.is_private(&piece.path[zip]));
        let outside_zip = zip.map_or(&piece.path[..], |zip| &piece.path[..=zip]);
        let numbers: Vec<&Step> = private(outside_zip).filter(is_number).collect();
        let number = numbers
            .first()
            .filter(|first| numbers.iter().all(|other| other.id == first.id));

        // An id that leads to other work too is the last choice, because it may be a course's.
        let shared = || {
            let is_shared = |step: &&Step| !self.is_private(step);
            let mut named = piece.path[parents(piece)..].iter().filter(is_shared);
            let mut in_class = piece.path[self.start..].iter().filter(is_shared);
            named.rfind(is_stated).or_else(|| in_class.rfind(is_number))
        };
        let stated = private(&piece.path).find(is_stated);
        stated
            .or(number.copied())
            .or_else(|| shared().filter(|_| numbers.is_empty()))
    }

    /// Whether `step` leads to only one piece of work.
    fn is_private(&self, step: &Step) -> bool {
        self.counts[step] == 1
    }
}
