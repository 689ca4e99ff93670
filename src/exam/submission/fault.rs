//! Telling a student's broken file from the machine's trouble.

use std::io::{self, ErrorKind};

use crate::exam::grade::Problem;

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

/// Whether a student's file, and not the machine, is to blame for this error in copying it.
pub fn is_students_error(error: &io::Error) -> bool {
    // An error that is not the system's comes from a corrupt zip.
    error.raw_os_error().is_none() || STUDENTS_ERRORS.contains(&error.kind())
}
