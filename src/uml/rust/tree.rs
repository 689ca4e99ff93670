//! A crate's modules, and what is declared in them.

use std::collections::BTreeSet;
use std::iter;
use std::path::PathBuf;

use super::outline::{Item, Reach};
use crate::uml::Fault;

/// Every module of a crate. The first is the root.
#[derive(Debug, Default)]
pub struct Tree {
    pub modules: Vec<Module>,
    pub files: Vec<PathBuf>,
    pub faults: Vec<Fault>,
    pub unexpanded: BTreeSet<String>,
}

#[derive(Debug)]
pub struct Module {
    /// `None` for the root, and for the block of a function.
    pub name: Option<String>,
    pub parent: Option<usize>,
    pub reach: Reach,
    /// Its types, aliases, impls and imports.
    pub items: Vec<Item>,
}

impl Tree {
    /// `module`, its parent, and so on up to the root.
    pub fn ancestors(&self, module: usize) -> impl Iterator<Item = usize> {
        iter::successors(Some(module), |&module| self.modules[module].parent)
    }
}
