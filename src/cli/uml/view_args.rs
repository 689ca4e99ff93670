//! The arguments of `penguin uml` that make a view.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::de::DeserializeOwned;
use serde::de::value::{Error as NameError, StringDeserializer};

use crate::uml::{Arrows, Direction, Fields, Members, Notation, Stubs, Style, Theme, View};

const ARROWS: &[&str] = &[
    "inheritance",
    "fields",
    "generalization",
    "realization",
    "composition",
    "aggregation",
    "association",
    "dependency",
];

#[derive(Debug, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Which part")]
pub struct Part {
    /// Show only these modules or Java packages, with those inside them
    #[arg(long, value_name = "MODULE", value_delimiter = ',')]
    module: Vec<String>,

    /// Show only these types, and those near them
    #[arg(long, value_name = "TYPE", value_delimiter = ',', group = "centre")]
    focus: Vec<String>,

    /// List what implements or extends these types, even indirectly; a library's trait works too
    #[arg(long, value_name = "TYPE", value_delimiter = ',', group = "centre", conflicts_with_all = ["arrows", "direction"])]
    implementors: Vec<String>,

    /// List the types that have these in a field
    #[arg(long, value_name = "TYPE", value_delimiter = ',', group = "centre", conflicts_with_all = ["arrows", "direction"])]
    holders: Vec<String>,

    /// Show crates and modules rather than types, with the weight of each arrow and any cycles
    #[arg(long, group = "centre")]
    overview: bool,

    /// How many arrows to follow from the focus, or how many levels an overview has [default: 1]
    #[arg(long, value_name = "N", requires = "centre")]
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

    /// Follow and show only these kinds of arrow
    #[arg(long, value_name = "KIND", value_delimiter = ',', value_parser = one_of::<Arrows>(ARROWS))]
    arrows: Vec<Arrows>,

    /// Follow only the arrows that point into the view, or out of it [default: both]
    #[arg(long, value_parser = one_of::<Direction>(&["both", "in", "out"]))]
    direction: Option<Direction>,

    /// Keep only the types and the members that another crate can name
    #[arg(long)]
    public: bool,
}

#[derive(Debug, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "How it looks")]
pub struct Look {
    /// List at most this many members in a box
    #[arg(long, value_name = "N")]
    max_members: Option<usize>,

    /// List members by name, without their types and parameters
    #[arg(long)]
    names_only: bool,

    /// Write «trait» and `area(&self) -> f64`, or «interface» and `area(): f64` [default: source]
    #[arg(long, value_parser = one_of::<Notation>(&["source", "textbook"]))]
    notation: Option<Notation>,

    /// Show a field as a line, as an arrow or as both [default: both, or arrows for a textbook]
    #[arg(long, value_parser = one_of::<Fields>(&["both", "lines", "arrows"]))]
    fields: Option<Fields>,

    /// Fold the focus's neighbours into one box if more than this many are alike [default: 24]
    #[arg(long, value_name = "N")]
    fan: Option<usize>,

    /// Put parents to the left of their children, rather than above them
    #[arg(long)]
    left_to_right: bool,

    /// Draw a frame around the types of each module
    #[arg(long)]
    frames: bool,

    /// The colours [default: light; a site follows the browser]
    #[arg(long, value_parser = one_of::<Theme>(&["light", "dark"]))]
    theme: Option<Theme>,

    /// A heading for the diagram or the site
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// Add a key that explains the arrows and the marks
    #[arg(long)]
    key: bool,

    /// Link each type of a site to this address, with {file} and {line} filled in
    #[arg(long, value_name = "URL", requires = "split")]
    source_url: Option<String>,
}

impl Part {
    /// Whether `--implementors` or `--holders` is given. A list of types answers these better than
    /// a diagram does.
    pub fn is_a_question(&self) -> bool {
        !self.implementors.is_empty() || !self.holders.is_empty()
    }

    pub fn view(&self, look: &Look) -> View {
        let plain = View {
            modules: self.module.clone(),
            focus: [&self.focus[..], &self.implementors, &self.holders].concat(),
            depth: self.depth.unwrap_or(View::default().depth),
            exclude: self.exclude.clone(),
            members: self.members.unwrap_or_default(),
            stubs: self.stubs.unwrap_or_default(),
            dependencies: self.dependencies,
            arrows: self.arrows.clone(),
            direction: self.direction.unwrap_or_default(),
            public: self.public,
            overview: self.overview,
            style: look.style(),
        };
        let (arrows, depth) = match () {
            () if !self.implementors.is_empty() => {
                (Arrows::Inheritance, self.depth.unwrap_or(usize::MAX))
            }
            () if !self.holders.is_empty() => (Arrows::Fields, plain.depth),
            () => return plain,
        };
        View {
            arrows: vec![arrows],
            direction: Direction::In,
            stubs: self.stubs.unwrap_or(Stubs::None),
            depth,
            ..plain
        }
    }
}

impl Look {
    fn style(&self) -> Style {
        Style {
            max_members: self.max_members,
            names_only: self.names_only,
            notation: self.notation.unwrap_or_default(),
            fields: self.fields,
            fan: self.fan,
            left_to_right: self.left_to_right,
            frames: self.frames,
            theme: self.theme.unwrap_or_default(),
            title: self.title.clone(),
            key: self.key,
            source_url: self.source_url.clone(),
        }
    }
}

/// Parses a flag's value by the names that the settings in Cargo.toml use.
pub fn one_of<T>(names: &'static [&'static str]) -> impl TypedValueParser<Value = T>
where
    T: DeserializeOwned + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names)
        .try_map(|name| T::deserialize(StringDeserializer::<NameError>::new(name)))
}
