//! What a course platform says about a submission. A student can choose the name of a zip, but
//! cannot choose these facts.

use super::time::Moment;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Account {
    pub platform: Origin,
    /// The number, the user name or the address by which the platform knows the student.
    pub user: String,
    /// The student's name, if the platform gives it. Canvas writes `Bo Bee` as `beebo`.
    pub name: Option<String>,
    pub handed_in: Option<Moment>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Origin {
    /// The paths of the student's files begin with `place`, and those of the feedback must too.
    Moodle {
        place: String,
    },
    Canvas {
        is_late: bool,
    },
    Other,
}

impl Account {
    pub fn of(user: &str) -> Self {
        Self {
            platform: Origin::Other,
            user: user.to_owned(),
            name: None,
            handed_in: None,
        }
    }
}
