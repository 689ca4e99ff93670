//! Finds what a path means, by rustc's rules for the namespace of types.
//!
//! Imports may depend on each other in any order, and in cycles. So they are all tried again and
//! again, until a round learns nothing new.

use std::collections::{HashMap, HashSet};

use crate::uml::rust::outline::{Alias, Import, Item, Path, Reach, TypeItem};
use crate::uml::rust::tree::Tree;

/// The longest chain of imports, or of aliases, that is followed.
pub const MAX_CHAIN: usize = 256;

const ROOT: usize = 0;

/// What a name stands for. The numbers are places in `Tree::modules` and in [`Names`]' lists.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Meaning<'a> {
    Module(usize),
    Type(usize),
    Alias(usize),
    /// Something of another crate, by the name that it has there.
    External(&'a str),
}

/// An item, and the module that it is written in.
#[derive(Debug)]
pub struct Declared<'a, T> {
    pub item: &'a T,
    pub module: usize,
}

#[derive(Debug)]
pub struct Names<'a> {
    pub types: Vec<Declared<'a, TypeItem>>,
    pub aliases: Vec<Declared<'a, Alias>>,
    /// Whether a chain of imports was longer than [`MAX_CHAIN`].
    pub gave_up: bool,
    tree: &'a Tree,
    is_edition_2015: bool,
    /// Each import, and what is known of it so far.
    imports: Vec<(Declared<'a, Import>, Lookup<'a>)>,
    scopes: Vec<Scope<'a>>,
    /// Every name that any module binds. Others, such as `Vec`, need no search.
    bound: HashSet<&'a str>,
}

#[derive(Debug, Default)]
struct Scope<'a> {
    items: HashMap<&'a str, (Meaning<'a>, Reach)>,
    /// A name can be imported twice: as a type, and as a function or macro.
    imports: HashMap<&'a str, Vec<usize>>,
    globs: Vec<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Lookup<'a> {
    Found(Meaning<'a>),
    /// The answer depends on an import that is not resolved yet.
    Pending,
    Missing,
}

impl<'a> Names<'a> {
    pub fn new(tree: &'a Tree, is_edition_2015: bool) -> Self {
        let mut names = Self {
            types: Vec::new(),
            aliases: Vec::new(),
            gave_up: false,
            tree,
            is_edition_2015,
            imports: Vec::new(),
            scopes: tree.modules.iter().map(|_| Scope::default()).collect(),
            bound: HashSet::new(),
        };
        for (index, module) in tree.modules.iter().enumerate() {
            if let (Some(name), Some(parent)) = (&module.name, module.parent) {
                names.bind(parent, name, Meaning::Module(index), module.reach);
            }
            for item in &module.items {
                names.declare(index, item);
            }
        }
        // To be still learning in the last round is to give up.
        names.gave_up = (0..MAX_CHAIN).all(|_| names.resolve_more_imports());
        names
    }

