//! Formats the crate with rustfmt, and keeps track of where each item is.
//!
//! rustfmt moves the text, so the printer's marks no longer fit it. It does keep comments, so a
//! comment is put at the start of each section, and the result is cut at those comments.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use super::{Files, Package, write_files};
use crate::port::rust::ModuleId;
use crate::port::rust::printer::{Position, Section};
use crate::scaffold::cargo::{output_of, rust_tool};

/// No other line is the same, because the printer puts a space after the slashes of a comment.
const BOOKMARK: &str = "//#";

pub struct Formatted {
    pub files: Files,
    /// The text of each item and each member. A trait or an impl has only what precedes its members.
    pub excerpts: BTreeMap<(ModuleId, Position), String>,
}

impl Package {
    /// If rustfmt is not installed, the files stay as they were printed.
    pub fn formatted(&self) -> std::io::Result<Formatted> {
        let mut files = self.files.clone();
        for (path, map) in &self.maps {
            files.insert(path.clone(), with_bookmarks(&files[path], &map.sections));
        }
        run_rustfmt(&mut files, tempfile::tempdir()?.path())?;

        let mut excerpts = BTreeMap::new();
        for (path, map) in &self.maps {
            let pieces = cut_at_bookmarks(&files[path]);
            for (section, piece) in map.sections.iter().zip(&pieces[1..]) {
                let key = section.position.map(|position| (map.module, position));
                excerpts.extend(key.map(|key| (key, piece.clone())));
            }
            files.insert(path.clone(), pieces.concat());
        }
        Ok(Formatted { files, excerpts })
    }
}

fn with_bookmarks(text: &str, sections: &[Section]) -> String {
    let (mut marked, mut done) = (String::new(), 0);
    for section in sections {
        marked += &format!("{}{BOOKMARK}\n", &text[done..section.start]);
        done = section.start;
    }
    marked + &text[done..]
}

fn cut_at_bookmarks(text: &str) -> Vec<String> {
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let pieces = lines.split(|line| line.trim() == BOOKMARK);
    pieces.map(<[&str]>::concat).collect()
}

fn run_rustfmt(files: &mut Files, folder: &Path) -> std::io::Result<()> {
    write_files(folder, files.iter())?;
    // With this file here, rustfmt does not look for the user's own settings.
    fs::write(folder.join("rustfmt.toml"), "")?;
    // rustfmt finds the modules of each target by itself.
    let is_root = |path: &&String| {
        ["src/lib.rs", "src/main.rs", "tests/junit/main.rs"].contains(&path.as_str())
            || path.starts_with("src/bin/")
    };
    let mut rustfmt = rust_tool("rustfmt", folder);
    rustfmt
        .args(["--edition", "2024"])
        .args(files.keys().filter(is_root));
    if output_of(&mut rustfmt).is_ok() {
        for (path, text) in files {
            *text = fs::read_to_string(folder.join(path))?;
        }
    }
    Ok(())
}
