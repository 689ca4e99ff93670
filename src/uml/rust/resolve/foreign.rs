//! What is known of other crates' names without reading those crates.
//!
//! `use std::mem::swap` brings in a function, so it does not hide a module `swap` that a glob
//! brings in. Only the other crate could say for sure what a name is, so this module uses lists of
//! well-known names.

use std::fmt;

use crate::uml::rust::outline::Path;
use crate::uml::rust::tree::{Crate, is_named_for_macros};

/// An item of a crate that was not read. Only enough of its path is kept to tell it from another
/// item with the same name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Foreign<'a> {
    /// The crate, or `None` for a name that stands alone, as those of the prelude do.
    pub owner: Option<&'a str>,
    /// The name before the last.
    parent: &'a str,
    pub name: &'a str,
}

impl<'a> Foreign<'a> {
    pub fn of(path: &'a Path) -> Self {
        let mut names = path.segments.iter().map(String::as_str);
        let first = Self::alone(names.next().unwrap_or_default());
        names.fold(first, Self::join)
    }

    pub fn alone(name: &'a str) -> Self {
        Self {
            owner: None,
            parent: "",
            name,
        }
    }

    pub fn join(self, name: &'a str) -> Self {
        Self {
            owner: self.owner.or(Some(self.name)),
            parent: if self.name == "prelude" {
                self.parent
            } else {
                self.name
            },
            name,
        }
    }
}

/// Only a path in std keeps its module, to tell `fmt::Write` from `io::Write`. Other crates often
/// re-export an item from several modules, so only the crate and the name are written.
impl fmt::Display for Foreign<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.owner {
            Some("std" | "core" | "alloc") => write!(f, "std::{}::{}", self.parent, self.name),
            Some(owner) => write!(f, "{}::{}", owner.trim_end_matches("_derive"), self.name),
            None => f.write_str(self.name),
        }
    }
}

/// The macros at the top of std that have no module of the same name.
const STD_MACROS: [&str; 28] = [
    "assert",
    "assert_eq",
    "assert_ne",
    "cfg",
    "column",
    "compile_error",
    "concat",
    "dbg",
    "debug_assert",
    "eprint",
    "eprintln",
    "file",
    "format",
    "format_args",
    "include",
    "line",
    "matches",
    "module_path",
    "option_env",
    "print",
    "println",
    "stringify",
    "thread_local",
    "todo",
    "unimplemented",
    "unreachable",
    "write",
    "writeln",
];

/// Whether `path`, which the crate `user` imports from another crate, is known to name only a
/// function or a macro.
pub fn is_no_type_or_module(path: &Path, user: &Crate) -> bool {
    let segments: Vec<_> = path.segments.iter().map(String::as_str).collect();
    match segments.as_slice() {
        ["std" | "core" | "alloc", name] => STD_MACROS.contains(name),
        [
            "std" | "core" | "alloc",
            "arch" | "collections" | "os" | "prelude",
            ..,
        ] => false,
        ["std" | "core" | "alloc", .., name] => {
            let is_module = matches!(*name, "atomic" | "consts" | "mpmc" | "mpsc" | "prelude");
            name.starts_with(char::is_lowercase) && !is_module
        }
        [
            "log" | "tracing",
            "debug" | "error" | "info" | "log" | "trace" | "warn",
        ]
        | ["anyhow" | "eyre", "anyhow" | "bail" | "ensure" | "eyre"]
        | ["serde_json", "json"]
        | [
            "derive_builder" | "derive_more" | "displaydoc" | "thiserror",
            _,
        ] => true,
        // A crate of procedural macros can export only macros.
        [other, _] => is_named_for_macros(other) || user.macro_crates.contains(*other),
        _ => false,
    }
}
