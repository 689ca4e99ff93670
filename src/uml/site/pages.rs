//! Divides the types of a site among its pictures.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::support::printable::printable;
use crate::uml::model::ItemPath;
use crate::uml::text::identifier;
use crate::uml::{Model, Type, View};

/// A module with more types than this takes several pictures, so that each stays readable.
const TYPES_PER_PAGE: usize = 24;
/// When a module is divided, a new picture is also started before one would have more arrows than
/// this.
const ARROWS_PER_PAGE: usize = 36;

pub struct Page<'a> {
    pub module: &'a str,
    pub title: String,
    /// Plain ASCII, so it is safe as a file's name and in a link.
    pub file: String,
    pub types: Vec<&'a Type>,
}

impl Page<'_> {
    pub fn link_to(&self, item: &Type) -> String {
        format!("{}#{}", self.file, identifier(&item.id))
    }

    /// The id of each of its types, and the address of that type's box.
    pub fn links(&self) -> impl Iterator<Item = (&str, String)> {
        let types = self.types.iter();
        types.map(|item| (item.id.as_str(), self.link_to(item)))
    }
}

/// The pages for the `chosen` types. The names of their files are added to `taken`.
pub fn pages<'a>(
    model: &'a Model,
    chosen: &HashSet<&str>,
    taken: &mut HashSet<String>,
) -> Vec<Page<'a>> {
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
    for (module, types) in modules {
        let name = if module.is_empty() {
            model.language().root().to_owned()
        } else {
            printable(module)
        };
        let parts = divide(types, &targets);
        let count = parts.len();
        for (number, mut types) in (1..).zip(parts) {
            types.sort_by_key(|item| &item.id);
            let title = match count {
                1 => name.clone(),
                _ => format!("{name} ({number} of {count})"),
            };
            let file = claim_file_name(&name, taken);
            pages.push(Page {
                module,
                title,
                file,
                types,
            });
        }
    }
    pages
}

/// For each type, those that its arrows point to, each once.
fn arrow_targets(model: &Model) -> HashMap<&str, Vec<&str>> {
    let view = View::default();
    let mut targets: HashMap<&str, Vec<&str>> = HashMap::new();
    for relation in model.relations.iter().filter(|it| view.draws(it)) {
        let known = targets.entry(&relation.from).or_default();
        if known.last() != Some(&relation.to.as_str()) {
            known.push(&relation.to);
        }
    }
    targets
}

/// The first of `a.b.svg`, `a.b-2.svg` and so on that is not `taken`, for the module `a::b`.
pub fn claim_file_name(module: &str, taken: &mut HashSet<String>) -> String {
    let mut stem = ItemPath::parse_any(module)
        .names
        .into_iter()
        .map(identifier)
        .collect::<Vec<_>>()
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

/// Divides a module's types among as many pictures as they need.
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
