//! Errors that point at a place in `assignment.toml`.

use std::fmt::Display;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::anyhow;

use super::SETTINGS_FILE;
use super::settings::Name;
use crate::exam::nearest::unknown;
use crate::uml::problem::position_of;

#[derive(Debug)]
pub struct Mistakes<'a> {
    path: PathBuf,
    pub text: &'a str,
}

impl<'a> Mistakes<'a> {
    pub fn in_file(folder: Option<&Path>, text: &'a str) -> Self {
        let folder = folder
            .filter(|it| *it != Path::new("."))
            .unwrap_or(Path::new(""));
        Self {
            path: folder.join(SETTINGS_FILE),
            text,
        }
    }

    pub fn at(&self, bytes: Range<usize>, message: impl Display) -> anyhow::Error {
        let place = position_of(self.text, bytes.start);
        anyhow!(
            "{}:{}:{}: {message}",
            self.path.display(),
            place.line,
            place.column
        )
    }

    /// The error for a mistake that is not on any one line of the file.
    pub fn anywhere(&self, message: impl Display) -> anyhow::Error {
        anyhow!("{}: {message}", self.path.display())
    }

    /// The error for a `name` that is not among the `known` ones.
    pub fn unknown<'n>(
        &self,
        what: &str,
        name: &Name,
        known: impl IntoIterator<Item = &'n str>,
    ) -> anyhow::Error {
        self.at(name.span(), unknown(what, name.get_ref(), known))
    }

    pub fn of_toml(&self, error: &toml::de::Error) -> anyhow::Error {
        // serde's message looks like this: unknown field `titel`, expected one of `version`,
        // `title`
        let message = error.message().trim_end();
        let mut quoted = message.split('`').skip(1).step_by(2);
        let message = match quoted.next() {
            Some(name) if message.starts_with("unknown field") => unknown("setting", name, quoted),
            Some(name) if message.starts_with("unknown variant") => unknown("choice", name, quoted),
            Some(name) if message.starts_with("missing field") => {
                format!("add the setting `{name}`")
            }
            _ => message.to_owned(),
        };
        self.at(error.span().unwrap_or_default(), message)
    }
}
