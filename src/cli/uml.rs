//! `penguin uml`

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Context, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::de::DeserializeOwned;
use serde::de::value::{Error as NameError, StringDeserializer};
use similar::TextDiff;

use super::warn;
use crate::uml::{self, Format, GeneratedFile, Members, Source, Stubs, View, Warning};

const EXAMPLES: &str = "\
Examples:
  penguin uml -o classes.png                     Draw the crate in this folder
  penguin uml src/shop.rs --format mermaid       Print one file's diagram for a README
  penguin uml --focus Cart --depth 2 -o cart.svg Draw one type and what is near it
  penguin uml ../big-crate --split -o diagrams   Draw a page for each module, with an index
  penguin uml --write                            Refresh the diagrams that Cargo.toml lists
  penguin uml --check                            Fail if those diagrams are stale";

/// Draw a class diagram of a Rust crate
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A crate's folder, a Cargo.toml, a .rs file or a saved .json model [default: this crate]
    path: Option<PathBuf>,

    /// The workspace member to draw
    #[arg(short, long, value_name = "NAME")]
    package: Option<String>,

    /// The format [default: by the extension of OUT, or else puml]
    #[arg(long, value_parser = one_of::<Format>(&["puml", "mermaid", "json", "svg", "png"]))]
    format: Option<Format>,

    /// The file to write, rather than standard output; with --split, the folder
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,

    /// Write one SVG for each module, and an index.html
    #[arg(long, requires = "output", conflicts_with = "format")]
    split: bool,

    /// Write the diagrams that [package.metadata.uml] lists into uml/
    #[arg(long, conflicts_with_all = ["check", "output", "format", "Code", "Part"])]
    write: bool,

    /// Write nothing, and exit 1 with a diff if OUT, or else the listed diagrams, are stale
    #[arg(long)]
    check: bool,

    /// Parse functions' bodies too, and exit 1 if any of the source cannot be read
    #[arg(long)]
    strict: bool,

    #[command(flatten)]
    code: Code,

    #[command(flatten)]
    part: Part,
}

#[derive(Debug, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Which code")]
struct Code {
    /// Draw this binary, rather than the library
    #[arg(long, value_name = "NAME")]
    bin: Option<String>,

    /// Features to turn on, separated by commas or spaces
    #[arg(short = 'F', long, value_name = "FEATURES")]
    features: Vec<String>,

    /// Turn on every feature
    #[arg(long)]
    all_features: bool,

    /// Leave the default features off
    #[arg(long)]
    no_default_features: bool,

    /// Set this cfg option, as the crate's build script would
    #[arg(long, value_name = "NAME[=VALUE]")]
    cfg: Vec<String>,
}

#[derive(Debug, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Which part")]
struct Part {
    /// Show only these modules, with their submodules
    #[arg(long, value_name = "MODULE", value_delimiter = ',')]
    module: Vec<String>,

    /// Show only these types, and those near them
    #[arg(long, value_name = "TYPE", value_delimiter = ',')]
    focus: Vec<String>,

    /// How many arrows from the focus is still near [default: 1]
    #[arg(long, value_name = "N", requires = "focus")]
    depth: Option<usize>,

    /// Leave out these types or modules
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    exclude: Vec<String>,

    /// Which members to list [default: all]
    #[arg(long, value_parser = one_of::<Members>(&["all", "public", "none"]))]
    members: Option<Members>,

    /// Which neighbours of the view to show, by name only [default: all]
    #[arg(long, value_parser = one_of::<Stubs>(&["all", "outgoing", "none"]))]
    stubs: Option<Stubs>,

