//! Which of the project's own macros a call means.
//!
//! A macro has two scopes. Its textual scope runs from its definition to the end of its module, or
//! further with `#[macro_use]`. It can also be named by a path, if it is exported or imported.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::uml::rust::manifest::Edition;
use crate::uml::rust::outline::{Export, MacroRules, Path};
use crate::uml::rust::resolve::names::{MAX_CHAIN, Names};
use crate::uml::rust::tree::{Declared, ImportId, ModuleId, Order, Tree};

type Definition<'a> = &'a Declared<MacroRules>;

pub struct MacroScopes<'a> {
    tree: &'a Tree,
    /// For a name and a module, the definitions whose textual scope ends with that module, in
    /// order.
    textual: HashMap<(&'a str, ModuleId), Vec<Definition<'a>>>,
    /// For a name and the root of a crate, what `#[macro_export]` has put there.
    exported: HashMap<(&'a str, ModuleId), Definition<'a>>,
    /// Built only when it is needed, because most macros are found in the textual scope.
    names: OnceCell<Names<'a>>,
}

/// The imports that one search has followed. A search never follows an import twice, so it cannot
/// loop in a cycle of imports.
type Followed<'p> = HashSet<(ImportId, &'p str)>;

impl<'a> MacroScopes<'a> {
    pub fn new(tree: &'a Tree) -> Self {
        let mut textual: HashMap<_, Vec<_>> = HashMap::new();
        let mut exported = HashMap::new();
        for definition in &tree.macros {
            let name = definition.item.name.as_str();
            let mut around = tree.ancestors(definition.module);
            let root = tree.root_of(definition.module);
            let scope = around.find(|&module| !tree.modules[module].is_macro_use);
            textual
                .entry((name, scope.unwrap_or(root)))
                .or_default()
                .push(definition);
            if definition.item.export != Export::No {
                exported.insert((name, root), definition);
            }
        }
        for definitions in textual.values_mut() {
            definitions.sort_by_key(|definition| &definition.order);
        }
        Self {
            tree,
            textual,
            exported,
            names: OnceCell::new(),
        }
    }

    /// The macro that `path` means in a call that stands at `order` in `module`.
    pub fn find(
        &self,
        path: &Path,
        module: ModuleId,
        order: &Order,
        from_root: Option<ModuleId>,
    ) -> Option<Definition<'a>> {
        if self.tree.macros.is_empty() {
            return None;
        }
        let exported_by = |root| {
            let found = self.exported.get(&(path.name(), root));
            found.copied().filter(|_| path.is_bare())
        };
        from_root
            .and_then(exported_by)
            .or_else(|| self.follow(path, module, order, &mut Followed::new()))
            // If the call compiles, the only way left is `#[macro_use] extern crate`.
            .or_else(|| self.extern_crates(module).find_map(exported_by))
    }

    /// The rules of a macro, for a call in `module`. If the macro is from another crate, `$crate`
    /// is replaced by that crate's name.
    pub fn rules_for(&self, definition: Definition<'a>, module: ModuleId) -> Arc<str> {
        let (rules, home) = (
            &definition.item.rules,
            self.tree.crate_of(definition.module),
        );
        if self.tree.root_of(definition.module) == self.tree.root_of(module) {
            return Arc::clone(rules);
        }
        let path = format!("{} ::", home.name);
        rules
            .replace("$ crate ::", &path)
            .replace("$crate ::", &path)
            .into()
    }

    /// The roots of the dependencies whose own names are imported, as by `extern crate`, in the
    /// root of the crate of `module`.
    fn extern_crates(&self, module: ModuleId) -> impl Iterator<Item = ModuleId> {
        let (tree, root) = (self.tree, self.tree.root_of(module));
        let dependencies = tree.crate_of(module).dependencies.iter();
        dependencies
            .filter(move |(name, _)| !self.names().imports_called(root, name).is_empty())
            .map(|(_, &it)| tree.roots[it])
    }

    fn follow<'p>(
        &self,
        path: &'p Path,
        module: ModuleId,
        order: &Order,
        followed: &mut Followed<'p>,
    ) -> Option<Definition<'a>>
    where
        'a: 'p,
    {
        let name = path.name();
        if !path.is_bare() {
            let home = self.names().module_before_last(module, path)?;
            return self.item_of(home, name, &[module], followed);
        }
        self.in_textual_scope(name, module, order).or_else(|| {
            let mut scopes = self.tree.scopes_around(module);
            scopes.find_map(|scope| self.item_of(scope, name, &[module], followed))
        })
    }

    fn in_textual_scope(
        &self,
        name: &str,
        module: ModuleId,
        order: &Order,
    ) -> Option<Definition<'a>> {
        self.tree.ancestors(module).find_map(|scope| {
            let definitions = self.textual.get(&(name, scope))?;
            let earlier = definitions.partition_point(|it| it.order < *order);
            definitions[..earlier].last().copied()
        })
    }

    /// The macro that `module` exports or imports as `name`, if all the `viewers` can see it.
    fn item_of<'p>(
        &self,
        module: ModuleId,
        name: &'p str,
        viewers: &[ModuleId],
        followed: &mut Followed<'p>,
    ) -> Option<Definition<'a>>
    where
        'a: 'p,
    {
        if let Some(&found) = self.exported.get(&(name, module)) {
            return Some(found);
        }
        let (tree, names) = (self.tree, self.names());
        let is_usable = |id: ImportId, followed: &mut Followed<'p>| {
            let reach = tree.imports[id].item.reach;
            viewers
                .iter()
                .all(|&viewer| tree.sees(viewer, module, reach))
                && viewers.len() < MAX_CHAIN
                && followed.insert((id, name))
        };
        for &id in names.imports_called(module, name) {
            if is_usable(id, followed) {
                let found = self.imported_by(id, followed);
                // A macro that is imported by name from another crate hides any that a glob brings
                // in.
                if found.is_some() || names.is_foreign(id) {
                    return found;
                }
            }
        }
        let viewers = [viewers, &[module]].concat();
        names.globs_of(module).find_map(|(id, target)| {
            is_usable(id, followed).then(|| self.item_of(target, name, &viewers, followed))?
        })
    }

    fn imported_by<'p>(&self, id: ImportId, followed: &mut Followed<'p>) -> Option<Definition<'a>>
    where
        'a: 'p,
    {
        let Declared {
            item,
            module,
            order,
            ..
        } = &self.tree.imports[id];
        let starts_at_root = self.tree.crate_of(*module).edition == Edition::Of2015
            && !matches!(item.path.segments[0].as_str(), "self" | "super");
        let module = if starts_at_root {
            self.tree.root_of(*module)
        } else {
            *module
        };
        self.follow(&item.path, module, order, followed)
    }

    fn names(&self) -> &Names<'a> {
        self.names.get_or_init(|| Names::new(self.tree))
    }
}
