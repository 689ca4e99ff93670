//! The diagrams that a project lists, in `uml/diagrams.toml` or in the metadata of Cargo.toml.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use serde::Deserialize;

use super::generated::record::is_safe_name;
use super::input::read_toml;
use super::{
    Arrows, Direction, Error, Fields, Format, Members, Notation, Source, Stubs, Style, Theme, View,
};
use crate::support::files::folder_of;

/// Each diagram's settings, by its name.
pub type Listing = BTreeMap<String, Settings>;

/// The file that lists the diagrams of the project in `root`, whatever its language.
pub fn file_in(root: &Path) -> PathBuf {
    root.join("uml").join("diagrams.toml")
}

/// The diagrams that the Cargo.toml at `path` lists, and those in the `uml` folder beside it.
pub fn of_manifest(path: &Path) -> Result<Listing, Error> {
    let Manifest { package, workspace } = read_toml(path)?;
    let is_virtual = package.is_none();
    let [of_package, of_workspace] =
        [package, workspace].map(|it| it.unwrap_or_default().metadata.uml);
    let folder = folder_of(path);

    let mut listing = Listing::new();
    for (more, place, is_of_workspace) in [
        (checked(of_package, path)?, path.to_owned(), false),
        (checked(of_workspace, path)?, path.to_owned(), true),
        (of_folder(folder)?, file_in(folder), is_virtual),
    ] {
        for (name, mut settings) in more {
            settings.workspace |= is_of_workspace && settings.package.to_vec().is_empty();
            if listing.insert(name.clone(), settings).is_some() {
                let message =
                    format!("the diagram {name:?} is listed in Cargo.toml too; keep one of them");
                return Err(Error::input(place, message));
            }
        }
    }
    Ok(listing)
}

pub fn of_folder(root: &Path) -> Result<Listing, Error> {
    let path = file_in(root);
    if !path.exists() {
        return Ok(Listing::new());
    }
    checked(read_toml(&path)?, &path)
}

fn checked(listing: Listing, path: &Path) -> Result<Listing, Error> {
    if let Some(name) = listing.keys().find(|name| !is_safe_name(name)) {
        let message = format!(
            "{name:?} cannot name a diagram; use letters, digits, - and _, with / for a folder"
        );
        return Err(Error::input(path, message));
    }
    for (name, settings) in &listing {
        let is_outside = |file: &&PathBuf| {
            !file
                .components()
                .all(|it| matches!(it, Component::Normal(_) | Component::CurDir))
        };
        let message = if settings.formats().contains(&Format::List) {
            format!("{name:?} cannot be kept as a list; choose puml, mermaid, json, svg or png")
        } else if let Some(file) = settings.markdown.iter().find(is_outside) {
            format!(
                "{} is not inside the project; write it as README.md or docs/design.md",
                file.display()
            )
        } else {
            continue;
        };
        return Err(Error::input(path, message));
    }
    Ok(listing)
}

#[derive(Deserialize)]
struct Manifest {
    #[serde(alias = "project")]
    package: Option<Table>,
    workspace: Option<Table>,
}

#[derive(Default, Deserialize)]
struct Table {
    #[serde(default)]
    metadata: Metadata,
}

#[derive(Default, Deserialize)]
struct Metadata {
    #[serde(default)]
    uml: Listing,
}

/// One diagram's table. Its keys are the flags of `penguin uml`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[serde(expecting = "a table such as [NAME], or [package.metadata.uml.NAME] in Cargo.toml")]
pub struct Settings {
    formats: Option<Vec<Format>>,
    /// A Markdown file that has a marked block for it.
    pub markdown: Option<PathBuf>,

    workspace: bool,
    package: OneOrMany<String>,
    lib: bool,
    bin: Option<String>,
    features: OneOrMany<String>,
    all_features: bool,
    no_default_features: bool,
    cfg: OneOrMany<String>,
    target: Option<String>,
    tests: bool,
    encoding: Option<String>,

    module: OneOrMany<String>,
    focus: OneOrMany<String>,
    depth: Option<usize>,
    exclude: OneOrMany<String>,
    members: Members,
    stubs: Stubs,
    dependencies: bool,
    arrows: OneOrMany<Arrows>,
    direction: Direction,
    public: bool,
    overview: bool,

    max_members: Option<usize>,
    names_only: bool,
    notation: Notation,
    fields: Option<Fields>,
    fan: Option<usize>,
    left_to_right: bool,
    frames: bool,
    theme: Theme,
    title: Option<String>,
    key: bool,
}

#[derive(Default, Deserialize)]
#[serde(untagged, expecting = "expected a name in quotes, or a list of them")]
enum OneOrMany<T> {
    One(T),
    Many(Vec<T>),
    #[default]
    #[serde(skip)]
    None,
}

impl Settings {
    /// The formats of the diagram's own files. A diagram for a Markdown file has no files of its
    /// own, unless it sets `formats`.
    pub fn formats(&self) -> &[Format] {
        match (&self.formats, &self.markdown) {
            (Some(formats), _) => formats,
            (None, Some(_)) => &[],
            (None, None) => &Format::DEFAULTS,
        }
    }

    pub fn source(&self, base: &Source) -> Source {
        Source {
            workspace: self.workspace,
            package: None,
            packages: self.package.to_vec(),
            lib: self.lib,
            bin: self.bin.clone(),
            features: self.features.to_vec(),
            all_features: self.all_features,
            no_default_features: self.no_default_features,
            cfg: self.cfg.to_vec(),
            target: self.target.clone(),
            tests: self.tests,
            encoding: self.encoding.clone(),
            ..base.clone()
        }
    }

    pub fn view(&self) -> View {
        View {
            modules: self.module.to_vec(),
            focus: self.focus.to_vec(),
            depth: self.depth.unwrap_or(View::default().depth),
            exclude: self.exclude.to_vec(),
            members: self.members,
            stubs: self.stubs,
            dependencies: self.dependencies,
            arrows: self.arrows.to_vec(),
            direction: self.direction,
            public: self.public,
            overview: self.overview,
            style: Style {
                max_members: self.max_members,
                names_only: self.names_only,
                notation: self.notation,
                fields: self.fields,
                fan: self.fan,
                left_to_right: self.left_to_right,
                frames: self.frames,
                theme: self.theme,
                title: self.title.clone(),
                key: self.key,
                source_url: None,
            },
        }
    }
}

impl<T: Clone> OneOrMany<T> {
    fn to_vec(&self) -> Vec<T> {
        match self {
            Self::One(only) => vec![only.clone()],
            Self::Many(all) => all.clone(),
            Self::None => Vec::new(),
        }
    }
}
