//! What an earlier run left in the site's folder.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::{INDEX, json};
use crate::uml::Generated;
use crate::uml::generated::marks;

/// Tells the new `site` which of the files in `folder` it may replace, and which to remove.
pub fn take_over(folder: &Path, site: &mut Generated) {
    let mut ours = Vec::new();
    for picture in listed_pictures(folder) {
        let script = picture.with_extension("js");
        let has_script = marks::is_ours(&script);
        let has_picture = marks::is_ours(&picture) || has_script && is_copied(&picture, &script);
        ours.extend(has_script.then_some(script));
        ours.extend(has_picture.then_some(picture));
    }
    let known: HashSet<&PathBuf> = ours.iter().collect();
    for file in &mut site.files {
        file.needs_no_mark = known.contains(&file.path);
    }
    let wanted: HashSet<&PathBuf> = site.files.iter().map(|file| &file.path).collect();
    ours.retain(|path| !wanted.contains(path));
    site.leftovers = ours;
}

/// The pictures that the index in `folder` lists.
fn listed_pictures(folder: &Path) -> Vec<PathBuf> {
    let index = folder.join(INDEX);
    if !marks::is_ours(&index) {
        return Vec::new();
    }
    let index = fs::read_to_string(index).unwrap_or_default();
    let tags = index.split("<meta name=\"picture\" content=\"").skip(1);
    tags.filter_map(|rest| Some(rest.split_once('"')?.0))
        .filter(|name| !name.contains(['/', '\\', ':']))
        .map(|name| folder.join(name))
        .collect()
}

/// Whether our `script` holds a copy of `picture`, which is then ours even if it has no mark.
fn is_copied(picture: &Path, script: &Path) -> bool {
    let read = |path: &Path| path.is_file().then(|| fs::read_to_string(path).ok())?;
    let both = read(picture).zip(read(script));
    both.is_some_and(|(svg, script)| script.contains(&json(&svg.replace('\r', ""))))
}
