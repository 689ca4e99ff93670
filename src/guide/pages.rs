//! Copies the guide's pages for rustdoc and for `penguin practice`. In both places, a link to another
//! file of the project would lead nowhere, so the links are rewritten.
//!
//! Only `build.rs` compiles this module.

use std::path::Path;
use std::{fs, io};

const GUIDE: &str = "docs/guide";

/// Writes each page into `folder` for rustdoc, and into `folder/practice` for the exercises. A page
/// keeps its file name and its line numbers.
pub fn copy_into(folder: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed={GUIDE}");
    fs::create_dir_all(folder.join("practice"))?;
    for entry in fs::read_dir(GUIDE)? {
        let entry = entry?;
        if entry
            .path()
            .extension()
            .is_some_and(|extension| extension == "md")
        {
            // rustdoc puts the index in `penguin_impact/guide`, and each chapter a folder below.
            let to_index = if entry.file_name() == "README.md" {
                ""
            } else {
                "../"
            };
            let (name, page) = (entry.file_name(), fs::read_to_string(entry.path())?);
            fs::write(
                folder.join(&name),
                relink(&page, |it| new_target(it, to_index)),
            )?;
            let within_guide = |it: &str| (!it.starts_with("../")).then(|| it.to_owned());
            fs::write(
                folder.join("practice").join(&name),
                relink(&page, within_guide),
            )?;
        }
    }
    Ok(())
}

/// Gives each link its `new_target`. A link or a picture that has none becomes plain text.
fn relink(page: &str, new_target: impl Fn(&str) -> Option<String>) -> String {
    let mut relinked = String::new();
    let mut rest = page;
    while let Some((before, after)) = rest.split_once("](")
        && let Some((before, text)) = before.rsplit_once('[')
        && let Some((target, after)) = after.split_once(')')
    {
        relinked += &match new_target(target) {
            Some(target) => format!("{before}[{text}]({target})"),
            None => format!(
                "{}{text} (`{}`)",
                before.trim_end_matches('!'),
                from_root(target)
            ),
        };
        rest = after;
    }
    relinked + rest
}

/// The address in rustdoc's output for a link to `target`, or `None` if rustdoc has no such page.
fn new_target(target: &str, to_index: &str) -> Option<String> {
    if target.starts_with('#') || target.starts_with("https://") {
        Some(target.to_owned())
    } else if target.ends_with(".svg") {
        let svg = fs::read_to_string(Path::new(GUIDE).join(target)).ok()?;
        Some(format!("data:image/svg+xml,{}", percent_encoded(svg)))
    } else if let Some(source) = target.strip_prefix("../../src/") {
        Some(format!("{to_index}../../src/penguin_impact/{source}.html"))
    } else if let Some(anchor) = target.strip_prefix("README.md") {
        Some(format!("{to_index}index.html{anchor}"))
    } else {
        let (chapter, anchor) = target
            .split_once(".md")
            .filter(|_| !target.starts_with("../"))?;
        Some(format!(
            "{to_index}ch{}/index.html{anchor}",
            chapter.replace('-', "_")
        ))
    }
}

/// The path in the repository of a file outside the guide.
fn from_root(target: &str) -> String {
    target.replace("../../", "").replace("../", "docs/")
}

/// Escapes what would end a link in Markdown, or mean something in a URL.
fn percent_encoded(svg: String) -> String {
    let escape = |svg: String, mark: char| svg.replace(mark, &format!("%{:02X}", u32::from(mark)));
    "%#&<>()\\\" \n".chars().fold(svg, escape)
}
