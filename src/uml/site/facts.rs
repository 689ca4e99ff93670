//! The facts that the site's script shows and searches.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::Serialize;

use super::pages::Page;
use super::{Contents, prose};
use crate::support::printable::printable;
use crate::uml::model::{last_name, parent_name};
use crate::uml::{Error, Member, MemberKind, Model, RelationKind, Type, TypeKind, View};

/// What the index itself holds.
#[derive(Serialize)]
pub struct Facts<'a> {
    name: Option<&'a str>,
    separator: &'a str,
    group: &'a str,
    types: Vec<TypeFacts<'a>>,
    /// The places in `types` of an arrow's two ends, its kind, and its field.
    arrows: Vec<(usize, usize, RelationKind, Option<&'a str>)>,
    pub pictures: Vec<PictureFacts<'a>>,
    modules_without_types: &'a BTreeSet<&'a str>,
}

#[derive(Serialize)]
struct TypeFacts<'a> {
    id: String,
    name: &'a str,
    module: &'a str,
    kind: &'a str,
    /// `None` for a type that is outside the view.
    picture: Option<&'a str>,
    place: Option<String>,
    url: Option<String>,
    paths: &'a [String],
    aliases: &'a [String],
    /// The names of its members, by their kind.
    members: Vec<(MemberKind, BTreeSet<&'a str>)>,
    parents: Vec<Parent<'a>>,
    dyn_impls: Vec<Parent<'a>>,
    blanket: &'a [String],
    foreign: &'a [String],
}

/// A supertype or a trait with its arguments, and its place in the types if it is the project's own.
type Parent<'a> = (&'a str, Option<usize>);

#[derive(Serialize)]
pub struct PictureFacts<'a> {
    pub file: &'a str,
    module: &'a str,
    /// `None` for an overview.
    title: Option<&'a str>,
}

/// The longer facts about a type, which are loaded with its picture.
#[derive(Serialize)]
pub struct Details<'a> {
    /// In HTML.
    docs: String,
    /// The kind, the name and the signature of each member.
    members: Vec<(MemberKind, &'a str, String)>,
}

impl<'a> Facts<'a> {
    pub fn new(model: &'a Model, view: &View, contents: &'a Contents<'a>) -> Result<Self, Error> {
        let pattern = view.style.source_url.as_deref();
        if pattern.is_some_and(|pattern| !pattern.contains("{file}")) {
            let example = "https://example.com/shop/blob/main/{file}#L{line}";
            return Err(Error::View(format!(
                "the address of the source must have {{file}} in it, as {example} does"
            )));
        }
        let mut page_of: HashMap<&String, &Page<'_>> = HashMap::new();
        for page in &contents.pages {
            page_of.extend(page.types.iter().map(|item| (&item.id, page)));
        }
        let is_known = |item: &&Type| !contents.choice.excluded.contains(item.id.as_str());
        let items: Vec<&Type> = model.types.iter().filter(is_known).collect();
        let places: HashMap<&String, usize> = items.iter().map(|item| &item.id).zip(0..).collect();
        let mut types: Vec<TypeFacts<'_>> = items
            .iter()
            .map(|item| TypeFacts::new(item, page_of.get(&item.id).copied(), view))
            .collect();

        let mut arrows = Vec::new();
        for arrow in &model.relations {
            if let (Some(&from), Some(&to)) = (places.get(&arrow.from), places.get(&arrow.to)) {
                arrows.push((from, to, arrow.kind, arrow.label.as_deref()));
                if arrow.kind.is_inheritance() {
                    types[from].add_parent(items[from], arrow.kind, items[to], to);
                }
            }
        }
        let of_maps = contents.maps.iter().map(|map| PictureFacts {
            file: &map.file,
            module: &map.module,
            title: None,
        });
        let of_pages = contents.pages.iter().map(|page| PictureFacts {
            file: &page.file,
            module: page.module,
            title: Some(&page.title),
        });
        Ok(Self {
            name: model.name.as_deref(),
            separator: model.language().separator(),
            group: model.language().module(),
            types,
            arrows,
            pictures: of_maps.chain(of_pages).collect(),
            modules_without_types: &contents.modules_without_types,
        })
    }
}

