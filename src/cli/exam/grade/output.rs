//! Where the grades go.

use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;

use anstream::StripStream;
use anyhow::{Context, ensure};

use super::Args;
use crate::exam::report::Format;
use crate::uml::files::{folder_of, real_folder, replace};

/// Standard output, or a file that is replaced whole or not at all.
#[derive(Debug)]
pub struct Output<'a> {
    file: Option<&'a Path>,
    format: Format,
    is_written: bool,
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

            // The output must not overwrite an input. The exception is the sheet of Moodle or
            // Canvas, because the filled-in sheet keeps everything that the original had.
            let roster = args
                .roster
                .iter()
                .filter(|_| !matches!(format, Format::Moodle | Format::Canvas));
            let inputs = roster
                .chain(&args.adjust)
                .cloned()
                .chain(args.paths().unwrap_or_default());
            let is_input = file
                .canonicalize()
                .is_ok_and(|file| inputs.flat_map(|it| it.canonicalize()).any(|it| it == file));
            ensure!(
                !is_input,
                "the grades would replace {shown}, which is read; name another file with -o"
            );
        }
        Ok(Self {
            file,
            format,
            is_written: false,
        })
    }

    pub fn is_written(&self) -> bool {
        self.is_written
    }

    pub fn write<T>(
        &mut self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<T>,
    ) -> anyhow::Result<T> {
        self.is_written = true;
        let Some(path) = self.file else {
            return Ok(write(&mut BufWriter::new(anstream::stdout()))?);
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
