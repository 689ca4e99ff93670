//! What became of a submission as a whole.

use serde::{Deserialize, Serialize};

use super::printable;

/// A fault of the submission that stops its tests. It never stops the grading of others.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("{message}")]
pub struct Problem {
    pub status: Status,
    pub message: String,
    /// Whether the message may quote a hidden test.
    pub is_secret: bool,
    /// How many errors rustc found. The message has one of them.
    pub error_count: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    /// The tests ran, whatever they found.
    Ok,
    /// The tests ran, but another submission has the same id.
    DuplicateId,
    /// Another attempt of the same student counts, or the teacher has set this one aside.
    Superseded,
    /// The roster has this student, who handed in nothing.
    Absent,
    CompileError,
    JavaSource,
    NoSource,
    /// A corrupt or locked zip, or a file that cannot be opened.
    Unreadable,
    /// A `.rar`, or another file that is no zip.
    NotAZip,
    /// A path leads out of the submission, a file is a link, or a size is over a limit.
    Refused,
}

impl Status {
    /// The word for this status in every report.
    pub fn label(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::DuplicateId => "duplicate-id",
            Self::Superseded => "superseded",
            Self::Absent => "absent",
            Self::CompileError => "compile-error",
            Self::JavaSource => "java-source",
            Self::NoSource => "no-source",
            Self::Unreadable => "unreadable",
            Self::NotAZip => "not-a-zip",
            Self::Refused => "refused",
        }
    }

    /// A problem with this status.
    pub fn because(self, message: impl AsRef<str>) -> Problem {
        Problem {
            status: self,
            message: printable(message.as_ref()),
            is_secret: false,
            error_count: 0,
        }
    }
}
