//! Where everything goes: ELK lays out each connected part, and the parts are packed together.

use std::iter;

use super::graph::Graph;
use super::shapes::{Point, Rect, Size};
use super::{elk, packing};
use crate::uml::Error;

/// The lists are in the order of the drawing's nodes and edges.
#[derive(Debug)]
pub struct Layout {
    pub size: Size,
    pub frames: Vec<Rect>,
    pub routes: Vec<Route>,
}

#[derive(Debug, Clone, Default)]
pub struct Route {
    /// From the edge's `from` to its `to`.
    pub points: Vec<Point>,
    pub label: Option<Rect>,
    pub multiplicity: Option<Rect>,
}

/// The layout of some nodes and edges, each with its place in the drawing.
pub struct Part {
    pub size: Size,
    pub frames: Vec<(usize, Rect)>,
    pub routes: Vec<(usize, Route)>,
}

impl Layout {
    pub fn new(graph: &Graph) -> Result<Self, Error> {
        let parts: Vec<Part> = (graph.components().iter())
            .map(|nodes| elk::lay_out(graph, nodes).map_err(Error::Drawing))
            .collect::<Result<_, _>>()?;
        let (corners, size) = packing::pack(&Vec::from_iter(parts.iter().map(|part| part.size)));

        let mut layout = Self {
            // Even a picture of nothing has a pixel.
            size: Size {
                width: size.width.max(1.0),
                height: size.height.max(1.0),
            },
            frames: vec![Rect::default(); graph.sizes.len()],
            routes: vec![Route::default(); graph.links.len()],
        };
        for (part, corner) in iter::zip(parts, corners) {
            let shift = |point: Point| Point {
                x: point.x + corner.x,
                y: point.y + corner.y,
            };
            let shift_rect = |rect: Rect| Rect {
                x: rect.x + corner.x,
                y: rect.y + corner.y,
                ..rect
            };
            for (node, frame) in part.frames {
                layout.frames[node] = shift_rect(frame);
            }
            for (edge, route) in part.routes {
                layout.routes[edge] = Route {
                    points: route.points.into_iter().map(shift).collect(),
                    label: route.label.map(shift_rect),
                    multiplicity: route.multiplicity.map(shift_rect),
                };
            }
        }
        Ok(layout)
    }
}
