//! Telling a student's broken file from the machine's trouble.

use std::io::{self, ErrorKind};

use super::node::Node;
use crate::exam::grade::Problem;
use crate::exam::temporary;

/// A student's zip can have impossible names, or be unpacked with no right to read a file.
const STUDENTS_ERRORS: [ErrorKind; 6] = [
    ErrorKind::AlreadyExists,
    ErrorKind::InvalidFilename,
    ErrorKind::InvalidInput,
    ErrorKind::IsADirectory,
    ErrorKind::NotADirectory,
    ErrorKind::PermissionDenied,
];

/// Why something could not be read.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    /// It becomes the status of one submission.
    #[error(transparent)]
    Student(#[from] Problem),
    /// It stops the search, since it could cost any student their points.
    #[error(transparent)]
    Machine(#[from] anyhow::Error),
}

impl Fault {
    /// Whose fault it is that `node` could not be copied.
    pub fn of_copy(node: &Node, error: io::Error) -> Self {
        // An error that is not the system's comes from a corrupt zip.
        if error.raw_os_error().is_none() || STUDENTS_ERRORS.contains(&error.kind()) {
            Self::Student(node.unreadable(&error))
        } else {
            Self::Machine(temporary::trouble(error).context(format!("cannot copy {}", node.origin)))
        }
    }
}
