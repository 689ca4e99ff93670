//! What each student is told. It names no other student, and shows nothing of a hidden test.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::Context;
use askama::Template;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Reader, SHORT_LIST};
use crate::exam::account::Origin;
use crate::exam::file_names::FileNames;
use crate::exam::grade::{Grade, Standing};
use crate::uml::files::replace;

/// What Moodle's "Upload multiple feedback files in a zip" takes.
const FOR_MOODLE: &str = "moodle.zip";

#[derive(Template)]
#[template(path = "feedback.html")]
struct Page<'a> {
    title: &'a str,
    grade: &'a Grade,
}

/// A comment with its special characters escaped, because Moodle shows a comment as HTML.
#[derive(Template)]
#[template(ext = "html", source = "{{ text }}")]
struct Comment {
    text: String,
}

/// Writes a page for each student into `folder`, in place of any from an earlier run.
pub fn write(folder: &Path, title: &str, grades: &[Grade]) -> anyhow::Result<()> {
    let save = |name: &str, bytes: &[u8]| {
        let path = folder.join(name);
        let saved = fs::create_dir_all(folder).and_then(|()| replace(&path, bytes));
        saved.with_context(|| format!("cannot write {}", path.display()))
    };
    let (mut names, mut zip) = (FileNames::default(), None);
    for grade in grades
        .iter()
        .filter(|it| it.record.standing != Standing::Superseded)
    {
        let page = Page { title, grade }.render()?;
        let name = names.claim(&grade.id);
        save(&format!("{name}.html"), page.as_bytes())?;

        if let Some(Origin::Moodle { place }) = grade.account.as_ref().map(|it| &it.platform) {
            let zip = zip.get_or_insert_with(|| ZipWriter::new(Cursor::new(Vec::new())));
            zip.start_file(
                format!("{place}feedback {name}.html"),
                SimpleFileOptions::default(),
            )?;
            zip.write_all(page.as_bytes())?;
        }
    }
    match zip {
        Some(zip) => save(FOR_MOODLE, zip.finish()?.get_ref()),
        None => Ok(()),
    }
}

/// A few sentences for the platform's own sheet.
pub fn comment(grade: &Grade) -> String {
    let mut sentences = vec![format!("{}/{} points.", grade.points(), grade.scale.full)];
    let failed = grade
        .outcomes
        .iter()
        .filter(|it| it.failure().is_some() && it.awarded.is_none());
    let mut failed = Vec::from_iter(failed.map(|it| it.line.name.as_str()));
    if failed.len() > SHORT_LIST {
        failed.splice(SHORT_LIST.., ["and more"]);
    }
    sentences.extend((!failed.is_empty()).then(|| format!("Failed: {}.", failed.join(", "))));
    let remarks = Reader::Student.remarks(grade);
    sentences.extend(
        remarks
            .iter()
            .filter_map(|it| it.lines().next())
            .map(|it| format!("Note: {it}.")),
    );
    Comment {
        text: sentences.join(" "),
    }
    .to_string()
}
