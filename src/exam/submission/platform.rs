//! The names that course platforms give to files, and gathering each student's files by them.
//!
//! The files of each student are gathered into one folder, under the names that the student gave
//! them. So the rest of the search does not need to know about platforms.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use super::gradescope;
use super::id::{Id, Source, is_number, is_work_name};
use super::kind::Kind;
use super::node::Node;
use crate::exam::account::{Account, Origin};
use crate::exam::time::Moment;

/// A file's name, taken apart.
#[derive(Debug)]
struct Upload {
    /// What the platform calls the student.
    student: String,
    /// What keeps two attempts of that student apart, where the platform keeps both.
    attempt: String,
    /// The name that the student gave to the file.
    name: String,
    /// If two files have the same name, the one that was uploaded later has the higher number.
    order: u64,
    account: Account,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Platform<'a> {
    Moodle,
    Blackboard { title: &'a str },
    Canvas,
    Classroom { titles: &'a HashSet<String> },
}

/// `nodes`, with a folder for each student in place of the files that a platform named.
pub fn gather(nodes: Vec<Node>) -> Vec<Node> {
    let nodes = gather_alone(gradescope::gather(nodes));
    let titles = &classroom_titles(&nodes);
    Platform::Classroom { titles }.gather(nodes)
}

/// Like [`gather`], but only for the platforms that can be recognised from a single name. Google
/// Classroom is not one of them: on its own, `Rust - Spring.zip` may well be a class.
pub fn gather_alone(nodes: Vec<Node>) -> Vec<Node> {
    let title = &blackboard_title(&nodes);
    let platforms = [
        Platform::Moodle,
        Platform::Blackboard { title },
        Platform::Canvas,
    ];
    platforms
        .into_iter()
        .fold(nodes, |nodes, platform| platform.gather(nodes))
}

impl Platform<'_> {
    fn gather(self, nodes: Vec<Node>) -> Vec<Node> {
        if !self.has_named(&nodes) {
            return nodes;
        }
        let mut others = Vec::new();
        let mut students = BTreeMap::<_, Vec<(u64, Node)>>::new();
        for mut node in nodes {
            match self.read(&node) {
                Some(upload) => {
                    node.name = upload.name;
                    node.account = Some(Arc::new(upload.account));
                    let files = students.entry((upload.student, upload.attempt));
                    files.or_default().push((upload.order, node));
                }
                None => others.push(node),
            }
        }
        others.extend(students.into_iter().map(|((student, _), mut files)| {
            files.sort_by_key(|(order, _)| *order);
            let files: Vec<Node> = files.into_iter().map(|(_, file)| file).collect();
            files[0].as_student(Id::new(&student, Source::Platform), files.clone())
        }));
        others
    }

    /// Whether this platform really named the `nodes`. Other names may have the same shape by
    /// chance.
    fn has_named(self, nodes: &[Node]) -> bool {
        let mut named = nodes.iter().filter(|node| self.read(node).is_some());
        match self {
            Self::Moodle | Self::Blackboard { .. } => true,
            Self::Classroom { .. } => named.any(Node::holds_code),
            Self::Canvas => {
                // Canvas gives each file a different number. If different files share a number, it
                // is something else, such as a date.
                let mut files = HashMap::new();
                let mut names = named.clone().filter_map(|node| split_canvas(&node.name));
                let has_own_number = |(student, number, name)| {
                    let file = (student, original_stem(name));
                    *files.entry(number).or_insert(file.clone()) == file || str::is_empty(number)
                };
                names.all(has_own_number) && named.any(Node::holds_code)
            }
        }
    }

    fn read(self, node: &Node) -> Option<Upload> {
        match self {
            _ if node.student.is_some() || node.is_skipped() => None,
            Self::Moodle => read_moodle(node),
            _ if node.kind == Kind::Folder => None,
            Self::Blackboard { title } => read_blackboard(&node.name, title),
            Self::Canvas => read_canvas(&node.name),
            Self::Classroom { titles } => {
                read_classroom(&node.name).filter(|upload| !titles.contains(&upload.student))
            }
        }
    }
}

/// Reads Moodle's name `Full Name_77_assignsubmission_file`. It is the name of a folder, or of a
/// file if `_NAME` follows it. In place of `file` there may be another kind of answer, such as
/// `onlinetext`.
fn read_moodle(node: &Node) -> Option<Upload> {
    let (student, rest) = node.name.split_once("_assignsubmission_")?;
    let (_, name) = rest.split_once('_').unwrap_or((rest, rest));
    let end = match node.kind {
        Kind::Folder if name.is_empty() => "_/",
        Kind::Folder => "/",
        _ => "_",
    };
    let name = if name.is_empty() { "file" } else { name };
    let (full_name, participant) = student.rsplit_once('_').unwrap_or(("", student));
    let student = format!("{student}_assignsubmission_file");
    Some(Upload {
        account: Account {
            platform: Origin::Moodle {
                place: format!("{student}{end}"),
            },
            name: Some(full_name.to_owned()),
            ..Account::of(participant)
        },
        ..upload(&student, name)
    })
}

/// Reads Blackboard's name `Assignment_user_attempt_TIME_NAME`. The receipt for an attempt is named
/// `Assignment_user_attempt_TIME.txt`.
fn read_blackboard(name: &str, title: &str) -> Option<Upload> {
    const TIME: &str = "2026-03-02-09-10-00";
    let (before, rest) = name.split_once("_attempt_")?;
    let (_, user) = before.rsplit_once('_')?;
    let user = before
        .strip_prefix(title)
        .filter(|_| !title.is_empty())
        .unwrap_or(user);
    let (time, rest) = rest.split_at_checked(TIME.len())?;
    let name = rest.strip_prefix('_').unwrap_or("receipt.txt");
    time.split('-').all(is_number).then(|| Upload {
        attempt: time.to_owned(),
        account: Account {
            handed_in: Moment::parse(time),
            ..Account::of(user)
        },
        ..upload(user, name)
    })
}

/// The assignment's title and the underscore after it, or nothing if these names do not show it.
///
/// Both a title and a user name may have underscores. So the title is the start that all the names
/// share, without any short prefix that belongs to the user names.
fn blackboard_title(nodes: &[Node]) -> String {
    let starts = nodes
        .iter()
        .filter_map(|node| node.name.split_once("_attempt_"));
    let starts: Vec<&str> = starts.map(|(start, _)| start).collect();
    let first = starts.first().copied().unwrap_or_default();
    let mut titles = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    let is_shared = |title: &str| starts.iter().all(|start| start.starts_with(title));
    let title = titles.find(|title| is_shared(title) && !ends_in_a_users_prefix(title));
    title.unwrap_or_default().to_owned()
}

/// Whether the last of several words in `title` is at most three lower-case letters, as in
/// `Midterm_s_`.
fn ends_in_a_users_prefix(title: &str) -> bool {
    let last = title.trim_end_matches('_').rsplit_once('_');
    last.is_some_and(|(_, word)| {
        word.len() <= 3 && word.chars().all(|c| c.is_ascii_lowercase()) && !is_work_name(word)
    })
}

/// Reads Canvas's name `lastfirst_[LATE_]USER_FILE_NAME`. If the student has handed in a file of
/// that name before, Canvas adds a number such as `-1`.
fn read_canvas(name: &str) -> Option<Upload> {
    let is_late = name
        .split('_')
        .nth(1)
        .is_some_and(|it| it.eq_ignore_ascii_case("late"));
    let (student, number, name) = split_canvas(name)?;
    let (_, user) = student.rsplit_once('_')?;
    let numbered = |name: &str| Upload {
        order: number.parse().unwrap_or_default(),
        account: Account {
            platform: Origin::Canvas { is_late },
            name: student.split('_').next().map(str::to_owned),
            ..Account::of(user)
        },
        ..upload(&student, name)
    };
    if let Some((stem, extension)) = name.rsplit_once('.')
        && let Some((stem, count)) = stem.rsplit_once('-')
        && is_number(count)
        && count.len() < 3
    {
        return Some(numbered(&format!("{stem}.{extension}")));
    }
    Some(numbered(name))
}

/// The student, the file's number and the file's name. An answer that was typed into Canvas has no
/// number.
fn split_canvas(name: &str) -> Option<(String, &str, &str)> {
    let (student, rest) = name.split_once('_')?;
    let rest = rest
        .strip_prefix("LATE_")
        .or(rest.strip_prefix("late_"))
        .unwrap_or(rest);
    let (user, rest) = rest.split_once('_')?;
    let (number, name) = match rest {
        "text.html" | "link.html" => ("", rest),
        _ => rest
            .split_once('_')
            .filter(|(number, _)| is_number(number))?,
    };
    let is_a_name = !student.contains(|c: char| c.is_uppercase() || c == ' ')
        && !is_number(student)
        && (student.is_empty() || !Id::new(student, Source::Name).names_nobody());
    (is_a_name && is_number(user)).then(|| (format!("{student}_{user}"), number, name))
}

/// Reads Google Classroom's name `NAME - Student Name.zip`. A second file of that name ends in
/// `(1)`.
fn read_classroom(name: &str) -> Option<Upload> {
    let (stem, extension) = name.rsplit_once('.')?;
    let (name, student) = stem.rsplit_once(" - ")?;
    let (student, count) = student.split_once('(').unwrap_or((student, ""));

    let id = Id::new(student, Source::Name);
    let is_a_name = student.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase())
        && !student.contains(|c: char| c.is_ascii_digit())
        && !id.names_nobody()
        && id.label().is_none();
    // A name such as `6501 - Mali.zip` is not read this way, because the number is a better id than
    // the name.
    (is_a_name && !is_number(name)).then(|| Upload {
        order: count.trim_end_matches(')').parse().unwrap_or_default(),
        ..upload(student.trim(), &format!("{name}.{extension}"))
    })
}

