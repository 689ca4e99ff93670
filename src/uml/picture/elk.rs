//! The only file that knows elkrs, the port of the Eclipse Layout Kernel.

use std::collections::HashMap;
use std::panic::{self, AssertUnwindSafe};

use elkrs::alg_layered::options_gen::{self as option, NodePlacementStrategy};
use elkrs::core::engine::RecursiveGraphLayoutEngine;
use elkrs::core::options::{self as core_option, Direction, EdgeLabelPlacement, EdgeRouting};
use elkrs::graph::graph::{EdgeId, ElementId, ElkGraph, LabelId, NodeId, Shape, ShapeId};
use elkrs::graph::math::ElkPadding;

use super::layout::{Graph, Layout, Link, Route};
use super::shapes::{Point, Rect, Size};
use crate::uml::RelationKind;

const MARGIN: f64 = 16.0;
/// The width that one arrow's end needs on a box: its ornament, and a multiplicity beside it.
const END_WIDTH: f32 = 34.0;
/// Up to this many boxes and links, the slower and tidier placement takes little time.
const SMALL_GRAPH: usize = 120;

pub fn lay_out(graph: &Graph) -> Result<Layout, String> {
    let mut builder = Builder::new(graph);
    let edges: Vec<Added> = graph
        .links
        .iter()
        .map(|link| builder.add_link(link))
        .collect();
    for &(upper, lower) in &graph.spacers {
        let [upper, lower] = [upper, lower].map(|node| ShapeId::Node(builder.nodes[node]));
        builder.elk.create_simple_edge(upper, lower);
    }

    let Builder { mut elk, nodes, .. } = builder;
    let algorithms = elkrs::create_elk().algorithms;
    // elkrs asserts where it could return an error, and a build script must not die of that.
    let run = AssertUnwindSafe(|| RecursiveGraphLayoutEngine::new(&algorithms).layout(&mut elk));
    panic::catch_unwind(run).map_err(|_| "the layout engine failed")??;

    let Rect { width, height, .. } = rect(&elk.node(elk.root).shape);
    let least = 2.0 * MARGIN as f32;
    Ok(Layout {
        size: Size {
            width: width.max(least),
            height: height.max(least),
        },
        frames: nodes
            .iter()
            .map(|&node| rect(&elk.node(node).shape))
            .collect(),
        routes: (graph.links.iter().zip(edges))
            .map(|(link, added)| added.route(&elk, link).ok_or("an arrow has no route"))
            .collect::<Result<_, _>>()?,
    })
}

struct Builder {
    elk: ElkGraph,
    nodes: Vec<NodeId>,
    /// One port for each parent and kind of inheritance, so that its children share a triangle.
    triangles: HashMap<(usize, RelationKind), ShapeId>,
}

impl Builder {
    fn new(graph: &Graph) -> Self {
        let mut elk = ElkGraph::new();
        configure(&elk, graph.sizes.len() + graph.links.len() <= SMALL_GRAPH);

        let mut ends = vec![(0.0_f32, 0.0_f32); graph.sizes.len()];
        for link in &graph.links {
            ends[link.lower].0 += END_WIDTH;
            if !link.kind.is_inheritance() {
                ends[link.upper].1 += END_WIDTH;
            }
        }
        let add_node = |(size, (top, bottom)): (&Size, (f32, f32))| {
            let node = elk.create_node(Some(elk.root));
            let width = size.width.max(top.max(bottom) + END_WIDTH);
            elk.node_mut(node)
                .shape
                .set_dimensions(width.into(), size.height.into());
            node
        };
        let nodes = graph.sizes.iter().zip(ends).map(add_node).collect();
        Self {
            elk,
            nodes,
            triangles: HashMap::new(),
        }
    }

