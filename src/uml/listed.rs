//! Drawing the diagrams that a project lists, for its `uml` folder.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::generated::{block, marks, record};
use super::rust::manifest::{Package, Selection};
use super::settings::{self, Listing, Settings};
use super::{Error, Format, Generated, GeneratedFile, Reading, Rendering, Source, View, Warning};
use super::{render, rust};
use crate::support::files::folder_of;
use crate::support::parallel;

/// Draws the diagrams that a package lists, for its `uml` folder. A package that lists no diagrams
/// gets one diagram of all its types.
///
/// `source` names the package. If it names the root of a workspace, every member that keeps
/// diagrams is drawn too. Each diagram's settings choose the binary and the features.
pub fn render_listed(source: &Source) -> Result<Generated, Error> {
    let mut generated = Generated::default();
    let of_workspace = Plan::of_virtual_workspace(source)?;
    let packages = packages_with_diagrams(source, of_workspace.is_none())?;
    if let Some(plan) = of_workspace {
        generated.append(plan.render_all()?);
    }
    for package in packages {
        generated.append(Plan::of_package(source, &package)?.render_all()?);
    }
    Ok(generated)
}

/// Like [`render_listed`], for a project that is not a crate. `read` is the reader of its language.
///
/// The diagrams are listed in `uml/diagrams.toml`. If none is listed, one called `classes` is
/// drawn.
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
        .map(|it| settings::of_manifest(&it.manifest_path))
        .transpose()?;
    let diagrams = listing.into_iter().flatten();
    Ok(diagrams.map(|(name, it)| (name, it.view())).collect())
}

