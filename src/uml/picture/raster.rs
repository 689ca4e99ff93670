//! Shapes as pixels.

use std::collections::HashMap;

use tiny_skia::{Color, FillRule, Mask, Paint, Path, PathBuilder, Pixmap, StrokeDash, Transform};

use super::colour::{Colour, Rgb};
use super::font::Font;
use super::scene::Picture;
use super::shapes::{Point, Shape, Stroke, Text};
use crate::uml::Theme;

/// A glyph is drawn at this many horizontal positions within a pixel.
const SUBPIXELS: f32 = 4.0;

/// Some rows of the picture.
pub struct Band {
    pixmap: Pixmap,
    top: u32,
    scale: f32,
    theme: Theme,
    /// A diagram uses few different glyphs, so each is rasterised once and then copied.
    glyphs: HashMap<(char, Font, u8), Option<Glyph>>,
}

struct Glyph {
    coverage: Mask,
    /// The offset from the glyph's origin to the top left corner of the mask.
    left: i32,
    top: i32,
}

impl Band {
    pub fn new(width: u32, rows: u32, scale: f32, theme: Theme) -> Option<Self> {
        Some(Self {
            pixmap: Pixmap::new(width, rows)?,
            top: 0,
            scale,
            theme,
            glyphs: HashMap::new(),
        })
    }

    /// Red, green, blue and alpha, row by row.
    pub fn pixels(&self) -> &[[u8; 4]] {
        self.pixmap.data().as_chunks().0
    }

    /// Draws the rows of `picture` that start at `top`.
    pub fn draw(&mut self, picture: &Picture, top: u32) {
        self.top = top;
        let Rgb([red, green, blue]) = Colour::Paper.rgb(self.theme);
        self.pixmap
            .fill(Color::from_rgba8(red, green, blue, u8::MAX));
        let transform =
            Transform::from_scale(self.scale, self.scale).post_translate(0.0, -(self.top as f32));
        for shape in picture.shapes() {
            match shape {
                Shape::Fill(rect, colour) => {
                    if self.shows(rect.y, rect.bottom())
                        && let Some(rect) =
                            tiny_skia::Rect::from_xywh(rect.x, rect.y, rect.width, rect.height)
                    {
                        self.pixmap.fill_rect(
                            rect,
                            &paint(colour.rgb(self.theme), false),
                            transform,
                            None,
                        );
                    }
                }
                Shape::Line(points, stroke) => {
                    self.draw_path(points, false, *stroke, None, transform)
                }
                Shape::Polygon(points, stroke, fill) => {
                    self.draw_path(points, true, *stroke, *fill, transform)
                }
                Shape::Text(text) => self.draw_text(text),
            }
        }
    }

    /// Whether anything between these two heights can touch the band.
    fn shows(&self, top: f32, bottom: f32) -> bool {
        let band_top = self.top as f32 / self.scale;
        let band_bottom = band_top + self.pixmap.height() as f32 / self.scale;
        top - Stroke::WIDEST <= band_bottom && bottom + Stroke::WIDEST >= band_top
    }

    fn draw_path(
        &mut self,
        points: &[Point],
        closed: bool,
        stroke: Stroke,
        fill: Option<Colour>,
        transform: Transform,
    ) {
        let Some(path) = path(points, closed)
            .filter(|path| self.shows(path.bounds().top(), path.bounds().bottom()))
        else {
            return;
        };
        if let Some(fill) = fill {
            self.pixmap.fill_path(
                &path,
                &paint(fill.rgb(self.theme), true),
                FillRule::Winding,
                transform,
                None,
            );
        }
        let pen = tiny_skia::Stroke {
            width: stroke.width,
            dash: StrokeDash::new(Stroke::DASHES.into(), 0.0).filter(|_| stroke.is_dashed),
            ..tiny_skia::Stroke::default()
        };
        // Horizontal and vertical lines lie on whole pixels, so they are drawn without smoothing,
        // which is much quicker.
        let slants = points
            .windows(2)
            .any(|pair| pair[0].x != pair[1].x && pair[0].y != pair[1].y);
        self.pixmap.stroke_path(
            &path,
            &paint(stroke.colour.rgb(self.theme), slants),
            &pen,
            transform,
            None,
        );
    }

    fn draw_text(&mut self, text: &Text) {
        let reach = text.font.line_height();
        if !self.shows(text.at.y - reach, text.at.y + reach) {
            return;
        }
        let baseline = (text.at.y * self.scale) as i32 - self.top as i32;
        let mut x = text.at.x * self.scale;
        for character in text.content.chars() {
            let subpixel = (x.fract() * SUBPIXELS) as u8;
            let glyph = self
                .glyphs
                .entry((character, text.font, subpixel))
                .or_insert_with(|| Glyph::new(text.font.outline(character, self.scale)?, subpixel));
            if let Some(glyph) = glyph {
                glyph.stamp(
                    &mut self.pixmap,
                    x as i32,
                    baseline,
                    text.colour.rgb(self.theme),
                );
            }
            x += text.font.advance(character) * self.scale;
        }
    }
}

impl Glyph {
    fn new(outline: Path, subpixel: u8) -> Option<Self> {
        let bounds = outline.bounds().round_out()?;
        let mut coverage = Mask::new(bounds.width() + 1, bounds.height())?;
        let shift = f32::from(subpixel) / SUBPIXELS;
        let into_mask = Transform::from_translate(shift - bounds.x() as f32, -bounds.y() as f32);
        coverage.fill_path(&outline, FillRule::Winding, true, into_mask);
        Some(Self {
            coverage,
            left: bounds.x(),
            top: bounds.y(),
        })
    }

    fn stamp(&self, pixmap: &mut Pixmap, x: i32, y: i32, Rgb([red, green, blue]): Rgb) {
        let (stride, height) = (pixmap.width() as usize * 4, pixmap.height() as i32);
        let left = (x + self.left).max(0) as usize * 4;
        let rows = self.coverage.data().chunks(self.coverage.width() as usize);
        for (y, row) in (y + self.top..height).zip(rows).filter(|&(y, _)| y >= 0) {
            let line = &mut pixmap.data_mut()[y as usize * stride..][..stride];
            let (pixels, _) = line[left.min(stride)..].as_chunks_mut::<4>();
            for (pixel, &cover) in pixels.iter_mut().zip(row) {
                if cover > 0 {
                    let [r, g, b, a] = *pixel;
                    *pixel = [
                        mix(r, red, cover),
                        mix(g, green, cover),
                        mix(b, blue, cover),
                        a,
                    ];
                }
            }
        }
    }
}

pub fn mix(under: u8, over: u8, cover: u8) -> u8 {
    let (under, over, cover) = (under as u16, over as u16, cover as u16);
    ((under * (255 - cover) + over * cover) / 255) as u8
}

fn path(points: &[Point], closed: bool) -> Option<Path> {
    let (first, rest) = points.split_first()?;
    let mut builder = PathBuilder::new();
    builder.move_to(first.x, first.y);
    for point in rest {
        builder.line_to(point.x, point.y);
    }
    if closed {
        builder.close();
    }
    builder.finish()
}

fn paint(Rgb([red, green, blue]): Rgb, anti_alias: bool) -> Paint<'static> {
    let mut paint = Paint {
        anti_alias,
        ..Paint::default()
    };
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}
