//! Reading a file up to a size limit, in whichever encoding and line endings an editor saved it.

use std::fs;
use std::path::Path;

use serde::de::DeserializeOwned;

use crate::uml::problem::position_of;
use crate::uml::{Error, Fault};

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

/// Decodes UTF-8 or UTF-16, with or without a byte order mark. Anything else is given back.
pub fn decode_unicode(bytes: Vec<u8>) -> Result<String, Vec<u8>> {
    let mut text = match bytes.as_slice() {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => {
            decode_utf16(&bytes, u16::from_le_bytes).ok_or(bytes)
        }
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => {
            decode_utf16(&bytes, u16::from_be_bytes).ok_or(bytes)
        }
        _ => String::from_utf8(bytes).map_err(|error| error.into_bytes()),
    }?;
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    Ok(text)
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else {
        return None;
    };
    char::decode_utf16(pairs.iter().copied().map(unit))
        .collect::<Result<_, _>>()
        .ok()
}

/// `text` with `\n` for every line ending.
pub fn with_plain_lines(text: String) -> String {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text
    }
}
