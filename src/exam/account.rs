//! What is known about whose a submission is, before any roster is looked at.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::time::Moment;

/// What a submission's path, its files and its platform say about it.
#[derive(Debug, Clone, Default)]
pub struct Clues {
    /// The name of each folder, zip and file on its path inside the class.
    pub names: Vec<String>,
    /// The names on the path of the whole class. They may name a student if the class has only one.
    pub class_names: Vec<String>,
    pub account: Option<Arc<Account>>,
    /// Whether its id was read as one, and is not just a part of its path.
    pub has_id: bool,
    /// Where it lies, unless its id is the name of that place. Two submissions with one id that lie
    /// in different places may be two students'.
    pub place: Option<String>,
    pub contents: Contents,
    /// The path of a file that may hold the answer, and is not graded.
    pub unread: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Contents {
    /// An answer, with a hash of each of its files.
    Answer(BTreeSet<String>),
    /// Something that could not be opened, such as a `.rar`. It may hold an answer.
    #[default]
    Sealed,
    NoAnswer,
}

/// What a course platform says about a submission. A student can choose the name of a zip, but
/// cannot choose these facts.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Account {
    pub platform: Platform,
    /// The number, the user name or the address by which the platform knows the sender.
    pub user: String,
    /// The name of the student or of the group, or else nothing. Canvas writes `Bo Bee` as `beebo`.
    pub name: String,
    pub handed_in: Option<Moment>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Platform {
    /// The paths of the sender's files begin with `place`, and those of the feedback must too.
    Moodle {
        place: String,
    },
    Canvas {
        is_late: bool,
    },
    Blackboard,
    Gradescope {
        student_id: Option<String>,
        /// The deadline of a student who has another one than the class.
        extension: Option<Moment>,
    },
}

impl Contents {
    pub fn may_be_an_answer(&self) -> bool {
        matches!(self, Self::Answer(_) | Self::Sealed)
    }

    /// Whether both are answers, and `other` has every file of this one.
    pub fn is_part_of(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Answer(own), Self::Answer(other)) if own.is_subset(other))
    }
}
