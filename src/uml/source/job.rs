//! One independent piece of reading: a file to parse, or a macro call to expand.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use super::cfg::Cfg;
use super::known_macros::{Meaning, meaning};
use super::outline::{Item, MacroCall, ModuleItem};
use super::{macro_rules, parse};
use crate::uml::files::{self, folder_of};
use crate::uml::{Error, Fault};

/// What every job of one reading shares.
#[derive(Debug)]
pub struct Context {
    pub cfg: Cfg,
    /// Files changed since then have their functions' bodies checked for syntax errors too.
    pub check_bodies_since: Option<SystemTime>,
    /// The only folder that may be read.
    pub confine_to: Option<PathBuf>,
}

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
    pub fn outlined(&self, item: &ModuleItem, context: &Context) -> Result<Self, Fault> {
        if let Some(path) = &item.path_attribute {
            return self.enter(&self.path_folder.join(path), item.position, context);
        }
        let folder = self.module_folder.join(&item.name);
        let (flat, nested) = (folder.with_extension("rs"), folder.join("mod.rs"));
        let file = if !flat.exists() && nested.exists() {
            nested
        } else {
            flat
        };
        Ok(Self {
            module_folder: folder,
            ..self.enter(&file, item.position, context)?
        })
    }

    fn enter(
        &self,
        file: &Path,
        position: (usize, usize),
        context: &Context,
    ) -> Result<Self, Fault> {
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

#[derive(Debug)]
pub enum Job {
    File(Place),
    /// A call, with the macro's rules if the crate defines it.
    Expand(Place, MacroCall, Option<Arc<str>>),
}

/// What a job found.
#[derive(Debug, Default)]
pub struct Outcome {
    pub items: Vec<Item>,
    /// The size of the source that was parsed.
    pub bytes: usize,
    /// A file that the call includes.
    pub include: Option<Place>,
    pub fault: Option<Fault>,
    pub is_unexpanded: bool,
}

impl Job {
    pub fn run(&self, context: &Context) -> Outcome {
        match self {
            Self::File(place) => read_file(&place.file, context),
            Self::Expand(place, call, rules) => expand(place, call, rules.as_deref(), context),
        }
        .unwrap_or_else(|fault| Outcome {
            fault: Some(fault),
            ..Outcome::default()
        })
    }
}

fn read_file(file: &Path, context: &Context) -> Result<Outcome, Fault> {
    let text = files::read_text(file).map_err(|error| match error {
        Error::Input(fault) => fault,
        other => Fault::new(file, None, other.to_string()),
    })?;
    let changed = || fs::metadata(file).and_then(|metadata| metadata.modified());
    if let Some(since) = context.check_bodies_since
        && !changed().is_ok_and(|changed| changed < since)
    {
        parse::check_syntax(file, &text)?;
    }
    outline(context, file, &text)
}

fn expand(
    place: &Place,
    call: &MacroCall,
    rules: Option<&str>,
    context: &Context,
) -> Result<Outcome, Fault> {
    let meaning = match rules {
        Some(rules) => {
            macro_rules::expand(rules, &call.input).map_or(Meaning::Unknown, Meaning::Source)
        }
        None => meaning(&context.cfg, &call.name, &call.input),
    };
    let expansion = match meaning {
        Meaning::Source(source) => outline(context, &place.file, &source).ok(),
        Meaning::File(path) => {
            let include =
                place.enter(&folder_of(&place.file).join(path), call.position, context)?;
            Some(Outcome {
                include: Some(include),
                ..Outcome::default()
            })
        }
        Meaning::Unknown => None,
    };
    // Many macros, such as `pin_project!`, wrap ordinary items and keep them as they are.
    Ok(expansion.unwrap_or_else(|| Outcome {
        is_unexpanded: true,
        ..outline(context, &place.file, &call.input).unwrap_or_default()
    }))
}

fn outline(context: &Context, file: &Path, text: &str) -> Result<Outcome, Fault> {
    Ok(Outcome {
        items: parse::parse(&context.cfg, file, text)?,
        bytes: text.len(),
        ..Outcome::default()
    })
}
