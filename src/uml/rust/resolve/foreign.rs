//! What is known of other crates' names without reading those crates.
//!
//! `use std::mem::swap` brings in a function, so it does not hide a module `swap` that a glob
//! brings in. Only the other crate could say for sure what a name is, so this goes by lists.

use crate::uml::rust::outline::Path;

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

/// Whether `path`, which starts in another crate, names only a function or a macro.
pub fn is_no_type_or_module(path: &Path) -> bool {
    let segments = Vec::from_iter(path.segments.iter().map(String::as_str));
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
        // A crate of procedural macros can export nothing else.
        [other, _] => other.ends_with("_derive") || other.ends_with("_macros"),
        _ => false,
    }
}