/// The words that stand where Google Classroom puts the student's name, but are really the title of
/// the work. They are recognised because they follow the names of several people.
///
/// For example, `Al Ant - Inheritance.zip` and `Bo Bee - Inheritance.zip` are not the work of one
/// student called Inheritance.
fn classroom_titles(nodes: &[Node]) -> HashSet<String> {
    let archives = nodes.iter().filter(|node| node.is_archive());
    let mut first_names = HashMap::new();
    let mut titles = HashSet::new();
    for Upload { student, name, .. } in archives.filter_map(|node| read_classroom(&node.name)) {
        let name = original_stem(&name).to_owned();
        if !is_work_name(&name)
            && *first_names.entry(student.clone()).or_insert(name.clone()) != name
        {
            titles.insert(student);
        }
    }
    titles
}

/// `name` without its extension, or the ` (1)`, ` - Copy` or ` copy` that a second copy gets.
fn original_stem(name: &str) -> &str {
    let (mut stem, _) = name.rsplit_once('.').unwrap_or((name, ""));
    if let Some((before, count)) = stem.rsplit_once('(')
        && count.strip_suffix(')').is_some_and(is_number)
    {
        stem = before.trim_end();
    }
    stem.trim_end_matches(" - Copy").trim_end_matches(" copy")
}

fn upload(student: &str, name: &str) -> Upload {
    Upload {
        student: student.to_owned(),
        attempt: String::new(),
        name: name.to_owned(),
        order: 0,
        account: Account::of(student),
    }
}