    /// What `path` means where it is written in `module`.
    pub fn resolve(&self, module: usize, path: &'a Path) -> Option<Meaning<'a>> {
        match self.follow(module, path, None) {
            Some(Lookup::Found(meaning)) => Some(meaning),
            Some(Lookup::Pending | Lookup::Missing) => None,
            None => external(path),
        }
    }

    fn declare(&mut self, module: usize, item: &'a Item) {
        match item {
            Item::Type(item) => {
                let meaning = Meaning::Type(self.types.len());
                let is_first = self.bind(module, &item.name, meaning, item.reach);
                self.types
                    .extend(is_first.then_some(Declared { item, module }));
            }
            Item::Alias(item) => {
                let meaning = Meaning::Alias(self.aliases.len());
                self.bind(module, &item.name, meaning, item.reach);
                self.aliases.push(Declared { item, module });
            }
            Item::Import(item) => {
                let scope = &mut self.scopes[module];
                let list = match &item.name {
                    Some(name) => scope.imports.entry(name).or_default(),
                    None => &mut scope.globs,
                };
                list.push(self.imports.len());
                self.bound.extend(item.name.as_deref());
                self.imports
                    .push((Declared { item, module }, Lookup::Pending));
            }
            _ => {}
        }
    }

    /// Returns whether the name was free. Of two items with one name, the first counts.
    fn bind(&mut self, module: usize, name: &'a str, meaning: Meaning<'a>, reach: Reach) -> bool {
        self.bound.insert(name);
        let items = &mut self.scopes[module].items;
        let is_free = !items.contains_key(name);
        items.entry(name).or_insert((meaning, reach));
        is_free
    }

    /// Returns whether anything was learnt.
    fn resolve_more_imports(&mut self) -> bool {
        let mut found_any = false;
        let mut failures = Vec::new();
        for index in 0..self.imports.len() {
            let (Declared { item, module }, Lookup::Pending) = self.imports[index] else {
                continue;
            };
            match self.follow(module, &item.path, Some(index)) {
                Some(Lookup::Pending) => {}
                Some(Lookup::Missing) => failures.push((index, Lookup::Missing)),
                None => {
                    let verdict = external(&item.path).map_or(Lookup::Missing, Lookup::Found);
                    failures.push((index, verdict));
                }
                Some(found) => {
                    self.imports[index].1 = found;
                    found_any = true;
                }
            }
        }
        // A glob that was just resolved may yet supply a name that failed.
        if !found_any {
            for &(index, verdict) in &failures {
                self.imports[index].1 = verdict;
            }
        }
        found_any || !failures.is_empty()
    }

    /// Follows a path, which may be that of `import`. `None` means that it starts in another crate.
    fn follow(&self, module: usize, path: &'a Path, import: Option<usize>) -> Option<Lookup<'a>> {
        let (first, rest) = path.segments.split_first()?;
        let mut current = match first.as_str() {
            "crate" => Lookup::Found(Meaning::Module(ROOT)),
            "self" => Lookup::Found(Meaning::Module(self.enclosing_module(module))),
            "super" => self.step(module, first, import),
            _ => self
                .start(module, path, import)
                .filter(|&found| found != Lookup::Missing)?,
        };
        for segment in rest {
            current = match current {
                Lookup::Found(Meaning::Module(module)) => self.step(module, segment, import),
                Lookup::Found(Meaning::External(_)) => Lookup::Found(Meaning::External(segment)),
                // A variant, or an associated type.
                Lookup::Found(_) => Lookup::Missing,
                unfinished => unfinished,
            };
        }
        Some(current)
    }

    /// Looks up the first name of a path: in the blocks around it, then in its module.
    fn start(&self, module: usize, path: &'a Path, import: Option<usize>) -> Option<Lookup<'a>> {
        let name = path.segments.first()?;
        if self.is_edition_2015 && (path.is_global || import.is_some()) {
            return Some(self.look_in(ROOT, name, import));
        }
        if !path.is_global {
            for scope in self.tree.ancestors(module) {
                match self.look_in(scope, name, import) {
                    Lookup::Missing if self.is_block(scope) => {}
                    Lookup::Missing => break,
                    found => return Some(found),
                }
            }
        }
        // `extern crate self as name` gives the crate a name everywhere.
        let this_crate = Lookup::Found(Meaning::Module(ROOT));
        self.own_binding(ROOT, name, import)
            .map(|(found, _)| found)
            .filter(|&found| found == this_crate)
    }

    fn step(&self, module: usize, name: &str, import: Option<usize>) -> Lookup<'a> {
        if name != "super" {
            return self.look_in(module, name, import);
        }
        match self.tree.modules[self.enclosing_module(module)].parent {
            Some(parent) => Lookup::Found(Meaning::Module(self.enclosing_module(parent))),
            None => Lookup::Missing,
        }
    }

    /// Looks among a module's own names, and then through its globs, and theirs.
    fn look_in(&self, module: usize, name: &str, import: Option<usize>) -> Lookup<'a> {
        if !self.bound.contains(name) {
            return Lookup::Missing;
        }
        let mut result = Lookup::Missing;
        let mut visited = HashSet::new();
        let mut to_visit = vec![(module, module)];
        while let Some((scope, importer)) = to_visit.pop() {
            let sees = |reach| {
                [module, importer]
                    .iter()
                    .all(|&viewer| self.sees(viewer, scope, reach))
            };
            match self.own_binding(scope, name, import) {
                Some((found @ Lookup::Found(_), reach)) if sees(reach) => return found,
                Some((_, reach)) if sees(reach) => result = Lookup::Pending,
                Some(_) => {}
                None => {
                    for &glob in &self.scopes[scope].globs {
                        if let (glob, Lookup::Found(Meaning::Module(target))) = &self.imports[glob]
                            && sees(glob.item.reach)
                            && visited.insert(*target)
                        {
                            to_visit.push((*target, scope));
                        }
                    }
                }
            }
        }
        result
    }

    /// The item or import called `name` in `module`. No import can be its own answer.
    fn own_binding(
        &self,
        module: usize,
        name: &str,
        import: Option<usize>,
    ) -> Option<(Lookup<'a>, Reach)> {
        let scope = &self.scopes[module];
        if let Some(&(meaning, reach)) = scope.items.get(name) {
            return Some((Lookup::Found(meaning), reach));
        }
        let others = scope
            .imports
            .get(name)?
            .iter()
            .filter(|&&index| Some(index) != import);
        others
            .map(|&index| (self.imports[index].1, self.imports[index].0.item.reach))
            .filter(|&(lookup, _)| lookup != Lookup::Missing)
            // Beside a type of ours, another crate's name can only be a function or a macro.
            .min_by_key(|(lookup, _)| matches!(lookup, Lookup::Found(Meaning::External(_))))
    }

    /// Whether code in `viewer` can see a name that is declared in `home`.
    fn sees(&self, viewer: usize, home: usize, reach: Reach) -> bool {
        let limit = match reach {
            Reach::Module => home,
            Reach::Parent => self.tree.modules[home].parent.unwrap_or(ROOT),
            Reach::Crate | Reach::Everywhere => return true,
        };
        self.tree
            .ancestors(viewer)
            .any(|ancestor| ancestor == limit)
    }

    fn is_block(&self, module: usize) -> bool {
        module != ROOT && self.tree.modules[module].name.is_none()
    }

    fn enclosing_module(&self, module: usize) -> usize {
        self.tree
            .ancestors(module)
            .find(|&module| !self.is_block(module))
            .unwrap_or(ROOT)
    }

    /// The id of a type, or `None` if it is local to a function.
    pub fn id(&self, index: usize) -> Option<String> {
        let Declared { item, module } = self.types[index];
        let mut parts = vec![item.name.as_str()];
        for ancestor in self
            .tree
            .ancestors(module)
            .filter(|&ancestor| ancestor != ROOT)
        {
            parts.push(self.tree.modules[ancestor].name.as_deref()?);
        }
        parts.reverse();
        Some(parts.join("::"))
    }
}

fn external(path: &Path) -> Option<Meaning<'_>> {
    path.segments.last().map(|name| Meaning::External(name))
}
