//! A big crate as a folder of linked pictures, one for each module, with an index.

mod catalogue;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use askama::Template;

use super::drawing::Drawing;
use super::generated::marks;
use super::model::ItemPath;
use super::picture::Picture;
use super::printable::printable;
use super::text::identifier;
use super::{Error, Generated, GeneratedFile, Model, Stubs, Type, View, Warning, parallel};
use catalogue::Catalogue;

const INDEX: &str = "index.html";
/// A module with more types than this takes several pictures, so that each stays readable.
const TYPES_PER_PAGE: usize = 24;
/// Each of those pictures ends early once it has this many arrows.
const ARROWS_PER_PAGE: usize = 36;

/// Draws one SVG for each module in `view`, and an `index.html` that searches them, for `folder`.
pub fn render_site(model: &Model, view: &View, folder: &Path) -> Result<Generated, Error> {
    model.check()?;
    let excluded = view.excluded(model)?;
    let pages = pages(model, &view.chosen(model, &excluded)?);
    let links: HashMap<&str, String> = (pages.iter())
        .flat_map(|page| {
            page.types
                .iter()
                .map(|item| (item.id.as_str(), page.link_to(item)))
        })
        .collect();
    // Half a crate can point at one type, and would bury that type's page.
    let stubs = if view.stubs == Stubs::None {
        Stubs::None
    } else {
        Stubs::Outgoing
    };
    let view = View {
        stubs,
        ..view.clone()
    };

    let catalogue = Catalogue::new(model);
    let pictures = parallel::map(&pages, |page| {
        let chosen = page.types.iter().map(|item| item.id.as_str()).collect();
        let part = view.cut(&catalogue.around(&chosen), &chosen, &excluded);
        let mut drawing = Drawing::new(&part, &view);
        for node in drawing.nodes.values_mut().filter(|node| node.is_stub) {
            node.link = links.get(node.id.as_str()).cloned();
        }
        Picture::of_any_size(&drawing).map(|picture| (picture.to_svg(), picture.missing_glyphs()))
    });

    let mut generated = Generated::default();
    generated.warn(pages.is_empty().then_some(Warning::Empty));
    for (page, picture) in pages.iter().zip(pictures) {
        let (svg, warning) = picture?;
        generated.files.push(GeneratedFile::new(
            folder.join(&page.file),
            svg.into_bytes(),
        ));
        generated.warn(warning);
    }
    let index = Index {
        pages: &pages,
        group: model.language().module(),
    }
    .to_string();
    generated
        .files
        .push(GeneratedFile::new(folder.join(INDEX), index.into_bytes()));
    generated.leftovers = leftovers(folder, &pages);
    Ok(generated)
}

/// The pictures that the old index in `folder` links to, and that are not among the `pages` now.
fn leftovers(folder: &Path, pages: &[Page<'_>]) -> Vec<PathBuf> {
    let index = Some(folder.join(INDEX)).filter(|it| marks::is_ours(it));
    let index = index
        .and_then(|it| fs::read_to_string(it).ok())
        .unwrap_or_default();
    let wanted: HashSet<&str> = pages.iter().map(|page| page.file.as_str()).collect();
    let links = index.split("<h2><a href=\"").skip(1);
    links
        .filter_map(|rest| Some(rest.split_once('"')?.0))
        .filter(|name| !wanted.contains(name) && !name.contains(['/', '\\', ':']))
        .map(|name| folder.join(name))
        .filter(|path| marks::is_ours(path))
        .collect()
}

#[derive(Template)]
#[template(path = "index.html")]
struct Index<'a> {
    pages: &'a [Page<'a>],
    /// The word for what a page shows: a module or a package.
    group: &'a str,
}

struct Page<'a> {
    title: String,
    /// Plain ASCII, so it is safe as a file's name and in a link.
    file: String,
    types: Vec<&'a Type>,
}

impl Page<'_> {
    fn link_to(&self, item: &Type) -> String {
        format!("{}#{}", self.file, identifier(&item.id))
    }
}

