//! `penguin uml --diff`

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, anyhow, bail};

use super::revision::Revision;
use super::{Args, format_of, printable, read, read_any_language, report};
use crate::cli::{output_file, warn};
use crate::uml::{Diff, Format, GeneratedFile, Reading, Source, Warning, match_versions};

/// `base` is a git revision, or the path of a saved model.
pub fn run(args: &Args, base: &str) -> anyhow::Result<()> {
    let file = args.output.as_deref().filter(|it| *it != Path::new("-"));
    let format = match (args.format, file) {
        (None, Some(file)) => format_of(file)?,
        (format, None) => printable(format.unwrap_or(Format::List))?,
        (Some(format), _) => format,
    };
    let (old, new) = if base.to_lowercase().ends_with(".json") {
        let new = read(args)?;
        let old = Source::new(base).read()?;
        check_both_are_whole(&old, &new, None)?;
        (old, new)
    } else {
        read_with_revision(args, base)?
    };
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

/// Reads the project as it was at `base`, and as it is. Either version may lack the chosen code.
fn read_with_revision(args: &Args, base: &str) -> anyhow::Result<(Reading, Reading)> {
    let source = args.source();
    let revision = Revision::export(&source.path, base)?;
    let copy = Source {
        path: revision.path.clone(),
        ..source.clone()
    };
    let [old, new] = if revision.has_project {
        match_versions(&copy, &source)
    } else {
        [None, Some(source.clone())]
    };

    let read_old = |old: &Source| {
        read_any_language(old)
            .map_err(|error| anyhow!(revision.tidy(&error.to_string())))
            .with_context(|| format!("cannot read the source at {base}"))
    };
    let new = new.as_ref().map(read_any_language).transpose()?;
    if let Some(new) = &new {
        report(&new.warnings, args.strict)?;
        let count = |source: &Source| source.package.iter().count() + source.packages.len();
        if old.as_ref().is_none_or(|old| count(old) < count(&source)) {
            revision.refuse_submodules(&new.files)?;
        }
    }
    let (old, new) = match (old.as_ref().map(read_old).transpose()?, new) {
        (Some(old), Some(new)) => (old, new),
        (None, Some(new)) => {
            warn(format!(
                "{base} does not have this code, so all of it is new"
            ));
            (emptied(&new), new)
        }
        (Some(old), None) => {
            warn(format!(
                "only {base} has this code, so all of it is removed"
            ));
            let new = emptied(&old);
            (old, new)
        }
        (None, None) => bail!("neither version has all that the flags name; check them"),
    };
    check_both_are_whole(&old, &new, Some(&revision))?;
    Ok((old, new))
}

/// A reading of the same project with nothing in it.
fn emptied(reading: &Reading) -> Reading {
    let mut model = reading.model.clone();
    (model.types, model.relations) = Default::default();
    model.type_aliases = Some(Vec::new());
    Reading {
        model,
        ..Reading::default()
    }
}

/// If a file can be read in only one of the two versions, its types would seem to have changed, so
/// the comparison is refused.
fn check_both_are_whole(
    old: &Reading,
    new: &Reading,
    revision: Option<&Revision>,
) -> anyhow::Result<()> {
    let (before, after) = (unread_files(old), unread_files(new));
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
    Ok(())
}

fn unread_files(reading: &Reading) -> BTreeSet<String> {
    let name = |warning: &Warning| match warning {
        Warning::Skipped(fault) => Some(fault.file.file_name()?.display().to_string()),
        _ => None,
    };
    reading.warnings.iter().filter_map(name).collect()
}
