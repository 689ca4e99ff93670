//! Reading a Rust crate, without building it.

mod load;
mod macros;
pub mod manifest;
mod outline;
mod resolve;
mod syntax;
mod target;
mod tree;

use std::fs;
use std::path::Path;
use std::time::UNIX_EPOCH;

use super::{Error, Fault, Reading, Source, Warning, parallel};
use load::Context;
use manifest::{Edition, Package};
use syntax::cfg::Cfg;
use target::Target;

pub fn read_package(source: &Source, package: &Package) -> Result<Reading, Error> {
    let chosen = package.chosen_crate(source.bin.as_deref())?;
    let mut wanted = Vec::from_iter(named_features(&source.features));
    wanted.extend(named_features(&chosen.required_features));
    if source.all_features {
        wanted.extend(package.features());
    } else if !source.no_default_features {
        wanted.push("default");
    }

    let target = Target::new(source.target.as_deref())?;
    let mut cfg = target.cfg();
    for feature in package.enabled_features(&wanted, target)? {
        cfg.set("feature", Some(feature));
    }
    read_root(source, &chosen.root_file, cfg, chosen.edition)
}

/// Reads one file, and the modules that it declares, as if it were the root of a crate.
pub fn read_file(source: &Source) -> Result<Reading, Error> {
    let mut cfg = Target::new(source.target.as_deref())?.cfg();
    cfg.has_every_feature = source.all_features;
    for feature in named_features(&source.features) {
        cfg.set("feature", Some(feature));
    }
    read_root(source, &source.path, cfg, Edition::Later)
}

/// As in cargo, one entry may name several features, with commas or spaces between them.
fn named_features(entries: &[String]) -> impl Iterator<Item = &str> {
    let words = entries.iter().flat_map(|entry| entry.split_whitespace());
    words
        .flat_map(|word| word.split(','))
        .filter(|name| !name.is_empty())
}

fn read_root(
    source: &Source,
    root: &Path,
    mut cfg: Cfg,
    edition: Edition,
) -> Result<Reading, Error> {
    let real_path = |path: &Path| fs::canonicalize(path).map_err(Error::reading(path));
    real_path(root)?;
    if source.encoding.is_some() {
        return Err(Error::input(
            root,
            "Rust is always UTF-8; leave out --encoding",
        ));
    }
    if source.tests {
        cfg.set("test", None);
    }
    for option in &source.cfg {
        cfg.set_from_flag(option);
    }
    let context = Context {
        cfg,
        edition,
        check_bodies_since: source
            .check_bodies
            .then(|| source.last_checked.unwrap_or(UNIX_EPOCH)),
        confine_to: source.confine_to.as_deref().map(real_path).transpose()?,
    };
    parallel::with_deep_stack(|| {
        let mut tree = load::grow(root, &context)?;
        // If the root itself could not be read, there is no rest to draw.
        if let [fault] = tree.faults.as_slice()
            && tree.modules.len() == 1
            && tree.types.is_empty()
        {
            return Err(Error::Input(fault.clone()));
        }
        let (model, gave_up) = resolve::model(&tree, edition);
        tree.faults
            .extend(gave_up.map(|message| Fault::new(root, None, message)));

        let mut warnings: Vec<_> = tree.faults.into_iter().map(Warning::Skipped).collect();
        if !tree.unexpanded.is_empty() {
            warnings.push(Warning::UnexpandedMacros(Vec::from_iter(tree.unexpanded)));
        }
        Ok(Reading {
            model,
            warnings,
            files: tree.files,
        })
    })
}
