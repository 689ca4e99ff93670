//! The `macro_rules!` macros that have been met so far, by name.

use std::collections::HashMap;
use std::sync::Arc;

use crate::uml::rust::outline::Import;

#[derive(Default)]
pub struct MacroTable {
    /// For each name, in the order in which they were met.
    definitions: HashMap<String, Vec<Definition>>,
    /// From `new` to `old`, for each `use old as new`. Few of these will be macros.
    renames: HashMap<String, String>,
}

struct Definition {
    module: usize,
    rules: Arc<str>,
}

impl MacroTable {
    pub fn define(&mut self, name: String, module: usize, rules: String) {
        let rules = rules.into();
        self.definitions
            .entry(name)
            .or_default()
            .push(Definition { module, rules });
    }

    pub fn note_rename(&mut self, import: &Import) {
        if let (Some(new), Some(old)) = (&import.name, import.path.segments.last())
            && new != old
        {
            self.renames.insert(new.clone(), old.clone());
        }
    }

    /// The latest rules of this name in the first of `modules` that has any.
    pub fn nearest(
        &self,
        name: &str,
        mut modules: impl Iterator<Item = usize>,
    ) -> Option<Arc<str>> {
        let all = self.definitions.get(name)?;
        let found = modules.find_map(|module| all.iter().rfind(|it| it.module == module))?;
        Some(Arc::clone(&found.rules))
    }

    /// The first rules of this name in the whole crate, or of the name that it stands for.
    pub fn anywhere(&self, name: &str) -> Option<Arc<str>> {
        let renamed = || self.definitions.get(self.renames.get(name)?);
        let found = self.definitions.get(name).or_else(renamed)?.first()?;
        Some(Arc::clone(&found.rules))
    }
}
