//! The only file that knows elkrs, the port of the Eclipse Layout Kernel.

use std::collections::HashMap;
use std::iter;
use std::panic::{self, AssertUnwindSafe};

use elkrs::alg_layered::options_gen::{self as option, NodePlacementStrategy};
use elkrs::alg_layered::provider::LayeredLayoutProvider;
use elkrs::core::options::{
    Alignment, Direction, EdgeLabelPlacement, EdgeRouting, PortConstraints, PortSide,
};
use elkrs::core::registry::LayoutProvider;
use elkrs::graph::graph::{self as elk, ElementId, ElkGraph, LabelId, Shape, ShapeId};
use elkrs::graph::math::ElkPadding;

use super::graph::{Graph, Link};
use super::layout::{MARGIN, Part, Route};
use super::shapes::{Point, Rect, Size};
use crate::uml::drawing::{EdgeId, EdgeKind, NodeId};

/// Up to this many boxes and links, the slower and tidier placement takes little time.
const SMALL_GRAPH: usize = 120;

/// Lays out `nodes`, which are tied to no others, and the `links` between them.
pub fn lay_out(graph: &Graph, nodes: &[NodeId], links: &[(EdgeId, &Link)]) -> Result<Part, String> {
    let mut builder = Builder::default();
    configure(&builder.elk, nodes.len() + links.len() <= SMALL_GRAPH);
    for &node in nodes {
        builder.add_node(graph, node);
    }
    let edges: Vec<Added> = links
        .iter()
        .map(|(_, link)| builder.add_link(link))
        .collect();
    for &(upper, lower) in graph
        .spacers
        .iter()
        .filter(|(upper, _)| nodes.contains(upper))
    {
        builder.add_spacer(upper, lower);
    }

    let Builder {
        mut elk,
        nodes: ids,
        ..
    } = builder;
    let root = elk.root;
    // elkrs asserts where it could return an error, and a build script must not die of that.
    let run = AssertUnwindSafe(|| LayeredLayoutProvider.layout(&mut elk, root));
    panic::catch_unwind(run).map_err(|_| "the layout engine failed")??;

    let Rect { width, height, .. } = rect(&elk.node(root).shape);
    let frames = (nodes.iter())
        .map(|node| (*node, rect(&elk.node(ids[node]).shape)))
        .collect();
    let mut routes = Vec::new();
    for (&(index, link), added) in iter::zip(links, edges) {
        let route = added.route(&elk, link).ok_or("an arrow has no route")?;
        routes.push((index, route));
    }
    Ok(Part {
        size: Size { width, height },
        frames,
        routes,
    })
}

#[derive(Default)]
struct Builder {
    elk: ElkGraph,
    nodes: HashMap<NodeId, elk::NodeId>,
    /// For each box and kind of arrow, the port where their shared trunk starts.
    trunks: HashMap<(NodeId, EdgeKind), ShapeId>,
    /// The port at the top of each box that stands in a column.
    tops: HashMap<NodeId, ShapeId>,
}

impl Builder {
    fn add_node(&mut self, graph: &Graph, index: NodeId) {
        let mut size = graph.sizes[index];
        size.width = size.width.max(graph.end_widths[index]);
        let id = self.elk.create_node(Some(self.elk.root));
        let node = self.elk.node_mut(id);
        node.shape
            .set_dimensions(size.width.into(), size.height.into());
        node.properties.set(&option::ALIGNMENT, Alignment::TOP);
        self.nodes.insert(index, id);
        if graph.stands_in_column(index) {
            self.fix_ports(index, size);
        }
    }

    /// Left to itself, ELK spreads ports evenly, and a line of supertraits becomes a staircase.
    fn fix_ports(&mut self, index: NodeId, Size { width, height }: Size) {
        let node = self.nodes[&index];
        let options = &self.elk.node(node).properties;
        options.set(&option::PORT_CONSTRAINTS, PortConstraints::FIXED_POS);
        let mut port = |side, share: f32, y: f32| {
            let id = self.elk.create_port(node);
            let port = self.elk.port_mut(id);
            port.shape
                .set_location((width * share).round().into(), y.into());
            port.properties.set(&option::PORT_SIDE, side);
            ShapeId::Port(id)
        };
        self.tops.insert(index, port(PortSide::NORTH, 0.5, 0.0));
        for (kind, share) in [
            (EdgeKind::Generalization, 0.5),
            (EdgeKind::Realization, 0.85),
        ] {
            self.trunks
                .insert((index, kind), port(PortSide::SOUTH, share, height));
        }
    }

    fn add_link(&mut self, link: &Link) -> Added {
        let upper = if link.shares_trunk {
            let (elk, node) = (&mut self.elk, self.nodes[&link.upper]);
            let trunk = self.trunks.entry((link.upper, link.kind));
            *trunk.or_insert_with(|| ShapeId::Port(elk.create_port(node)))
        } else {
            ShapeId::Node(self.nodes[&link.upper])
        };
        let edge = self.elk.create_simple_edge(upper, self.top_of(link.lower));
        if link.kind == EdgeKind::Generalization {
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

    /// An edge that is laid out like any other, and never drawn.
    fn add_spacer(&mut self, upper: NodeId, lower: NodeId) {
        let middle = self.trunks.get(&(upper, EdgeKind::Generalization));
        let upper = middle.copied().unwrap_or(ShapeId::Node(self.nodes[&upper]));
        self.elk.create_simple_edge(upper, self.top_of(lower));
    }

    fn top_of(&self, node: NodeId) -> ShapeId {
        self.tops
            .get(&node)
            .copied()
            .unwrap_or(ShapeId::Node(self.nodes[&node]))
    }

    fn add_label(
        &mut self,
        edge: elk::EdgeId,
        size: Size,
        placement: EdgeLabelPlacement,
    ) -> LabelId {
        // ELK ignores a label with no text, and reads nothing else from the text.
        let id = self.elk.create_label("label", ElementId::Edge(edge));
        let label = self.elk.label_mut(id);
        label
            .shape
            .set_dimensions(size.width.into(), size.height.into());
        label
            .properties
            .set(&option::EDGE_LABELS_PLACEMENT, placement);
        id
    }
}

fn configure(elk: &ElkGraph, is_small: bool) {
    let (placement, thoroughness) = if is_small {
        (NodePlacementStrategy::NETWORK_SIMPLEX, 7)
    } else {
        (NodePlacementStrategy::BRANDES_KOEPF, 2)
    };
    let margin = f64::from(MARGIN);
    // Never turn on post-compaction: it panics, and makes boxes overlap.
    let options = &elk.node(elk.root).properties;
    options
        .set(&option::DIRECTION, Direction::DOWN)
        .set(&option::EDGE_ROUTING, EdgeRouting::ORTHOGONAL)
        .set(&option::NODE_PLACEMENT_STRATEGY, placement)
        .set(&option::THOROUGHNESS, thoroughness)
        .set(
            &option::PADDING,
            ElkPadding::new(margin, margin, margin, margin),
        );
    for (spacing, pixels) in [
        (&option::SPACING_NODE_NODE, 30.0),
        (&option::SPACING_NODE_NODE_BETWEEN_LAYERS, 36.0),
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
    edge: elk::EdgeId,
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
            unshared: None,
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
