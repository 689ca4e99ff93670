//! The site's one page: its tree of modules, and the facts that its script shows.

use std::collections::{BTreeMap, HashMap};

use askama::Template;
use serde::Serialize;

use super::pages::Page;
use super::{Map, json};
use crate::uml::generated::marks;
use crate::uml::model::ItemPath;
use crate::uml::picture::colour::{Colour, PALETTE};
use crate::uml::printable::printable;
use crate::uml::view::Choice;
use crate::uml::{Error, Model, RelationKind, Theme, Type, View};

#[derive(Template)]
#[template(path = "site/index.html")]
struct Index<'a> {
    title: String,
    /// The word for a group of types: a module or a package.
    group: &'a str,
    is_dark: bool,
    pictures: Vec<&'a str>,
    tree: Vec<Step<'a>>,
    facts: String,
}

/// One step in writing the tree of modules as HTML.
enum Step<'a> {
    Open {
        id: String,
        name: String,
        count: usize,
    },
    Type {
        item: &'a Type,
        link: String,
    },
    Close,
}

#[derive(Serialize)]
struct Facts<'a> {
    name: Option<&'a str>,
    separator: &'a str,
    group: &'a str,
    /// What an overview calls the module that has no name.
    root: &'a str,
    types: Vec<TypeFacts<'a>>,
    /// The places in `types` of an arrow's two ends, its kind, and its field.
    arrows: Vec<(usize, usize, RelationKind, Option<&'a str>)>,
    pictures: Vec<PictureFacts<'a>>,
}

#[derive(Serialize)]
struct TypeFacts<'a> {
    id: String,
    name: &'a str,
    module: &'a str,
    kind: &'a str,
    /// `None` for a type that is outside the view.
    picture: Option<&'a str>,
    docs: Option<&'a str>,
    place: Option<String>,
    url: Option<String>,
    paths: &'a [String],
    aliases: &'a [String],
    /// Its parents in libraries.
    parents: Vec<&'a String>,
    blanket: &'a [String],
    foreign: &'a [String],
}

#[derive(Serialize)]
struct PictureFacts<'a> {
    file: &'a str,
    module: &'a str,
    /// `None` for an overview.
    title: Option<&'a str>,
}

