//! Reading a Rust crate, without building it.

mod load;
mod macros;
pub mod manifest;
mod outline;
mod resolve;
mod syntax;
mod tree;

use std::fs;
use std::path::Path;
use std::time::UNIX_EPOCH;

use super::{Error, Fault, Reading, Source, Warning, parallel};
use load::Context;
use manifest::{Edition, Package};
use syntax::cfg::{Cfg, Features};

/// Reads the package that `source` names.
pub fn read_package(source: &Source) -> Result<Reading, Error> {
    let package = Package::find(&source.path, source.package.as_deref())?;
    let root = package.root_file(source.bin.as_deref())?;
    read_root(
        source,
        &root,
        features_of(source, &package)?,
        package.edition(),
    )
}

/// Reads one file, and the modules that it declares, as if it were the root of a crate.
pub fn read_file(source: &Source) -> Result<Reading, Error> {
    let features = if source.all_features {
        Features::Every
    } else {
        Features::These(source.features.iter().cloned().collect())
    };
    read_root(source, &source.path, features, Edition::Later)
}

fn features_of(source: &Source, package: &Package) -> Result<Features, Error> {
    let mut wanted = source.features.clone();
    if source.all_features {
        wanted.extend(package.features().into_iter().map(str::to_owned));
    } else if !source.no_default_features {
        wanted.push("default".to_owned());
    }
    package.enabled_features(&wanted).map(Features::These)
}

fn read_root(
    source: &Source,
    root: &Path,
    features: Features,
    edition: Edition,
) -> Result<Reading, Error> {
    let real_path = |path: &Path| {
        fs::canonicalize(path).map_err(|cause| Error::Read {
            path: path.to_owned(),
            cause,
        })
    };
    real_path(root)?;
    let context = Context {
        cfg: Cfg::new(features, &source.cfg),
        edition,
        check_bodies_since: source
            .check_bodies
            .then(|| source.last_checked.unwrap_or(UNIX_EPOCH)),
        confine_to: source.confine_to.as_deref().map(real_path).transpose()?,
    };
    parallel::with_deep_stack(|| {
        let mut tree = load::grow(root, &context)?;
        // If the root itself could not be read, there is no rest to draw.
        if let ([_], [fault]) = (tree.modules.as_slice(), tree.faults.as_slice())
            && tree.modules[0].items.is_empty()
        {
            return Err(Error::Input(fault.clone()));
        }
        let (model, gave_up) = resolve::model(&tree, edition == Edition::Of2015);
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