    fn add_link(&mut self, link: &Link) -> Added {
        let upper = if link.kind.is_inheritance() && link.points_up {
            let (elk, parent) = (&mut self.elk, self.nodes[link.upper]);
            let triangle = self.triangles.entry((link.upper, link.kind));
            *triangle.or_insert_with(|| ShapeId::Port(elk.create_port(parent)))
        } else {
            ShapeId::Node(self.nodes[link.upper])
        };
        let edge = self
            .elk
            .create_simple_edge(upper, ShapeId::Node(self.nodes[link.lower]));
        if link.kind == RelationKind::Generalization {
            self.elk
                .edge(edge)
                .properties
                .set(&option::PRIORITY_STRAIGHTNESS, 100);
        }

        let at_target = if link.points_up {
            EdgeLabelPlacement::TAIL
        } else {
            EdgeLabelPlacement::HEAD
        };
        Added {
            edge,
            label: link
                .label
                .map(|size| self.add_label(edge, size, EdgeLabelPlacement::CENTER)),
            multiplicity: link
                .multiplicity
                .map(|size| self.add_label(edge, size, at_target)),
        }
    }

    fn add_label(&mut self, edge: EdgeId, size: Size, placement: EdgeLabelPlacement) -> LabelId {
        // ELK ignores a label with no text, and reads nothing else from the text.
        let id = self.elk.create_label("label", ElementId::Edge(edge));
        let label = self.elk.label_mut(id);
        label
            .shape
            .set_dimensions(size.width.into(), size.height.into());
        label
            .properties
            .set(&core_option::EDGE_LABELS_PLACEMENT, placement);
        id
    }
}

fn configure(elk: &ElkGraph, is_small: bool) {
    let (placement, thoroughness) = if is_small {
        (NodePlacementStrategy::NETWORK_SIMPLEX, 7)
    } else {
        (NodePlacementStrategy::BRANDES_KOEPF, 2)
    };
    // Never turn on post-compaction: it panics, and makes boxes overlap.
    let options = &elk.node(elk.root).properties;
    options
        .set(
            &core_option::ALGORITHM,
            "org.eclipse.elk.layered".to_owned(),
        )
        .set(&option::DIRECTION, Direction::DOWN)
        .set(&option::EDGE_ROUTING, EdgeRouting::ORTHOGONAL)
        .set(&option::NODE_PLACEMENT_STRATEGY, placement)
        .set(&option::THOROUGHNESS, thoroughness)
        .set(
            &option::PADDING,
            ElkPadding::new(MARGIN, MARGIN, MARGIN, MARGIN),
        );
    for (spacing, pixels) in [
        (&option::SPACING_NODE_NODE, 30.0),
        (&option::SPACING_COMPONENT_COMPONENT, 30.0),
        (&option::SPACING_NODE_NODE_BETWEEN_LAYERS, 24.0),
        (&option::SPACING_EDGE_NODE_BETWEEN_LAYERS, 24.0),
        (&option::SPACING_EDGE_EDGE_BETWEEN_LAYERS, 10.0),
        (&option::SPACING_EDGE_NODE, 18.0),
        (&option::SPACING_EDGE_EDGE, 14.0),
        (&option::SPACING_NODE_SELF_LOOP, 28.0),
        (&option::SPACING_EDGE_LABEL, 6.0),
    ] {
        options.set(spacing, pixels);
    }
}

/// What ELK knows a link by.
struct Added {
    edge: EdgeId,
    label: Option<LabelId>,
    multiplicity: Option<LabelId>,
}

impl Added {
    fn route(&self, elk: &ElkGraph, link: &Link) -> Option<Route> {
        let section = *elk.edge(self.edge).sections.first()?;
        let mut points: Vec<Point> = (elk.section_chain(section).iter())
            .map(|point| Point {
                x: snap(point.x),
                y: snap(point.y),
            })
            .collect();
        if link.points_up {
            points.reverse();
        }
        let frame = |label| rect(&elk.label(label).shape);
        Some(Route {
            points,
            label: self.label.map(frame),
            multiplicity: self.multiplicity.map(frame),
        })
    }
}

fn rect(shape: &Shape) -> Rect {
    let [width, height] = [shape.width, shape.height].map(|length| length.ceil() as f32);
    Rect {
        x: snap(shape.x),
        y: snap(shape.y),
        width,
        height,
    }
}

/// The middle of the nearest pixel, where a thin line is sharp.
fn snap(coordinate: f64) -> f32 {
    coordinate.round() as f32 + 0.5
}
