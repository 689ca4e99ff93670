//! Drawing the diagrams that a project lists, for its `uml` folder.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::generated::{marks, record};
use super::rust::manifest::Package;
use super::settings::{self, Listing, Settings};
use super::{Error, Format, Generated, GeneratedFile, Reading, Source, View, Warning};
use super::{parallel, render, rust};

/// Draws the diagrams that a package lists, for its `uml` folder. One that lists none gets one.
///
/// `source` names the package. At the root of a workspace, it means every member that keeps
/// diagrams too. Each diagram's settings choose the binary and the features.
pub fn render_listed(source: &Source) -> Result<Generated, Error> {
    let mut generated = Generated::default();
    for package in packages_with_diagrams(source)? {
        generated.append(Plan::of_package(source, &package)?.render_all()?);
    }
    Ok(generated)
}

/// Like [`render_listed`], for a project that is no crate. `read` is the reader of its language.
///
/// The diagrams are listed in `uml/diagrams.toml`. Without any, there is one called `classes`.
pub fn render_listed_with(
    source: &Source,
    read: impl Fn(&Source) -> Result<Reading, Error>,
) -> Result<Generated, Error> {
    if !source.path.is_dir() {
        let message = "listed diagrams belong to a project's folder; name one, or use -o";
        return Err(Error::input(&source.path, message));
    }
    let root = source.path.strip_prefix(".").unwrap_or(&source.path);
    let mut listing = settings::of_folder(root)?;
    if listing.is_empty() {
        listing.insert("classes".to_owned(), Settings::default());
    }
    Plan::new(root, &listing, source, read)?.render_all()
}

/// The name and the view of each diagram that the package in `folder` lists.
#[cfg(feature = "cli")]
pub(crate) fn listed_views(folder: &Path) -> Result<Vec<(String, View)>, Error> {
    let listing = Package::at(folder)?
        .as_ref()
        .map(settings::of_package)
        .transpose()?;
    let diagrams = listing.into_iter().flatten();
    Ok(diagrams.map(|(name, it)| (name, it.view())).collect())
}

fn packages_with_diagrams(source: &Source) -> Result<Vec<Package>, Error> {
    let mut packages = Vec::new();
    if source.package.is_none() {
        let here = Package::at(&source.path)?;
        for member in Package::all_at(&source.path)? {
            let is_here = here.as_ref().is_some_and(|it| it.name() == member.name());
            if is_here || keeps_diagrams(&member)? {
                packages.push(member);
            }
        }
        if packages.is_empty() {
            packages = Package::all_at(&source.path)?;
        }
    }
    if packages.is_empty() {
        packages.push(Package::find(
            &source.path,
            source.package.as_deref(),
            None,
        )?);
    }
    Ok(packages)
}

/// Whether a package lists diagrams, or has had some drawn without a list.
fn keeps_diagrams(package: &Package) -> Result<bool, Error> {
    let folder = package.folder().join("uml");
    let unlisted = folder.join(package.name()).with_extension("puml");
    Ok(!settings::of_package(package)?.is_empty()
        || record::path_in(&folder).exists()
        || marks::is_ours(&unlisted))
}

/// The files that a project wants, and the source that they are drawn from.
pub struct Plan {
    /// The project's `uml` folder.
    folder: PathBuf,
    pub parts: Vec<Part>,
}

/// One way of reading the source, with all that is drawn from it.
pub struct Part {
    pub reading: Reading,
    pub outputs: Vec<Output>,
}

pub struct Output {
    /// Relative to the `uml` folder, with `/`.
    name: String,
    pub path: PathBuf,
    pub format: Format,
    pub view: View,
}

impl Plan {
    pub fn of_package(base: &Source, package: &Package) -> Result<Self, Error> {
        let mut listing = settings::of_package(package)?;
        if listing.is_empty() {
            listing.insert(package.name().to_owned(), Settings::default());
        }
        let read = |source: &Source| rust::read_package(source, package);
        Self::new(package.folder(), &listing, base, read)
    }

    fn new(
        root: &Path,
        listing: &Listing,
        base: &Source,
        read: impl Fn(&Source) -> Result<Reading, Error>,
    ) -> Result<Self, Error> {
        let folder = root.join("uml");
        let mut wanted: Vec<(Source, Vec<Output>)> = Vec::new();
        for (stem, settings) in listing {
            let outputs = settings.formats.iter().map(|&format| {
                let name = format!("{stem}.{}", format.extension());
                let (path, view) = (folder.join(&name), settings.view());
                Output {
                    name,
                    path,
                    format,
                    view,
                }
            });
            let source = settings.source(base);
            match wanted.iter_mut().find(|(known, _)| *known == source) {
                Some((_, known)) => known.extend(outputs),
                None => wanted.push((source, outputs.collect())),
            }
        }
        let part = |(source, outputs)| {
            Ok(Part {
                reading: read(&source)?,
                outputs,
            })
        };
        let parts = wanted.into_iter().map(part).collect::<Result<_, Error>>()?;
        Ok(Self { folder, parts })
    }

    /// Each output, with the reading that it is drawn from.
    pub fn outputs(&self) -> Vec<(&Output, &Reading)> {
        self.parts.iter().flat_map(Part::each_output).collect()
    }

    /// What has to be done about the files that are no longer listed.
    pub fn tidy(&self) -> Generated {
        let names = self.outputs().into_iter().map(|(it, _)| it.name.clone());
        record::tidy(&self.folder, &BTreeSet::from_iter(names))
    }

    fn render_all(&self) -> Result<Generated, Error> {
        let mut generated = self.tidy();
        generated.warn(self.parts.iter().flat_map(|it| it.reading.warnings.clone()));
        for drawn in parallel::map(&self.outputs(), |(output, reading)| output.render(reading)) {
            generated.append(drawn?);
        }
        Ok(generated)
    }
}

impl Part {
    fn each_output(&self) -> impl Iterator<Item = (&Output, &Reading)> {
        self.outputs.iter().map(|output| (output, &self.reading))
    }
}

impl Output {
    pub fn render(&self, reading: &Reading) -> Result<Generated, Error> {
        let rendering = render(&reading.model, &self.view, self.format)
            .map_err(|error| Error::input(&self.path, error.to_string()))?;
        let mut generated = Generated::default();
        if !(self.format.is_picture() && rendering.warnings.contains(&Warning::Empty)) {
            generated
                .files
                .push(GeneratedFile::new(&self.path, rendering.bytes));
        } else if marks::is_ours(&self.path) {
            generated.leftovers.push(self.path.clone());
        }
        generated.warn(rendering.warnings);
        Ok(generated)
    }
}
