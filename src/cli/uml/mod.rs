//! `penguin uml`

mod args;
mod check;
mod diff;
mod revision;
mod view_args;

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, bail};

use super::{output_file, warn};
use crate::java;
use crate::uml::{self, Format, Generated, GeneratedFile, Reading, Source, Warning};
pub use args::Args;
use check::check;

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    match &args.output {
        _ if let Some(base) = &args.diff => diff::run(&args, base)?,
        None if args.write || args.check => listed_diagrams(&args)?,
        Some(folder) if args.split => site(&args, folder)?,
        Some(file) if file != Path::new("-") => one_file(&args, file)?,
        _ => print(&args)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn listed_diagrams(args: &Args) -> anyhow::Result<()> {
    if args.describes_a_diagram() {
        bail!(
            "without -o, --check uses only the settings of the listed diagrams; add -o FILE to check another view"
        );
    }
    let source = args.source();
    let mut generated = if java::is_java(&source.path) {
        uml::render_listed_with(&source, java::read)?
    } else {
        uml::render_listed(&source)?
    };
    for package in &source.packages {
        let package = Some(package.clone());
        generated.append(uml::render_listed(&Source {
            package,
            ..source.clone()
        })?);
    }
    // Reading is strict here, so that a syntax error cannot remove a module from a diagram that is
    // kept with the source.
    report(&generated.warnings, true)?;
    if args.check {
        return check(&generated.files, &generated.leftovers);
    }
    for path in write(&generated)? {
        progress("wrote", path);
    }
    Ok(())
}

fn site(args: &Args, folder: &Path) -> anyhow::Result<()> {
    let reading = read(args)?;
    let mut view = args.view();
    if reading.model.name.is_none() && view.style.title.is_none() {
        view.style.title = name_of(&args.source().path);
    }
    let site = uml::render_site(&reading.model, &view, folder);
    let mut site = site.map_err(|error| args.source().explain(error))?;
    if is_incomplete(&reading.warnings) {
        // A module that could not be read still exists, so its files are not removed from the site.
        site.leftovers.clear();
    }
    report(&site.warnings, false)?;
    if args.check {
        return check(&site.files, &site.leftovers);
    }
    write(&site).map(drop)
}

/// The name of the project's folder or file, as a title for a project that is not one crate.
fn name_of(path: &Path) -> Option<String> {
    let real = path.canonicalize().ok()?;
    let named = if real.ends_with("Cargo.toml") {
        real.parent()?
    } else {
        &real
    };
    let name = if named.is_dir() {
        named.file_name()
    } else {
        named.file_stem()
    };
    Some(name?.display().to_string())
}

fn one_file(args: &Args, path: &Path) -> anyhow::Result<()> {
    let format = args.format.map_or_else(|| format_of(path), Ok)?;
    let reading = read(args)?;
    output_file::check(path, &reading.files)?;
    let file = GeneratedFile::new(path, draw(args, &reading, format)?);
    if args.check {
        return check(&[file], &[]);
    }
    file.write()?;
    Ok(())
}

fn print(args: &Args) -> anyhow::Result<()> {
    let format = printable(args.printed_format())?;
    Ok(io::stdout().write_all(&draw(args, &read(args)?, format)?)?)
}

fn printable(format: Format) -> anyhow::Result<Format> {
    if format == Format::Png && io::stdout().is_terminal() {
        bail!("a PNG cannot be shown in the terminal; name a file, as in -o classes.png");
    }
    Ok(format)
}

fn read(args: &Args) -> anyhow::Result<Reading> {
    let reading = read_any_language(&args.source())?;
    report(&reading.warnings, args.strict)?;
    Ok(reading)
}

fn read_any_language(source: &Source) -> Result<Reading, uml::Error> {
    if java::is_java(&source.path) {
        java::read(source)
    } else {
        source.read()
    }
}

fn draw(args: &Args, reading: &Reading, format: Format) -> anyhow::Result<Vec<u8>> {
    let diagram = uml::render(&reading.model, &args.view(), format);
    let diagram = diagram.map_err(|error| args.source().explain(error))?;
    if format.is_picture() && diagram.warnings.contains(&Warning::Empty) {
        let empty = Warning::Empty;
        bail!(
            "{empty}, so no picture was written; check the path, and the flags that choose a part"
        );
    }
    report(&diagram.warnings, false)?;
    Ok(diagram.bytes)
}

/// Returns the files that changed.
fn write(generated: &Generated) -> anyhow::Result<Vec<&Path>> {
    let written = generated.write()?;
    for path in &generated.leftovers {
        progress("removed", path);
    }
    Ok(written)
}

fn progress(verb: &str, path: &Path) {
    // The command should not fail only because a line of progress cannot be printed.
    writeln!(io::stderr(), "{verb} {}", path.display()).ok();
}

fn format_of(path: &Path) -> anyhow::Result<Format> {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    Format::from_extension(&extension).with_context(|| {
        let path = path.display();
        format!(
            "{path} has no known extension; use .puml, .mmd, .json, .svg or .png, or add --format"
        )
    })
}

fn is_incomplete(warnings: &[Warning]) -> bool {
    warnings.iter().any(|it| matches!(it, Warning::Skipped(_)))
}

fn report(warnings: &[Warning], strict: bool) -> anyhow::Result<()> {
    warnings.iter().for_each(warn);
    if strict && is_incomplete(warnings) {
        bail!("some of the source could not be read, so nothing was drawn; fix it and try again");
    }
    Ok(())
}
