//! rustc's errors, as `--error-format=json` gives them.

use serde::Deserialize;

/// The errors about a compiled crate that is missing, broken, or from another rustc.
const CRATE_ERRORS: [&str; 6] = ["E0460", "E0461", "E0463", "E0464", "E0514", "E0786"];
const UNSTABLE_FEATURE: &str = "E0658";

#[derive(Debug, Deserialize)]
pub struct Diagnostic {
    level: String,
    message: String,
    code: Option<Code>,
    spans: Vec<Span>,
    /// Its notes and its advice.
    children: Vec<Diagnostic>,
    /// What rustc would have printed.
    rendered: Option<String>,
}

#[derive(Debug, Deserialize)]
struct Code {
    code: String,
}

#[derive(Debug, Deserialize)]
struct Span {
    file_name: String,
    line_start: usize,
    byte_start: usize,
    is_primary: bool,
    /// The macro that wrote this code, if one did.
    expansion: Option<Box<Expansion>>,
}

#[derive(Debug, Deserialize)]
struct Expansion {
    /// Where the macro is called.
    span: Span,
}

/// The errors in rustc's `output`, without the last one, which only counts the others.
pub fn errors(output: &str) -> Vec<Diagnostic> {
    let diagnostics = output.lines().flat_map(serde_json::from_str::<Diagnostic>);
    let errors = diagnostics.filter(|diagnostic| diagnostic.level.starts_with("error"));
    errors
        .filter(|error| !error.message.starts_with("aborting due to"))
        .collect()
}

impl Diagnostic {
    /// The error as a student sees it under cargo.
    pub fn text(&self) -> String {
        let rendered = self.rendered.as_deref().unwrap_or(&self.message);
        Vec::from_iter(rendered.trim_end().lines().map(with_slashes)).join("\n")
    }

    /// Whether the cause is surely the source, and not the linker, the disk or a library.
    pub fn is_in_the_source(&self) -> bool {
        !self.spans.is_empty()
            && !self.message.contains("os error")
            && !CRATE_ERRORS.iter().any(|code| self.has_code(code))
    }

    /// Whether a later release of Rust might accept the code.
    pub fn is_of_an_unstable_feature(&self) -> bool {
        self.has_code(UNSTABLE_FEATURE)
    }

    /// The files that this error quotes.
    pub fn files(&self) -> Vec<&str> {
        let own = self.spans.iter().map(|span| span.file_name.as_str());
        own.chain(self.children.iter().flat_map(Self::files))
            .collect()
    }

    /// The file and the byte offset of the error. For an error inside a macro, this is the place of
    /// the outermost macro call.
    pub fn place(&self) -> Option<(&str, usize)> {
        let primary = self.spans.iter().find(|span| span.is_primary);
        let calls = std::iter::successors(primary, |span| Some(&span.expansion.as_ref()?.span));
        calls
            .last()
            .map(|span| (span.file_name.as_str(), span.byte_start))
    }

    pub fn is_from_a_macro(&self) -> bool {
        self.spans.iter().any(|span| span.expansion.is_some())
    }

    /// If the error comes from a macro, replaces its text with only its place. The message could
    /// hold a file that `include_str!` read.
    pub fn hide_included_text(&mut self) {
        if let Some(span) = self.spans.iter().find(|span| span.expansion.is_some()) {
            let (file, line) = (span.file_name.replace('\\', "/"), span.line_start);
            self.rendered = Some(format!(
                "error in the macro at {file}:{line}; it could quote another file, so run `cargo \
                 build` to see it"
            ));
        }
    }

    fn has_code(&self, code: &str) -> bool {
        self.code.as_ref().is_some_and(|own| own.code == code)
    }
}

/// Gives `/` to a line that names a file, so that a report is the same on Windows.
fn with_slashes(line: &str) -> String {
    if line.trim_start().starts_with("--> ") || line.trim_start().starts_with("::: ") {
        line.replace('\\', "/")
    } else {
        line.to_owned()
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
