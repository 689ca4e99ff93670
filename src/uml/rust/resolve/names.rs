//! Name resolution: finds what a path means, by rustc's rules for the type namespace.
//!
//! Imports may depend on each other in any order, and in cycles. So this is a fixpoint iteration:
//! all unresolved imports are tried in rounds, until a round makes no progress.

use std::collections::{HashMap, HashSet};

use la_arena::ArenaMap;

use super::foreign::{self, Foreign};
use crate::uml::rust::manifest::Edition;
use crate::uml::rust::outline::{Path, Reach};
use crate::uml::rust::tree::{AliasId, Declared, ImportId, ModuleId, Tree, TypeId};

/// The longest chain of imports, or of aliases, that is followed.
pub const MAX_CHAIN: usize = 256;

/// What a name stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Meaning<'a> {
    Module(ModuleId),
    Type(TypeId),
    Alias(AliasId),
    /// Something of a crate that was not read.
    External(Foreign<'a>),
}

#[derive(Debug)]
pub struct Names<'a> {
    pub tree: &'a Tree,
    /// Whether a chain of imports was longer than [`MAX_CHAIN`].
    pub gave_up: bool,
    /// What is known of each import so far.
    imports: ArenaMap<ImportId, Lookup<'a>>,
    scopes: ArenaMap<ModuleId, Scope<'a>>,
    /// Every name that any module binds. A name that is not here, such as `Vec`, needs no search.
    bound: HashSet<&'a str>,
    macro_names: HashSet<&'a str>,
}

#[derive(Debug, Default)]
struct Scope<'a> {
    items: HashMap<&'a str, (Meaning<'a>, Reach)>,
    /// A name can be imported twice: as a type, and as a function or macro.
    imports: HashMap<&'a str, Vec<ImportId>>,
    globs: Vec<ImportId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Lookup<'a> {
    Found(Meaning<'a>),
    /// The answer depends on an import that is not resolved yet.
    Pending,
    Missing,
    /// The import is another crate's function or macro.
    ForeignValue,
}

impl<'a> Names<'a> {
    pub fn new(tree: &'a Tree) -> Self {
        let mut names = Self {
            tree,
            gave_up: false,
            imports: tree
                .imports
                .iter()
                .map(|(id, _)| (id, Lookup::Pending))
                .collect(),
            scopes: tree
                .modules
                .iter()
                .map(|(id, _)| (id, Scope::default()))
                .collect(),
            bound: HashSet::new(),
            macro_names: tree.macros.iter().map(|it| it.item.name.as_str()).collect(),
        };
        for (id, module) in tree.modules.iter() {
            if let (Some(name), Some(parent)) = (&module.name, module.parent) {
                names.bind(parent, name, Meaning::Module(id), module.reach);
            }
        }
        for (id, Declared { item, module, .. }) in tree.types.iter() {
            names.bind(*module, &item.name, Meaning::Type(id), item.reach);
        }
        for (id, Declared { item, module, .. }) in tree.aliases.iter() {
            names.bind(*module, &item.name, Meaning::Alias(id), item.reach);
        }
        for (id, Declared { item, module, .. }) in tree.imports.iter() {
            let scope = &mut names.scopes[*module];
            match &item.name {
                Some(name) => scope.imports.entry(name).or_default().push(id),
                None => scope.globs.push(id),
            }
            names.bound.extend(item.name.as_deref());
        }
        // If the last allowed round still makes progress, some imports may be left unresolved.
        names.gave_up = (0..MAX_CHAIN).all(|_| names.resolve_more_imports());
        names
    }