/// The packages to draw. If no package keeps diagrams and `needs_one` is set, all are returned.
fn packages_with_diagrams(source: &Source, needs_one: bool) -> Result<Vec<Package>, Error> {
    let mut packages = Vec::new();
    if source.package.is_none() {
        let here = Package::at(&source.path)?;
        for member in Package::all_at(&source.path)? {
            let is_here = here.as_ref().is_some_and(|it| it.name() == member.name());
            if is_here || keeps_diagrams(&member)? {
                packages.push(member);
            }
        }
        if packages.is_empty() && needs_one {
            packages = Package::all_at(&source.path)?;
        }
    }
    if packages.is_empty() && needs_one {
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
    Ok(!settings::of_manifest(&package.manifest_path)?.is_empty()
        || record::path_in(&folder).exists()
        || marks::is_ours(&unlisted))
}

/// The files that a project wants, and the source that they are drawn from.
pub struct Plan {
    /// The project's `uml` folder.
    folder: PathBuf,
    pub parts: Vec<Part>,
}

/// The source as it was read with one set of options, and the diagrams that are drawn from it.
pub struct Part {
    pub reading: Reading,
    pub outputs: Vec<Output>,
    blocks: Vec<Block>,
}

/// A diagram inside a Markdown file.
struct Block {
    name: String,
    file: PathBuf,
    view: View,
}

pub struct Output {
    /// Relative to the `uml` folder, with `/`.
    name: String,
    pub path: PathBuf,
    pub format: Format,
    pub view: View,
    /// Whether the file is known to be ours without a mark.
    needs_no_mark: bool,
}

impl Plan {
    pub fn of_package(base: &Source, package: &Package) -> Result<Self, Error> {
        let mut listing = settings::of_manifest(&package.manifest_path)?;
        if listing.is_empty() {
            listing.insert(package.name().to_owned(), Settings::default());
        }
        Self::of_listing(base, package, &listing)
    }

    /// The plan for one diagram of a package.
    pub fn of_one_diagram(base: &Source, package: &Package, name: &str) -> Result<Self, Error> {
        let mut listing = settings::of_manifest(&package.manifest_path)?;
        listing.retain(|listed, _| listed == name);

        Self::of_listing(base, package, &listing)
    }

    fn of_listing(base: &Source, package: &Package, listing: &Listing) -> Result<Self, Error> {
        let base = Source {
            path: package.manifest_path.clone(),
            ..base.clone()
        };
        let read = |source: &Source| {
            let is_alone = !source.workspace
                && source.packages.is_empty()
                && !(source.lib && source.bin.is_some());
            if is_alone {
                return rust::read(source, &Selection::alone(source, package)?);
            }
            let is_about_others = source.workspace || !source.packages.is_empty();
            let package = (!is_about_others).then(|| package.name().to_owned());
            Source {
                package,
                ..source.clone()
            }
            .read()
        };
        Self::new(package.folder(), listing, &base, read)
    }

    /// The plan for a workspace whose root is not a package, if the root has diagrams of its own.
    fn of_virtual_workspace(base: &Source) -> Result<Option<Self>, Error> {
        if base.package.is_some() || Package::at(&base.path)?.is_some() {
            return Ok(None);
        }
        let manifest = if base.path.is_dir() {
            base.path.join("Cargo.toml")
        } else {
            base.path.clone()
        };
        let (listing, root) = (settings::of_manifest(&manifest)?, folder_of(&manifest));
        let has_any = !listing.is_empty() || record::path_in(&root.join("uml")).exists();
        has_any
            .then(|| Self::new(root, &listing, base, Source::read))
            .transpose()
    }

    fn new(
        root: &Path,
        listing: &Listing,
        base: &Source,
        read: impl Fn(&Source) -> Result<Reading, Error>,
    ) -> Result<Self, Error> {
        let folder = root.join("uml");
        let unmarked = record::unmarked_files(&folder);
        let (mut sources, mut parts) = (Vec::new(), Vec::new());
        for (stem, settings) in listing {
            let source = settings.source(base);
            let known = sources.iter().position(|it| *it == source);
            if known.is_none() {
                let (outputs, blocks) = Default::default();
                parts.push(Part {
                    reading: read(&source)?,
                    outputs,
                    blocks,
                });
                sources.push(source);
            }
            let part: &mut Part = &mut parts[known.unwrap_or(sources.len() - 1)];
            part.outputs
                .extend(settings.formats().iter().map(|&format| {
                    let name = format!("{stem}.{}", format.extension());
                    let (path, view) = (folder.join(&name), settings.view());
                    Output {
                        needs_no_mark: unmarked.contains(&path),
                        name,
                        path,
                        format,
                        view,
                    }
                }));
            part.blocks
                .extend(settings.markdown.iter().map(|file| Block {
                    name: stem.clone(),
                    file: root.join(file),
                    view: settings.view(),
                }));
        }
        Ok(Self { folder, parts })
    }

    /// Each output, with the reading that it is drawn from.
    pub fn outputs(&self) -> Vec<(&Output, &Reading)> {
        self.parts.iter().flat_map(Part::each_output).collect()
    }

    /// What has to be done about the files that are no longer listed.
    pub fn tidy(&self) -> Generated {
        let names = self.outputs().into_iter().map(|(it, _)| it.name.clone());
        record::tidy(&self.folder, &names.into_iter().collect::<BTreeSet<_>>())
    }

    /// The Markdown files, with their marked blocks as they should be.
    pub fn fill_in_blocks(&self) -> Result<Generated, Error> {
        let (mut generated, mut by_file) = (Generated::default(), BTreeMap::<_, Vec<_>>::new());
        for Part {
            reading, blocks, ..
        } in &self.parts
        {
            for Block { name, file, view } in blocks {
                let drawn = render_for(file, reading, view, Format::Mermaid)?;
                generated.warn(drawn.warnings);
                let text = String::from_utf8_lossy(&drawn.bytes).into_owned();
                by_file.entry(file).or_default().push((name.as_str(), text));
            }
        }
        for (file, diagrams) in by_file {
            generated.files.push(block::fill_in(file, &diagrams)?);
        }
        Ok(generated)
    }

    fn render_all(&self) -> Result<Generated, Error> {
        let mut generated = self.tidy();
        generated.warn(self.parts.iter().flat_map(|it| it.reading.warnings.clone()));
        generated.append(self.fill_in_blocks()?);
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
        let rendering = render_for(&self.path, reading, &self.view, self.format)?;
        let mut generated = Generated::default();
        if !(self.format.is_picture() && rendering.warnings.contains(&Warning::Empty)) {
            generated.files.push(GeneratedFile {
                needs_no_mark: self.needs_no_mark,
                ..GeneratedFile::new(&self.path, rendering.bytes)
            });
        } else if self.needs_no_mark || marks::is_ours(&self.path) {
            generated.leftovers.push(self.path.clone());
        }
        generated.warn(rendering.warnings);
        Ok(generated)
    }
}

/// Draws a diagram for `file`. That file will be committed, so a JSON model leaves out the places
/// and the docs of types, which change with almost every edit.
fn render_for(
    file: &Path,
    reading: &Reading,
    view: &View,
    format: Format,
) -> Result<Rendering, Error> {
    let mut model = Cow::Borrowed(&reading.model);
    if format == Format::Json {
        model.to_mut().forget_places();
    }
    render(&model, view, format).map_err(|error| Error::input(file, error.to_string()))
}
