//! Reading a file up to a size limit. An error names the file.

use std::fs;
use std::path::Path;

use serde::de::DeserializeOwned;

use super::problem::position_of;
use super::{Error, Fault};
use crate::support::text::with_plain_lines;

const MAX_TEXT_MIB: u64 = 32;

pub fn read_bytes(path: &Path, max_mib: u64) -> Result<Vec<u8>, Error> {
    let metadata = fs::metadata(path).map_err(Error::reading(path))?;
    if !metadata.is_file() {
        return Err(Error::input(path, "this is not a regular file; name one"));
    }
    if metadata.len() > max_mib << 20 {
        let message = format!("the file is over the limit of {max_mib} MiB; split it");
        return Err(Error::input(path, message));
    }
    fs::read(path).map_err(Error::reading(path))
}

/// Reads a file that must be UTF-8, as rustc and cargo demand of theirs.
pub fn read_text(path: &Path) -> Result<String, Error> {
    let mut text = String::from_utf8(read_bytes(path, MAX_TEXT_MIB)?).map_err(|_| {
        Error::input(
            path,
            "the file is not UTF-8, as Rust requires; save it as UTF-8",
        )
    })?;
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    // If the lines end in CR alone, they are converted. Otherwise the first `//` comment would
    // continue to the end of the file.
    Ok(if text.contains('\n') {
        text
    } else {
        with_plain_lines(text)
    })
}

/// Reads whichever part of a TOML file `T` describes.
pub fn read_toml<T: DeserializeOwned>(path: &Path) -> Result<T, Error> {
    let text = read_text(path)?;
    toml::from_str(&text).map_err(|error| {
        let position = error.span().map(|span| position_of(&text, span.start));
        let what = if path.ends_with("Cargo.toml") {
            "manifest"
        } else {
            "file"
        };
        let message = format!("{}; fix the {what}", error.message().trim_end());
        Error::Input(Fault::new(path, position, message))
    })
}