fn pages<'a>(model: &'a Model, chosen: &HashSet<&str>) -> Vec<Page<'a>> {
    let mut modules: BTreeMap<&str, Vec<&Type>> = BTreeMap::new();
    for item in model
        .types
        .iter()
        .filter(|item| chosen.contains(item.id.as_str()))
    {
        modules.entry(item.module()).or_default().push(item);
    }
    let targets = arrow_targets(model);

    let mut pages = Vec::new();
    let mut taken = HashSet::new();
    for (module, types) in modules {
        let module = if module.is_empty() {
            model.language().root().to_owned()
        } else {
            printable(module)
        };
        let parts = divide(types, &targets);
        let count = parts.len();
        for (number, mut types) in (1..).zip(parts) {
            types.sort_by_key(|item| &item.id);
            let title = match count {
                1 => module.clone(),
                _ => format!("{module} ({number} of {count})"),
            };
            let file = claim_file_name(&module, &mut taken);
            pages.push(Page { title, file, types });
        }
    }
    pages
}

/// For each type, those that its arrows point to, each once.
fn arrow_targets(model: &Model) -> HashMap<&str, Vec<&str>> {
    let view = View::default();
    let mut targets: HashMap<&str, Vec<&str>> = HashMap::new();
    for relation in model.relations.iter().filter(|it| view.draws(it.kind)) {
        let known = targets.entry(&relation.from).or_default();
        if known.last() != Some(&relation.to.as_str()) {
            known.push(&relation.to);
        }
    }
    targets
}

/// The first of `a.b.svg`, `a.b-2.svg` and so on that is not `taken`, for the module `a::b`.
fn claim_file_name(module: &str, taken: &mut HashSet<String>) -> String {
    let mut stem = Vec::from_iter(
        ItemPath::parse_any(module)
            .names
            .into_iter()
            .map(identifier),
    )
    .join(".");
    stem.truncate(200);
    let (mut name, mut number) = (format!("{stem}.svg"), 1);
    // Some file systems ignore case.
    while !taken.insert(name.to_lowercase()) {
        number += 1;
        name = format!("{stem}-{number}.svg");
    }
    name
}

/// Shares a module's types out among as many pictures as they need.
fn divide<'a>(types: Vec<&'a Type>, targets: &HashMap<&str, Vec<&str>>) -> Vec<Vec<&'a Type>> {
    if types.len() <= TYPES_PER_PAGE {
        return vec![types];
    }
    let mut parts: Vec<Vec<&Type>> = Vec::new();
    let mut arrows = 0;
    for item in related_together(&types, targets) {
        let own_arrows = targets.get(item.id.as_str()).map_or(0, Vec::len);
        arrows += own_arrows;
        match parts.last_mut() {
            Some(part) if part.len() < TYPES_PER_PAGE && arrows <= ARROWS_PER_PAGE => {
                part.push(item)
            }
            _ => {
                parts.push(vec![item]);
                arrows = own_arrows;
            }
        }
    }
    parts
}

/// Orders a module's types so that each is followed by those that it points to.
fn related_together<'a>(types: &[&'a Type], targets: &HashMap<&str, Vec<&str>>) -> Vec<&'a Type> {
    let targets_of = |id: &str| targets.get(id).into_iter().flatten().copied();
    let pointed_to: HashSet<&str> = types.iter().flat_map(|item| targets_of(&item.id)).collect();
    let mut left: HashMap<&str, &Type> =
        types.iter().map(|&item| (item.id.as_str(), item)).collect();

    // A stack: the types that nothing points to are on top, and so come first.
    let mut to_visit: Vec<&str> = types.iter().rev().map(|item| item.id.as_str()).collect();
    to_visit.sort_by_key(|id| !pointed_to.contains(id));
    let mut ordered = Vec::new();
    while let Some(id) = to_visit.pop() {
        if let Some(item) = left.remove(id) {
            ordered.push(item);
            to_visit.extend(targets_of(id).rev());
        }
    }
    ordered
}
