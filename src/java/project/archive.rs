//! Reads the files of a zip into memory. Nothing is written to disk.

use std::fmt::Display;
use std::fs::File;
use std::io::{BufReader, Read};

use zip::ZipArchive;

use super::{Found, MAX_FILE_MIB, is_clutter};
use crate::support::printable::printable;
use crate::uml::Error;

pub(super) fn unpack(found: &mut Found<'_>) -> Result<(), Error> {
    let root = found.root;
    let damaged = |cause: &dyn Display| {
        Error::input(
            root,
            format!("the zip cannot be read ({cause}). Unpack it, and name the folder"),
        )
    };
    let file = File::open(root).map_err(Error::reading(root))?;
    let mut archive = ZipArchive::new(BufReader::new(file)).map_err(|it| damaged(&it))?;
    for index in 0..archive.len() {
        let raw = archive.by_index_raw(index).map_err(|it| damaged(&it))?;
        // Some tools on Windows write `\` between folders.
        let name = printable(&String::from_utf8_lossy(raw.name_raw())).replace('\\', "/");
        drop(raw);
        let parts: Vec<_> = name
            .split('/')
            .filter(|it| !matches!(*it, "" | "." | ".."))
            .collect();
        let path = root.join(parts.join("/"));
        if name.ends_with('/') || !(found.is_wanted)(&path) || parts.iter().any(|it| is_clutter(it))
        {
            continue;
        }
        // The size that a zip states may be false, so the number of bytes that are read is limited.
        let mut bytes = Vec::new();
        let entry = archive.by_index(index).map_err(|it| damaged(&it))?;
        let read = entry.take((MAX_FILE_MIB << 20) + 1).read_to_end(&mut bytes);
        let size = read.map_err(|it| damaged(&it))?;
        found.add(path, size as u64, Some(bytes))?;
    }
    Ok(())
}
