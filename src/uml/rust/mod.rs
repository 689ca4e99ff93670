//! Reading Rust crates, without building them.

pub mod gates;
mod load;
mod macros;
pub mod manifest;
mod outline;
mod resolve;
pub mod syntax;
mod target;
mod tree;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use la_arena::ArenaMap;

use super::{Error, Fault, Reading, Source, Warning};
use crate::support::files::folder_of;
use crate::support::parallel;
use load::Context;
use manifest::{Edition, Selection};
use target::Target;
use tree::{Crate, Role, Tree};

/// Reads one file, and the modules that it declares, as if it were the root of a crate.
pub fn read_file(source: &Source) -> Result<Reading, Error> {
    if source.workspace || source.lib || !source.packages.is_empty() {
        let message =
            "one file has no packages; name a Cargo.toml, or leave out the flags that choose them";
        return Err(Error::input(&source.path, message));
    }
    let only = Crate {
        name: String::new(),
        root_file: source.path.clone(),
        edition: Edition::Later,
        features: source.named_features().map(str::to_owned).collect(),
        role: Role::Library,
        dependencies: BTreeMap::new(),
        macro_crates: BTreeSet::new(),
    };
    let selection = Selection {
        crates: [only].into_iter().collect(),
        names_crates: false,
        folder: folder_of(&source.path).to_owned(),
        packages: Vec::new(),
        manifests: Vec::new(),
        faults: Vec::new(),
    };
    read(source, &selection)
}

pub fn read(source: &Source, selection: &Selection) -> Result<Reading, Error> {
    let mut contexts = ArenaMap::new();
    for (id, it) in selection.crates.iter() {
        contexts.insert(id, context(source, it, selection.packages.is_empty())?);
    }
    let drawn = selection
        .crates
        .values()
        .filter(|it| it.role != Role::Support);
    let mut names: Vec<_> = drawn.map(|it| it.name.clone()).collect();
    names.sort();

    parallel::with_deep_stack(|| {
        let seed = Tree {
            crates: selection.crates.clone(),
            names_crates: selection.names_crates,
            ..Tree::default()
        };
        let mut tree = load::grow(seed, &contexts)?;
        // If the root file itself could not be read, there is nothing to draw.
        if let [fault] = tree.faults.as_slice()
            && tree.modules.len() == 1
            && tree.types.is_empty()
        {
            return Err(Error::Input(fault.clone()));
        }
        let (mut model, gave_up) = resolve::model(&tree, &selection.folder);
        if selection.names_crates {
            model.crates = names.clone();
        } else {
            model.name = names.first().filter(|it| !it.is_empty()).cloned();
        }
        let gave_up = gave_up.map(|message| Fault::new(&tree.files[0], None, message));
        tree.faults.extend(gave_up);
        tree.faults.extend_from_slice(&selection.faults);

        let mut warnings: Vec<_> = tree.faults.into_iter().map(Warning::Skipped).collect();
        if !tree.unexpanded.is_empty() {
            warnings.push(Warning::UnexpandedMacros(
                tree.unexpanded.into_iter().collect::<Vec<_>>(),
            ));
        }
        Ok(Reading {
            model,
            warnings,
            files: [tree.files, selection.manifests.clone()].concat(),
        })
    })
}

fn context(source: &Source, of: &Crate, is_lone_file: bool) -> Result<Context, Error> {
    real_path(&of.root_file)?;
    if source.encoding.is_some() {
        let message = "Rust is always UTF-8; leave out --encoding";
        return Err(Error::input(&of.root_file, message));
    }
    let mut cfg = Target::new(source.target.as_deref())?.cfg();
    cfg.has_every_feature = source.all_features && is_lone_file;
    for feature in &of.features {
        cfg.set("feature", Some(feature));
    }
    if source.tests && of.role != Role::Support {
        cfg.set("test", None);
    }
    for option in &source.cfg {
        cfg.set_from_flag(option);
    }
    Ok(Context {
        cfg,
        edition: of.edition,
        check_bodies_since: source
            .check_bodies
            .then(|| source.last_checked.unwrap_or(UNIX_EPOCH)),
        confine_to: source.confine_to.as_deref().map(real_path).transpose()?,
    })
}

fn real_path(path: &Path) -> Result<PathBuf, Error> {
    fs::canonicalize(path).map_err(Error::reading(path))
}