    /// Also draw arrows to types that are met only in signatures
    #[arg(long)]
    dependencies: bool,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let files = if args.write || (args.check && args.output.is_none()) {
        listed_diagrams(&args)?
    } else {
        asked_diagrams(&args)?
    };
    if args.check {
        return check(&files);
    }
    for file in &files {
        if file.write()? && args.write {
            // Progress is not worth failing for.
            writeln!(io::stderr(), "wrote {}", file.path.display()).ok();
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn listed_diagrams(args: &Args) -> anyhow::Result<Vec<GeneratedFile>> {
    if args.format.is_some() || args.code != Code::default() || args.part != Part::default() {
        bail!(
            "Cargo.toml's settings decide what --check compares; add -o FILE to check another view"
        );
    }
    let generated = uml::render_listed(&args.source())?;
    // A diagram that is kept with the source should never lose a module to a typing error.
    report(&generated.warnings, true)?;
    Ok(generated.files)
}

/// The files for `-o`. Without it, the diagram is printed and there are none.
fn asked_diagrams(args: &Args) -> anyhow::Result<Vec<GeneratedFile>> {
    let output = args
        .output
        .as_deref()
        .filter(|&path| args.split || path != Path::new("-"));
    let format = match (args.format, output) {
        (Some(format), _) => format,
        (None, Some(path)) if !args.split => format_of(path)?,
        (None, _) => Format::Puml,
    };
    if format == Format::Png && output.is_none() && io::stdout().is_terminal() {
        bail!("a PNG cannot be shown in the terminal; name a file, as in -o classes.png");
    }

    let reading = args.source().read()?;
    report(&reading.warnings, args.strict)?;
    if let Some(output) = output {
        refuse_to_overwrite(&reading.files, output)?;
    }
    if let (true, Some(folder)) = (args.split, output) {
        let site = uml::render_site(&reading.model, &args.part.view(), folder)?;
        report(&site.warnings, false)?;
        return Ok(site.files);
    }
    let diagram = uml::render(&reading.model, &args.part.view(), format)?;
    report(&diagram.warnings, false)?;
    match output {
        Some(path) => return Ok(vec![GeneratedFile::new(path, diagram.bytes)]),
        None => io::stdout().write_all(&diagram.bytes)?,
    }
    Ok(Vec::new())
}

fn refuse_to_overwrite(sources: &[PathBuf], output: &Path) -> anyhow::Result<()> {
    let Ok(output) = fs::canonicalize(output) else {
        return Ok(());
    };
    let is_output = |file| fs::canonicalize(file).is_ok_and(|file| file == output);
    if sources.iter().any(is_output) {
        let output = output.display();
        bail!("{output} is part of the source; name another file with -o");
    }
    Ok(())
}

fn format_of(path: &Path) -> anyhow::Result<Format> {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    Format::from_extension(&extension).with_context(|| {
        let path = path.display();
        format!(
            "{path} names no format; end it in .puml, .mmd, .json, .svg or .png, or add --format"
        )
    })
}

fn report(warnings: &[Warning], strict: bool) -> anyhow::Result<()> {
    warnings.iter().for_each(warn);
    if strict
        && warnings
            .iter()
            .any(|warning| matches!(warning, Warning::Skipped(_)))
    {
        bail!("some of the source could not be read, so nothing was drawn; mend it and try again");
    }
    Ok(())
}

fn check(files: &[GeneratedFile]) -> anyhow::Result<ExitCode> {
    let stale: Vec<_> = files.iter().filter(|file| !file.is_current()).collect();
    for file in &stale {
        let path = file.path.display().to_string();
        let is_picture = matches!(format_of(&file.path), Ok(Format::Svg | Format::Png));
        let report = match (fs::read(&file.path), str::from_utf8(&file.bytes)) {
            (Err(_), _) => format!("{path} is missing\n"),
            (Ok(old), Ok(new)) if !is_picture => {
                let old = String::from_utf8_lossy(&old).replace("\r\n", "\n");
                let diff = TextDiff::from_lines(old.as_str(), new);
                diff.unified_diff()
                    .header(&path, &format!("{path} (from the source)"))
                    .to_string()
            }
            (Ok(_), _) => format!("{path} differs\n"),
        };
        // Even if the reader has left, the check has failed.
        io::stdout().write_all(report.as_bytes()).ok();
    }
    if !stale.is_empty() {
        let (stale, all) = (stale.len(), files.len());
        bail!(
            "stale diagrams: {stale} of {all}. Refresh them with --write, or with -o and no --check"
        );
    }
    Ok(ExitCode::SUCCESS)
}

impl Args {
    fn source(&self) -> Source {
        let features = self
            .code
            .features
            .iter()
            .flat_map(|list| list.split([',', ' ']));
        Source {
            package: self.package.clone(),
            bin: self.code.bin.clone(),
            features: features
                .filter(|name| !name.is_empty())
                .map(str::to_owned)
                .collect(),
            all_features: self.code.all_features,
            no_default_features: self.code.no_default_features,
            cfg: self.code.cfg.clone(),
            check_bodies: self.strict,
            ..Source::new(self.path.clone().unwrap_or_else(enclosing_crate))
        }
    }
}

impl Part {
    fn view(&self) -> View {
        View {
            modules: self.module.clone(),
            focus: self.focus.clone(),
            depth: self.depth.unwrap_or(View::default().depth),
            exclude: self.exclude.clone(),
            members: self.members.unwrap_or_default(),
            stubs: self.stubs.unwrap_or_default(),
            dependencies: self.dependencies,
        }
    }
}

/// The nearest Cargo.toml at or above the current folder, as cargo would find it.
fn enclosing_crate() -> PathBuf {
    let depth = env::current_dir().map_or(0, |here| here.ancestors().count());
    (0..depth)
        .map(|levels| PathBuf::from("../".repeat(levels)).join("Cargo.toml"))
        .find(|manifest| manifest.is_file())
        .unwrap_or_else(|| ".".into())
}

/// Parses a flag's value by the names that the settings in Cargo.toml use.
fn one_of<T>(names: &'static [&'static str]) -> impl TypedValueParser<Value = T>
where
    T: DeserializeOwned + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names)
        .try_map(|name| T::deserialize(StringDeserializer::<NameError>::new(name)))
}
