//! A crate's modules, and what is declared in them.

use std::collections::BTreeSet;
use std::iter;
use std::path::PathBuf;

use la_arena::{Arena, Idx, RawIdx};

use super::outline::{Alias, Impl, Import, MacroRules, Reach, TypeItem};
use crate::uml::Fault;

pub type ModuleId = Idx<Module>;
pub type TypeId = Idx<Declared<TypeItem>>;
pub type AliasId = Idx<Declared<Alias>>;
pub type ImportId = Idx<Declared<Import>>;

/// The root is the first module of every tree.
pub const ROOT: ModuleId = Idx::from_raw(RawIdx::from_u32(0));

#[derive(Debug, Default)]
pub struct Tree {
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

#[derive(Debug)]
pub struct Module {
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
}

/// Sorts items as they would stand if every module and macro call were written out in one file.
///
/// It counts as the sections of a book do: `[3, 0]` is the first item inside item 3.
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
        module != ROOT && self.modules[module].name.is_none()
    }

    /// Whether code in `viewer` can see a name that is declared in `home`.
    pub fn sees(&self, viewer: ModuleId, home: ModuleId, reach: Reach) -> bool {
        let levels_up = match reach {
            Reach::Everywhere | Reach::CRATE => return true,
            Reach::LevelsUp(levels) => levels,
            Reach::BelowRoot(depth) => self
                .enclosing_modules(home)
                .count()
                .saturating_sub(depth + 1),
        };
        let limit = self.enclosing_modules(home).nth(levels_up).unwrap_or(ROOT);
        self.ancestors(viewer).any(|ancestor| ancestor == limit)
    }

    /// The names of the modules down to `module`, or `None` if it is inside a function.
    pub fn path_to(&self, module: ModuleId) -> Option<Vec<&str>> {
        let below_root = self.ancestors(module).filter(|&it| it != ROOT);
        let names = below_root.map(|it| self.modules[it].name.as_deref());
        let mut names: Vec<&str> = names.collect::<Option<_>>()?;
        names.reverse();
        Some(names)
    }
}