pub fn write(
    model: &Model,
    view: &View,
    choice: &Choice<'_>,
    pages: &[Page<'_>],
    maps: &[Map],
) -> Result<String, Error> {
    let pattern = view.style.source_url.as_deref();
    if pattern.is_some_and(|it| !it.contains("{file}")) {
        let example = "https://example.com/shop/blob/main/{file}#L{line}";
        return Err(Error::View(format!(
            "the address of the source must have {{file}} in it, as {example} does"
        )));
    }
    let page_of: HashMap<&String, &Page<'_>> = pages
        .iter()
        .flat_map(|page| page.types.iter().map(move |it| (&it.id, page)))
        .collect();
    let types = Vec::from_iter(
        model
            .types
            .iter()
            .filter(|it| !choice.excluded.contains(it.id.as_str())),
    );
    let places: HashMap<&String, usize> = types.iter().map(|it| &it.id).zip(0..).collect();
    let arrows = model.relations.iter().filter_map(|it| {
        Some((
            *places.get(&it.from)?,
            *places.get(&it.to)?,
            it.kind,
            it.label.as_deref(),
        ))
    });
    let of_maps = maps.iter().map(|it| PictureFacts {
        file: &it.file,
        module: &it.module,
        title: None,
    });
    let of_pages = pages.iter().map(|it| PictureFacts {
        file: &it.file,
        module: it.module,
        title: Some(&it.title),
    });

    let language = model.language();
    let facts = Facts {
        name: model.name.as_deref(),
        separator: language.separator(),
        group: language.module(),
        root: language.root(),
        types: types
            .iter()
            .map(|it| TypeFacts::of(it, page_of.get(&it.id).copied(), pattern))
            .collect(),
        arrows: arrows.collect(),
        pictures: of_maps.chain(of_pages).collect(),
    };
    let index = Index {
        title: printable(
            view.style
                .title
                .as_deref()
                .or(facts.name)
                .unwrap_or("Class diagrams"),
        ),
        group: facts.group,
        is_dark: view.style.theme == Theme::Dark,
        pictures: facts.pictures.iter().map(|it| it.file).collect(),
        tree: tree(pages),
        // `<` is escaped, because a `</script>` in the text would end the script.
        facts: json(&facts).replace('<', "\\u003c"),
    };
    Ok(index.to_string())
}

impl<'a> TypeFacts<'a> {
    fn of(item: &'a Type, page: Option<&'a Page<'_>>, pattern: Option<&str>) -> Self {
        let url = |pattern: &str| {
            let line = item.line?.to_string();
            Some(
                pattern
                    .replace("{line}", &line)
                    .replace("{file}", &in_url(item.file.as_ref()?)),
            )
        };
        let parents = item.external_superclass.iter().chain(&item.external_traits);
        Self {
            id: printable(&item.id),
            name: item.name(),
            module: item.module(),
            kind: item.declared_as(),
            picture: page.map(|it| it.file.as_str()),
            docs: item.docs.as_deref(),
            place: item.place(),
            url: pattern.and_then(url),
            paths: item.public_paths.as_deref().unwrap_or_default(),
            aliases: &item.aliases,
            parents: parents.chain(&item.derives).collect(),
            blanket: &item.blanket_impls,
            foreign: &item.foreign_implementors,
        }
    }
}

fn tree<'a>(pages: &[Page<'a>]) -> Vec<Step<'a>> {
    let mut modules: BTreeMap<Vec<&str>, (usize, BTreeMap<&String, Step<'a>>)> = BTreeMap::new();
    let language = pages
        .first()
        .map(|it| it.types[0].language())
        .unwrap_or_default();
    for page in pages {
        let names = ItemPath::parse(page.module, language).names;
        for length in 0..=names.len() {
            modules.entry(names[..length].to_vec()).or_default().0 += page.types.len();
        }
        let step = |&item: &&'a Type| {
            (
                &item.id,
                Step::Type {
                    item,
                    link: page.link_to(item),
                },
            )
        };
        modules
            .entry(names)
            .or_default()
            .1
            .extend(page.types.iter().map(step));
    }

    // A module's own types come after its submodules, so they wait in `open` until those are
    // written.
    let (mut steps, mut open) = (Vec::new(), Vec::<Vec<Step<'a>>>::new());
    for (names, (count, types)) in modules {
        steps.extend(open.drain(names.len()..).rev().flatten());
        let mut ending = Vec::from_iter(types.into_values());
        if let Some(name) = names.last().map(|it| printable(it)) {
            steps.push(Step::Open {
                id: ItemPath { language, names }.to_string(),
                name,
                count,
            });
            ending.push(Step::Close);
        }
        open.push(ending);
    }
    steps.extend(open.into_iter().rev().flatten());
    steps
}

/// The CSS rules that replace each colour of a picture in the dark theme.
fn colour_rules() -> String {
    let rule = |&(colour, ..): &(Colour, _, _)| {
        let (light, dark) = (colour.rgb(Theme::Light), colour.rgb(Theme::Dark));
        let both = format!("light-dark({light}, {dark})");
        format!(
            "#sheet [fill=\"{light}\"] {{ fill: {both} }} #sheet [style*=\"{light}\"] {{ stroke: {both} !important }}\n"
        )
    };
    PALETTE.iter().map(rule).collect()
}

fn in_url(path: &str) -> String {
    let spell = |byte: u8| match byte {
        _ if byte.is_ascii_alphanumeric() || b"/._-".contains(&byte) => {
            char::from(byte).to_string()
        }
        _ => format!("%{byte:02X}"),
    };
    path.bytes().map(spell).collect()
}