    /// What `path` means where it is written in `module`.
    pub fn resolve(&self, module: ModuleId, path: &'a Path) -> Option<Meaning<'a>> {
        match self.follow(module, path.is_global, &path.segments, None) {
            Some(Lookup::Found(meaning)) => Some(meaning),
            Some(_) => None,
            None => Some(Meaning::External(Foreign::of(path))),
        }
    }

    /// The module that all but the last segment of `path` lead to.
    pub fn module_before_last(&self, module: ModuleId, path: &Path) -> Option<ModuleId> {
        let (_, start) = path.segments.split_last()?;
        match self.follow(module, path.is_global, start, None) {
            Some(Lookup::Found(Meaning::Module(found))) => Some(found),
            _ => (start.is_empty() && self.is_of_2015(module)).then(|| self.tree.root_of(module)),
        }
    }

    /// Whether the type's name refers to this type. If a module has two items with the same name,
    /// only the first counts.
    pub fn is_bound(&self, id: TypeId) -> bool {
        let Declared { item, module, .. } = &self.tree.types[id];
        self.scopes[*module].items[item.name.as_str()].0 == Meaning::Type(id)
    }

    pub fn imports_called(&self, module: ModuleId, name: &str) -> &[ImportId] {
        self.scopes[module]
            .imports
            .get(name)
            .map_or(&[], Vec::as_slice)
    }

    /// Whether an import is known to be another crate's function or macro.
    pub fn is_foreign(&self, import: ImportId) -> bool {
        self.imports[import] == Lookup::ForeignValue
    }

    /// Each glob in `module` that imports from one of the crate's modules, with that module.
    pub fn globs_of(&self, module: ModuleId) -> impl Iterator<Item = (ImportId, ModuleId)> {
        let globs = self.scopes[module].globs.iter();
        globs.filter_map(|&id| match self.imports[id] {
            Lookup::Found(Meaning::Module(target)) => Some((id, target)),
            _ => None,
        })
    }

    /// Each type or module that `module` declares or imports by name, with its reach.
    pub fn own_names(
        &self,
        module: ModuleId,
    ) -> impl Iterator<Item = (&'a str, Meaning<'a>, Reach)> {
        let scope = &self.scopes[module];
        let names = scope.items.keys().chain(scope.imports.keys());
        names.filter_map(move |&name| match self.own_binding(module, name, None)? {
            (Lookup::Found(meaning), reach) => Some((name, meaning, reach)),
            _ => None,
        })
    }

    /// If `found` is a bare `Write`, uses the globs of `module` to choose between `io::Write` and
    /// `fmt::Write`. Any other name is returned as it is.
    pub fn through_a_glob(&self, module: ModuleId, found: Foreign<'a>) -> Foreign<'a> {
        let globs = self.scopes[module]
            .globs
            .iter()
            .map(|&id| &self.tree.imports[id].item.path.segments);
        let mut homes = globs.filter_map(|path| path.iter().find(|it| *it == "io" || *it == "fmt"));
        match homes.next() {
            Some(home) if found == Foreign::alone("Write") => {
                Foreign::alone("std").join(home).join("Write")
            }
            _ => found,
        }
    }

    fn is_of_2015(&self, module: ModuleId) -> bool {
        self.tree.crate_of(module).edition == Edition::Of2015
    }

    fn bind(&mut self, module: ModuleId, name: &'a str, meaning: Meaning<'a>, reach: Reach) {
        self.bound.insert(name);
        let items = &mut self.scopes[module].items;
        items.entry(name).or_insert((meaning, reach));
    }

    /// Tries each unresolved import once. Returns whether that made any progress.
    fn resolve_more_imports(&mut self) -> bool {
        let mut found_any = false;
        let mut failures = Vec::new();
        for (id, Declared { item, module, .. }) in self.tree.imports.iter() {
            if self.imports[id] != Lookup::Pending {
                continue;
            }
            let path = &item.path;
            match self.follow(*module, path.is_global, &path.segments, Some(id)) {
                Some(Lookup::Pending) => {}
                Some(Lookup::Missing) => failures.push((id, Lookup::Missing)),
                None | Some(Lookup::Found(Meaning::External(_)))
                    if foreign::is_no_type_or_module(path, self.tree.crate_of(*module)) =>
                {
                    failures.push((id, Lookup::ForeignValue));
                }
                // `pub(crate) use name;` gives a path to one of the crate's own macros.
                None if path.is_bare() && self.macro_names.contains(path.name()) => {
                    failures.push((id, Lookup::Missing))
                }
                None => failures.push((id, Lookup::Found(Meaning::External(Foreign::of(path))))),
                Some(found) => {
                    self.imports[id] = found;
                    found_any = true;
                }
            }
        }
        // Failures become final only in a round that resolves nothing, because a glob that was just
        // resolved may supply the missing name.
        if !found_any {
            for &(id, verdict) in &failures {
                self.imports[id] = verdict;
            }
        }
        found_any || !failures.is_empty()
    }

    /// Follows a path, which may be that of `import`. `None` means that it starts in another crate.
    fn follow<'p>(
        &self,
        module: ModuleId,
        is_global: bool,
        segments: &'p [String],
        import: Option<ImportId>,
    ) -> Option<Lookup<'p>>
    where
        'a: 'p,
    {
        let (first, rest) = segments.split_first()?;
        let mut current = match first.as_str() {
            "crate" => Lookup::Found(Meaning::Module(self.tree.root_of(module))),
            "self" => self.module_above(module, 0),
            "super" => self.module_above(module, 1),
            name => self.start(module, is_global, name, import)?,
        };
        for segment in rest {
            current = match current {
                Lookup::Found(Meaning::Module(inner)) if segment == "super" => {
                    self.module_above(inner, 1)
                }
                Lookup::Found(Meaning::Module(inner)) => self.look_in(inner, segment, import),
                Lookup::Found(Meaning::External(it)) => {
                    Lookup::Found(Meaning::External(it.join(segment)))
                }
                // The path goes on into a type, so it names a variant or an associated type.
                Lookup::Found(_) => Lookup::Missing,
                unfinished => unfinished,
            };
        }
        Some(current)
    }

    fn module_above(&self, module: ModuleId, levels: usize) -> Lookup<'a> {
        let found = self.tree.enclosing_modules(module).nth(levels);
        found.map_or(Lookup::Missing, |it| Lookup::Found(Meaning::Module(it)))
    }

