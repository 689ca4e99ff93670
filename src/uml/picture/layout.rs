//! Where everything goes: each connected part is laid out alone, and the parts are packed together.

use std::iter;

use super::graph::{Graph, Link};
use super::shapes::{Point, Rect, Size};
use super::{column, elk, gaps, packing};
use crate::uml::Error;
use crate::uml::drawing::{EdgeId, NodeId, PerEdge, PerNode};

/// The empty border of each part.
pub const MARGIN: f32 = 16.0;
/// Past this many links in one part, or this many layers crossed by them all, ELK takes seconds or
/// minutes to draw what nobody could follow.
const MAX_ELK_LINKS: usize = 600;
const MAX_ELK_SPAN: usize = 8000;

#[derive(Debug)]
pub struct Layout {
    pub size: Size,
    pub frames: PerNode<Rect>,
    pub routes: PerEdge<Route>,
}

#[derive(Debug, Clone, Default)]
pub struct Route {
    /// From the edge's `from` to its `to`.
    pub points: Vec<Point>,
    /// The only stretch to draw, if earlier routes cover the rest.
    pub unshared: Option<Vec<Point>>,
    pub label: Option<Rect>,
    pub multiplicity: Option<Rect>,
}

/// The layout of some nodes and edges.
pub struct Part {
    pub size: Size,
    pub frames: Vec<(NodeId, Rect)>,
    pub routes: Vec<(EdgeId, Route)>,
}

impl Layout {
    pub fn new(graph: &Graph) -> Result<Self, Error> {
        let layers = graph.layers();
        let mut parts: Vec<Part> = graph
            .components()
            .iter()
            .map(|nodes| Part::new(graph, nodes, &layers))
            .collect::<Result<_, _>>()?;
        if graph.fills_gaps {
            parts = gaps::fill(parts);
        }
        let corners = packing::pack(&Vec::from_iter(parts.iter().map(|part| part.size)));

        let mut whole = Part {
            // Even a picture of nothing has a pixel.
            size: Size {
                width: 1.0,
                height: 1.0,
            },
            frames: Vec::new(),
            routes: Vec::new(),
        };
        for (part, corner) in iter::zip(parts, corners) {
            whole.take_in(part, corner);
        }
        Ok(Self {
            size: whole.size,
            frames: PerNode::from_iter(whole.frames),
            routes: PerEdge::from_iter(whole.routes),
        })
    }
}

impl Part {
    /// Adds `other`, with its top left at `corner`, and grows if that does not fit.
    pub fn take_in(&mut self, other: Self, corner: Point) {
        self.size.width = self.size.width.max(corner.x + other.size.width);
        self.size.height = self.size.height.max(corner.y + other.size.height);

        let shift = |point: Point| Point {
            x: point.x + corner.x,
            y: point.y + corner.y,
        };
        let shift_line = |line: Vec<Point>| line.into_iter().map(shift).collect();
        let shift_rect = |rect: Rect| Rect {
            x: rect.x + corner.x,
            y: rect.y + corner.y,
            ..rect
        };
        let shift_route = |route: Route| Route {
            points: shift_line(route.points),
            unshared: route.unshared.map(shift_line),
            label: route.label.map(shift_rect),
            multiplicity: route.multiplicity.map(shift_rect),
        };
        self.frames.extend(
            other
                .frames
                .into_iter()
                .map(|(id, it)| (id, shift_rect(it))),
        );
        self.routes.extend(
            other
                .routes
                .into_iter()
                .map(|(id, it)| (id, shift_route(it))),
        );
    }

    fn new(graph: &Graph, nodes: &[NodeId], layers: &PerNode<usize>) -> Result<Self, Error> {
        let links: Vec<(EdgeId, &Link)> = graph
            .links
            .iter()
            .filter(|(_, link)| nodes.contains(&link.upper))
            .collect();
        let span: usize = links
            .iter()
            .map(|(_, link)| layers[link.lower] - layers[link.upper])
            .sum();
        if links.len() > MAX_ELK_LINKS || span > MAX_ELK_SPAN {
            return Ok(column::lay_out(graph, nodes, &links));
        }
        elk::lay_out(graph, nodes, &links).map_err(Error::Drawing)
    }
}
