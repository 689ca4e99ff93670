//! Pictures: boxes are measured and laid out, then become shapes that SVG and PNG both draw.

mod arrows;
mod block;
mod boxes;
pub mod colour;
mod column;
mod elk;
mod font;
mod gaps;
mod graph;
mod key;
mod layout;
mod packing;
mod palette;
mod part;
mod png_file;
mod raster;
mod shapes;
mod svg;
#[cfg(test)]
mod tests;
mod tidy;

use std::collections::BTreeSet;

use super::drawing::{Drawing, PerEdge, PerNode};
use super::printable::printable;
use super::{Error, Theme, Warning};
use boxes::ClassBox;
use colour::Colour;
use font::Font;
use graph::Graph;
use key::Key;
use part::{Extra, MARGIN, Part};
pub use png_file::same_pixels;
use shapes::{Group, Point, Rect, Shape, Size, Stroke, Text};

/// Past this, nobody could read the result.
const MAX_BOXES: usize = 200;

#[derive(Debug)]
pub struct Picture {
    size: Size,
    theme: Theme,
    groups: Vec<Group>,
}

impl Picture {
    pub fn new(drawing: &Drawing) -> Result<Self, Error> {
        if drawing.nodes.len() > MAX_BOXES {
            return Err(Error::TooLarge {
                count: drawing.nodes.len(),
                limit: MAX_BOXES,
            });
        }
        Self::of_any_size(drawing)
    }

    pub fn of_any_size(drawing: &Drawing) -> Result<Self, Error> {
        let (boxes, key) = (ClassBox::all_of(drawing), Key::of(drawing));
        let key_size = drawing.style.key.then(|| key.size());
        let body = layout::lay_out(&Graph::new(drawing, &boxes), key_size)?;
        let (heading, size) = heading(drawing);
        let mut whole = Part {
            size,
            ..Part::default()
        };
        whole.take_in(
            body,
            Point {
                x: 0.0,
                y: (size.height - MARGIN).max(0.0),
            },
        );

        let mut groups = Vec::from_iter(heading);
        groups.extend(whole.extras.iter().map(|(extra, rect)| match extra {
            Extra::Key => key.draw(*rect),
            Extra::Frame(_) => frame(*rect),
        }));
        let (routes, places) = (
            PerEdge::from_iter(whole.routes),
            PerNode::from_iter(whole.boxes),
        );
        groups.extend(
            drawing
                .edges
                .iter()
                .map(|(id, it)| arrows::draw(it, &routes[id])),
        );
        groups.extend(whole.extras.iter().filter_map(|(extra, rect)| match extra {
            Extra::Frame(name) => Some(name_of_frame(name, *rect)),
            Extra::Key => None,
        }));
        groups.extend(boxes.iter().map(|(id, it)| it.draw(places[id])));
        Ok(Self {
            size: whole.size,
            theme: drawing.style.theme,
            groups,
        })
    }

    pub fn longer_side(&self) -> f32 {
        self.size.width.max(self.size.height)
    }

    pub fn to_svg(&self) -> String {
        svg::Svg(self).to_string()
    }

    pub fn to_png(&self) -> Result<Vec<u8>, Error> {
        png_file::write(self).map_err(|error| Error::Drawing(error.to_string()))
    }

    pub fn missing_glyphs(&self) -> Option<Warning> {
        let mut missing = BTreeSet::new();
        for shape in self.shapes() {
            if let Shape::Text(text) = shape {
                missing.extend(text.content.chars().filter(|&c| !text.font.has(c)));
            }
        }
        (!missing.is_empty()).then(|| Warning::MissingGlyphs(Vec::from_iter(missing)))
    }

    fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.groups.iter().flat_map(|group| &group.shapes)
    }
}

/// The title and the caption, and the room that they take. Even a picture of nothing has a pixel.
fn heading(drawing: &Drawing) -> (Option<Group>, Size) {
    let title = drawing.style.title.iter().map(|it| {
        (
            it,
            Font {
                size: 22,
                ..Font::TITLE
            },
            Colour::Ink,
        )
    });
    let caption = drawing
        .caption
        .iter()
        .map(|it| (it, Font::BODY, Colour::Faint));
    let (mut shapes, mut y) = (Vec::new(), MARGIN);
    let mut size = Size {
        width: 1.0,
        height: 1.0,
    };
    for (line, font, colour) in title.chain(caption) {
        let text = Text::new(printable(line), MARGIN, y, font, colour);
        y += font.line_height();
        size = Size {
            width: size.width.max(text.width().ceil() + 2.0 * MARGIN),
            height: y + MARGIN,
        };
        shapes.push(Shape::Text(text));
    }
    (
        (!shapes.is_empty()).then(|| Group {
            shapes,
            ..Group::default()
        }),
        size,
    )
}

/// The frame around a module's types.
fn frame(rect: Rect) -> Group {
    let outline = Stroke {
        colour: Colour::Blue,
        ..Stroke::PLAIN
    };
    Group {
        shapes: vec![Shape::Polygon(
            rect.corners(),
            outline,
            Some(Colour::GreyTint),
        )],
        ..Group::default()
    }
}

/// It is drawn over any arrow that passes there. A name that is too long loses its start.
fn name_of_frame(name: &str, frame: Rect) -> Group {
    let (font, room) = (
        Font {
            is_bold: true,
            ..Font::SMALL
        },
        frame.grown(-4.0),
    );
    let endings = name
        .char_indices()
        .skip(1)
        .map(|(at, _)| format!("…{}", &name[at..]));
    let fitting = [name.to_owned()]
        .into_iter()
        .chain(endings)
        .find(|it| font.width(it) <= room.width);
    let text = Text::new(
        fitting.unwrap_or_default(),
        room.x,
        room.y,
        font,
        Colour::Blue,
    );
    let ground = Rect {
        width: text.width().ceil(),
        height: font.line_height(),
        ..room
    };
    Group {
        shapes: vec![Shape::Fill(ground, Colour::GreyTint), Shape::Text(text)],
        ..Group::default()
    }
}
