//! Which of the crate's own macros a call means.
//!
//! A macro has two scopes. Its textual scope runs from its definition to the end of its module, or
//! further with `#[macro_use]`. It can also be named by a path, if it is exported or imported.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};

use crate::uml::rust::manifest::Edition;
use crate::uml::rust::outline::{Export, MacroRules, Path};
use crate::uml::rust::resolve::names::{MAX_CHAIN, Names};
use crate::uml::rust::tree::{Declared, ImportId, ModuleId, Order, ROOT, Tree};

pub struct MacroScopes<'a> {
    tree: &'a Tree,
    edition: Edition,
    /// For a name and a module, the definitions whose textual scope ends with it, in order.
    textual: HashMap<(&'a str, ModuleId), Vec<&'a Declared<MacroRules>>>,
    exported: HashMap<&'a str, &'a MacroRules>,
    /// Most calls are found in the textual scope, and never need this.
    names: OnceCell<Names<'a>>,
}

/// The imports that one search has followed. No search follows one twice, so cycles end.
type Followed<'p> = HashSet<(ImportId, &'p str)>;

impl<'a> MacroScopes<'a> {
    pub fn new(tree: &'a Tree, edition: Edition) -> Self {
        let mut textual: HashMap<_, Vec<_>> = HashMap::new();
        let mut exported = HashMap::new();
        for definition in &tree.macros {
            let name = definition.item.name.as_str();
            let mut around = tree.ancestors(definition.module);
            let scope = around.find(|&module| !tree.modules[module].is_macro_use);
            textual
                .entry((name, scope.unwrap_or(ROOT)))
                .or_default()
                .push(definition);
            if definition.item.export != Export::No {
                exported.insert(name, &definition.item);
            }
        }
        for definitions in textual.values_mut() {
            definitions.sort_by_key(|definition| &definition.order);
        }
        Self {
            tree,
            edition,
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
        is_from_root: bool,
    ) -> Option<&'a MacroRules> {
        if self.tree.macros.is_empty() {
            return None;
        }
        if is_from_root
            && path.is_bare()
            && let Some(found) = self.exported.get(path.name())
        {
            return Some(found);
        }
        self.follow(path, module, order, &mut Followed::new())
    }

    fn follow<'p>(
        &self,
        path: &'p Path,
        module: ModuleId,
        order: &Order,
        followed: &mut Followed<'p>,
    ) -> Option<&'a MacroRules>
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
    ) -> Option<&'a MacroRules> {
        self.tree.ancestors(module).find_map(|scope| {
            let definitions = self.textual.get(&(name, scope))?;
            let earlier = definitions.partition_point(|it| it.order < *order);
            Some(&definitions[..earlier].last()?.item)
        })
    }

    /// The macro that `module` exports or imports as `name`, if all the `viewers` can see it.
    fn item_of<'p>(
        &self,
        module: ModuleId,
        name: &'p str,
        viewers: &[ModuleId],
        followed: &mut Followed<'p>,
    ) -> Option<&'a MacroRules>
    where
        'a: 'p,
    {
        if module == ROOT
            && let Some(found) = self.exported.get(name)
        {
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
                // Another crate's macro hides one of ours that only a glob brings in.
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

    fn imported_by<'p>(&self, id: ImportId, followed: &mut Followed<'p>) -> Option<&'a MacroRules>
    where
        'a: 'p,
    {
        let Declared {
            item,
            module,
            order,
        } = &self.tree.imports[id];
        let starts_at_root = self.edition == Edition::Of2015
            && !matches!(item.path.segments[0].as_str(), "self" | "super");
        let module = if starts_at_root { ROOT } else { *module };
        self.follow(&item.path, module, order, followed)
    }

    fn names(&self) -> &Names<'a> {
        self.names
            .get_or_init(|| Names::new(self.tree, self.edition))
    }
}
