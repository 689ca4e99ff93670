//! Finding the `#[test]` functions under `tests/`.

use std::collections::BTreeSet;

use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Attribute, Item, ItemFn, Meta};

use super::manifest::{Crate, Manifest};
use crate::exam::rubric::Test;
use crate::exam::syntax::{
    self, attribute, file_of, folder_of_modules, is_cfg_test, names_in, text_of,
};
use crate::exam::tree::Tree;

/// How deeply modules may nest. A `#[path]` can make a module contain itself.
const DEEPEST: usize = 32;

#[derive(Debug, Default)]
pub struct Suites {
    /// In the order of the source.
    pub tests: Vec<Found>,
    /// The tests that the grader would not judge as cargo does.
    pub faults: Vec<String>,
}

#[derive(Debug)]
pub struct Found {
    pub test: Test,
    /// Its module and its name. It is the same as `full_name` if two crates of tests both have a
    /// test of this name.
    pub name: String,
    /// The name of its crate, its module and its own name.
    pub full_name: String,
    /// Whether `cargo test` may skip it, because of an `#[ignore]` or a `#[cfg]`.
    pub is_optional: bool,
}

/// The position that the search has reached in a crate of tests.
#[derive(Clone)]
struct Place<'a> {
    suite: &'a Crate,
    file: String,
    /// The folder that holds the files of the modules that are declared here.
    folder: String,
    modules: Vec<String>,
    is_optional: bool,
}

impl Suites {
    pub fn find(files: &Tree, manifest: &Manifest) -> anyhow::Result<Self> {
        let mut suites = Self::default();
        for suite in &manifest.suites(files) {
            let place = Place {
                suite,
                file: suite.root.clone(),
                folder: folder_of_modules(&suite.root, true).to_owned(),
                modules: Vec::new(),
                is_optional: false,
            };
            suites.search_file(files, place)?;
        }

        let mut seen = BTreeSet::new();
        let names = suites.tests.iter().map(|it| it.name.clone());
        let repeated: BTreeSet<_> = names.filter(|name| !seen.insert(name.clone())).collect();
        for found in suites
            .tests
            .iter_mut()
            .filter(|it| repeated.contains(&it.name))
        {
            found.name.clone_from(&found.full_name);
        }
        Ok(suites)
    }

    pub fn named(&self, name: &str) -> Option<&Found> {
        self.tests
            .iter()
            .find(|it| it.name == name || it.full_name == name)
    }

    fn search_file(&mut self, files: &Tree, mut place: Place<'_>) -> anyhow::Result<()> {
        let file = syntax::parse(&place.file, files.text(&place.file).unwrap_or_default())?;
        place.is_optional |= is_conditional(&file.attrs);
        self.search(files, &file.items, &place)
    }

    fn search(&mut self, files: &Tree, items: &[Item], place: &Place<'_>) -> anyhow::Result<()> {
        for item in items {
            match item {
                Item::Fn(function) if attribute(&function.attrs, "test").is_some() => {
                    self.tests.push(place.found(function));
                    for attribute in function.attrs.iter().filter(|own| may_expect_a_panic(own)) {
                        self.faults.push(format!(
                            "{}:{}: the grader does not evaluate `cfg_attr`; write a plain \
                             `#[should_panic]`",
                            place.file,
                            attribute.span().start().line
                        ));
                    }
                }
                Item::Mod(module) if place.modules.len() < DEEPEST => {
                    let (name, mut inner) = (module.ident.unraw().to_string(), place.clone());
                    inner.folder = format!("{}/{name}", place.folder);
                    inner.modules.push(name);
                    inner.is_optional |= is_conditional(&module.attrs);
                    if let Some((_, items)) = &module.content {
                        self.search(files, items, &inner)?;
                    } else if let Some(file) = file_of(module, &place.file, &place.folder, files) {
                        let is_placed = attribute(&module.attrs, "path").is_some();
                        inner.folder = folder_of_modules(&file, is_placed).to_owned();
                        self.search_file(files, Place { file, ..inner })?;
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }
}

impl Place<'_> {
    fn found(&self, function: &ItemFn) -> Found {
        let path = [&self.modules[..], &[function.sig.ident.unraw().to_string()]]
            .concat()
            .join("::");
        let full_name = format!("{}::{path}", self.suite.name);
        let is_in_a_module = self.suite.root.ends_with("/main.rs") && !self.modules.is_empty();
        Found {
            name: if is_in_a_module {
                path.clone()
            } else {
                full_name.clone()
            },
            full_name,
            is_optional: self.is_optional
                || is_conditional(&function.attrs)
                || attribute(&function.attrs, "ignore").is_some(),
            test: Test {
                suite: self.suite.root.clone(),
                path,
                file: self.file.clone(),
                expected_panic: attribute(&function.attrs, "should_panic").map(expected_text),
                is_hidden: false,
            },
        }
    }
}

fn expected_text(should_panic: &Attribute) -> String {
    let meta = should_panic.parse_args::<Meta>();
    text_of(meta.as_ref().unwrap_or(&should_panic.meta)).unwrap_or_default()
}

fn is_conditional(attributes: &[Attribute]) -> bool {
    attributes
        .iter()
        .any(|it| it.path().is_ident("cfg") && !is_cfg_test(it))
}

fn may_expect_a_panic(attribute: &Attribute) -> bool {
    attribute.path().is_ident("cfg_attr") && names_in(attribute).contains("should_panic")
}
