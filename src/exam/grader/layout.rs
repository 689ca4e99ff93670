//! Making the copy of an answer into the crate that it was on the student's machine.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::exam::handout::{self, ANSWERS, GIVEN, LIBRARY, MANIFEST, MODULE, Source, TASK};
use crate::exam::submission::has_extension;
use crate::exam::tokens::{Token, read_source, tokens};
use crate::exam::{starter, temporary};

/// Adds to `folder` what its answer needs to build. Returns a note if that was part of the module.
pub fn complete(folder: &Path) -> anyhow::Result<Option<String>> {
    // Cargo does not read the last two, but `include_str!` may.
    for (path, text) in [
        ("src/lib.rs", LIBRARY),
        ("Cargo.toml", MANIFEST),
        ("README.md", TASK),
    ] {
        handout::write(folder, path, text)?;
    }

    let module = folder.join("src/penguin");
    let own_names = [MODULE]
        .into_iter()
        .chain(ANSWERS)
        .chain(GIVEN)
        .map(Source::file_name);
    respell(&module, &own_names.map(str::to_owned).collect())?;
    respell(&module, &mentioned_names(&module)?)?;

    let added = add_unedited_files(folder, &module)?.join(", ");
    let note = format!("not handed in, so taken from the starter: {added}");
    Ok((!added.is_empty()).then_some(note))
}

/// Writes the starter's version of each file that `module` needs and lacks, and names them.
fn add_unedited_files(folder: &Path, module: &Path) -> anyhow::Result<Vec<&'static str>> {
    let mut added = Vec::new();
    let is_handed_in = |answer: &Source| folder.join(answer.path).exists();
    let has_root = module.join("mod.rs").exists() || module.with_extension("rs").exists();
    if !has_root && ANSWERS.iter().any(is_handed_in) {
        handout::write(folder, MODULE.path, starter::open_module())?;
        added.push(MODULE.file_name());
    }

    let names = mentioned_names(module)?;
    for source in GIVEN.into_iter().chain(ANSWERS) {
        let path = folder.join(source.path);
        let is_there = path.exists() || path.with_extension("").join("mod.rs").exists();
        if !is_there && names.contains(source.file_name()) {
            handout::write(folder, source.path, starter::guided_module(source)?)?;
            added.push(source.file_name());
        }
    }
    Ok(added)
}

/// The names of the files and folders that the source of `module` may ask for.
fn mentioned_names(module: &Path) -> anyhow::Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    let mut sources = files_in(module);
    sources.extend(files_in(&module.with_extension("rs")));
    sources.retain(|path| has_extension(&path.to_string_lossy(), &["rs"]));

    for source in sources {
        let text = read_source(&source).map_err(temporary::trouble)?;
        for pair in tokens(&text).windows(2) {
            match *pair {
                [Token::Word("mod"), Token::Word(name)] => {
                    names.extend([name.to_owned(), format!("{name}.rs")]);
                }
                // It may be the path of a `#[path]` or of an `include_str!`.
                [_, Token::Text(path)] => names.extend(path.split('/').map(str::to_owned)),
                _ => {}
            }
        }
    }
    Ok(names)
}

/// Copies each file of `module` to the spelling that it has among `names`.
///
/// Windows and macOS find `Fighter.rs` when asked for `fighter.rs`, and Linux does not.
fn respell(module: &Path, names: &BTreeSet<String>) -> anyhow::Result<()> {
    for file in files_in(module) {
        let mut copy = module.to_owned();
        for part in file.strip_prefix(module)? {
            let part = part.to_string_lossy();
            // The last is the one most in lower case, as `mod fighter` is beside a text "Fighter".
            let name = names.iter().rfind(|name| name.eq_ignore_ascii_case(&part));
            copy.push(name.map_or(&*part, String::as_str));
        }
        // A file may stand where a folder should be. Then rustc says what is missing.
        let is_blocked = copy.ancestors().any(Path::is_file) || copy.is_dir();
        if !is_blocked {
            fs::create_dir_all(copy.parent().unwrap_or(module))
                .and_then(|()| fs::copy(&file, &copy))
                .map_err(temporary::trouble)?;
        }
    }
    Ok(())
}

/// The files at or below `path`.
fn files_in(path: &Path) -> Vec<PathBuf> {
    let entries = WalkDir::new(path).sort_by_file_name().into_iter().flatten();
    let files = entries.filter(|entry| entry.file_type().is_file());
    files.map(|entry| entry.into_path()).collect()
}
