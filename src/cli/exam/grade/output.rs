//! Where the grades go.

use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;

use anstream::StripStream;
use anyhow::{Context, ensure};

use super::{Args, trust};
use crate::cli::output_file::{self, extension_of};
use crate::exam::assignment::Assignment;
use crate::exam::report::Format;
use crate::support::files::{folder_of, real_folder, replace};

/// Kinds of file that a user may expect, and that no format is.
const OTHER_KINDS: [&str; 10] = [
    "xlsx", "xls", "xlsm", "ods", "numbers", "tsv", "docx", "odt", "pdf", "zip",
];

/// Standard output, or a file that is replaced whole or not at all.
#[derive(Debug)]
pub struct Output<'a> {
    file: Option<&'a Path>,
    format: Format,
    may_be_written: bool,
}

impl<'a> Output<'a> {
    /// Checks the output file at once, so that a bad path is not found only after all the grading.
    pub fn new(args: &'a Args) -> anyhow::Result<Self> {
        let (file, format) = (args.output.as_deref(), args.format());
        if let Some(file) = file {
            let shown = file.display();
            ensure!(
                real_folder(folder_of(file)).is_dir() && !file.is_dir(),
                "cannot write {shown}; name a file in a folder that exists"
            );

            ensure!(
                !OTHER_KINDS.contains(&extension_of(file).as_str()),
                "the grader cannot write a file such as {shown}; for a spreadsheet, name a .csv file"
            );

            // A platform's sheet may be filled in place, because it keeps all that it had.
            let is_filled_in = matches!(format, Format::Moodle | Format::Canvas);
            let roster = args.roster.iter().filter(|_| !is_filled_in);
            let paths = args.paths().unwrap_or_default();
            output_file::check(file, roster.chain(&args.adjust).chain(&paths))?;
            // An earlier report may lie directly in a class's folder, or anywhere in one's own crate.
            let deepest_report = match paths[..] {
                _ if trust::is_own_work(args, &paths) => usize::MAX,
                [_] => 1,
                _ => 0,
            };
            ensure!(
                !paths
                    .iter()
                    .any(|path| may_be_handed_in(file, path, deepest_report)),
                "the output would replace {shown}, which may be a student's; name another file"
            );
        }
        Ok(Self {
            file,
            format,
            may_be_written: true,
        })
    }

    /// Returns an error if the output would replace a file of `assignment`.
    pub fn check_spares(&mut self, assignment: &Assignment) -> anyhow::Result<()> {
        let (Some(file), Some(folder)) = (self.file, &assignment.folder) else {
            return Ok(());
        };
        let inputs = assignment.files.paths().map(|path| folder.join(path));
        output_file::check(file, inputs).inspect_err(|_| self.may_be_written = false)
    }

    /// Whether nothing has been written, and nothing forbids it.
    pub fn may_be_written(&self) -> bool {
        self.may_be_written
    }

    pub fn write<T>(
        &mut self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<T>,
    ) -> anyhow::Result<T> {
        self.may_be_written = false;
        let Some(path) = self.file else {
            // anstream would take control characters out of the cells of a sheet.
            return Ok(match self.format {
                Format::Text => write(&mut BufWriter::new(anstream::stdout())),
                _ => write(&mut BufWriter::new(io::stdout())),
            }?);
        };
        let save = || {
            let mut draft = tempfile::tempfile()?;
            let mut output: Box<dyn Write> = match self.format {
                Format::Text => Box::new(StripStream::new(draft.try_clone()?)),
                _ => Box::new(BufWriter::new(draft.try_clone()?)),
            };
            let result = write(&mut output)?;
            output.flush()?;
            draft.rewind()?;
            replace(path, draft).map(|()| result)
        };
        save().with_context(|| format!("cannot write {}", path.display()))
    }
}

/// Whether `file` is in the folder `graded`, and is not the report of an earlier run.
fn may_be_handed_in(file: &Path, graded: &Path, deepest_report: usize) -> bool {
    let (real, graded) = (real_folder(file), real_folder(graded));
    let is_a_report = ["csv", "json", "html", "htm", "xml", "txt", "md", "log", ""]
        .contains(&extension_of(&real).as_str());
    let is_in_source = |inside: &Path| inside.iter().any(|name| name == "src" || name == "tests");
    real.is_file()
        && real.strip_prefix(graded).is_ok_and(|inside| {
            !is_a_report || is_in_source(inside) || inside.iter().count() > deepest_report
        })
}
