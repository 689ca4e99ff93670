//! The arguments of `penguin uml`.

use std::env;
use std::path::PathBuf;

use super::view_args::{Look, Part, one_of};
use crate::java;
use crate::uml::{Format, Source, View};

const EXAMPLES: &str = "\
Examples:
  penguin uml -o classes.png                      Draw the crate in this folder
  penguin uml ../Lab3 -o classes.png              Draw a Java project, or a zip of one
  penguin uml src/shop.rs --format mermaid        Print one file's diagram for a README
  penguin uml --focus Cart --depth 2 -o cart.svg  Draw one type and what is near it
  penguin uml --workspace --implementors Store    List what implements a trait
  penguin uml --workspace --overview -o map.png   Draw how the crates depend on each other
  penguin uml --diff main                         List what has changed in the design
  penguin uml ../big-crate --split -o diagrams    Write a site to learn a crate from
  penguin uml --write                             Refresh the diagrams that are listed for uml/
  penguin uml --check                             Fail if those diagrams are stale";

/// Draw a class diagram of a Rust crate or a Java project
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A project's folder, a Cargo.toml, a .rs or .java file, a zip of Java, or a saved .json model
    /// [default: this project]
    path: Option<PathBuf>,

    /// The workspace member to draw, named as for cargo; repeat it to draw several together
    #[arg(short, long, value_name = "NAME")]
    package: Vec<String>,

    /// The format [default: by the extension of OUT, or else puml; list for a question]
    #[arg(long, value_parser = one_of::<Format>(&["puml", "mermaid", "json", "svg", "png", "list"]))]
    pub format: Option<Format>,

    /// The file to write, rather than standard output; with --split, the folder
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,

    /// Write a site with a picture of each module; open its index.html
    #[arg(long, requires = "output", conflicts_with_all = ["format", "overview"])]
    pub split: bool,

    /// Write the diagrams that uml/diagrams.toml or Cargo.toml lists into uml/
    #[arg(long, conflicts_with_all = ["check", "output", "format", "Code", "Part", "Look"])]
    pub write: bool,

    /// Write nothing, and exit 1 with a diff if OUT, or else the listed diagrams, are stale
    #[arg(long)]
    pub check: bool,

    /// List what has changed since a git revision or a saved .json model; with -o, draw it too
    #[arg(long, value_name = "REV", conflicts_with_all = ["write", "check", "split", "overview"])]
    pub diff: Option<String>,

    /// Parse functions' bodies too, and exit 1 if any of the source cannot be read
    #[arg(long)]
    pub strict: bool,

    #[command(flatten)]
    code: Code,

    #[command(flatten)]
    part: Part,

    #[command(flatten)]
    look: Look,
}

#[derive(Debug, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Which code")]
struct Code {
    /// Draw every member of the workspace, with the arrows between them
    #[arg(long)]
    workspace: bool,

    /// Draw the library too, with --bin; without --bin, draw no binary
    #[arg(long)]
    lib: bool,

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

    /// Evaluate cfg for this target, rather than for this machine
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,

    /// Draw the tests too
    #[arg(long)]
    tests: bool,

    /// The encoding of Java files that are not Unicode, such as windows-1251
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
}

impl Args {
    /// Whether any flag chooses a format, the code, a part or a look. For a listed diagram, the
    /// settings in the list choose these.
    pub fn describes_a_diagram(&self) -> bool {
        self.format.is_some()
            || self.code != Code::default()
            || self.part != Part::default()
            || self.look != Look::default()
    }

    pub fn view(&self) -> View {
        self.part.view(&self.look)
    }

    /// The format for standard output.
    pub fn printed_format(&self) -> Format {
        let usual = if self.part.is_a_question() {
            Format::List
        } else {
            Format::Puml
        };
        self.format.unwrap_or(usual)
    }

    pub fn source(&self) -> Source {
        Source {
            package: self.package.first().cloned(),
            packages: self.package.iter().skip(1).cloned().collect(),
            workspace: self.code.workspace,
            lib: self.code.lib,
            bin: self.code.bin.clone(),
            features: self.code.features.clone(),
            target: self.code.target.clone(),
            tests: self.code.tests,
            encoding: self.code.encoding.clone(),
            all_features: self.code.all_features,
            no_default_features: self.code.no_default_features,
            cfg: self.code.cfg.clone(),
            check_bodies: self.strict,
            ..Source::new(self.path.clone().unwrap_or_else(this_project))
        }
    }
}

/// The Java project in this folder, or else the nearest Cargo.toml, as cargo would find it.
fn this_project() -> PathBuf {
    if java::is_project_root(".".as_ref()) {
        return ".".into();
    }
    let depth = env::current_dir().map_or(0, |here| here.ancestors().count());
    (0..depth)
        .map(|levels| PathBuf::from("../".repeat(levels)).join("Cargo.toml"))
        .find(|manifest| manifest.is_file())
        .unwrap_or_else(|| ".".into())
}