impl<'a> TypeFacts<'a> {
    /// The facts of `item`, without those of its parents that are the project's own.
    fn new(item: &'a Type, page: Option<&'a Page<'_>>, view: &View) -> Self {
        let url = |pattern: &str| {
            let (file, line) = (in_url(item.file.as_ref()?), item.line?.to_string());
            Some(pattern.replace("{line}", &line).replace("{file}", &file))
        };
        let mut members = BTreeMap::<_, BTreeSet<_>>::new();
        for member in findable_members(item, view).filter(|_| page.is_some()) {
            members
                .entry(member.kind)
                .or_default()
                .insert(&*member.name);
        }
        let no_place = |text| (text, None);
        Self {
            id: printable(&item.id),
            name: item.name(),
            module: item.module(),
            kind: item.declared_as(),
            picture: page.map(|page| page.file.as_str()),
            place: item.place(),
            url: view.style.source_url.as_deref().and_then(url),
            paths: item.public_paths.as_deref().unwrap_or_default(),
            aliases: &item.aliases,
            members: members.into_iter().collect(),
            parents: library_parents(item).into_iter().map(no_place).collect(),
            dyn_impls: item
                .dyn_impls
                .iter()
                .map(String::as_str)
                .map(no_place)
                .collect(),
            blanket: &item.blanket_impls,
            foreign: &item.foreign_implementors,
        }
    }

    /// Records the arrow of inheritance from `item`, whose facts these are, to `parent` at `place`.
    fn add_parent(&mut self, item: &'a Type, kind: RelationKind, parent: &'a Type, place: usize) {
        let (list, written) = match (item.kind, kind) {
            (TypeKind::Trait, RelationKind::Realization) => (&mut self.dyn_impls, &item.dyn_impls),
            _ => (&mut self.parents, &item.parents),
        };
        let name = last_name(&parent.id);
        // A derive of this trait is in the list already, but with no place.
        if !item.external_traits.iter().any(|other| other == name) {
            list.retain(|&(text, place)| place.is_some() || last_name(parent_name(text)) != name);
        }
        list.extend(
            spellings(name, written)
                .into_iter()
                .map(|text| (text, Some(place))),
        );
    }
}

impl<'a> Details<'a> {
    pub fn new(item: &'a Type, view: &View) -> Self {
        // A saved model has only the first sentence.
        let docs = match &*item.whole_docs.0 {
            "" => item.docs.as_deref().unwrap_or_default(),
            whole => whole,
        };
        let describe = |member: &'a Member| {
            let signature = printable(&member.signature);
            (member.kind, member.name.as_str(), signature)
        };
        Self {
            docs: prose::to_html(docs),
            members: findable_members(item, view).map(describe).collect(),
        }
    }
}

/// The members that the view lists, except for the fields of a tuple, which have only numbers.
fn findable_members<'a>(item: &'a Type, view: &View) -> impl Iterator<Item = &'a Member> {
    let members = item.members.iter().filter(|member| view.lists(member));
    members.filter(|member| !member.name.starts_with(char::is_numeric))
}

/// The libraries' supertypes and traits of `item`, with their arguments.
fn library_parents(item: &Type) -> Vec<&str> {
    let written = item.external_superclass.iter().chain(&item.external_traits);
    let mut names: Vec<&str> = written.map(String::as_str).collect();
    // These also have the traits of `&Foo` and `Box<Foo>`.
    for name in item.external_paths.iter().map(|path| last_name(path)) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    let derives = item.derives.iter().map(String::as_str);
    let spelled = names
        .into_iter()
        .flat_map(|name| spellings(name, &item.parents));
    spelled.chain(derives).collect()
}

/// Each of the `written` parents that is called `name`, such as `From<u8>` and `From<u16>`, or else
/// the bare name.
fn spellings<'a>(name: &'a str, written: &'a [String]) -> Vec<&'a str> {
    let texts = written.iter().map(String::as_str);
    let texts: Vec<&str> = texts.filter(|text| parent_name(text) == name).collect();
    if texts.is_empty() { vec![name] } else { texts }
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
