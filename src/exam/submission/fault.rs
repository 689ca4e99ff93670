//! Deciding whether an error comes from a student's broken file or from the machine.

use std::io::{self, ErrorKind};

use crate::exam::grade::Problem;

/// The errors that a student's files can cause. A zip can have names that the file system does not
/// allow, or can have been unpacked with files that nobody may read.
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
    /// The student's files are at fault. This becomes the status of that one submission.
    #[error(transparent)]
    Student(#[from] Problem),
    /// The machine is at fault. This stops the search, since it could cost any student their
    /// points.
    #[error(transparent)]
    Machine(#[from] anyhow::Error),
}

/// Whether a student's file, and not the machine, is to blame for this error in copying it.
pub fn is_students_error(error: &io::Error) -> bool {
    // An error that has no code from the operating system comes from a corrupt zip.
    error.raw_os_error().is_none() || STUDENTS_ERRORS.contains(&error.kind())
}
