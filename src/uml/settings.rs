//! The diagrams that `[package.metadata.uml]` lists in a Cargo.toml.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Deserialize;

use super::rust::manifest::{Package, read_toml};
use super::{Error, Format, Generated, GeneratedFile, Members, Reading, Source, Stubs, View};
use super::{parallel, render};

/// Draws the diagrams that a package lists, for its `uml` folder. One that lists none gets one.
///
/// `source` names the package. Each diagram's settings choose the binary and the features.
pub fn render_listed(source: &Source) -> Result<Generated, Error> {
    let plan = Plan::new(source)?;
    let mut generated = Generated::default();
    generated.warn(
        plan.readings
            .iter()
            .flat_map(|reading| reading.warnings.clone()),
    );
    for result in parallel::map(&plan.outputs, |output| plan.render(output)) {
        let Generated { files, warnings } = result?;
        generated.files.extend(files);
        generated.warn(warnings);
    }
    Ok(generated)
}

/// The files that a package wants, and the source that they are drawn from.
pub struct Plan {
    pub readings: Vec<Reading>,
    pub outputs: Vec<Output>,
}

pub struct Output {
    pub path: PathBuf,
    pub format: Format,
    pub view: View,
    /// A place in [`Plan::readings`].
    pub reading: usize,
}

impl Plan {
    pub fn new(base: &Source) -> Result<Self, Error> {
        let package = Package::find(&base.path, base.package.as_deref())?;
        let manifest: Manifest = read_toml(&package.manifest_path)?;
        let mut diagrams = manifest.package.metadata.uml;
        if diagrams.is_empty() {
            diagrams.insert(package.name.clone(), Settings::default());
        }

        let mut sources: Vec<Source> = Vec::new();
        let mut outputs = Vec::new();
        for (name, settings) in diagrams {
            if !is_safe_name(&name) {
                let message = format!(
                    "{name:?} cannot name a diagram; use letters, digits, - and _, with / for a folder"
                );
                return Err(Error::input(&package.manifest_path, message));
            }
            let source = settings.source(base);
            let reading = sources
                .iter()
                .position(|known| *known == source)
                .unwrap_or(sources.len());
            if reading == sources.len() {
                sources.push(source);
            }
            let stem = package.folder().join("uml").join(name);
            outputs.extend(settings.formats.iter().map(|&format| Output {
                path: stem.with_extension(format.extension()),
                format,
                view: settings.view(),
                reading,
            }));
        }
        let readings = sources.iter().map(Source::read).collect::<Result<_, _>>()?;
        Ok(Self { readings, outputs })
    }

    pub fn render(&self, output: &Output) -> Result<Generated, Error> {
        let rendering = render(
            &self.readings[output.reading].model,
            &output.view,
            output.format,
        )
        .map_err(|error| Error::input(&output.path, error.to_string()))?;
        Ok(Generated {
            files: vec![GeneratedFile::new(&output.path, rendering.bytes)],
            warnings: rendering.warnings,
        })
    }
}

/// Whether a file of this name stays inside the `uml` folder.
fn is_safe_name(name: &str) -> bool {
    let is_safe = |c: char| c.is_alphanumeric() || "-_".contains(c);
    name.split('/')
        .all(|part| !part.is_empty() && part.chars().all(is_safe))
}

#[derive(Deserialize)]
struct Manifest {
    package: PackageTable,
}

#[derive(Deserialize)]
struct PackageTable {
    #[serde(default)]
    metadata: Metadata,
}

#[derive(Default, Deserialize)]
struct Metadata {
    #[serde(default)]
    uml: BTreeMap<String, Settings>,
}

/// One `[package.metadata.uml.NAME]`. Its keys are the flags of `penguin uml`.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[serde(expecting = "a table such as [package.metadata.uml.NAME]")]
struct Settings {
    formats: Vec<Format>,
    module: Names,
    focus: Names,
    depth: usize,
    exclude: Names,
    members: Members,
    stubs: Stubs,
    dependencies: bool,
    bin: Option<String>,
    features: Names,
    all_features: bool,
    no_default_features: bool,
    cfg: Names,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a name in quotes, or a list of them")]
enum Names {
    One(String),
    Many(Vec<String>),
}

impl Default for Settings {
    fn default() -> Self {
        let view = View::default();
        Self {
            formats: vec![Format::Puml, Format::Svg, Format::Png],
            module: Names::Many(view.modules),
            focus: Names::Many(view.focus),
            depth: view.depth,
            exclude: Names::Many(view.exclude),
            members: view.members,
            stubs: view.stubs,
            dependencies: view.dependencies,
            bin: None,
            features: Names::Many(Vec::new()),
            all_features: false,
            no_default_features: false,
            cfg: Names::Many(Vec::new()),
        }
    }
}

impl Settings {
    fn source(&self, base: &Source) -> Source {
        Source {
            bin: self.bin.clone(),
            features: self.features.to_vec(),
            all_features: self.all_features,
            no_default_features: self.no_default_features,
            cfg: self.cfg.to_vec(),
            ..base.clone()
        }
    }

    fn view(&self) -> View {
        View {
            modules: self.module.to_vec(),
            focus: self.focus.to_vec(),
            depth: self.depth,
            exclude: self.exclude.to_vec(),
            members: self.members,
            stubs: self.stubs,
            dependencies: self.dependencies,
        }
    }
}

impl Names {
    fn to_vec(&self) -> Vec<String> {
        match self {
            Self::One(name) => vec![name.clone()],
            Self::Many(names) => names.clone(),
        }
    }
}
