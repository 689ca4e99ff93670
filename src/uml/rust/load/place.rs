//! Where an item is. This decides which file a `mod` declaration there refers to.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::job::Context;
use crate::support::files::folder_of;
use crate::uml::rust::outline::{MacroCall, ModuleItem, TypeItem};
use crate::uml::rust::tree::{Declared, ModuleId, Order};
use crate::uml::{Fault, Position};

#[derive(Debug, Clone)]
pub struct Place {
    pub module: ModuleId,
    pub order: Order,
    pub files: Arc<Files>,
    /// In the output of a macro that has `local_inner_macros`, the root of that macro's crate.
    pub calls_from: Option<ModuleId>,
    /// In the output of any macro, the outermost call, which is the one that is written in the
    /// file.
    pub written_call: Option<Arc<MacroCall>>,
}

/// The file that an item is in, and what its `mod` declarations are relative to.
#[derive(Debug, Clone)]
pub struct Files {
    pub file: Arc<Path>,
    /// Where `mod a;` looks for `a.rs`.
    module_folder: PathBuf,
    /// What `#[path]` is relative to.
    path_folder: PathBuf,
    /// The real paths of the files that led here, to notice a cycle.
    trail: Vec<PathBuf>,
}

impl Place {
    pub fn root(module: ModuleId, file: &Path) -> Self {
        Self {
            module,
            order: Order::default(),
            files: Arc::new(Files::of_folder_owner(file)),
            calls_from: None,
            written_call: None,
        }
    }

    /// The place of one of the items that are inside this place.
    pub fn of_item(&self, number: usize) -> Self {
        Self {
            module: self.module,
            order: self.order.child(number),
            files: Arc::clone(&self.files),
            calls_from: self.calls_from,
            written_call: self.written_call.clone(),
        }
    }

    pub fn declare<T>(self, item: T) -> Declared<T> {
        Declared {
            item,
            module: self.module,
            order: self.order,
            file: Arc::clone(&self.files.file),
        }
    }

    /// The line to report for a type. A macro's output has no lines, so this is the line of the
    /// type's name in the macro's input, or else the line of the call.
    pub fn line_of(&self, item: &TypeItem) -> usize {
        let Some(call) = &self.written_call else {
            return item.line;
        };
        let mut namesakes = call.declared.iter().filter(|(name, _)| *name == item.name);
        match (namesakes.next(), namesakes.next()) {
            (Some(&(_, line)), None) => line,
            _ => call.position.line,
        }
    }

    /// The inside of `mod name { ... }`.
    pub fn inline(self, item: &ModuleItem) -> Self {
        let folder = match &item.path_attribute {
            Some(path) => self.files.path_folder.join(path),
            None => self.files.module_folder.join(&item.name),
        };
        let files = Arc::new(Files {
            module_folder: folder.clone(),
            path_folder: folder,
            ..Files::clone(&self.files)
        });
        Self { files, ..self }
    }

    /// The top of the file that `mod name;` stands for.
    pub fn own_file(&self, item: &ModuleItem, context: &Context) -> Result<Self, Fault> {
        if let Some(path) = &item.path_attribute {
            return self.enter(&self.files.path_folder.join(path), item.position, context);
        }
        let mut folder = self.files.module_folder.join(&item.name);
        // The root may be one file of a larger crate, such as `src/shop.rs` beside `src/shop/`.
        let below_root = self.files.file.with_extension("").join(&item.name);
        let is_in_root =
            self.files.trail.len() == 1 && self.files.module_folder == folder_of(&self.files.file);
        if is_in_root && !file_for(&folder).exists() && file_for(&below_root).exists() {
            folder = below_root;
        }
        let mut entered = self.enter(&file_for(&folder), item.position, context)?;
        Arc::make_mut(&mut entered.files).module_folder = folder;
        Ok(entered)
    }

    /// The top of `file`, which the source names at `position`.
    pub fn enter(&self, file: &Path, position: Position, context: &Context) -> Result<Self, Fault> {
        let (here, mut entered) = (&self.files, Files::of_folder_owner(file));
        let allowed = |real: &&PathBuf| context.confine_to.iter().all(|top| real.starts_with(top));
        let problem = match entered.trail.first().filter(allowed) {
            None => "is missing. Create it, or remove this line",
            Some(real) if here.trail.contains(real) => "would contain itself. Remove this line",
            Some(_) => {
                entered.trail.extend_from_slice(&here.trail);
                return Ok(Self {
                    files: Arc::new(entered),
                    calls_from: None,
                    written_call: None,
                    ..self.clone()
                });
            }
        };
        let message = format!("the module's file {} {problem}", file.display());
        Err(Fault::new(&*here.file, Some(position), message))
    }
}

impl Files {
    /// The paths for a file whose child modules are in its own folder, as those of `lib.rs` are.
    fn of_folder_owner(file: &Path) -> Self {
        Self {
            file: file.into(),
            module_folder: folder_of(file).to_owned(),
            path_folder: folder_of(file).to_owned(),
            trail: fs::canonicalize(file).into_iter().collect(),
        }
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
