//! Tells a file that any release of `penguin uml` made from a file of the user's own.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use crate::uml::Format;

/// Every mark is within this many bytes of the start of its file.
const HEAD_BYTES: u64 = 4096;

/// Whether writing to `path` would destroy something that we cannot make again.
pub fn is_foreign(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|it| it.len() > 0 || !it.is_file()) && !is_ours(path)
}

pub fn is_ours(path: &Path) -> bool {
    let mut head = Vec::new();
    let read = |file: File| file.take(HEAD_BYTES).read_to_end(&mut head);
    // Opening a pipe could wait for ever.
    if !path.is_file() || File::open(path).and_then(read).is_err() {
        return false;
    }
    let head = String::from_utf8_lossy(&head).replace(['\r', '\u{feff}'], "");
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    match Format::from_extension(&extension) {
        Some(Format::Puml) => head.contains(" source by `penguin uml`.\n"),
        Some(Format::Png) => head.contains("Software\0penguin uml"),
        Some(Format::Svg) => head.contains(":target polygon { stroke: #0969da; stroke-width: 4 }"),
        Some(Format::Json) => {
            String::from_iter(head.split_whitespace()).starts_with(r#"{"version":1,"types":["#)
        }
        Some(Format::Mermaid) => is_our_mermaid(&head),
        None => head.contains(r#"placeholder="Search types and "#),
    }
}

/// Mermaid's text has no comment of ours, but each class has an alias, a title and a stereotype.
fn is_our_mermaid(head: &str) -> bool {
    match Vec::from_iter(head.trim_end().lines()).as_slice() {
        ["classDiagram", "  direction TB"] => true,
        ["classDiagram", "  direction TB", class, stereotype, ..] => {
            class.starts_with("  class ")
                && class.ends_with("\"] {")
                && stereotype.starts_with("    <<")
        }
        _ => false,
    }
}
