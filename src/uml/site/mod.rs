//! A project as a folder of linked pictures, and a page that shows them.
//!
//! A page from `file://` cannot fetch a picture, but it can run a script. So beside each picture
//! there is a script, which passes the picture to the page.

mod catalogue;
mod facts;
mod folder;
mod index;
mod modules;
mod pages;
mod prose;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::Path;

use serde::Serialize;

use super::drawing::{Drawing, Look};
use super::generated::marks;
use super::picture::Picture;
use super::view::Choice;
use super::{Error, Generated, GeneratedFile, Model, Stubs, Style, TypeKind, View, Warning};
use crate::support::parallel;
use crate::support::printable::printable;
use catalogue::Catalogue;
use facts::Details;
use modules::Map;
use pages::Page;

const INDEX: &str = "index.html";

/// What a site is about.
struct Contents<'a> {
    choice: Choice<'a>,
    pages: Vec<Page<'a>>,
    maps: Vec<Map>,
    modules_without_types: BTreeSet<&'a str>,
}

/// Draws one SVG for each module in `view`, and an `index.html` that shows them, for `folder`.
pub fn render_site(model: &Model, view: &View, folder: &Path) -> Result<Generated, Error> {
    model.check()?;
    let model = &*view.prepare(model);
    let choice = Choice::new(view, model)?;
    let mut taken = HashSet::new();
    let pages = pages::pages(model, &choice.chosen, &mut taken);
    let page_view = View {
        // Incoming arrows get no stubs. Half of a crate may point at one type, and so many stubs
        // would make that type's page unreadable.
        stubs: if view.stubs == Stubs::None {
            Stubs::None
        } else {
            Stubs::Outgoing
        },
        style: Style {
            title: None,
            ..view.style.clone()
        },
        ..view.clone()
    };
    let contents = Contents {
        maps: modules::maps(&view.cut(model, &choice), &page_view, &mut taken),
        modules_without_types: modules::without_types(model, view)?,
        choice,
        pages,
    };
    let index = index::write(model, view, &contents)?;

    let Contents { pages, maps, .. } = &contents;
    let painter = Painter {
        catalogue: Catalogue::new(model),
        links: pages.iter().flat_map(Page::links).collect(),
        view: &page_view,
        choice: &contents.choice,
        folder,
    };
    let mut generated = Generated::default();
    generated.warn(pages.is_empty().then_some(Warning::Empty));
    let of_maps = parallel::map(maps, |map| {
        painter.files(&map.file, &map.drawing, &BTreeMap::new())
    });
    for drawn in parallel::map(pages, |page| painter.page(page))
        .into_iter()
        .chain(of_maps)
    {
        generated.append(drawn?);
    }
    generated
        .files
        .push(GeneratedFile::new(folder.join(INDEX), index.into_bytes()));
    folder::take_over(folder, &mut generated);
    Ok(generated)
}

struct Painter<'a> {
    catalogue: Catalogue<'a>,
    /// For each type, the address of its box.
    links: HashMap<&'a str, String>,
    view: &'a View,
    choice: &'a Choice<'a>,
    folder: &'a Path,
}

impl Painter<'_> {
    fn page(&self, page: &Page<'_>) -> Result<Generated, Error> {
        let chosen = page.types.iter().map(|item| item.id.as_str()).collect();
        let choice = Choice::of_just(chosen, self.choice.excluded.clone());
        let part = self
            .view
            .cut(&self.catalogue.around(&choice.chosen), &choice);
        let mut drawing = Drawing::new(&part, self.view);
        for node in drawing.nodes.values_mut() {
            let is_elsewhere =
                |id: &&&str| !choice.chosen.contains(*id) && !choice.excluded.contains(*id);
            let count = self
                .catalogue
                .children_of(&node.id)
                .iter()
                .filter(is_elsewhere)
                .count();
            if node.is_stub {
                node.link = self.links.get(node.id.as_str()).cloned();
            } else if count > 0 {
                let is_trait =
                    matches!(node.look, Look::Type(TypeKind::Trait | TypeKind::Interface));
                let verb = if is_trait {
                    "implemented or extended"
                } else {
                    "extended"
                };
                node.remarks
                    .push(format!("{verb} by {count} outside this picture"));
            }
        }
        let types = page.types.iter();
        let details = types.map(|item| (printable(&item.id), Details::new(item, self.view)));
        self.files(&page.file, &drawing, &details.collect())
    }

    /// The SVG, and the script that passes it to the page with the `details` of its types.
    fn files(
        &self,
        name: &str,
        drawing: &Drawing,
        details: &BTreeMap<String, Details<'_>>,
    ) -> Result<Generated, Error> {
        let picture = Picture::of_any_size(drawing)?;
        let (path, svg) = (self.folder.join(name), picture.to_svg());
        let script = format!(
            "{}\nreceivePicture({}, {}, {});\n",
            marks::SCRIPT,
            json(&name),
            json(&svg),
            json_for_script(details)
        );
        let mut generated = Generated::default();
        generated.warn(picture.missing_glyphs());
        generated.files = vec![
            GeneratedFile::new(path.with_extension("js"), script.into_bytes()),
            GeneratedFile::new(path, svg.into_bytes()),
        ];
        Ok(generated)
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it holds only text and lists")
}

/// `<` is escaped, because a `</script>` in the text would end a script that is inside a page.
fn json_for_script(value: &impl Serialize) -> String {
    json(value).replace('<', "\\u003c")
}
