//! Reading a text file, whatever Unicode encoding and line endings its editor chose.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, bail};

use crate::support::text::{decode_unicode, with_plain_lines};

/// Reads the file at `path` with [`read`].
pub fn read_path(path: &Path, max_mib: u64) -> anyhow::Result<String> {
    File::open(path)
        .map_err(anyhow::Error::from)
        .and_then(|file| read(file, max_mib))
        .with_context(|| format!("cannot read {}", path.display()))
}

/// Reads UTF-8, or UTF-16 with a byte order mark. Every line ending becomes `\n`.
pub fn read(source: impl Read, max_mib: u64) -> anyhow::Result<String> {
    let limit = max_mib << 20;
    let mut bytes = Vec::new();
    if source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        bail!("it is larger than the limit of {max_mib} MiB; check that it is the right file");
    }

    let text = decode_unicode(&bytes).context("it is not UTF-8 text; save it as UTF-8")?;
    Ok(with_plain_lines(text))
}

#[cfg(test)]
mod tests {
    use super::read;

    #[test]
    fn every_encoding_gives_the_same_text() {
        for saved in ["é\r\nb\r\n", "é\rb\r", "é\nb\n"] {
            let marked = format!("\u{feff}a{saved}");
            let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [
                little,
                big,
                marked.into_bytes(),
                format!("a{saved}").into_bytes(),
            ] {
                assert_eq!(read(bytes.as_slice(), 1).unwrap(), "aé\nb\n");
            }
        }
    }

    #[test]
    fn endless_or_binary_input_is_refused() {
        let endless = read(std::io::repeat(b'a'), 1).unwrap_err();
        assert!(endless.to_string().contains("limit of 1 MiB"));
        for bytes in [b"\x89PNG", b"a\0b\0"] {
            let error = read(bytes.as_slice(), 1).unwrap_err();
            assert!(error.to_string().contains("save it as UTF-8"));
        }
    }
}
