//! Canvas's names.

use std::collections::HashMap;

use super::Upload;
use crate::exam::account::{Account, Platform};
use crate::exam::submission::id::{is_number, stem_of, without_copy_mark};
use crate::exam::submission::kind::Kind;
use crate::exam::submission::node::Node;

/// What Canvas calls an answer that was typed or linked. It has no file number.
pub const TYPED: [&str; 2] = ["text.html", "link.html"];

/// One way to read `sender_[LATE_]USER_FILE_NAME`, or `[LATE_]anon_USER_FILE_NAME`.
#[derive(Debug)]
struct Reading<'a> {
    /// The student's name with no spaces, or a group's. It is empty for anonymous grading.
    sender: String,
    is_late: bool,
    user: &'a str,
    file: &'a str,
    name: String,
}

/// Reads the names of `nodes`, if they are a download from Canvas. `users` has the number of each
/// student of the course, with the ways to write their name.
pub fn read_all(nodes: &[Node], users: &HashMap<String, Vec<String>>) -> Vec<Option<Upload>> {
    let read = |node| best_reading(node, users);
    let readings: Vec<Option<Reading<'_>>> = nodes.iter().map(read).collect();

    // Canvas gives each file a different number. If different files share a number, it is something
    // else, such as a date.
    let mut files = HashMap::new();
    let are_numbered = readings.iter().flatten().all(|reading| {
        let name = without_copy_mark(stem_of(&reading.name, Kind::File));
        let file = (reading.user, name);
        reading.file.is_empty() || *files.entry(reading.file).or_insert(file) == file
    });
    let named = || {
        let pairs = nodes.iter().zip(&readings);
        pairs.filter_map(|(node, reading)| Some((node, reading.as_ref()?)))
    };
    let has_code = named().any(|(node, _)| node.holds_code());
    // `lab_1_6501_final.zip` and `lab_1_6502_final.zip` are not two uploads of a user 1.
    let zips: Vec<&str> = named()
        .filter_map(|(node, reading)| node.is_archive().then_some(reading.user))
        .collect();
    let is_a_stranger = |user: &&str| *user == zips[0] && !users.contains_key(*user);
    let has_a_class = zips.len() < 2 || !zips.iter().all(is_a_stranger);

    let upload = |reading: Option<Reading<'_>>| {
        reading
            .filter(|_| are_numbered && has_code && has_a_class)
            .map(Reading::into_upload)
    };
    readings.into_iter().map(upload).collect()
}

/// A group's name may end in a number, as in `team_1_71_901_lib.rs`. Then the name can be read in
/// two ways, and the course's `users` decide. Without them, the first number is the user.
fn best_reading<'a>(node: &'a Node, users: &HashMap<String, Vec<String>>) -> Option<Reading<'a>> {
    if node.kind == Kind::Folder {
        return None;
    }
    let parts: Vec<&str> = node.name.split('_').collect();
    let readings = (1..parts.len()).filter_map(|user| Reading::of(&parts, user));
    // A name that begins with digits alone is more likely an id or a date than a group's.
    let readings = readings.filter(|reading| {
        let is_a_name = reading.sender.is_empty() || reading.sender.contains(char::is_alphabetic);
        is_a_name || users.contains_key(reading.user)
    });
    readings.min_by_key(|reading| match users.get(reading.user) {
        Some(names) if names.contains(&reading.sender) => 0,
        Some(_) => 1,
        None => 2,
    })
}

impl<'a> Reading<'a> {
    /// The reading in which the part at the index `user` is the user.
    fn of(parts: &[&'a str], user: usize) -> Option<Self> {
        let (file, name) = match parts[user + 1..] {
            [typed] if TYPED.contains(&typed) => ("", typed.to_owned()),
            [file, ref name @ ..] if is_number(file) && !name.is_empty() => (file, name.join("_")),
            _ => return None,
        };
        let (sender, is_late) = match parts[..user] {
            ["anon"] => (String::new(), false),
            ["LATE", "anon"] => (String::new(), true),
            _ if !is_number(parts[user]) => return None,
            [ref sender @ .., "LATE" | "late"] => (sender.join("_"), true),
            ref sender => (sender.join("_"), false),
        };
        let is_plain = !sender.contains(|c: char| c.is_uppercase() || c == ' ');
        is_plain.then(|| Self {
            sender,
            is_late,
            user: parts[user],
            file,
            name: without_count(&name),
        })
    }

    fn into_upload(self) -> Upload {
        let shown = if self.sender.is_empty() {
            "anon"
        } else {
            &self.sender
        };
        Upload {
            sender: format!("{shown}_{}", self.user),
            name: self.name,
            account: Some(Account {
                platform: Platform::Canvas {
                    is_late: self.is_late,
                },
                user: self.user.to_owned(),
                name: self.sender,
                handed_in: None,
            }),
        }
    }
}

/// `name` without what Canvas adds if the student has uploaded that name before: a count such as
/// `-1`, or after `-7` a UUID.
fn without_count(name: &str) -> String {
    const UUID: &str = "-3f2b8c1e-7a4d-4e0b-9c55-1d2e3f4a5b6c";
    let is_uuid = |text: &str| {
        let fits = |(own, model): (u8, u8)| {
            if model == b'-' {
                own == b'-'
            } else {
                own.is_ascii_hexdigit()
            }
        };
        text.bytes().zip(UUID.bytes()).all(fits)
    };

    let Some((stem, extension)) = name.rsplit_once('.') else {
        return name.to_owned();
    };
    let with_uuid = stem.split_at_checked(stem.len().wrapping_sub(UUID.len()));
    let with_uuid = with_uuid.filter(|(_, end)| is_uuid(end));
    let with_count = stem.rsplit_once('-');
    let with_count = with_count.filter(|(_, count)| is_number(count) && count.len() < 3);
    let (stem, _) = with_uuid.or(with_count).unwrap_or((stem, ""));
    format!("{stem}.{extension}")
}
