//! Writes a picture as a PNG. It is drawn and compressed a few rows at a time, to use little
//! memory.

use std::io::{self, Cursor, Write};
use std::{mem, thread};

use super::palette::Palette;
use super::raster::Band;
use super::scene::Picture;
use crate::uml::generated::marks;

/// A picture up to this area is drawn at twice its size, so that it is sharp on any screen.
const SMALL_AREA: f32 = 4e6;
/// A larger picture is refused, because image viewers cannot open it.
const MAX_AREA: f32 = 1e9;
const PIXELS_IN_A_BAND: u32 = 1 << 19;

pub fn write(picture: &Picture) -> io::Result<Vec<u8>> {
    let area = picture.size.width * picture.size.height;
    if area > MAX_AREA {
        return Err(io::Error::other(
            "a PNG would have over a billion pixels, where an SVG has no limit",
        ));
    }
    let scale = if area <= SMALL_AREA { 2.0 } else { 1.0 };
    let [width, height] =
        [picture.size.width, picture.size.height].map(|side| (side * scale) as u32);

    let (mut bytes, mut palette) = (Vec::new(), Palette::of(picture.theme));
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.bytes());
    // The default level would halve the file, but would take three times as long.
    encoder.set_deflate_compression(png::DeflateCompression::Level(1));
    encoder.set_filter(png::Filter::NoFilter);
    encoder.add_text_chunk("Software".to_owned(), marks::PROGRAM.to_owned())?;
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer_with_size(1 << 16)?;

    let rows = (PIXELS_IN_A_BAND / width).clamp(1, height);
    let new_band =
        || Band::new(width, rows, scale, picture.theme).ok_or(io::ErrorKind::OutOfMemory);
    let (mut band, mut next) = (new_band()?, new_band()?);
    band.draw(picture, 0);
    for top in (0..height).step_by(rows as usize) {
        // One band is compressed while the next is drawn.
        thread::scope(|scope| {
            thread::Builder::new().spawn_scoped(scope, || next.draw(picture, top + rows))?;
            let pixels = &band.pixels()[..(rows.min(height - top) * width) as usize];
            stream.write_all(&palette.indices(pixels))
        })?;
        mem::swap(&mut band, &mut next);
    }
    stream.finish()?;
    writer.finish()?;
    Ok(bytes)
}

/// Whether two PNG files show the same picture.
pub fn same_pixels(a: &[u8], b: &[u8]) -> bool {
    let open = |bytes| {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::ALPHA);
        decoder.read_info()
    };
    let compare = || -> Result<bool, png::DecodingError> {
        let (mut a, mut b) = (open(a)?, open(b)?);
        loop {
            match (a.next_row()?, b.next_row()?) {
                (None, None) => return Ok(true),
                (Some(a), Some(b)) if a.data() == b.data() => {}
                _ => return Ok(false),
            }
        }
    };
    compare().unwrap_or(false)
}
