//! The finished crate, with what explains it: a README, a page and two diagrams.

mod classes;
mod excerpts;
mod holdings;
mod origins;
mod pairs;
mod pictures;
mod reasons;

use std::path::Path;

use anyhow::bail;
use askama::Template;

use super::data_files::DataFiles;
use super::ir::Gap;
use super::package::write_files;
use super::rust::Item;
use super::{Draft, Project};
use crate::scaffold::origins::ORIGINS_FILE;
use crate::support::parallel;
use crate::support::printable::printable;
use classes::{ClassReport, Note};
pub use pictures::java_picture_during;
use pictures::{Picture, rust_picture};

#[derive(Debug)]
pub struct Summary {
    pub classes: usize,
    pub methods: usize,
    pub tests: usize,
    /// How many places are left to port by hand.
    pub left: usize,
    pub warnings: Vec<String>,
}

#[derive(Template)]
#[template(path = "readme.md", escape = "none")]
struct Readme<'a> {
    name: &'a str,
    has_pictures: bool,
    classes: &'a [ClassReport],
    optional: &'a [Note],
    left: &'a [(Note, Gap)],
    screens: &'a [classes::Screen],
    omitted: &'a [Note],
    unproven: &'a [String],
    data: &'a [String],
}

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    name: &'a str,
    classes: &'a [ClassReport],
}

#[derive(Template)]
#[template(path = "build.rs.in", escape = "none")]
struct BuildScript {
    has_helpers: bool,
}

pub fn write_crate(
    project: &Project,
    draft: &Draft,
    left_out: &[Item],
    java_picture: Picture,
    data: &DataFiles,
    folder: &Path,
) -> anyhow::Result<Summary> {
    let formatted = draft.package.formatted()?;
    write_files(folder, &formatted.files)?;
    let has_helpers = formatted.files.contains_key("src/java.rs");
    let (has_pictures, classes) = parallel::join(
        || write_pictures(java_picture.as_deref(), has_helpers, folder),
        || classes::classes(project, draft, &formatted),
    );
    let (has_pictures, classes) = (has_pictures?, &classes);

    let name = &project.name;

    let mut left = classes::left(project, draft, left_out);
    let places_left = left.len();
    let screens = &classes::screens(project, &mut left);
    let data_names: Vec<String> = data.keys().map(|path| path.display().to_string()).collect();
    let readme = Readme {
        name,
        has_pictures,
        classes,
        optional: &classes::optional(project),
        left: &left,
        screens,
        omitted: &classes::omitted(project, draft),
        unproven: &classes::unproven(project, draft),
        data: &data_names,
    };
    let texts = [
        ("README.md", readme.render()?),
        ("port.html", Page { name, classes }.render()?),
        (ORIGINS_FILE, origins::origins(project, draft).to_string()),
        (".gitignore", "/target\n".to_owned()),
    ];
    write_files(folder, texts)?;
    if let Some(taken) = data.keys().find(|path| folder.join(path).exists()) {
        bail!(
            "the program may read {}, but the crate has a file of its own with that name. Rename the Java project's file",
            taken.display()
        );
    }
    write_files(folder, data)?;

    let items = draft.lowering.modules.values().flatten();
    let tests = items.filter(|item| item.is_test() && !left_out.contains(item));
    let methods = project.facts.world.methods.values();
    Ok(Summary {
        warnings: project.warnings.iter().map(ToString::to_string).collect(),
        classes: classes.len(),
        methods: methods.filter(|method| method.span.is_some()).count(),
        tests: tests.count(),
        left: places_left,
    })
}

/// Writes both pictures and the script that redraws one, or else nothing. Returns which it did.
fn write_pictures(java: Option<&[u8]>, has_helpers: bool, folder: &Path) -> anyhow::Result<bool> {
    let Some(java) = java else { return Ok(false) };
    let Some(rust) = rust_picture(folder, has_helpers)? else {
        return Ok(false);
    };
    let script = BuildScript { has_helpers }.render()? + "\n";
    let files = [
        ("uml/java.png", java),
        ("uml/rust.png", &rust),
        ("build.rs", script.as_bytes()),
    ];
    write_files(folder, files)?;
    Ok(true)
}

/// `text` with a backslash before each character that Markdown could take for markup.
fn markdown(text: &str) -> String {
    let escaped = |character: char| {
        "\\`*_[]<>|&~$!"
            .contains(character)
            .then_some('\\')
            .into_iter()
            .chain([character])
    };
    printable(text).chars().flat_map(escaped).collect()
}
