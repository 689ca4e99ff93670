//! The modules of one or more crates, and what is declared in them.

use std::collections::{BTreeMap, BTreeSet};
use std::iter;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use la_arena::{Arena, ArenaMap, Idx};

use super::manifest::Edition;
use super::outline::{Alias, Impl, Import, MacroRules, Reach, TypeItem};
use crate::uml::Fault;

pub type CrateId = Idx<Crate>;
pub type ModuleId = Idx<Module>;
pub type TypeId = Idx<Declared<TypeItem>>;
pub type AliasId = Idx<Declared<Alias>>;
pub type ImportId = Idx<Declared<Import>>;

#[derive(Debug, Default)]
pub struct Tree {
    pub crates: Arena<Crate>,
    /// For each crate, its root module.
    pub roots: ArenaMap<CrateId, ModuleId>,
    /// Whether a path begins with the name of its crate.
    pub names_crates: bool,
    pub modules: Arena<Module>,
    pub types: Arena<Declared<TypeItem>>,
    pub aliases: Arena<Declared<Alias>>,
    pub imports: Arena<Declared<Import>>,
    pub impls: Vec<Declared<Impl>>,
    pub macros: Vec<Declared<MacroRules>>,
    pub files: Vec<PathBuf>,
    pub faults: Vec<Fault>,
    pub unexpanded: BTreeSet<String>,
}

/// A library or a binary.
#[derive(Debug, Clone)]
pub struct Crate {
    pub name: String,
    pub root_file: PathBuf,
    pub edition: Edition,
    pub features: BTreeSet<String>,
    pub role: Role,
    /// The other crates of the tree that it can name, by the names that it has for them.
    pub dependencies: BTreeMap<String, CrateId>,
    /// Its dependencies that are the project's own crates of procedural macros.
    pub macro_crates: BTreeSet<String>,
}

/// Whether a crate has the kind of name that crates of procedural macros usually have.
pub fn is_named_for_macros(crate_name: &str) -> bool {
    crate_name.ends_with("_derive") || crate_name.ends_with("_macros")
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It is drawn, and other crates can name its public types.
    Library,
    /// It is drawn, and no other crate can name it.
    Binary,
    /// It is read only for the re-exports and the macros that the others use.
    Support,
}

#[derive(Debug)]
pub struct Module {
    pub home: CrateId,
    /// `None` for the root, and for the block of a function.
    pub name: Option<String>,
    pub parent: Option<ModuleId>,
    pub reach: Reach,
    /// Whether its macros stay in scope after its end.
    pub is_macro_use: bool,
}

/// An item, and where it is written.
#[derive(Debug)]
pub struct Declared<T> {
    pub item: T,
    pub module: ModuleId,
    pub order: Order,
    pub file: Arc<Path>,
}

/// A key that sorts items as if every module and macro call were written out in one file.
///
/// It is numbered like the sections of a book: `[3, 0]` is the first item inside item 3.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Order(Vec<usize>);

impl Order {
    pub fn child(&self, number: usize) -> Self {
        Self([self.0.as_slice(), &[number]].concat())
    }

    /// How many modules, blocks and macro calls are around the item.
    pub fn depth(&self) -> usize {
        self.0.len()
    }
}

impl Tree {
    /// `module`, its parent, and so on up to the root.
    pub fn ancestors(&self, module: ModuleId) -> impl Iterator<Item = ModuleId> {
        iter::successors(Some(module), |&module| self.modules[module].parent)
    }

    /// The ancestors that are real modules rather than blocks.
    pub fn enclosing_modules(&self, module: ModuleId) -> impl Iterator<Item = ModuleId> {
        self.ancestors(module).filter(|&it| !self.is_block(it))
    }

    /// Where a bare name is looked for: the blocks around it, and then its module.
    pub fn scopes_around(&self, module: ModuleId) -> impl Iterator<Item = ModuleId> {
        iter::successors(Some(module), |&inner| {
            self.modules[inner].parent.filter(|_| self.is_block(inner))
        })
    }

    fn is_block(&self, module: ModuleId) -> bool {
        self.modules[module].parent.is_some() && self.modules[module].name.is_none()
    }

    pub fn is_in_a_function(&self, module: ModuleId) -> bool {
        self.ancestors(module).any(|it| self.is_block(it))
    }

    pub fn crate_of(&self, module: ModuleId) -> &Crate {
        &self.crates[self.modules[module].home]
    }

    /// What `crate` means in `module`.
    pub fn root_of(&self, module: ModuleId) -> ModuleId {
        self.roots[self.modules[module].home]
    }

    /// Whether code in `viewer` can see a name that is declared in `home`.
    pub fn sees(&self, viewer: ModuleId, home: ModuleId, reach: Reach) -> bool {
        let levels_up = match reach {
            Reach::Everywhere => return true,
            Reach::CRATE => return self.root_of(viewer) == self.root_of(home),
            Reach::LevelsUp(levels) => levels,
            Reach::BelowRoot(depth) => self
                .enclosing_modules(home)
                .count()
                .saturating_sub(depth + 1),
        };
        let limit = self.enclosing_modules(home).nth(levels_up);
        let limit = limit.unwrap_or(self.root_of(home));
        self.ancestors(viewer).any(|ancestor| ancestor == limit)
    }

    /// The names in the path of `module`, or `None` if it is inside a function or is not drawn.
    pub fn path_to(&self, module: ModuleId) -> Option<Vec<&str>> {
        let home = Some(self.crate_of(module)).filter(|it| it.role != Role::Support)?;
        let below_root = self.ancestors(module).filter(|&it| it != self.root_of(it));
        let names = below_root.map(|it| self.modules[it].name.as_deref());
        let mut names: Vec<&str> = names.collect::<Option<_>>()?;
        names.extend(self.names_crates.then_some(home.name.as_str()));
        names.reverse();
        Some(names)
    }
}
