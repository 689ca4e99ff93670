//! What can keep a row from having a mark.

use std::fmt;

/// Something that the grader cannot know. Its text ends with what would settle it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Doubt {
    /// The work's path names no student of the roster.
    NoOwner,
    /// Its path names these students.
    SeveralOwners(Vec<String>),
    /// The platform has it from a sender of this name, whom the roster does not have.
    UnknownSender(String),
    /// Its path has a student's name, and this id, which the roster does not have.
    UnknownId(String),
    /// The work at this path, whose owner is in doubt, may be this student's.
    MayOwn(String),
    /// Canvas has the work at this path from a group, and does not say who is in the group.
    MayBeInGroup(String),
    /// The work at this path has the same id, but may be another student's.
    SharedId(String),
    /// The student also handed in the work at this path, and no rule chooses between them.
    OtherAttempt(String),
    /// Moodle gives the work this status, which does not say that it is submitted.
    NotSubmitted(String),
    /// Moodle has work from this student, and the download does not.
    NotDownloaded,
    UnknownTime,
    /// Moodle gives the student this deadline, which cannot be read.
    UnknownDeadline(String),
    /// The platform gives the student this deadline, and the teacher gave a length of extension.
    TwoDeadlines(String),
    /// The file at this path may hold the answer, and was not graded.
    Unread(String),
    /// These items are still to be marked by hand.
    ByHand(Vec<String>),
}

impl Doubt {
    /// Whether the doubt is about whose the work is. Then no points that the teacher gives can
    /// settle it.
    pub fn is_about_the_owner(&self) -> bool {
        matches!(
            self,
            Self::NoOwner
                | Self::SeveralOwners(_)
                | Self::UnknownSender(_)
                | Self::UnknownId(_)
                | Self::SharedId(_)
        )
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAME_THE_OWNER: &str = "give its path the item `belongs to`";
        match self {
            Self::NoOwner => write!(f, "its path names nobody in the roster; {NAME_THE_OWNER}"),
            Self::SeveralOwners(ids) => {
                write!(f, "its path names {}; {NAME_THE_OWNER}", ids.join(" and "))
            }
            Self::UnknownSender(name) => write!(
                f,
                "the platform has it from `{name}`, whom the roster does not have; {NAME_THE_OWNER}"
            ),
            Self::UnknownId(id) => write!(
                f,
                "its path has the id {id}, which the roster does not have; {NAME_THE_OWNER}"
            ),
            Self::MayOwn(path) => write!(
                f,
                "{path} may be this student's; give that path the item `belongs to`"
            ),
            Self::MayBeInGroup(path) => write!(
                f,
                "{path} is a group's, and Canvas does not list its members; give that path the \
                 item `belongs to` once for each member"
            ),
            Self::SharedId(path) => write!(
                f,
                "{path} has the same id, and may be another student's; give each path the item \
                 `belongs to`"
            ),
            Self::OtherAttempt(path) => write!(
                f,
                "the student also handed in {path}; give one path the item `counts` with `yes`"
            ),
            Self::NotSubmitted(status) => write!(
                f,
                "its status in Moodle is `{status}`; give the item `counts` with `yes` or `no`"
            ),
            Self::NotDownloaded => f.write_str(
                "Moodle has work from this student, and it is not here; download the class again",
            ),
            Self::UnknownTime => {
                f.write_str("it is not known how late it is; give the item `handed in`")
            }
            Self::UnknownDeadline(text) => write!(
                f,
                "its deadline in Moodle, `{text}`, cannot be read; give the item `extension`"
            ),
            Self::TwoDeadlines(own) => write!(
                f,
                "the platform's deadline for this student is {own}, so a length of extension could \
                 start at two times; give the `extension` as a date"
            ),
            Self::Unread(path) => write!(
                f,
                "{path} may hold the answer, and is not graded; put it in its place or remove it, \
                 or give a `total`"
            ),
            Self::ByHand(items) => {
                write!(
                    f,
                    "it is not marked by hand yet; give `{}`",
                    items.join("` and `")
                )
            }
        }
    }
}
