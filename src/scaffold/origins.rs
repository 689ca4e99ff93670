//! `port.toml`, in which `penguin port` tells `penguin exam` where each item of a crate came from.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use anyhow::{anyhow, ensure};
use serde::Deserialize;

use super::cargo::quoted;

pub const ORIGINS_FILE: &str = "port.toml";
const VERSION: u32 = 1;

/// A crate that was not ported has the default value, which says nothing about any item.
#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Origins {
    /// The files that stand in for Java's library, and those that only start a program.
    pub helpers: BTreeSet<String>,
    /// The other files of `src`, by their paths.
    #[serde(default)]
    pub files: BTreeMap<String, FileOrigins>,
}

/// An item is named as `Square`, `Square::area` or `parse`.
#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
pub struct FileOrigins {
    /// The functions that the Java never wrote, such as casts.
    pub added: BTreeSet<String>,
    /// What Java calls each other item, such as `Square.getArea()`.
    #[serde(default)]
    pub java: BTreeMap<String, String>,
}

impl Origins {
    pub fn parse(text: &str) -> anyhow::Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }

        let mistake = |error: toml::de::Error| {
            let cause = error.message().trim_end();
            anyhow!("{ORIGINS_FILE}: {cause}; put back the file that `penguin port` wrote")
        };
        let Versioned { version } = toml::from_str(text).map_err(mistake)?;
        ensure!(
            version == VERSION,
            "{ORIGINS_FILE} is from a later `penguin`; install that one"
        );
        toml::from_str(text).map_err(mistake)
    }

    pub fn java_name(&self, file: &str, item: &str) -> Option<&str> {
        self.files.get(file)?.java.get(item).map(String::as_str)
    }

    /// The top-level Java class that has the `item`.
    pub fn java_class(&self, file: &str, item: &str) -> Option<&str> {
        self.java_name(file, item)?.split(['.', '(']).next()
    }

    /// Whether the port added this function, and the Java never wrote it.
    pub fn is_added(&self, file: &str, function: &str) -> bool {
        let origins = self.files.get(file);
        self.helpers.contains(file) || origins.is_some_and(|file| file.added.contains(function))
    }
}

/// The text of the file.
impl fmt::Display for Origins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |names: &BTreeSet<String>| {
            let names: Vec<String> = names.iter().map(|name| quoted(name)).collect();
            names.join(", ")
        };
        writeln!(
            f,
            "# What each item was called in Java, and what the port added."
        )?;
        writeln!(
            f,
            "# `penguin exam` reads this, to choose and to name what students write."
        )?;
        writeln!(
            f,
            "version = {VERSION}\nhelpers = [{}]",
            list(&self.helpers)
        )?;
        for (path, file) in &self.files {
            writeln!(
                f,
                "\n[files.{}]\nadded = [{}]",
                quoted(path),
                list(&file.added)
            )?;
            for (item, name) in &file.java {
                writeln!(f, "java.{} = {}", quoted(item), quoted(name))?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::{FileOrigins, Origins};

    #[test]
    fn what_is_written_is_read_back() {
        let file = FileOrigins {
            added: ["Shape::state".to_owned()].into(),
            java: [("Shape::área".to_owned(), "Shape.In.área(\"x\")".to_owned())].into(),
        };
        let origins = Origins {
            helpers: ["src/java.rs".to_owned()].into(),
            files: [("src/shape.rs".to_owned(), file)].into(),
        };
        assert_eq!(Origins::parse(&origins.to_string()).unwrap(), origins);
        assert_eq!(
            origins.java_class("src/shape.rs", "Shape::área"),
            Some("Shape")
        );
    }
}
