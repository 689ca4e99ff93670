//! Taking the hidden tests out of a starter, together with everything that only the hidden tests
//! use.

use std::collections::BTreeSet;

use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Item, UseTree};

use super::comments::remove_code_in_comments;
use super::unreached::{Placed, unreached};
use super::uses::{is_from_outside, name_of, names_used_by};
use super::{Secret, Starter};
use crate::exam::assignment::settings::Settings;
use crate::exam::rubric::{Rubric, Test};
use crate::exam::syntax::{self, Edits, file_of, folder_of_modules};
use crate::exam::tree::{Tree, file_name, is_below};

pub fn take_out_hidden_tests(
    starter: &mut Starter,
    rubric: &Rubric,
    settings: &Settings,
) -> anyhow::Result<()> {
    let hidden: Vec<_> = rubric.tests().filter(|test| test.is_hidden).collect();
    let before = starter.files.clone();
    let files = &mut starter.files;

    remove_items(files, |file, modules, item| {
        let Item::Fn(function) = item else {
            return false;
        };
        let path = [modules, &[function.sig.ident.unraw().to_string()]].concat();
        let test = hidden.iter().find(|test| is_at(test, file, &path));
        starter.hidden.extend(test.map(|test| Secret {
            name: test.path.clone(),
            full_name: test.path.clone(),
            hints: Vec::new(),
            file: file.to_owned(),
            bytes: function.block.span().byte_range(),
        }));
        test.is_some()
    })?;

    // A crate of tests is removed completely if all of its tests are hidden.
    let is_visible = |suite: &str| rubric.tests().any(|it| it.suite == suite && !it.is_hidden);
    files.retain(|path| {
        !hidden
            .iter()
            .any(|it| it.suite == path && !is_visible(path))
    });
    remove_what_only_they_used(files, &before, settings)
}

/// Whether `test` is the function at `path` in `file`. `path` has only the modules inside that
/// file, and then the function's name.
fn is_at(test: &Test, file: &str, path: &[String]) -> bool {
    let own: Vec<_> = test.path.split("::").collect();
    let outer = own
        .len()
        .checked_sub(path.len())
        .map(|count| own.split_at(count));
    let Some((outer, inner)) = outer else {
        return false;
    };
    let module = file_name(folder_of_modules(file, false));
    let is_from_the_top = match outer.last() {
        None => file == test.suite,
        Some(&last) => file != test.suite && (last == module || !own.contains(&module)),
    };
    test.file == file && inner == path && is_from_the_top
}

/// Removes the items that only the hidden tests used. A helper or a table of answers would give
/// away as much as the hidden test itself.
fn remove_what_only_they_used(
    files: &mut Tree,
    before: &Tree,
    settings: &Settings,
) -> anyhow::Result<()> {
    let once_used = used_names(before)?;
    let once_declared = declared_files(before)?;
    let mut own = defined_names(before)?;
    own.extend(["crate", "self", "super"].map(str::to_owned));
    loop {
        let (digest, used) = (files.digest(), used_names(files)?);
        let is_dropped = |name: &str| once_used.contains(name) && !used.contains(name);
        let current = files.clone();
        remove_items(files, |file, modules, item| match item {
            Item::Mod(module) if let Some((_, items)) = &module.content => is_hollow(items),
            Item::Mod(module) => {
                let own = file_of_module(module, file, modules, &current);
                let source = own.as_ref().and_then(|it| current.text(it));
                source.is_some_and(|it| syn::parse_file(it).is_ok_and(|it| is_hollow(&it.items)))
            }
            _ => name_of(item).is_some_and(|name| is_dropped(&name)),
        })?;

        remove_unreached(files, &own, settings)?;

        let gone = &defined_names(&current)? - &defined_names(files)?;
        remove_imports(files, &gone, &own)?;

        let declared = declared_files(files)?;
        files.retain(|path| {
            let is_orphan = once_declared.contains(path) && !declared.contains(path);
            !is_below(path, "tests") || !is_orphan
        });
        if files.digest() == digest {
            return Ok(());
        }
    }
}

/// Removes from each file of tests the items for which `is_gone` is true. `is_gone` gets the file's
/// path, the modules around the item in that file, and the item.
fn remove_items(
    files: &mut Tree,
    mut is_gone: impl FnMut(&str, &[String], &Item) -> bool,
) -> anyhow::Result<()> {
    for (path, source) in test_sources(&files.clone()) {
        let mut edits = Edits::default();
        for (modules, item) in all_items(&syntax::parse(path, source)?.items) {
            if is_gone(path, &modules, item) {
                edits.remove_item(source, item.span().byte_range());
            }
        }
        files.insert(path, edits.apply(source));
    }
    Ok(())
}

