//! Reading a student's id from the name of a file or folder.

use super::kind::{Kind, is_archive_name};
use crate::exam::grade::printable_name;

/// The words in placeholders such as `YOUR_ID`.
const PLACEHOLDER_WORDS: &str = "id yourid myid studentid name number";
/// The words with which people name a piece of work, and not a person.
const WORK_WORDS: &str = "answer assignment attempt backup code copy diagram download draft exam \
    file files final fixed here homework hw impact java last latest main master midterm my new notes of old \
    penguin penguins project q question quiz report rust solution source src starter student \
    submission submit test the try uml updated v ver version work your";
const SECTION_WORDS: &str = "sec sect section class cohort batch campus term";
/// These words can name a section too, but they can also be part of a person's name, such as Sunday
/// Okafor.
const TIME_WORDS: &str = "am pm morning afternoon evening monday tuesday wednesday thursday \
    friday saturday sunday";
const GROUP_WORDS: &str = "group grp lab room tutorial tut";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Id {
    pub text: String,
    pub source: Source,
}

/// Where an id came from, which says how far to trust it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// A name that could be anything.
    Name,
    /// A name with the assignment's suffix and no real id before it, such as `YOUR_ID_Q3`.
    Placeholder,
    /// What a course platform calls the student.
    Platform,
    /// A name with a real id before the assignment's suffix, or the student's id in a platform's
    /// records.
    Stated,
}

/// A name for a part of a class.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Label {
    /// Such as `sec1` or `Monday`.
    Section,
    /// Such as `group1`, `B` or `02`. This could also name a team that handed in one answer.
    Group,
}

impl Id {
    /// The id in a file's or a folder's `name`. It is the name without its extension and without
    /// the `suffix`.
    pub fn from_name(name: &str, kind: Kind, suffix: &str) -> Self {
        let mut stem = name;
        // The dot in a folder called `j.doe` does not start an extension, and `.tar.gz` is two
        // extensions.
        let mut has_extension = kind == Kind::File;
        while let Some((before, _)) = stem.rsplit_once('.')
            && !before.is_empty()
            && (has_extension || is_archive_name(stem))
        {
            (stem, has_extension) = (before, false);
        }

        let suffix = suffix.to_ascii_uppercase();
        let found = stem.to_ascii_uppercase().rfind(&suffix);
        match found.filter(|&at| at > 0 && is_copy_mark(&stem[at + suffix.len()..])) {
            None => Self::new(stem, Source::Name),
            Some(at) => match Self::new(&stem[..at], Source::Stated) {
                id if id.names_nobody() => Self::new(&id.text, Source::Placeholder),
                id => id,
            },
        }
    }

    pub fn new(text: &str, source: Source) -> Self {
        Self {
            text: printable_name(text.trim()),
            source,
        }
    }

    /// Whether the student or a platform said that this is a student's id.
    pub fn is_sure(&self) -> bool {
        matches!(self.source, Source::Stated | Source::Platform)
    }

    /// Whether this looks like a student's id, and not like the name of a class or a project.
    pub fn is_likely(&self) -> bool {
        self.is_sure() || is_number(&self.text)
    }

    /// Whether this is a number with too many digits to be the number of a section or of an
    /// attempt.
    pub fn is_long_number(&self) -> bool {
        is_number(&self.text) && self.text.len() > 3
    }

    /// Whether `inner`, which was found inside this folder, has a name such as `final_v2` that
    /// marks a version of one student's work.
    pub fn has_version(&self, inner: &Self) -> bool {
        let own: Vec<String> = words(&self.text).collect();
        let repeats_own = own.iter().any(|word| word.chars().count() > 1)
            && words(&inner.text).all(|word| own.contains(&word) || is_in(WORK_WORDS, &word));
        let is_numbered_student = words(&inner.text).eq(["student"]);
        let has_id = inner.is_sure() || digits(&inner.text) > 2 || is_numbered_student;
        !has_id && (repeats_own || is_work_name(&inner.text))
    }

    /// Whether `inner` is this id or one of its parts, as `6501` is of `6501_sec1`.
    pub fn includes(&self, inner: &Self) -> bool {
        let mut parts = self.text.split(|c: char| !c.is_alphanumeric());
        self.text == inner.text || parts.any(|part| part == inner.text)
    }

    /// Whether this is the name of some work or of a section, such as `midterm1` or `sec1`.
    pub fn names_nobody(&self) -> bool {
        match digits(&self.text) {
            0 => is_work_name(&self.text),
            1 | 2 => self.label() == Some(Label::Section) || self.is_numbered_work(),
            _ => false,
        }
    }

    /// Whether this name numbers a piece of work, as `exam2` does, and not a person, as `student2`
    /// does.
    fn is_numbered_work(&self) -> bool {
        let is_work = |word: String| word != "student" && is_in(WORK_WORDS, &word);
        words(&self.text).next().is_some() && words(&self.text).all(is_work)
    }

    /// Whether this name has a word for a part of a class, as `2110215_sec1` does.
    pub fn mentions_a_section(&self) -> bool {
        self.has_word_of(SECTION_WORDS) || self.has_word_of(GROUP_WORDS) || self.is_a_time()
    }

    /// Whether this name says when a section meets, and has no word that could be a surname.
    fn is_a_time(&self) -> bool {
        let lists = [TIME_WORDS, GROUP_WORDS, WORK_WORDS];
        let is_plain = |word: String| word.len() == 1 || lists.iter().any(|it| is_in(it, &word));
        // A part with three or more digits is a course, such as `CS101`, and not a surname.
        let mut parts = self.text.split([' ', '_', '-']);
        self.has_word_of(TIME_WORDS) && parts.all(|it| digits(it) > 2 || words(it).all(is_plain))
    }

    fn has_word_of(&self, list: &str) -> bool {
        words(&self.text).any(|word| is_in(list, &word))
    }

    pub fn label(&self) -> Option<Label> {
        let is_short =
            self.text.chars().count() == 1 || is_number(&self.text) && self.text.len() < 3;
        if digits(&self.text) > 6 {
            None
        } else if self.has_word_of(SECTION_WORDS) || self.is_a_time() {
            Some(Label::Section)
        } else if self.has_word_of(GROUP_WORDS) || is_short {
            Some(Label::Group)
        } else {
            None
        }
    }
}

/// Whether `id` is only a placeholder for a real id, as `YOUR_ID` is in the task.
pub fn is_placeholder(id: &str) -> bool {
    digits(id) == 0 && is_work_name(id) && words(id).any(|word| is_in(PLACEHOLDER_WORDS, &word))
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && digits(text) == text.len()
}

/// Whether every word of `name` describes a piece of work, as in `final_v2`.
pub fn is_work_name(name: &str) -> bool {
    words(name).all(|word| is_in(WORK_WORDS, &word) || is_in(PLACEHOLDER_WORDS, &word))
}

/// The runs of letters in `name`, in lower case.
fn words(name: &str) -> impl Iterator<Item = String> {
    let parts = name.split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic());
    parts.filter(|word| !word.is_empty()).map(str::to_lowercase)
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

fn digits(text: &str) -> usize {
    text.bytes().filter(u8::is_ascii_digit).count()
}

/// Whether `text` is empty, or is what gets added to the name of a second copy: ` (1)`, `-2` or
/// ` - Copy`.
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
