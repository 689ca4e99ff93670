//! Gradescope's metadata. In an export, only `submission_metadata.yml` says whose each folder is.
//! An autograder gets `submission_metadata.json` instead.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::Context;
use serde::Deserialize;
use yaml_rust2::parser::{Event, Parser};

use crate::exam::account::{Account, Platform};
use crate::exam::submission::node::Node;
use crate::exam::time::Moment;
use crate::uml::input::read_bytes;

const METADATA: &str = "submission_metadata.yml";
const AUTOGRADERS_METADATA: &str = "submission_metadata.json";
/// The limit on the size of the metadata. It is large, because the file also has the test results
/// of every attempt.
const LARGEST_METADATA: u64 = 256 << 20;

/// One student in the metadata.
#[derive(Debug, Default)]
struct Submitter {
    sid: String,
    name: String,
    email: String,
}

/// One folder in the metadata.
#[derive(Debug, Default)]
struct Record {
    /// The students who handed it in. There are several if they worked as a group.
    submitters: Vec<Submitter>,
    handed_in: Option<Moment>,
}

/// Replaces each submission's folder among `nodes` with one folder for each student that the
/// metadata names for it.
///
/// Without metadata that can be read, the submissions keep the names of their folders.
pub fn gather(mut nodes: Vec<Node>) -> Vec<Node> {
    let metadata = nodes.iter().find(|node| node.name == METADATA).cloned();
    let Some((metadata, submissions)) =
        metadata.and_then(|node| Some((node.clone(), read(&node)?)))
    else {
        return nodes;
    };

    let mut students = Vec::new();
    for (folder, record) in submissions {
        let files: Vec<Node> = nodes.extract_if(.., |node| node.name == folder).collect();
        for submitter in &record.submitters {
            let Some(id) = submitter.id() else { continue };
            let account = Some(Arc::new(Account {
                platform: Platform::Gradescope {
                    student_id: Some(submitter.sid.clone()).filter(|sid| !sid.is_empty()),
                    extension: None,
                },
                user: if submitter.email.is_empty() {
                    id
                } else {
                    &submitter.email
                }
                .to_owned(),
                name: submitter.name.clone(),
                handed_in: record.handed_in,
            }));
            let own = |node: &Node| {
                let mut node = node.clone();
                node.account = account.clone();
                node
            };
            let place = own(files.first().unwrap_or(&metadata));
            students.push(place.as_upload(id, files.iter().map(own).collect()));
        }
    }
    nodes.retain(|node| node.name != METADATA);
    nodes.extend(students);
    nodes
}

/// The record of each submission's folder.
///
/// This reads the YAML parser's events one by one. A loader that builds the whole document would
/// expand aliases without any limit, and could run out of memory.
fn read(metadata: &Node) -> Option<BTreeMap<String, Record>> {
    let mut bytes = Vec::new();
    metadata.copy_to(&mut bytes, LARGEST_METADATA).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    let mut parser = Parser::new_from_str(text.trim_start_matches('\u{feff}'));

    let mut submissions = BTreeMap::<_, Record>::new();
    let mut submitter = Submitter::default();
    let mut open = Vec::new();
    loop {
        let value = match parser.next_token().ok()?.0 {
            Event::StreamEnd => {
                submissions.retain(|_, record| !record.submitters.is_empty());
                return (!submissions.is_empty()).then_some(submissions);
            }
            Event::MappingStart(..) => {
                open.push(Open::Mapping(None));
                continue;
            }
            Event::SequenceStart(..) => {
                open.push(Open::Sequence);
                continue;
            }
            Event::MappingEnd | Event::SequenceEnd => {
                if let Some(folder) = submitters_folder(&open)
                    && let Some(known) =
                        Some(std::mem::take(&mut submitter)).filter(|it| it.id().is_some())
                {
                    submissions
                        .entry(folder.to_owned())
                        .or_default()
                        .submitters
                        .push(known);
                }
                open.pop();
                String::new()
            }
            // A value with a tag is a name that is written in base64, and is read as empty.
            Event::Scalar(text, _, _, None) => text,
            Event::Scalar(..) | Event::Alias(_) => String::new(),
            _ => continue,
        };

        if let [Open::Mapping(Some(folder)), Open::Mapping(Some(key))] = &open[..]
            && key.trim_start_matches(':') == "created_at"
        {
            submissions.entry(folder.clone()).or_default().handed_in = Moment::parse(&value);
        }
        let is_in_submitter = submitters_folder(&open).is_some();
        if let Some(Open::Mapping(key)) = open.last_mut() {
            match key.take() {
                None => *key = Some(value),
                Some(key) if is_in_submitter => submitter.set(&key, value),
                Some(_) => {}
            }
        }
    }
}

/// A collection that the parser is inside.
enum Open {
    /// Holds the key whose value comes next, or `None` if a key comes next.
    Mapping(Option<String>),
    Sequence,
}

/// The folder's name, if the parser is directly inside one of its submitters.
fn submitters_folder(open: &[Open]) -> Option<&str> {
    match open {
        [
            Open::Mapping(Some(folder)),
            Open::Mapping(Some(key)),
            Open::Sequence,
            Open::Mapping(_),
        ] if key.trim_start_matches(':') == "submitters" => Some(folder),
        _ => None,
    }
}

impl Submitter {
    fn set(&mut self, key: &str, value: String) {
        match key.trim_start_matches(':') {
            _ if matches!(value.as_str(), "~" | "null") => {}
            "sid" => self.sid = value,
            "name" => self.name = value,
            "email" => self.email = value,
            _ => {}
        }
    }

    fn id(&self) -> Option<&str> {
        let ids = [&self.sid, &self.name, &self.email].map(|id| id.trim());
        ids.into_iter().find(|id| !id.is_empty())
    }
}

/// A part of the metadata that an autograder gets.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
struct Run {
    created_at: String,
    assignment: Dates,
    users: Vec<User>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
struct User {
    assignment: Option<Dates>,
}

#[derive(Debug, Default, Deserialize)]
struct Dates {
    due_date: Option<String>,
}

/// The account for all that an autograder finds in `submission`. Its time is from the metadata
/// beside that folder, where no student can put a file.
pub fn autograders_account(submission: &Path) -> anyhow::Result<Account> {
    let path = submission
        .canonicalize()?
        .with_file_name(AUTOGRADERS_METADATA);
    let mut run = Run::default();
    if path.exists() {
        let bytes = read_bytes(&path, LARGEST_METADATA >> 20)?;
        run = serde_json::from_slice(&bytes)
            .with_context(|| format!("cannot read {}", path.display()))?;
    }

    let mut own_dates = run
        .users
        .iter()
        .filter_map(|user| user.assignment.as_ref()?.due_date.as_ref());
    let extension = own_dates.find(|&date| Some(date) != run.assignment.due_date.as_ref());
    Ok(Account {
        platform: Platform::Gradescope {
            student_id: None,
            extension: extension.and_then(|date| Moment::parse(date)),
        },
        user: String::new(),
        name: String::new(),
        handed_in: Moment::parse(&run.created_at),
    })
}