/// Removes the helpers that no test can reach, and the comments that hold code. Either may be what
/// is left of a hidden test.
fn remove_unreached(
    files: &mut Tree,
    own: &BTreeSet<String>,
    settings: &Settings,
) -> anyhow::Result<()> {
    let current = files.clone();
    let parse = |(path, source)| Ok((path, source, syntax::parse(path, source)?));
    let parsed: Vec<_> = test_sources(&current)
        .map(parse)
        .collect::<anyhow::Result<_>>()?;
    let mut items = Vec::new();
    for (file, _, syntax) in &parsed {
        let place = |(modules, item)| Placed {
            file,
            modules,
            item,
        };
        items.extend(all_items(&syntax.items).into_iter().map(place));
    }

    let unreached = unreached(&items, own);
    for (path, source, _) in parsed.iter().filter(|(path, ..)| !settings.is_whole(path)) {
        let mut edits = Edits::default();
        for (_, bytes) in unreached.iter().filter(|(file, _)| file == path) {
            edits.remove_item(source, bytes.clone());
        }
        remove_code_in_comments(&mut edits, source);
        files.insert(path, edits.apply(source));
    }
    Ok(())
}

fn test_sources(files: &Tree) -> impl Iterator<Item = (&str, &str)> {
    files.sources().filter(|(path, _)| is_below(path, "tests"))
}

/// Each item, at any depth, with the modules around it.
fn all_items(items: &[Item]) -> Vec<(Vec<String>, &Item)> {
    let mut all = Vec::new();
    for item in items {
        all.push((Vec::new(), item));
        if let Item::Mod(module) = item
            && let Some((_, inner)) = &module.content
        {
            let name = [module.ident.unraw().to_string()];
            all.extend(
                all_items(inner)
                    .into_iter()
                    .map(|(path, it)| ([&name, &path[..]].concat(), it)),
            );
        }
    }
    all
}

/// Gathers the names that `pick` finds in each item of the tests. `pick` gets the file's path, the
/// modules around the item, and the item.
fn gather<Names: IntoIterator<Item = String>>(
    files: &Tree,
    pick: impl Fn(&str, &[String], &Item) -> Names,
) -> anyhow::Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    for (path, source) in test_sources(files) {
        for (modules, item) in all_items(&syntax::parse(path, source)?.items) {
            names.extend(pick(path, &modules, item));
        }
    }
    Ok(names)
}

/// The names that the tests use, other than to import them or to define them.
fn used_names(files: &Tree) -> anyhow::Result<BTreeSet<String>> {
    gather(files, |_, _, item| names_used_by(item))
}

/// The files that some `mod` of the tests leads to.
fn declared_files(files: &Tree) -> anyhow::Result<BTreeSet<String>> {
    gather(files, |file, modules, item| match item {
        Item::Mod(module) => file_of_module(module, file, modules, files),
        _ => None,
    })
}

fn file_of_module(
    module: &syn::ItemMod,
    file: &str,
    modules: &[String],
    files: &Tree,
) -> Option<String> {
    let is_crate_root = file.matches('/').count() == 1;
    let inline: String = modules.iter().map(|it| format!("/{it}")).collect();
    file_of(
        module,
        file,
        &format!("{}{inline}", folder_of_modules(file, is_crate_root)),
        files,
    )
}

fn defined_names(files: &Tree) -> anyhow::Result<BTreeSet<String>> {
    gather(files, |_, _, item| match item {
        Item::Mod(module) => Some(module.ident.to_string()),
        _ => name_of(item),
    })
}

/// Takes the names that are `gone` out of each `use` that begins with a name in `own`.
fn remove_imports(
    files: &mut Tree,
    gone: &BTreeSet<String>,
    own: &BTreeSet<String>,
) -> anyhow::Result<()> {
    for (path, source) in test_sources(&files.clone()) {
        let mut edits = Edits::default();
        for (_, item) in all_items(&syntax::parse(path, source)?.items) {
            if let Item::Use(import) = item
                && !is_from_outside(import, own)
                && prune(&import.tree, gone, &mut edits)
            {
                edits.remove_item(source, item.span().byte_range());
            }
        }
        files.insert(path, edits.apply(source));
    }
    Ok(())
}

/// Returns whether everything that `tree` imports is `gone`. In a group such as `{a, b}`, it also
/// removes the parts that are gone.
fn prune(tree: &UseTree, gone: &BTreeSet<String>, edits: &mut Edits) -> bool {
    let is_gone = |name: &syn::Ident| gone.contains(&name.to_string());
    match tree {
        UseTree::Path(it) => is_gone(&it.ident) || prune(&it.tree, gone, edits),
        UseTree::Name(it) => is_gone(&it.ident),
        UseTree::Rename(it) => is_gone(&it.ident),
        UseTree::Glob(_) => false,
        UseTree::Group(group) => {
            let mut is_all = true;
            for part in group.items.pairs() {
                if prune(part.value(), gone, edits) {
                    edits.replace(part.span().byte_range(), "");
                } else {
                    is_all = false;
                }
            }
            is_all
        }
    }
}

/// Whether a module has nothing left but its imports.
fn is_hollow(items: &[Item]) -> bool {
    items
        .iter()
        .all(|item| matches!(item, Item::Use(it) if it.vis == syn::Visibility::Inherited))
}
