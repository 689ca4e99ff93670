//! Reading a student's id from the name of a file or folder.

use super::kind::{Kind, is_archive_name};
use crate::exam::grade::printable_name;

/// A number with fewer digits than this may be that of a section or of an attempt.
const SHORTEST_NUMBER: usize = 4;

/// The name of a file or a folder, without its extension and without the assignment's suffix.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Id {
    /// An id before the suffix, as in `6501_Q3`. It has at least as many digits as letters, which
    /// `YOUR_ID` and `Midterm1` do not.
    Stated(String),
    /// A long number, such as `6501`.
    Number(String),
    /// Any other name.
    Name(String),
}

impl Id {
    pub fn from_name(name: &str, kind: Kind, suffix: &str) -> Self {
        let stem = stem_of(name, kind);
        let suffix = suffix.to_ascii_uppercase();
        let found = stem.to_ascii_uppercase().rfind(&suffix);
        let found = found.filter(|&at| at > 0 && is_copy_mark(&stem[at + suffix.len()..]));
        let text = |text: &str| printable_name(text.trim());

        match found.map(|at| &stem[..at]) {
            Some(id) if digits(id) > 0 && digits(id) >= letters(id) => Self::Stated(text(id)),
            Some(name) if !stem.contains(" - ") => Self::Name(text(name)),
            _ => match without_copy_mark(stem) {
                number if is_number(number) && number.len() >= SHORTEST_NUMBER => {
                    Self::Number(text(number))
                }
                _ => Self::Name(text(stem)),
            },
        }
    }

    pub fn text(&self) -> &str {
        let (Self::Stated(text) | Self::Number(text) | Self::Name(text)) = self;
        text
    }

    pub fn is_a_students(&self) -> bool {
        !matches!(self, Self::Name(_))
    }
}

/// `name` without its extension. The dot in a folder called `j.doe` does not start one, and
/// `.tar.gz` is two.
pub fn stem_of(name: &str, kind: Kind) -> &str {
    let (mut stem, mut has_extension) = (name, kind == Kind::File);
    while let Some((before, _)) = stem.rsplit_once('.')
        && !before.is_empty()
        && (has_extension || is_archive_name(stem))
    {
        (stem, has_extension) = (before, false);
    }
    stem
}

/// `stem` without the ` (1)`, ` - Copy` or ` copy` that a second copy gets.
pub fn without_copy_mark(mut stem: &str) -> &str {
    if let Some((before, count)) = stem.rsplit_once('(')
        && count.strip_suffix(')').is_some_and(is_number)
    {
        stem = before.trim_end();
    }
    stem.trim_end_matches(" - Copy").trim_end_matches(" copy")
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && digits(text) == text.len()
}

fn digits(text: &str) -> usize {
    text.bytes().filter(u8::is_ascii_digit).count()
}

fn letters(text: &str) -> usize {
    text.matches(char::is_alphabetic).count()
}

/// Whether `text` is empty, or is what gets added to the name of a copy: ` (1)`, `-2`, or anything
/// after ` - `.
///
/// A number of three or more digits does not mark a copy. Moodle gives such a number to a whole
/// assignment, as in `Midterm_Q3-4711`.
fn is_copy_mark(text: &str) -> bool {
    let (text, _) = text.split_once(" - ").unwrap_or((text, ""));
    let is_digit = |character: char| character.is_ascii_digit();
    !text.starts_with(is_digit)
        && digits(text) < 3
        && text.chars().all(|c| is_digit(c) || " ()-".contains(c))
}
