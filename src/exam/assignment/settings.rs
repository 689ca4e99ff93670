//! The format of `assignment.toml`. `docs/assignments.md` describes it.

use std::collections::BTreeMap;
use std::fmt;
use std::num::NonZero;

use glob::Pattern;
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use toml::Spanned;

use super::mistakes::Mistakes;
use crate::exam::points::Points;
use crate::exam::time::Moment;
use crate::exam::tree::is_below;

pub const VERSION: u32 = 1;

/// A string from the settings, with its position in the file for error messages.
pub type Name = Spanned<String>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    #[serde(rename = "version")]
    _version: u32,
    pub title: String,
    pub task: Option<Name>,
    pub zip_name: ZipName,
    pub scale: Option<Points>,
    #[serde(default)]
    pub count_suggested: bool,
    #[serde(default)]
    pub attempts: Attempts,
    #[serde(default)]
    pub starter: StarterSettings,
    #[serde(default)]
    pub limits: Limits,
    pub late: Option<Late>,
    #[serde(default)]
    pub tests: BTreeMap<Name, Short<TestEntry>>,
    #[serde(default)]
    pub structure: BTreeMap<Name, StructureEntry>,
    #[serde(default)]
    pub by_hand: BTreeMap<Name, Points>,
    #[serde(default)]
    pub hints: BTreeMap<Name, String>,
    pub student_copy: Option<StudentCopy>,
}

/// The pattern for the name of the zip that is handed in, such as `{id}_Q3.zip`.
#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct ZipName {
    /// What stands between the id and the extension.
    pub suffix: String,
}

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StarterSettings {
    pub folder: Name,
    /// What the students write. Without this, it is everything in `folder`.
    pub to_write: Option<Vec<Name>>,
    /// The files that are handed out complete. The starter adds those that have nothing to write.
    pub whole: Vec<Name>,
    /// Whether a student's changes to the files in `whole` count.
    pub may_edit_whole: bool,
    /// Files that are never handed out.
    pub withheld: Vec<Name>,
    pub written: Vec<Name>,
    pub unlisted: Vec<String>,
    pub optional_methods: Vec<String>,
}

/// What one test may use.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    pub seconds: NonZero<u16>,
    pub cpu_seconds: NonZero<u16>,
    pub memory_mib: NonZero<u16>,
}

/// Which of one student's attempts counts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Attempts {
    /// Every attempt is reported, and the teacher chooses one.
    #[default]
    Ask,
    Best,
    First,
    Last,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Late {
    #[serde(deserialize_with = "moment")]
    pub deadline: Moment,
    #[serde(default)]
    pub percent: Points,
    #[serde(default)]
    pub per: Period,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Period {
    #[default]
    Once,
    Day,
    Hour,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TestEntry {
    #[serde(default = "one_point")]
    pub points: Points,
    pub hint: Option<String>,
    #[serde(default)]
    pub hidden: bool,
}

/// An entry that may also be written as its points alone.
#[derive(Debug)]
pub struct Short<T>(pub T);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StructureEntry {
    #[serde(default = "one_point")]
    pub points: Points,
    pub hint: Option<String>,
    #[serde(default)]
    pub requires: Vec<Name>,
    #[serde(default)]
    pub diagram: bool,
    #[serde(default)]
    pub proved_by_tests: bool,
}

/// Only a starter has this table.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StudentCopy {
    /// The points of the hidden tests, and of what is marked by hand.
    pub other_points: Points,
    /// A hash of each file that the student must not change. The teacher's grader uses the
    /// teacher's own copy of these files.
    #[serde(default)]
    pub fixed_files: BTreeMap<String, String>,
    /// Each item that the tests need, by a name such as `Square::new`.
    #[serde(default)]
    pub expected: BTreeMap<String, Expected>,
}

/// An item that the tests need.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Expected {
    pub declaration: String,
    pub file: String,
}

impl Settings {
    pub fn parse(file: &Mistakes<'_>) -> anyhow::Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            version: Spanned<u32>,
        }

