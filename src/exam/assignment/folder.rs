//! Reading the files of an assignment from its folder.

use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use walkdir::{DirEntry, WalkDir};

use super::SETTINGS_FILE;
use super::mistakes::Mistakes;
use super::settings::{Settings, names_file};
use crate::exam::tree::Tree;
use crate::scaffold::origins::{ORIGINS_FILE, Origins};
use crate::support::text::{decode_unicode, with_plain_lines};
use crate::uml::input::read_bytes;

const MOST_MIB: u64 = 64;

/// The files and folders that cargo reads. Anything else, such as a class's zips, is read only if
/// the settings name it.
const OF_A_CRATE: [&str; 9] = [
    ORIGINS_FILE,
    "Cargo.toml",
    "Cargo.lock",
    "build.rs",
    "README.md",
    "src",
    "tests",
    "examples",
    "benches",
];

pub fn read_crate(folder: &Path) -> anyhow::Result<Tree> {
    read(folder, &OF_A_CRATE)
}

pub fn read_assignment(folder: &Path) -> anyhow::Result<Tree> {
    let own = read(folder, &[SETTINGS_FILE])?;
    let text = own.text(SETTINGS_FILE).unwrap_or_default();
    let settings = Settings::parse(&Mistakes::in_file(Some(folder), text))?;
    let named = settings.starter.whole.iter().chain(&settings.task);
    let mut names: Vec<_> = named.map(|name| name.get_ref().as_str()).collect();
    names.extend(OF_A_CRATE.into_iter().chain([SETTINGS_FILE]));
    read(folder, &names)
}

fn read(folder: &Path, names: &[&str]) -> anyhow::Result<Tree> {
    let relative = |entry: &DirEntry| {
        let path = entry.path().strip_prefix(folder).unwrap_or(entry.path());
        path.to_string_lossy().replace('\\', "/")
    };
    let is_wanted = |entry: &DirEntry| {
        let path = relative(entry);
        let leads_here = |name: &&str| {
            let top = name.trim_start_matches("./").split(['/', '\\']).next();
            top.is_some_and(|top| names_file(top, &path))
        };
        let is_hidden = entry.file_name().to_string_lossy().starts_with('.');
        !is_hidden && path != "target" && names.iter().any(leads_here)
    };

    let (mut files, mut size) = (Tree::default(), 0);
    let entries = WalkDir::new(folder).min_depth(1).follow_links(true);
    for entry in entries.into_iter().filter_entry(is_wanted) {
        let entry = entry.with_context(|| format!("cannot read {}", folder.display()))?;
        let path = relative(&entry);
        if entry.file_type().is_file() && names.iter().any(|name| names_file(name, &path)) {
            let bytes = read_bytes(entry.path(), MOST_MIB)?;
            size += bytes.len() as u64;
            ensure!(
                size <= MOST_MIB << 20,
                "{path} takes the assignment over the limit of {MOST_MIB} MiB; move it elsewhere"
            );
            files.insert(&path, tidied(entry.path(), bytes)?);
        }
    }
    Ok(files)
}

/// Converts a `.rs` or `.toml` file to UTF-8 with `\n` line endings. Other files, such as a test's
/// data, stay as they are.
fn tidied(path: &Path, bytes: Vec<u8>) -> anyhow::Result<Vec<u8>> {
    if !path
        .extension()
        .is_some_and(|it| it == "rs" || it == "toml")
    {
        return Ok(bytes);
    }
    let text = decode_unicode(&bytes)
        .ok_or_else(|| anyhow!("{} is not UTF-8; save it as UTF-8", path.display()))?;
    Ok(with_plain_lines(text).into_bytes())
}

/// Returns an error unless every path in the settings leads to a file.
pub fn check_paths(
    settings: &Settings,
    files: &Tree,
    mistakes: &Mistakes<'_>,
) -> anyhow::Result<()> {
    for name in settings
        .starter
        .whole
        .iter()
        .chain(&settings.starter.withheld)
    {
        if !files.paths().any(|path| names_file(name.get_ref(), path)) {
            return Err(mistakes.unknown("file", name, files.paths()));
        }
    }
    if let Some(task) = settings.task.as_ref().filter(|it| !files.has(it.get_ref())) {
        return Err(mistakes.unknown("file", task, files.paths()));
    }

    let modules = files
        .paths()
        .filter_map(|path| path.strip_suffix("/mod.rs"));
    let modules = modules.filter(|it| it.rsplit_once('/').is_some_and(|(top, _)| top == "src"));
    let folders: Vec<_> = modules.chain(["src"]).collect();
    if !folders.contains(&settings.folder()) {
        let what = "`src`, or folder of it with a mod.rs, called";
        return Err(mistakes.unknown(what, &settings.starter.folder, folders));
    }
    Ok(())
}

pub fn origins(files: &Tree) -> anyhow::Result<Origins> {
    let text = files.text(ORIGINS_FILE);
    Ok(text.map(Origins::parse).transpose()?.unwrap_or_default())
}
