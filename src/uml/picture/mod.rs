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
mod headings;
mod key;
mod layout;
mod packing;
mod palette;
mod part;
mod png_file;
mod raster;
mod scene;
mod shapes;
mod svg;
#[cfg(test)]
mod tests;
mod tidy;

use std::collections::BTreeSet;

use super::drawing::{Drawing, PerEdge, PerNode};
use super::{Error, Warning};
use boxes::ClassBox;
use graph::Graph;
use headings::{frame, heading, name_of_frame};
use key::Key;
use part::{Extra, MARGIN, Part};
pub use png_file::same_pixels;
pub use scene::Picture;
use shapes::{Point, Shape};

/// A picture with more boxes than this is refused, because nobody could read it.
const MAX_BOXES: usize = 200;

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

        let mut groups: Vec<_> = heading.into_iter().collect();
        groups.extend(whole.extras.iter().map(|(extra, rect)| match extra {
            Extra::Key => key.draw(*rect),
            Extra::Frame(_) => frame(*rect),
        }));
        let (routes, places) = (
            whole.routes.into_iter().collect::<PerEdge<_>>(),
            whole.boxes.into_iter().collect::<PerNode<_>>(),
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
        (!missing.is_empty())
            .then(|| Warning::MissingGlyphs(missing.into_iter().collect::<Vec<_>>()))
    }
}
