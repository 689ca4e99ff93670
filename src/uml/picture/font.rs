//! The built-in fonts: text is measured and drawn the same on a machine that has none.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder};
use ttf_parser::{GlyphId, OutlineBuilder};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Font {
    pub is_bold: bool,
    pub is_italic: bool,
    pub size: u8,
}

impl Font {
    pub const BODY: Self = Self {
        is_bold: false,
        is_italic: false,
        size: 13,
    };
    pub const SMALL: Self = Self {
        size: 11,
        ..Self::BODY
    };
    pub const TITLE: Self = Self {
        is_bold: true,
        is_italic: false,
        size: 15,
    };

    pub fn italic_if(self, is_italic: bool) -> Self {
        Self { is_italic, ..self }
    }

    pub fn line_height(self) -> f32 {
        (f32::from(self.size) * 1.38).round()
    }

    /// From the top of a line to its baseline.
    pub fn ascent(self) -> f32 {
        f32::from(self.size)
    }

    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|character| self.advance(character)).sum()
    }

    pub fn advance(self, character: char) -> f32 {
        let face = self.face();
        let known = face.ascii_advances.get(character as usize).copied();
        known.unwrap_or_else(|| advance(&face.tables, character)) * f32::from(self.size) / EM
    }

    pub fn has(self, character: char) -> bool {
        character.is_ascii() || self.face().tables.glyph_index(character).is_some()
    }

    /// The outline of a character that stands at the origin, magnified by `scale`.
    pub fn outline(self, character: char, scale: f32) -> Option<Path> {
        let tables = &self.face().tables;
        let mut pen = Pen(PathBuilder::new());
        tables.outline_glyph(tables.glyph_index(character).unwrap_or(MISSING), &mut pen)?;
        let scale = scale * f32::from(self.size) / EM;
        pen.0
            .finish()?
            .transform(tiny_skia::Transform::from_scale(scale, -scale))
    }

    fn face(self) -> &'static Face {
        use dejavu::sans_condensed::{bold, bold_oblique, oblique, regular};
        static FACES: LazyLock<[Face; 4]> =
            LazyLock::new(|| [regular(), oblique(), bold(), bold_oblique()].map(Face::new));
        &FACES[2 * usize::from(self.is_bold) + usize::from(self.is_italic)]
    }
}

/// DejaVu's font units per em.
const EM: f32 = 2048.0;
/// The empty box that every font has for a character that it lacks.
const MISSING: GlyphId = GlyphId(0);

struct Face {
    tables: ttf_parser::Face<'static>,
    ascii_advances: Vec<f32>,
}

impl Face {
    fn new(data: &'static [u8]) -> Self {
        let tables = ttf_parser::Face::parse(data, 0).expect("the built-in font is valid");
        let ascii_advances = ('\0'..='~')
            .map(|character| advance(&tables, character))
            .collect();
        Self {
            tables,
            ascii_advances,
        }
    }
}

/// A missing glyph gets a full square, which is room for whatever font a browser uses in its place.
fn advance(tables: &ttf_parser::Face<'_>, character: char) -> f32 {
    let glyph = tables.glyph_index(character);
    glyph
        .and_then(|it| tables.glyph_hor_advance(it))
        .map_or(EM, f32::from)
}

/// Hands the font's outlines to tiny-skia.
struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to(cx, cy, x, y);
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.0.cubic_to(cx0, cy0, cx1, cy1, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
