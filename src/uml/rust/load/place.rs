//! Which file a `mod` declaration stands for.

use std::fs;
use std::path::{Path, PathBuf};

use super::job::Context;
use crate::uml::files::folder_of;
use crate::uml::rust::outline::ModuleItem;
use crate::uml::{Fault, Position};

/// Where some items stand: their module, and what their `mod` declarations are relative to.
#[derive(Debug, Clone)]
pub struct Place {
    pub module: usize,
    pub file: PathBuf,
    /// Where `mod a;` looks for `a.rs`.
    pub module_folder: PathBuf,
    /// What `#[path]` is relative to.
    pub path_folder: PathBuf,
    /// The real paths of the files that led here, to notice a cycle.
    pub trail: Vec<PathBuf>,
    /// How many macro calls and modules deep this is.
    pub depth: usize,
}

impl Place {
    /// The top of a file that owns its folder, as `lib.rs` and `mod.rs` do.
    pub fn root(file: &Path) -> Self {
        Self {
            module: 0,
            file: file.to_owned(),
            module_folder: folder_of(file).to_owned(),
            path_folder: folder_of(file).to_owned(),
            trail: Vec::from_iter(fs::canonicalize(file)),
            depth: 0,
        }
    }

    pub fn in_module(self, module: usize) -> Self {
        Self { module, ..self }
    }

    /// The inside of `mod name { ... }`.
    pub fn inline(&self, item: &ModuleItem) -> Self {
        let folder = match &item.path_attribute {
            Some(path) => self.path_folder.join(path),
            None => self.module_folder.join(&item.name),
        };
        Self {
            module_folder: folder.clone(),
            path_folder: folder,
            ..self.clone()
        }
    }

    /// The top of the file that `mod name;` stands for.
    pub fn own_file(&self, item: &ModuleItem, context: &Context) -> Result<Self, Fault> {
        if let Some(path) = &item.path_attribute {
            return self.enter(&self.path_folder.join(path), item.position, context);
        }
        let mut folder = self.module_folder.join(&item.name);
        // The root may be one file of a larger crate, such as `src/shop.rs` beside `src/shop/`.
        let below_root = self.file.with_extension("").join(&item.name);
        if self.module == 0 && !file_for(&folder).exists() && file_for(&below_root).exists() {
            folder = below_root;
        }
        let file = file_for(&folder);
        Ok(Self {
            module_folder: folder,
            ..self.enter(&file, item.position, context)?
        })
    }

    /// The top of `file`, which the source names at `position`.
    pub fn enter(&self, file: &Path, position: Position, context: &Context) -> Result<Self, Fault> {
        let mut entered = Self::root(file);
        let allowed = |real: &&PathBuf| context.confine_to.iter().all(|top| real.starts_with(top));
        let problem = match entered.trail.first().filter(allowed) {
            None => "is missing. Create it, or remove this line",
            Some(real) if self.trail.contains(real) => "would contain itself. Remove this line",
            Some(_) => {
                entered.trail.extend_from_slice(&self.trail);
                return Ok(Self {
                    module: self.module,
                    depth: self.depth,
                    ..entered
                });
            }
        };
        let message = format!("the module's file {} {problem}", file.display());
        Err(Fault::new(&self.file, Some(position), message))
    }
}

/// The file of the module whose children are in `folder`: `folder.rs`, or else `folder/mod.rs`.
fn file_for(folder: &Path) -> PathBuf {
    let (flat, nested) = (folder.with_extension("rs"), folder.join("mod.rs"));
    if !flat.exists() && nested.exists() {
        nested
    } else {
        flat
    }
}