        // The version is checked first, because a later version may have settings that this version
        // would report as mistakes.
        if let Ok(Versioned { version }) = toml::from_str(file.text)
            && *version.get_ref() != VERSION
        {
            let message = format!(
                "this `penguin` reads version {VERSION} of the format, and not version {}; \
                 install a later `penguin`",
                version.get_ref()
            );
            return Err(file.at(version.span(), message));
        }
        toml::from_str(file.text).map_err(|error| file.of_toml(&error))
    }

    pub fn folder(&self) -> &str {
        self.starter.folder.get_ref()
    }

    /// Whether the file `path` is a part of what a student hands in.
    pub fn is_handed_in(&self, path: &str) -> bool {
        is_below(path, self.folder()) || path.strip_suffix(".rs") == Some(self.folder())
    }

    /// Whether a student hands in the file `path`, and the grader ignores any change to it.
    pub fn is_fixed(&self, path: &str) -> bool {
        self.is_handed_in(path) && self.is_whole(path) && !self.starter.may_edit_whole
    }

    pub fn is_withheld(&self, path: &str) -> bool {
        let mut names = self.starter.withheld.iter();
        names.any(|it| names_file(it.get_ref(), path))
    }

    pub fn is_whole(&self, path: &str) -> bool {
        self.starter
            .whole
            .iter()
            .any(|it| names_file(it.get_ref(), path))
    }
}

/// Whether `name` is the file `path`, a folder above it, or a pattern that matches it.
pub fn names_file(name: &str, path: &str) -> bool {
    let name = name.replace('\\', "/");
    let name = name.trim_start_matches("./").trim_end_matches('/');
    name == path || is_below(path, name) || Pattern::new(name).is_ok_and(|it| it.matches(path))
}

impl TryFrom<String> for ZipName {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let is_plain = |character: char| character.is_alphanumeric() || "_-".contains(character);
        let suffix = name
            .strip_prefix("{id}")
            .and_then(|it| it.strip_suffix(".zip"));
        match suffix
            .filter(|it| it.len() > 1 && it.starts_with(['_', '-']) && it.chars().all(is_plain))
        {
            Some(suffix) => Ok(Self {
                suffix: suffix.to_owned(),
            }),
            None => Err("write the name as \"{id}_lab3.zip\", with a word of your own for `lab3`"),
        }
    }
}

impl Default for StarterSettings {
    fn default() -> Self {
        Self {
            folder: Spanned::new(0..0, "src".to_owned()),
            to_write: None,
            whole: Vec::new(),
            may_edit_whole: false,
            withheld: Vec::new(),
            written: Vec::new(),
            unlisted: Vec::new(),
            optional_methods: Vec::new(),
        }
    }
}

impl Default for Limits {
    fn default() -> Self {
        let [seconds, cpu_seconds, memory_mib] =
            [5, 1, 256].map(|it| NonZero::new(it).expect("it is not 0"));
        Self {
            seconds,
            cpu_seconds,
            memory_mib,
        }
    }
}

fn one_point() -> Points {
    Points::whole(1)
}

/// Reads a time that is written as a TOML date or as a string.
fn moment<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Moment, D::Error> {
    let text = match toml::Value::deserialize(deserializer)? {
        toml::Value::Datetime(time) => time.to_string(),
        toml::Value::String(text) => text,
        _ => String::new(),
    };
    Moment::parse(&text).ok_or_else(|| de::Error::custom("write the time as 2026-03-02 23:59:00"))
}

impl<'de> Deserialize<'de> for Short<TestEntry> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(EntryVisitor).map(Self)
    }
}

/// Reads a test's entry, which is a number or a table. serde's `untagged` could read both forms
/// too, but its errors do not say what is wrong.
struct EntryVisitor;

impl<'de> Visitor<'de> for EntryVisitor {
    type Value = TestEntry;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number of points, or a table such as { points = 1, hidden = true }")
    }

    fn visit_i64<E: de::Error>(self, points: i64) -> Result<TestEntry, E> {
        self.visit_f64(points as f64)
    }

    fn visit_f64<E: de::Error>(self, points: f64) -> Result<TestEntry, E> {
        let points = points.try_into().map_err(E::custom)?;
        Ok(TestEntry {
            points,
            hint: None,
            hidden: false,
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<TestEntry, A::Error> {
        TestEntry::deserialize(MapAccessDeserializer::new(table))
    }
}
