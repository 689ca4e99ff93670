//! A package's library and binaries: those that it declares, and those that cargo finds itself.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use super::schema::Product;
use super::{Edition, Package, matching};
use crate::uml::Error;
use crate::uml::rust::tree::{Crate, Role, is_named_for_macros};

impl Package {
    /// The binary `bin` if one is named. Otherwise the library, or the main binary if there is no
    /// library.
    pub fn chosen_crate(&self, bin: Option<&str>) -> Result<Crate, Error> {
        if bin.is_none()
            && let Some(library) = self.library()
        {
            return Ok(library);
        }
        let binaries = self.binaries();
        let names: Vec<&str> = binaries.keys().map(String::as_str).collect();
        let name = match (bin.or(self.table.default_run.as_deref()), names.as_slice()) {
            (Some(name), _) | (None, &[name]) => name,
            (None, _) if binaries.contains_key(self.name()) => self.name(),
            (None, []) => {
                let message = "there is no src/lib.rs or src/main.rs that cargo builds; name the root .rs file";
                return Err(Error::input(&self.manifest_path, message));
            }
            (None, _) => {
                let message = format!("pick a binary with --bin: {}", names.join(", "));
                return Err(Error::input(&self.manifest_path, message));
            }
        };
        let found = binaries.get(name).cloned();
        found.ok_or_else(|| Error::unknown("binary", name, names))
    }

    pub(super) fn has_binary(&self, name: &str) -> bool {
        self.binaries().contains_key(name)
    }

    pub(super) fn library(&self) -> Option<Crate> {
        let usual = self.folder().join("src/lib.rs");
        let name = self.library_name();
        let Some(declared) = &self.manifest.lib else {
            let is_found = self.table.autolib != Some(false) && usual.exists();
            return is_found.then(|| self.describe(&name, &Product::default(), usual));
        };
        let file = match &declared.path {
            Some(path) => self.folder().join(path),
            None if usual.exists() => usual,
            None => self.old_place(&[&format!("src/{name}.rs")])?,
        };
        Some(self.describe(&name, declared, file))
    }

    pub(super) fn library_name(&self) -> String {
        let declared = self.manifest.lib.as_ref().and_then(|it| it.name.as_deref());
        declared.unwrap_or(self.name()).replace('-', "_")
    }

    pub(super) fn is_of_macros(&self) -> bool {
        self.manifest.lib.as_ref().is_some_and(|it| it.proc_macro)
    }

    /// The dependencies whose names suggest that they are this project's own macro crates, such as
    /// `shop_derive` for `shop` or `shop-core`.
    fn own_macro_crates(&self) -> BTreeSet<String> {
        let family = self.name().split(['-', '_']).next();
        let names = self
            .manifest
            .all_dependencies()
            .map(|it| it.name.replace('-', "_"));
        names
            .filter(|it| is_named_for_macros(it) && it.split('_').next() == family)
            .collect()
    }

    pub(super) fn binaries(&self) -> BTreeMap<String, Crate> {
        let mut found = self.binaries_on_disk();
        let mut binaries = BTreeMap::new();
        for declared in &self.manifest.bin {
            let name = declared.name.as_deref().unwrap_or(self.name());
            let file = match (&declared.path, found.remove(name)) {
                (Some(path), _) => self.folder().join(path),
                (None, Some(file)) => file,
                (None, None) => self
                    .old_place(&[&format!("src/{name}.rs"), "src/main.rs", "src/bin/main.rs"])
                    .unwrap_or_else(|| self.folder().join("src/main.rs")),
            };
            found.retain(|_, other| fs::canonicalize(other).ok() != fs::canonicalize(&file).ok());
            binaries.insert(name.to_owned(), self.describe(name, declared, file));
        }
        // In the first edition, declaring one binary stops the search for others.
        let searches_anyway = self.manifest.bin.is_empty() || self.edition() != Edition::Of2015;
        if self.table.autobins.unwrap_or(searches_anyway) {
            let undeclared = |(name, file): (String, _)| {
                (
                    name.clone(),
                    self.describe(&name, &Product::default(), file),
                )
            };
            binaries.extend(found.into_iter().map(undeclared));
        }
        binaries
    }

    fn binaries_on_disk(&self) -> BTreeMap<String, PathBuf> {
        let main = self.folder().join("src/main.rs");
        let mut found = BTreeMap::from([(self.name().to_owned(), main)]);
        found.retain(|_, file| file.is_file());
        for entry in matching(self.folder(), "src/bin/[!.]*") {
            let (name, file) = if entry.is_dir() {
                (entry.file_name(), entry.join("main.rs"))
            } else {
                (entry.file_stem(), entry.clone())
            };
            if file.is_file() && file.extension() == Some("rs".as_ref()) {
                found.insert(name.unwrap_or_default().display().to_string(), file);
            }
        }
        found
    }

    /// The first of `paths` that exists. Only the first edition looks in these places.
    fn old_place(&self, paths: &[&str]) -> Option<PathBuf> {
        let mut files = paths.iter().map(|path| self.folder().join(path));
        files.find(|file| file.exists() && self.edition() == Edition::Of2015)
    }

    /// Describes a crate as if it were drawn alone. Its only features are its `required-features`.
    fn describe(&self, name: &str, declared: &Product, root_file: PathBuf) -> Crate {
        Crate {
            name: name.replace('-', "_"),
            root_file,
            edition: declared.edition.unwrap_or_else(|| self.edition()),
            features: declared.required_features.iter().cloned().collect(),
            role: Role::Library,
            dependencies: BTreeMap::new(),
            macro_crates: self.own_macro_crates(),
        }
    }
}
