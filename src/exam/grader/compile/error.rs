//! An error of rustc, as the grader judges it and as a student may see it.

use std::path::Path;

use crate::scaffold::diagnostic::{Diagnostic, Level, Span};

/// The errors about a compiled crate that is missing, broken, or from another rustc.
const CRATE_ERRORS: [&str; 6] = ["E0460", "E0461", "E0463", "E0464", "E0514", "E0786"];
const UNSTABLE_FEATURE: &str = "E0658";
/// Lints do not stop the tests from compiling, but this one must. If a student's function takes a
/// `u8`, the 300 in a test would silently become 44.
const OVERFLOW: &str = "overflowing_literals";

#[derive(Debug, Clone)]
pub struct CompileError(Diagnostic);

impl CompileError {
    /// The errors in rustc's `output`, without the last one, which only counts the others.
    pub fn all_in(output: &str) -> Vec<Self> {
        let diagnostics = output.lines().flat_map(serde_json::from_str::<Diagnostic>);
        diagnostics
            .filter(|it| it.level == Level::Error || it.name() == OVERFLOW)
            .filter(|it| !it.message.starts_with("aborting due to"))
            .map(Self)
            .collect()
    }

    /// The error as a student sees it under cargo.
    pub fn text(&self) -> String {
        let rendered = self.0.rendered.as_deref().unwrap_or(&self.0.message);
        let as_error = rendered
            .strip_prefix("warning")
            .map(|rest| format!("error{rest}"));
        let rendered = as_error.as_deref().unwrap_or(rendered);
        let lines = rendered
            .trim_end()
            .lines()
            .filter(|line| !names_a_library_file(line));
        lines.map(with_slashes).collect::<Vec<_>>().join("\n")
    }

    pub fn headline(&self) -> &str {
        &self.0.message
    }

    /// Whether the cause is surely the source, and not the linker, the disk or a library.
    pub fn is_in_the_source(&self) -> bool {
        !self.0.spans.is_empty()
            && !self.0.message.contains("os error")
            && !CRATE_ERRORS.contains(&self.0.name())
    }

    /// Whether a later release of Rust might accept the code.
    pub fn is_of_an_unstable_feature(&self) -> bool {
        self.0.name() == UNSTABLE_FEATURE
    }

    /// The files that this error quotes.
    pub fn files(&self) -> Vec<&str> {
        files_quoted_by(&self.0)
    }

    pub fn place(&self) -> Option<&Span> {
        self.0.place()
    }

    pub fn places(&self) -> impl Iterator<Item = &Span> {
        self.0.places()
    }

    pub fn is_from_a_macro(&self) -> bool {
        self.0.spans.iter().any(|span| span.expansion.is_some())
    }

    /// If the error comes from a macro, replaces its text with only its place. The message could
    /// hold a file that `include_str!` read.
    pub fn hide_included_text(&mut self) {
        if let Some(span) = self.0.spans.iter().find(|span| span.expansion.is_some()) {
            let (file, line) = (&span.file_name, span.line_start);
            self.0.rendered = Some(format!(
                "error in the macro at {file}:{line}; it could quote another file, so run `cargo \
                 build` to see it"
            ));
        }
    }
}

fn files_quoted_by(diagnostic: &Diagnostic) -> Vec<&str> {
    let own = diagnostic.spans.iter().map(|span| span.file_name.as_str());
    let of_notes = diagnostic.children.iter().flat_map(files_quoted_by);
    own.chain(of_notes).collect()
}

/// The place, such as `src/lib.rs:1:2`, that `line` points to, if it is such a line.
fn place_on(line: &str) -> Option<&str> {
    let line = line.trim_start();
    line.strip_prefix("--> ").or(line.strip_prefix("::: "))
}

fn names_a_library_file(line: &str) -> bool {
    place_on(line).is_some_and(is_in_a_library)
}

/// Whether `place` is in std or in a dependency. The student's own files have relative paths.
pub fn is_in_a_library(place: &str) -> bool {
    Path::new(place).has_root()
}

/// Gives `/` to a line that names a file, so that a report is the same on Windows.
fn with_slashes(line: &str) -> String {
    match place_on(line) {
        Some(_) => line.replace('\\', "/"),
        None => line.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::with_slashes;

    #[test]
    fn only_a_path_loses_its_backslashes() {
        assert_eq!(with_slashes(r" --> src\lib.rs:1:2"), " --> src/lib.rs:1:2");
        assert_eq!(with_slashes(r#"1 | f("\n")"#), r#"1 | f("\n")"#);
    }
}
