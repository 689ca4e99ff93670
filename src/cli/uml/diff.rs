//! `penguin uml --diff`

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, bail};

use super::revision::Revision;
use super::{Args, format_of, printable, read, read_any_language, report};
use crate::cli::output_file;
use crate::uml::{Diff, Format, GeneratedFile, Reading, Source, Warning};

/// `base` is a git revision, or the path of a saved model.
pub fn run(args: &Args, base: &str) -> anyhow::Result<()> {
    let file = args.output.as_deref().filter(|it| *it != Path::new("-"));
    let format = match (args.format, file) {
        (None, Some(file)) => format_of(file)?,
        (format, None) => printable(format.unwrap_or(Format::List))?,
        (Some(format), _) => format,
    };
    let new = read(args)?;
    let old = read_base(args, base, &new)?;
    let diff = Diff::new(&old.model, &new.model, &args.view())?;

    let mut printed = diff.to_string().into_bytes();
    let mut written = printed.clone();
    if format != Format::List {
        let diagram = diff.render(format)?;
        report(&diagram.warnings, false)?;
        written = diagram.bytes;
    }
    match file {
        Some(file) => {
            output_file::check(file, [new.files, vec![base.into()]].concat())?;
            GeneratedFile::new(file, written).write()?;
        }
        None => printed = written,
    }
    Ok(io::stdout().write_all(&printed)?)
}

/// Reads the old version of the project. If a file can be read in only one of the two versions, its
/// types would seem to have changed, so the comparison is refused.
fn read_base(args: &Args, base: &str, new: &Reading) -> anyhow::Result<Reading> {
    let is_model = base.to_lowercase().ends_with(".json");
    let (old, revision) = if is_model {
        (Source::new(base).read()?, None)
    } else {
        let revision = Revision::export(&args.source().path, base)?;
        let source = Source {
            path: revision.path.clone(),
            ..args.source()
        };
        let old = read_any_language(&source)
            .map_err(|it| anyhow::anyhow!(revision.tidy(&it.to_string())));
        (
            old.with_context(|| format!("cannot read the source at {base}"))?,
            Some(revision),
        )
    };

    let (before, after) = (unread_files(&old), unread_files(new));
    if let Some(name) = before.symmetric_difference(&after).next() {
        let fault = old
            .warnings
            .iter()
            .find(|it| matches!(it, Warning::Skipped(_)));
        let cause = fault
            .zip(revision)
            .map(|(fault, it)| format!(" ({})", it.tidy(&fault.to_string())));
        bail!(
            "{name} can be read in only one of the two versions{}, so its types would seem to have changed; fix \
             it, or compare with another revision",
            cause.unwrap_or_default()
        );
    }
    Ok(old)
}

fn unread_files(reading: &Reading) -> BTreeSet<String> {
    let name = |warning: &Warning| match warning {
        Warning::Skipped(fault) => Some(fault.file.file_name()?.display().to_string()),
        _ => None,
    };
    reading.warnings.iter().filter_map(name).collect()
}
