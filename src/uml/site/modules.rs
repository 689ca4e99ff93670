//! The modules of a site, and their overviews.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::pages::claim_file_name;
use crate::uml::drawing::Drawing;
use crate::uml::model::ItemPath;
use crate::uml::overview::Overview;
use crate::uml::view::Choice;
use crate::uml::{Error, Language, Model, Type, TypeKind, View};

/// The overview of the whole project, or of one of its crates or modules.
pub struct Map {
    pub module: String,
    pub file: String,
    pub drawing: Drawing,
}

/// An overview of each module of `part` that has submodules, unless it would be a single box.
pub fn maps(part: &Model, view: &View, taken: &mut HashSet<String>) -> Vec<Map> {
    let language = part.language();
    let mut contents: BTreeMap<String, Vec<&Type>> = BTreeMap::new();
    for item in part.types.iter().filter(|item| !item.stub) {
        let path = ItemPath::parse(item.module(), language);
        for length in 0..=path.names.len() {
            let module = path.start(length).to_string();
            contents.entry(module).or_default().push(item);
        }
    }

    let mut maps = Vec::new();
    for (module, types) in contents {
        if types.iter().any(|item| item.module() != types[0].module()) {
            let mut path = ItemPath::parse(&module, language);
            path.names.push("overview");
            maps.push(Map {
                file: claim_file_name(&path.to_string(), taken),
                drawing: Drawing::of_overview(&Overview::of_types(part, &types, 1), view),
                module,
            });
        }
    }
    maps
}

/// The modules of `view` that have no types of their own. A view of a focus, or of what is public,
/// is about types alone, and has none.
pub fn without_types<'a>(model: &'a Model, view: &View) -> Result<BTreeSet<&'a str>, Error> {
    if view.public || !view.focus.is_empty() {
        return Ok(BTreeSet::new());
    }
    let with_types: HashSet<&str> = model.types.iter().map(Type::module).collect();
    let modules = model.modules.0.iter().map(String::as_str);
    let mut modules: BTreeSet<&str> = modules.filter(|id| !with_types.contains(id)).collect();
    if view.modules.is_empty() && view.exclude.is_empty() {
        return Ok(modules);
    }

    // A view chooses types, so it is asked about a nameless type in each of these modules.
    let language = model.language();
    let nameless_in = |module: &str| {
        let mut path = ItemPath::parse(module, language);
        path.names.push("");
        Type {
            package: (language == Language::Java).then(|| module.to_owned()),
            ..Type::new(&path, TypeKind::Struct)
        }
    };
    let mut filled = model.clone();
    let nameless = modules.iter().map(|module| nameless_in(module));
    filled.types.extend(nameless);
    let chosen = Choice::new(view, &filled)?.chosen;
    modules.retain(|module| chosen.contains(nameless_in(module).id.as_str()));
    Ok(modules)
}
