//! Making a picture small enough for the class's page.

use std::io::Cursor;

use anyhow::{Context, bail};
use png::{BitDepth, ColorType, Transformations};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::exam::picture_format::PictureFormat;

/// The pixels of a picture, row by row, from black at 0 to white at 255.
struct Grey {
    width: usize,
    pixels: Vec<u8>,
}

/// The PNG or JPG `picture`, or else a grey PNG of it that has at most `most_bytes`.
pub fn shrink(picture: Vec<u8>, most_bytes: usize) -> anyhow::Result<Vec<u8>> {
    let grey = match PictureFormat::of(&picture) {
        Some(_) if picture.len() <= most_bytes => return Ok(picture),
        Some(PictureFormat::Png) => Grey::of_png(&picture)?,
        Some(PictureFormat::Jpg) => Grey::of_jpg(&picture)?,
        None => bail!("it is not a PNG or JPG"),
    };
    // Each try starts from the original. Scaling a copy again would wash out thin lines.
    let mut scale = 1.0;
    loop {
        let png = grey.scaled(scale).to_png()?;
        if png.len() <= most_bytes {
            return Ok(png);
        }
        scale *= (0.95 * most_bytes as f64 / png.len() as f64)
            .sqrt()
            .min(0.9);
    }
}

impl Grey {
    fn of_png(bytes: &[u8]) -> anyhow::Result<Self> {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(Transformations::normalize_to_color8());
        let mut reader = decoder.read_info()?;
        let mut samples = vec![0; reader.output_buffer_size().context("it is too large")?];
        let frame = reader.next_frame(&mut samples)?;
        // What is transparent shows the white of the page.
        let on_white =
            |shade: u8, alpha: u8| 255 - (u16::from(255 - shade) * u16::from(alpha) / 255) as u8;
        let shade = |pixel: &[u8]| match *pixel {
            [shade, alpha] | [_, shade, _, alpha] => on_white(shade, alpha),
            // Green has most of a colour's brightness.
            [_, green, _] => green,
            _ => pixel[0],
        };
        let pixels = samples
            .chunks(frame.color_type.samples())
            .map(shade)
            .collect();
        Ok(Self {
            width: frame.width as usize,
            pixels,
        })
    }

    fn of_jpg(bytes: &[u8]) -> anyhow::Result<Self> {
        let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::Luma);
        let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
        let pixels = decoder.decode()?;
        let (width, _) = decoder.dimensions().context("it has no size")?;
        Ok(Self { width, pixels })
    }

    fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// A smaller copy, in which each pixel is the mean of those that it covers.
    fn scaled(&self, scale: f64) -> Self {
        let [width, height] =
            [self.width, self.height()].map(|side| ((side as f64 * scale) as usize).max(1));
        let mut sums = vec![(0_usize, 0); width * height];
        for (y, row) in self.pixels.chunks(self.width).enumerate() {
            let start = y * height / self.height() * width;
            for (x, &pixel) in row.iter().enumerate() {
                let (sum, count) = &mut sums[start + x * width / self.width];
                (*sum, *count) = (*sum + usize::from(pixel), *count + 1);
            }
        }
        Self {
            width,
            pixels: sums
                .into_iter()
                .map(|(sum, count)| (sum / count) as u8)
                .collect(),
        }
    }

    /// A PNG with four shades, which are enough for lines and text.
    fn to_png(&self) -> anyhow::Result<Vec<u8>> {
        let packed = |four: &[u8]| {
            (0..4).fold(0, |byte, at| {
                byte << 2 | four.get(at).map_or(0, |pixel| pixel >> 6)
            })
        };
        let rows = self.pixels.chunks(self.width);
        let data: Vec<u8> = rows.flat_map(|row| row.chunks(4).map(packed)).collect();

        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height() as u32);
        encoder.set_color(ColorType::Grayscale);
        encoder.set_depth(BitDepth::Two);
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&data)?;
        writer.finish()?;
        Ok(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::{Grey, shrink};

    #[test]
    fn a_diagram_that_is_too_large_keeps_its_shape_and_its_lines() {
        let original =
            std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/uml/penguin.png")).unwrap();
        assert_eq!(shrink(original.clone(), original.len()).unwrap(), original);

        let small = shrink(original.clone(), 40_000).unwrap();
        assert!(small.len() <= 40_000);
        let [large, small] = [&original[..], &small].map(|png| Grey::of_png(png).unwrap());
        let ratio = |grey: &Grey| grey.width as f64 / grey.height() as f64;
        assert!((ratio(&large) - ratio(&small)).abs() < 0.01);
        // The edge of the last box on the right is still there.
        let length_of_line = |x: usize| {
            small
                .pixels
                .chunks(small.width)
                .filter(|row| row[x] < 255)
                .count()
        };
        assert!(
            (small.width * 98 / 100..small.width).any(|x| length_of_line(x) > small.height() / 10)
        );
    }
}
