//! Rebuilding, around the copy of an answer, the crate that the student had on their own machine.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::exam::assignment::Assignment;
use crate::exam::submission::has_extension;
use crate::exam::syntax::folder_of_modules;
use crate::exam::tokens::{Token, read_source, tokens};
use crate::exam::tree::{self, digest_of_words, file_name, is_below};
use crate::exam::{starter, temporary};
use crate::support::lexer::{Kind, Lexer};

/// Adds to `folder` what its answer needs to build. Returns notes that say which of the student's
/// files were supplied or restored.
pub fn complete(folder: &Path, assignment: &Assignment) -> anyhow::Result<Vec<String>> {
    let (settings, starter) = (&assignment.settings, &assignment.starter.files);
    // rustc does not need all these files of the starter, but an `include_str!` may read any of
    // them.
    let is_around = |path: &str| !settings.is_handed_in(path) && !is_below(path, "tests");
    starter.only(is_around).write(folder)?;

    let module = folder.join(settings.folder());
    let own: Vec<_> = starter
        .paths()
        .filter(|path| settings.is_handed_in(path))
        .collect();
    let own_names = own.iter().flat_map(|path| path.split('/'));
    respell(&module, &own_names.map(str::to_owned).collect())?;
    respell(&module, &mentioned_names(&module)?)?;
    move_loose_files(folder, &module, &own)?;

    decode_sources(&module)?;
    let restored = restore_whole_files(folder, assignment, &own)?;
    let added = add_unedited_files(folder, assignment, &own)?;
    let notes = [
        ("changed, so the handed-out copy was used", restored),
        (
            "changed, but your teacher grades with the copy that was handed out",
            changed_in_starter(assignment),
        ),
        ("not handed in, so taken from the starter", added),
    ];
    let notes = notes.into_iter().filter(|(_, files)| !files.is_empty());
    Ok(notes
        .map(|(what, files)| format!("{what}: {}", files.join(", ")))
        .collect())
}

/// Saves as UTF-8 each source file that rustc would refuse only for a stray byte in a comment, or for
/// being UTF-16.
fn decode_sources(module: &Path) -> anyhow::Result<()> {
    for path in files_in(module)
        .into_iter()
        .filter(|path| has_extension(&path.to_string_lossy(), &["rs"]))
    {
        let bytes = fs::read(&path).map_err(temporary::trouble)?;
        if str::from_utf8(&bytes).is_ok() {
            continue;
        }
        let text = read_source(&path).map_err(temporary::trouble)?;
        let mut code = Lexer::new(&text).filter(|token| token.kind != Kind::Comment);
        if !code.any(|token| token.text.contains(char::REPLACEMENT_CHARACTER)) {
            fs::write(&path, &text).map_err(temporary::trouble)?;
        }
    }
    Ok(())
}

/// Puts back the teacher's copy of each file that was handed out whole, and returns the paths of
/// those that the student had changed. A test may rely on such a file, so a change to it could make
/// the test pass unfairly.
fn restore_whole_files<'a>(
    folder: &Path,
    assignment: &Assignment,
    own: &[&'a str],
) -> anyhow::Result<Vec<&'a str>> {
    let settings = &assignment.settings;
    let mut restored = Vec::new();
    for &path in own.iter().filter(|path| settings.is_fixed(path)) {
        let given = assignment.starter.files.bytes(path).unwrap_or_default();
        if let Ok(theirs) = fs::read(folder.join(path)) {
            let is_changed = digest_of_words(&theirs) != digest_of_words(given);
            restored.extend(is_changed.then_some(path));
            tree::write(folder, path, given)?;
        }
    }
    Ok(restored)
}

/// The files that were handed out whole and that the student has changed. When students grade their
/// own crate, there is no teacher's copy to restore, but only a hash to compare with.
fn changed_in_starter(assignment: &Assignment) -> Vec<&str> {
    let copy = assignment.settings.student_copy.iter();
    let changed = copy.flat_map(|it| &it.fixed_files).filter(|&(path, hash)| {
        let bytes = assignment.files.bytes(path);
        bytes.is_some_and(|it| digest_of_words(it) != *hash)
    });
    changed.map(|(path, _)| path.as_str()).collect()
}

/// Puts loose files back into their folders. A platform keeps no folders, so `model/car.rs` may
/// arrive as `car.rs`. `own` has the right paths.
fn move_loose_files(folder: &Path, module: &Path, own: &[&str]) -> anyhow::Result<()> {
    for path in own {
        let (name, place) = (file_name(path), folder.join(path));
        let is_unique = own.iter().filter(|other| file_name(other) == name).count() == 1;
        if is_unique && !place.exists() && module.join(name).is_file() && !is_blocked(&place) {
            tree::write(
                folder,
                path,
                fs::read(module.join(name)).map_err(temporary::trouble)?,
            )?;
        }
    }
    Ok(())
}

/// Writes the starter's version of each of the `own` files that is needed and missing, and returns
/// their paths.
fn add_unedited_files<'a>(
    folder: &Path,
    assignment: &Assignment,
    own: &[&'a str],
) -> anyhow::Result<Vec<&'a str>> {
    let (shape, starter) = (&assignment.shape, &assignment.starter.files);
    let module = folder.join(&shape.folder);
    let is_missing = |path: &str| {
        let stem = folder.join(folder_of_modules(path, false));
        let has_other_form = stem.with_extension("rs").exists() || stem.join("mod.rs").exists();
        let is_there = is_blocked(&folder.join(path)) || has_other_form && path.ends_with(".rs");
        !is_there
    };
    let is_root =
        |path: &str| folder_of_modules(path, false) == shape.folder || is_below(path, "src/bin");

    let mut added = Vec::new();
    if own.iter().any(|path| folder.join(path).exists()) {
        for path in own.iter().filter(|path| is_root(path) && is_missing(path)) {
            tree::write(folder, path, starter::open_root(assignment, path)?)?;
            added.push(*path);
        }
    }
    // This repeats, because a file that is added may declare more modules.
    loop {
        let (names, before) = (mentioned_names(&module)?, added.len());
        let is_named = |path: &str| names.contains(file_name(folder_of_modules(path, false)));
        let mut wanted: Vec<_> = own
            .iter()
            .filter(|path| is_named(path) && is_missing(path))
            .collect();
        wanted.sort_by_key(|path| !assignment.settings.is_whole(path));
        for path in wanted {
            tree::write(folder, path, starter.bytes(path).unwrap_or_default())?;
            added.push(*path);
        }
        if added.len() == before {
            let inside = |path: &'a str| {
                path.strip_prefix(&format!("{}/", shape.folder))
                    .unwrap_or(path)
            };
            return Ok(added.into_iter().map(inside).collect());
        }
    }
}

/// Whether something is at `path` already, or a file stands where one of its folders should be.
fn is_blocked(path: &Path) -> bool {
    path.ancestors().any(Path::is_file) || path.is_dir()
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

/// If a file of `module` has one of these `names` in another letter case, copies it to that name.
///
/// Windows and macOS find `Fighter.rs` when asked for `fighter.rs`, and Linux does not.
fn respell(module: &Path, names: &BTreeSet<String>) -> anyhow::Result<()> {
    for file in files_in(module) {
        let mut copy = module.to_owned();
        for part in file.strip_prefix(module)? {
            let part = part.to_string_lossy();
            // If several names match, the last in sorted order has the most lower case. So
            // `mod fighter` wins over a string "Fighter".
            let name = names.iter().rfind(|name| name.eq_ignore_ascii_case(&part));
            copy.push(name.map_or(&*part, String::as_str));
        }
        if !is_blocked(&copy) {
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
