//! The few shapes that every picture is made of. Units are CSS pixels, and y grows downwards.

use super::colour::Colour;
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

impl Point {
    pub fn plus(self, by: Self) -> Self {
        Self {
            x: self.x + by.x,
            y: self.y + by.y,
        }
    }

    /// The point with `x` and `y` swapped, which turns a downward layout into a rightward one.
    pub fn turned(self) -> Self {
        Self {
            x: self.y,
            y: self.x,
        }
    }
}

impl Size {
    pub fn turned(self) -> Self {
        Self {
            width: self.height,
            height: self.width,
        }
    }
}

impl Rect {
    pub fn at(Point { x, y }: Point, Size { width, height }: Size) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    pub fn corner(self) -> Point {
        Point {
            x: self.x,
            y: self.y,
        }
    }

    /// Larger by `margin` on every side.
    pub fn grown(self, margin: f32) -> Self {
        Self {
            x: self.x - margin,
            y: self.y - margin,
            width: self.width + 2.0 * margin,
            height: self.height + 2.0 * margin,
        }
    }

    /// The horizontal and the vertical gap between two rectangles. A gap is negative if they
    /// overlap.
    pub fn gap_to(self, other: Self) -> Size {
        Size {
            width: (other.x - self.right()).max(self.x - other.right()),
            height: (other.y - self.bottom()).max(self.y - other.bottom()),
        }
    }

    pub fn distance_to(self, other: Self) -> f32 {
        let gap = self.gap_to(other);
        gap.width.max(gap.height)
    }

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

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stroke {
    pub colour: Colour,
    pub width: f32,
    pub is_dashed: bool,
}

impl Stroke {
    pub const PLAIN: Self = Self {
        colour: Colour::Line,
        width: 1.0,
        is_dashed: false,
    };
    /// The lengths of a dash and of a gap.
    pub const DASHES: [f32; 2] = [6.0, 4.0];
    pub const WIDEST: f32 = 3.0;

    pub fn bold(colour: Colour) -> Self {
        Self {
            colour,
            width: Self::WIDEST,
            ..Self::PLAIN
        }
    }

    pub fn dashed_if(self, is_dashed: bool) -> Self {
        Self { is_dashed, ..self }
    }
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
