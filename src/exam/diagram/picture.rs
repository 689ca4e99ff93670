//! Whether a file really is a picture, and who drew it.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use anyhow::{bail, ensure};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::exam::picture_format::PictureFormat;

/// The greatest width or height that a picture may have, in pixels.
const LONGEST_SIDE: u16 = 16_384;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Author {
    /// The picture says that `penguin uml` drew it.
    Penguin,
    Unknown,
}

/// Decodes the whole PNG or JPG at `path`. The first bytes decide the format, and the extension is
/// ignored.
pub fn decode(path: &Path) -> anyhow::Result<Author> {
    let bytes = fs::read(path)?;
    match PictureFormat::of(&bytes) {
        Some(PictureFormat::Png) => decode_png(&bytes),
        Some(PictureFormat::Jpg) => decode_jpg(&bytes),
        None => bail!("it is not a PNG or JPG"),
    }
}

fn decode_png(bytes: &[u8]) -> anyhow::Result<Author> {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info()?;
    let (width, height) = reader.info().size();
    ensure!(
        width.max(height) <= LONGEST_SIDE.into(),
        "it is over the limit of {LONGEST_SIDE} pixels a side"
    );
    while reader.next_row()?.is_some() {}
    reader.finish()?;

    let mut labels = reader.info().uncompressed_latin1_text.iter();
    let is_ours = labels.any(|label| label.keyword == "Software" && label.text == "penguin uml");
    Ok(if is_ours {
        Author::Penguin
    } else {
        Author::Unknown
    })
}

fn decode_jpg(bytes: &[u8]) -> anyhow::Result<Author> {
    // Without strict mode, the decoder would accept a truncated file and paint the missing part
    // grey.
    let options = DecoderOptions::default()
        .set_strict_mode(true)
        .set_max_width(LONGEST_SIDE.into())
        .set_max_height(LONGEST_SIDE.into());
    JpegDecoder::new_with_options(ZCursor::new(bytes), options).decode()?;
    Ok(Author::Unknown)
}

/// A PNG to stand in for a student's diagram.
pub fn one_pixel() -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::new(&mut bytes, 1, 1).write_header()?;
    writer.write_image_data(&[0])?;
    writer.finish()?;
    Ok(bytes)
}
