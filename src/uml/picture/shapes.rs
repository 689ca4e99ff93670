//! The few shapes that every picture is made of. Units are CSS pixels, and y grows downwards.

use super::font::Font;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Size {
    pub width: f32,
    pub height: f32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub fn between(a: Point, b: Point) -> Self {
        Self {
            x: a.x.min(b.x),
            y: a.y.min(b.y),
            width: (a.x - b.x).abs(),
            height: (a.y - b.y).abs(),
        }
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> Vec<Point> {
        let (left, top, right, bottom) = (self.x, self.y, self.right(), self.bottom());
        [(left, top), (right, top), (right, bottom), (left, bottom)]
            .map(|(x, y)| Point { x, y })
            .into()
    }
}

/// Red, green and blue.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Colour(pub u8, pub u8, pub u8);

impl Colour {
    pub const PAPER: Self = Self(0xff, 0xff, 0xff);
    pub const INK: Self = Self(0x1f, 0x23, 0x28);
    pub const LINE: Self = Self(0x3d, 0x44, 0x4d);
    pub const FAINT: Self = Self(0x59, 0x63, 0x6e);
}

/// The shapes of one box or one arrow.
#[derive(Debug, Default)]
pub struct Group {
    /// The id of the type, if it is a box.
    pub id: Option<String>,
    pub link: Option<String>,
    pub shapes: Vec<Shape>,
}

#[derive(Debug)]
pub enum Shape {
    Fill(Rect, Colour),
    /// An open line.
    Line(Vec<Point>, Stroke),
    /// A closed outline, and the colour inside it.
    Polygon(Vec<Point>, Stroke, Option<Colour>),
    Text(Text),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stroke {
    Solid,
    Dashed,
}

impl Stroke {
    pub const WIDTH: f32 = 1.0;
    /// The lengths of a dash and of a gap.
    pub const DASHES: [f32; 2] = [6.0, 4.0];
}

#[derive(Debug, Clone)]
pub struct Text {
    pub content: String,
    /// The left end of the baseline.
    pub at: Point,
    pub font: Font,
    pub colour: Colour,
}

impl Text {
    /// Text whose line has its top left corner at `x` and `y`.
    pub fn new(content: impl Into<String>, x: f32, y: f32, font: Font, colour: Colour) -> Self {
        let at = Point {
            x: x.round(),
            y: y + font.ascent(),
        };
        Self {
            content: content.into(),
            at,
            font,
            colour,
        }
    }

    pub fn width(&self) -> f32 {
        self.font.width(&self.content)
    }
}
