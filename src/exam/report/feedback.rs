//! What each student is told. It names no other student, and shows nothing of a hidden test.

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use askama::Template;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::Reader;
use super::pages::{self, Page};
use crate::exam::account::Platform;
use crate::exam::file_names::FileNames;
use crate::exam::grade::{Grade, Standing, Status, printable_name};
use crate::exam::gradebook::Warnings;
use crate::exam::tree::file_name;

/// What Moodle's "Upload multiple feedback files in a zip" takes.
const FOR_MOODLE: &str = "moodle.zip";

#[derive(Template)]
#[template(path = "feedback.html")]
struct Feedback<'a> {
    title: &'a str,
    grade: &'a Grade,
}

impl Feedback<'_> {
    /// The path of the work inside the class. Its whole path would show the teacher's folders.
    fn submission(&self) -> String {
        match &self.grade.clues.names[..] {
            [] => file_name(&self.grade.origin).to_owned(),
            names => printable_name(&names.join("/")),
        }
    }
}

/// Writes into `folder` a page for each student who has a mark. `graded` has the paths that the
/// grades come from.
pub fn write(
    folder: &Path,
    title: &str,
    grades: &[Grade],
    graded: &[PathBuf],
) -> anyhow::Result<Warnings> {
    let (mut names, mut pages) = (FileNames::default(), Vec::new());
    let (mut zip, mut not_in_zip) = (None, Vec::new());
    for grade in grades.iter().filter(|grade| grade.mark().is_some()) {
        let name = names.claim(&grade.id) + ".html";
        let bytes = Feedback { title, grade }.render()?.into_bytes();

        if let Some(Platform::Moodle { place }) = grade.account().map(|account| &account.platform) {
            // Moodle would give a page in a group's folder to other students too.
            if grade.record.has_shared_account {
                not_in_zip.push(grade.id.as_str());
            } else {
                let zip = zip.get_or_insert_with(|| ZipWriter::new(Cursor::new(Vec::new())));
                zip.start_file(
                    format!("{place}feedback {name}"),
                    SimpleFileOptions::default(),
                )?;
                zip.write_all(&bytes)?;
            }
        }
        let (student, origin) = (Some(grade.id.clone()), grade.origin.clone());
        pages.push(Page {
            name,
            student,
            origin,
            bytes,
        });
    }
    if let Some(zip) = zip {
        pages.push(Page {
            name: FOR_MOODLE.to_owned(),
            student: None,
            origin: String::new(),
            bytes: zip.finish()?.into_inner(),
        });
    }
    pages::replace_all(folder, title, &pages, grades, graded)?;

    let warning = format!(
        "{FOR_MOODLE} has no page for {}, whose work is not in a folder of their own; send those pages another way",
        not_in_zip.join(", ")
    );
    Ok((!not_in_zip.is_empty())
        .then_some(warning)
        .into_iter()
        .collect())
}
