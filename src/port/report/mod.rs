//! The finished crate, with what explains it: a README, a page and two diagrams.

mod classes;
mod pairs;

use std::fs;
use std::path::Path;

use askama::Template;

use super::ir::Gap;
use super::rust::{Item, ItemKind};
use super::{Draft, Project};
use crate::java;
use crate::uml::printable::printable;
use crate::uml::{self, Format, Model, Source, View};
use classes::{ClassReport, Note};

#[derive(Debug)]
pub struct Summary {
    pub classes: usize,
    pub methods: usize,
    pub tests: usize,
    /// How many places are left to port by hand.
    pub left: usize,
}

#[derive(Template)]
#[template(path = "readme.md", escape = "none")]
struct Readme<'a> {
    name: &'a str,
    has_pictures: bool,
    classes: &'a [ClassReport],
    optional: &'a [Note],
    left: &'a [(Note, Gap)],
    omitted: &'a [Note],
}

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    name: &'a str,
    classes: &'a [ClassReport],
}

pub fn write_crate(
    project: &Project,
    draft: &Draft,
    left_out: &[Item],
    folder: &Path,
) -> anyhow::Result<Summary> {
    let write = |path: &str, contents: &[u8]| {
        let path = folder.join(path);
        fs::create_dir_all(uml::files::folder_of(&path))?;
        fs::write(path, contents)
    };
    for (path, text) in &draft.package.files {
        write(path, text.as_bytes())?;
    }
    write(".gitignore", b"/target\n")?;

    let models = [
        java::diagram::model(&project.program, Path::new("")),
        Source::new(folder).read()?.model,
    ];
    let mut pictures = uml::parallel::map(&models, picture).into_iter();
    let pictures = pictures.next().flatten().zip(pictures.next().flatten());
    if let Some((java, rust)) = &pictures {
        write("uml/java.png", java)?;
        write("uml/rust.png", rust)?;
        write("build.rs", include_bytes!("templates/build.rs.in"))?;
    }
    let (name, classes, left) = (
        &project.name,
        &classes::classes(project, draft),
        &classes::left(project, draft, left_out),
    );
    let readme = Readme {
        name,
        has_pictures: pictures.is_some(),
        classes,
        optional: &classes::optional(project),
        left,
        omitted: &classes::omitted(project, draft),
    };
    write("README.md", readme.render()?.as_bytes())?;
    write("port.html", Page { name, classes }.render()?.as_bytes())?;

    let items = draft.lowering.modules.values().flatten();
    let tests =
        items.filter(|item| matches!(item.kind, ItemKind::Test { .. }) && !left_out.contains(item));
    let methods = project
        .facts
        .world
        .methods
        .values()
        .filter(|it| it.span.is_some());
    Ok(Summary {
        classes: classes.len(),
        methods: methods.count(),
        tests: tests.count(),
        left: left.len(),
    })
}

/// The class diagram of `model` as a PNG, or `None` if the model is too large for one picture.
fn picture(model: &Model) -> Option<Vec<u8>> {
    uml::render(model, &View::default(), Format::Png)
        .ok()
        .map(|it| it.bytes)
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
