//! The site's one page, with its tree of modules.

use std::collections::BTreeMap;

use askama::Template;

use super::facts::Facts;
use super::{Contents, json_for_script};
use crate::support::printable::printable;
use crate::uml::generated::marks;
use crate::uml::model::ItemPath;
use crate::uml::picture::colour::{Colour, PALETTE};
use crate::uml::{Error, Language, Model, Theme, Type, View};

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
    /// A module with nothing inside it.
    Empty {
        id: String,
        name: String,
    },
    Type {
        item: &'a Type,
        link: String,
    },
    Close,
}

/// A module of the tree.
#[derive(Default)]
struct Branch<'a> {
    /// How many types it and its submodules have.
    count: usize,
    /// Its own types, by their ids.
    types: BTreeMap<&'a str, Step<'a>>,
    has_submodules: bool,
}

pub fn write(model: &Model, view: &View, contents: &Contents<'_>) -> Result<String, Error> {
    let facts = Facts::new(model, view, contents)?;
    let title = view.style.title.as_deref().or(model.name.as_deref());
    let index = Index {
        title: printable(title.unwrap_or("Class diagrams")),
        group: model.language().module(),
        is_dark: view.style.theme == Theme::Dark,
        pictures: facts.pictures.iter().map(|picture| picture.file).collect(),
        tree: tree(contents, model.language()),
        facts: json_for_script(&facts),
    };
    Ok(index.to_string())
}

fn tree<'a>(contents: &Contents<'a>, language: Language) -> Vec<Step<'a>> {
    // A module's own types come after its submodules, so they wait in `open` until those are
    // written.
    let (mut steps, mut open) = (Vec::new(), Vec::<Vec<Step<'a>>>::new());
    for (names, branch) in branches(contents, language) {
        steps.extend(open.drain(names.len()..).rev().flatten());
        let mut ending: Vec<Step<'a>> = branch.types.into_values().collect();
        if let Some(name) = names.last().copied().map(printable) {
            let (id, count) = (ItemPath { language, names }.to_string(), branch.count);
            if count == 0 && !branch.has_submodules {
                steps.push(Step::Empty { id, name });
            } else {
                steps.push(Step::Open { id, name, count });
                ending.push(Step::Close);
            }
        }
        open.push(ending);
    }
    steps.extend(open.into_iter().rev().flatten());
    steps
}

/// Every module, by the names in its path.
fn branches<'a>(contents: &Contents<'a>, language: Language) -> BTreeMap<Vec<&'a str>, Branch<'a>> {
    let mut branches: BTreeMap<Vec<&str>, Branch<'_>> = BTreeMap::new();
    let with_types = contents.pages.iter().map(|page| (page.module, Some(page)));
    let without = contents.modules_without_types.iter().map(|&id| (id, None));
    for (module, page) in with_types.chain(without) {
        let names = ItemPath::parse(module, language).names;
        for length in 0..=names.len() {
            let branch = branches.entry(names[..length].to_vec()).or_default();
            branch.count += page.map_or(0, |page| page.types.len());
            branch.has_submodules |= length < names.len();
        }
        let Some(page) = page else { continue };
        let own = &mut branches.entry(names).or_default().types;
        for &item in &page.types {
            let link = page.link_to(item);
            own.insert(&item.id, Step::Type { item, link });
        }
    }
    branches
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