    /// Looks up the first name of a path: in the blocks around it, in its module, and among crates.
    fn start(
        &self,
        module: ModuleId,
        is_global: bool,
        name: &str,
        import: Option<ImportId>,
    ) -> Option<Lookup<'a>> {
        let look_in =
            |scope| Some(self.look_in(scope, name, import)).filter(|&it| it != Lookup::Missing);
        let (tree, root) = (self.tree, self.tree.root_of(module));
        let own = if self.is_of_2015(module) && (is_global || import.is_some()) {
            look_in(root)
        } else {
            tree.scopes_around(module)
                .filter(|_| !is_global)
                .find_map(look_in)
        };
        let dependency = || {
            let other = *tree.crate_of(module).dependencies.get(name)?;
            Some(Lookup::Found(Meaning::Module(tree.roots[other])))
        };
        // In the root, `extern crate a as name` gives a crate that name everywhere.
        let renamed = || match self.own_binding(root, name, import)? {
            (found @ Lookup::Found(Meaning::Module(it)), _) if tree.root_of(it) == it => {
                Some(found)
            }
            _ => None,
        };
        own.or_else(dependency).or_else(renamed)
    }

    /// Looks among a module's own names, and then in the modules that its globs import,
    /// recursively.
    fn look_in(&self, module: ModuleId, name: &str, import: Option<ImportId>) -> Lookup<'a> {
        if !self.bound.contains(name) {
            return Lookup::Missing;
        }
        // Privacy is checked for the import of a lower-case name, because `use a::parse` may mean a
        // public function and not a private module of that name. A private type is still found, so
        // that code which forgets a `pub` keeps its arrows.
        let asker = import
            .filter(|_| name.starts_with(char::is_lowercase))
            .map(|id| &self.tree.imports[id])
            .filter(|it| it.item.name.is_some() && it.item.path.name() == name)
            .map_or(module, |it| it.module);

        let mut result = Lookup::Missing;
        let mut visited = HashSet::new();
        let mut to_visit = vec![(module, module)];
        while let Some((scope, importer)) = to_visit.pop() {
            let viewers = [asker, module, importer];
            let sees = |reach| viewers.iter().all(|&it| self.tree.sees(it, scope, reach));
            match self.own_binding(scope, name, import) {
                Some((found @ Lookup::Found(_), reach)) if sees(reach) => return found,
                Some((_, reach)) if sees(reach) => result = Lookup::Pending,
                Some(_) => {}
                None => {
                    for (glob, target) in self.globs_of(scope) {
                        if sees(self.tree.imports[glob].item.reach) && visited.insert(target) {
                            to_visit.push((target, scope));
                        }
                    }
                }
            }
        }
        result
    }

    /// The item or import called `name` in `module`. `import`, which is being resolved, is skipped.
    fn own_binding(
        &self,
        module: ModuleId,
        name: &str,
        import: Option<ImportId>,
    ) -> Option<(Lookup<'a>, Reach)> {
        if let Some(&(meaning, reach)) = self.scopes[module].items.get(name) {
            return Some((Lookup::Found(meaning), reach));
        }
        self.imports_called(module, name)
            .iter()
            .filter(|&&id| Some(id) != import)
            .map(|&id| (self.imports[id], self.tree.imports[id].item.reach))
            .filter(|(lookup, _)| matches!(lookup, Lookup::Found(_) | Lookup::Pending))
            // The project's own item is preferred. An import of the same name from another crate
            // must then be a function or a macro.
            .min_by_key(|(lookup, _)| matches!(lookup, Lookup::Found(Meaning::External(_))))
    }
}
