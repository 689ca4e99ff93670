//! The `use` lines of a module. At first they import everything that might be needed, and rustc
//! then says which are unused.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::layout::Place;
use crate::port::analysis::Facts;
use crate::port::ir::ClassId;
use crate::port::lower::{Lowering, paths, words};

#[rustfmt::skip]
const OF_STD: [(&str, &str); 11] = [
    ("fmt", "std"), ("Rc", "std::rc"), ("Weak", "std::rc"), ("Ordering", "std::cmp"),
    ("Cell", "std::cell"), ("RefCell", "std::cell"), ("Ref", "std::cell"),
    ("HashMap", "std::collections"), ("HashSet", "std::collections"),
    ("BTreeMap", "std::collections"), ("BTreeSet", "std::collections"),
];

pub struct Importer<'a> {
    crate_name: &'a str,
    places: &'a BTreeMap<ClassId, Place>,
    /// For each word of code, the items that may have to be imported where that word appears. Each
    /// item comes with its top-level class.
    items: HashMap<String, BTreeSet<(ClassId, String)>>,
    modules: HashMap<&'a str, ClassId>,
}

impl<'a> Importer<'a> {
    pub fn new(
        crate_name: &'a str,
        facts: &'a Facts,
        lowering: &Lowering,
        places: &'a BTreeMap<ClassId, Place>,
        left_out: &BTreeSet<String>,
    ) -> Self {
        let mut items = HashMap::<_, BTreeSet<_>>::new();
        for (&class, item) in lowering
            .modules
            .iter()
            .flat_map(|(class, items)| items.iter().map(move |it| (class, it)))
        {
            let head = words(&item.pieces[0].1);
            let Some([_, kind, name]) = head.windows(3).find(|it| it[0] == "pub") else {
                continue;
            };
            if ["struct", "enum", "trait"].contains(&kind.as_str())
                && !left_out.contains(&item.pieces[0].1)
            {
                // A trait must be in scope wherever one of its methods is called.
                let members = item.pieces[1..]
                    .iter()
                    .filter_map(|(_, code)| words(code).into_iter().nth(1));
                for word in members.chain([name.clone()]) {
                    items.entry(word).or_default().insert((class, name.clone()));
                }
            }
        }
        let modules = facts
            .names
            .modules
            .iter()
            .map(|(class, name)| (name.as_str(), *class))
            .collect();
        Self {
            crate_name,
            places,
            items,
            modules,
        }
    }

    /// The `use` lines for `code`. It is the module of `class`, or the module of `Error` if `class`
    /// is `None`.
    pub fn lines_for(&self, code: &str, class: Option<ClassId>) -> String {
        let is_test = class.is_some_and(|it| self.places[&it].is_test);
        let library = if is_test { self.crate_name } else { "crate" };
        let path_to = |other: ClassId| {
            let place = &self.places[&other];
            let root = if place.is_test { "crate" } else { library };
            (Some(other) != class && (is_test || !place.is_test))
                .then(|| format!("{root}::{}", place.path.join("::")))
        };
        let (words, paths) = (BTreeSet::from_iter(words(code)), paths(code));

        let of_std = OF_STD
            .iter()
            .filter(|(name, _)| words.contains(*name))
            .map(|(name, module)| format!("{module}::{name}"));
        let items = words.iter().filter_map(|it| self.items.get(it)).flatten();
        let mut own = BTreeSet::from_iter(
            items.filter_map(|(owner, name)| Some(format!("{}::{name}", path_to(*owner)?))),
        );
        own.extend(
            paths
                .iter()
                .filter_map(|(module, _)| path_to(*self.modules.get(module.as_str())?)),
        );
        own.extend(
            paths
                .iter()
                .any(|(module, _)| module == "java")
                .then(|| format!("{library}::java")),
        );
        own.extend(
            (words.contains("Error") && class.is_some())
                .then(|| format!("{library}::error::Error")),
        );
        let lines = |paths: Vec<String>| {
            String::from_iter(paths.iter().map(|it| format!("use {it};\n"))) + "\n"
        };
        lines(of_std.collect()) + &lines(own.into_iter().collect())
    }
}

/// `text`, with the imports from each module joined into one `use`. This is done last, because
/// unused imports are removed while each has a line of its own.
pub fn with_grouped_imports(text: &str) -> String {
    fn import(line: &str) -> Option<(&str, &str)> {
        line.strip_prefix("use ")?
            .strip_suffix(";\n")?
            .rsplit_once("::")
    }
    let lines = Vec::from_iter(text.split_inclusive('\n'));
    let from_one_module = |a: &&str, b: &&str| {
        let module = import(a).map(|it| it.0).filter(|it| it.contains("::"));
        module.is_some() && module == import(b).map(|it| it.0)
    };
    let joined = |lines: &[&str]| match import(lines[0]) {
        Some((module, _)) if lines.len() > 1 => {
            let names = Vec::from_iter(lines.iter().filter_map(|it| Some(import(it)?.1)));
            format!("use {module}::{{{}}};\n", names.join(", "))
        }
        _ => lines.concat(),
    };
    lines.chunk_by(from_one_module).map(joined).collect()
}
