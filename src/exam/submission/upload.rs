//! Putting together the files that one student uploaded one by one.

use std::collections::BTreeMap;

use super::fault::Fault;
use super::files::Files;
use super::id::without_copy_mark;
use super::kind::Kind;
use super::node::Node;
use super::piece::{Piece, Role, Step};
use crate::exam::picture_format::PICTURE_EXTENSIONS;

/// Whether `path` ends where a platform puts the files of an upload. Moodle has a folder for them.
pub fn is_top_of_one(path: &[Step]) -> bool {
    match path {
        [.., last] if last.role == Role::Upload => true,
        [.., outer, last] => (outer.role, last.role) == (Role::Upload, Role::Folder),
        _ => false,
    }
}

/// `folder` with these `files`, once for each time that one of its Rust files was uploaded. Nothing
/// says which of `lib.rs` and `lib (1).rs` is the answer.
pub fn versions(folder: &Node, files: &[Node]) -> Vec<Node> {
    let mut by_name = BTreeMap::<String, Vec<Node>>::new();
    let mut others = Vec::new();
    for mut file in files.iter().cloned() {
        match file.name.strip_suffix(".rs") {
            Some(stem) if file.kind == Kind::File => {
                file.name = format!("{}.rs", without_copy_mark(stem));
                let copies = by_name.entry(file.name.to_lowercase());
                copies.or_default().push(file);
            }
            _ => others.push(file),
        }
    }

    let Some(most_uploaded) = by_name.values().max_by_key(|copies| copies.len()) else {
        return vec![folder.as_folder_of(others)];
    };
    let version = |(number, file): (usize, &Node)| {
        let sources = by_name
            .values()
            .map(|copies| &copies[number.min(copies.len() - 1)]);
        let mut version = folder.as_folder_of(sources.chain(&others).cloned().collect());
        // The teacher chooses between answers by their paths, so each needs its own.
        if folder.is_upload || most_uploaded.len() > 1 {
            version.origin.clone_from(&file.origin);
        }
        version
    };
    most_uploaded.iter().enumerate().map(version).collect()
}

/// Moves the pictures among `strays` into each answer that has no picture.
pub fn share_pictures(strays: &mut Vec<Node>, pieces: &mut [Piece]) -> Result<(), Fault> {
    let answers = pieces.iter_mut().flat_map(|piece| &mut piece.files);
    let mut lacking: Vec<&mut Files> = answers.filter(|files| !files.has_picture()).collect();
    if lacking.is_empty() {
        return Ok(());
    }
    let is_picture = |node: &mut Node| {
        node.kind == Kind::File && node.has_extension(&PICTURE_EXTENSIONS) && !node.is_hidden()
    };
    for picture in strays.extract_if(.., is_picture) {
        for files in &mut lacking {
            files.add(&picture, &format!("uml/{}", picture.name))?;
        }
    }
    Ok(())
}
