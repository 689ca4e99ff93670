//! The arguments of `penguin uml`.

use std::env;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::de::DeserializeOwned;
use serde::de::value::{Error as NameError, StringDeserializer};

use crate::java;
use crate::uml::{Format, Members, Source, Stubs, View};

const EXAMPLES: &str = "\
Examples:
  penguin uml -o classes.png                     Draw the crate in this folder
  penguin uml ../Lab3 -o classes.png             Draw a Java project, or a zip of one
  penguin uml src/shop.rs --format mermaid       Print one file's diagram for a README
  penguin uml --focus Cart --depth 2 -o cart.svg Draw one type and what is near it
  penguin uml ../big-crate --split -o diagrams   Draw a page for each module, with an index
  penguin uml --write                            Refresh the diagrams that are listed for uml/
  penguin uml --check                            Fail if those diagrams are stale";

/// Draw a class diagram of a Rust crate or a Java project
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A project's folder, a Cargo.toml, a .rs or .java file, a zip of Java, or a saved .json model
    /// [default: this project]
    path: Option<PathBuf>,

    /// The workspace member to draw, named as for cargo
    #[arg(short, long, value_name = "NAME")]
    package: Option<String>,

    /// The format [default: by the extension of OUT, or else puml]
    #[arg(long, value_parser = one_of::<Format>(&["puml", "mermaid", "json", "svg", "png"]))]
    pub format: Option<Format>,

    /// The file to write, rather than standard output; with --split, the folder
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,

    /// Write one SVG for each module, and an index.html
    #[arg(long, requires = "output", conflicts_with = "format")]
    pub split: bool,

    /// Write the diagrams that uml/diagrams.toml or Cargo.toml lists into uml/
    #[arg(long, conflicts_with_all = ["check", "output", "format", "Code", "Part"])]
    pub write: bool,

    /// Write nothing, and exit 1 with a diff if OUT, or else the listed diagrams, are stale
    #[arg(long)]
    pub check: bool,

    /// Parse functions' bodies too, and exit 1 if any of the source cannot be read
    #[arg(long)]
    pub strict: bool,

    #[command(flatten)]
    code: Code,

    #[command(flatten)]
    pub part: Part,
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

    /// Evaluate cfg for this target, rather than for this machine
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,

    /// Draw the tests too
    #[arg(long)]
    tests: bool,

    /// The encoding of Java files that are not Unicode, such as windows-1251 [default: a guess]
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
}

#[derive(Debug, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Which part")]
pub struct Part {
    /// Show only these modules or Java packages, with those inside them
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

impl Args {
    /// Whether any flag says what a listed diagram's settings would say.
    pub fn describes_a_diagram(&self) -> bool {
        self.format.is_some() || self.code != Code::default() || self.part != Part::default()
    }

    pub fn source(&self) -> Source {
        Source {
            package: self.package.clone(),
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

impl Part {
    pub fn view(&self) -> View {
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

/// Parses a flag's value by the names that the settings in Cargo.toml use.
fn one_of<T>(names: &'static [&'static str]) -> impl TypedValueParser<Value = T>
where
    T: DeserializeOwned + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names)
        .try_map(|name| T::deserialize(StringDeserializer::<NameError>::new(name)))
}
