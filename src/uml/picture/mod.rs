//! Pictures: boxes are measured and laid out, then become shapes that SVG and PNG both draw.

mod arrows;
mod boxes;
mod column;
mod elk;
mod font;
mod gaps;
mod graph;
mod layout;
mod packing;
mod raster;
mod shapes;
mod svg;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use super::drawing::Drawing;
use super::{Error, Warning};
use boxes::ClassBox;
use graph::Graph;
use layout::Layout;
pub use raster::same_pixels;
use shapes::{Group, Shape, Size};

/// Past this, nobody could read the result.
const MAX_BOXES: usize = 200;

#[derive(Debug)]
pub struct Picture {
    size: Size,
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
        let boxes = ClassBox::all_of(drawing);
        let layout = Layout::new(&Graph::new(drawing, &boxes))?;
        let arrows = drawing
            .edges
            .iter()
            .map(|(id, it)| arrows::draw(it, &layout.routes[id]));
        let boxes = boxes.iter().map(|(id, it)| it.draw(layout.frames[id]));
        Ok(Self {
            size: layout.size,
            groups: arrows.chain(boxes).collect(),
        })
    }

    pub fn to_svg(&self) -> String {
        svg::Svg(self).to_string()
    }

    pub fn to_png(&self) -> Result<Vec<u8>, Error> {
        raster::to_png(self).map_err(|error| Error::Drawing(error.to_string()))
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
