//! The only file that uses elkrs, the Rust port of the Eclipse Layout Kernel (ELK). It runs ELK's
//! layered (Sugiyama) algorithm.

use std::collections::{BTreeMap, HashMap};
use std::iter;
use std::panic::{self, AssertUnwindSafe};

use elkrs::alg_layered::options_gen::{self as option, NodePlacementStrategy, OrderingStrategy};
use elkrs::alg_layered::provider::LayeredLayoutProvider;
use elkrs::core::options::{
    Alignment, Direction, EdgeLabelPlacement, EdgeRouting, HierarchyHandling, PortConstraints,
    PortSide,
};
use elkrs::core::registry::LayoutProvider;
use elkrs::graph::graph::{self as elk, ElementId, ElkGraph, LabelId, Shape, ShapeId};
use elkrs::graph::math::ElkPadding;

use super::graph::{BOX_GAP, Graph, Link};
use super::part::{Extra, MARGIN, Part, Route};
use super::shapes::{Point, Rect, Size};
use crate::uml::drawing::{EdgeId, EdgeKind, NodeId};

/// A graph with at most this many boxes and links uses ELK's slower and tidier placement.
const SMALL_GRAPH: usize = 120;
/// The room for the name of a frame.
const FRAME_HEADING: f64 = 20.0;

/// Lays out `nodes`, which have no links to any other nodes, and the `links` between them.
pub fn lay_out(graph: &Graph, nodes: &[NodeId], links: &[(EdgeId, &Link)]) -> Result<Part, String> {
    let mut builder = Builder {
        is_small: nodes.len() + links.len() <= SMALL_GRAPH,
        is_turned: graph.is_turned,
        ..Builder::default()
    };
    builder.configure(builder.elk.root);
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
        frames,
        ..
    } = builder;
    let root = elk.root;
    // elkrs panics on some inputs instead of returning an error. The panic is caught, so that it
    // cannot fail the user's build.
    let run = AssertUnwindSafe(|| LayeredLayoutProvider.layout(&mut elk, root));
    panic::catch_unwind(run).map_err(|_| "the layout engine failed")??;

    let place_of = |id| rect(&elk, elk.node(id).parent, &elk.node(id).shape);
    let Rect { width, height, .. } = place_of(root);
    let mut routes = Vec::new();
    for (&(index, link), added) in iter::zip(links, edges) {
        let route = added.route(&elk, link).ok_or("an arrow has no route")?;
        routes.push((index, route));
    }
    Ok(Part {
        size: Size { width, height },
        boxes: nodes
            .iter()
            .map(|node| (*node, place_of(ids[node])))
            .collect(),
        routes,
        extras: frames
            .into_iter()
            .map(|(name, id)| (Extra::Frame(name), place_of(id)))
            .collect(),
    })
}

#[derive(Default)]
struct Builder {
    elk: ElkGraph,
    is_small: bool,
    is_turned: bool,
    frames: BTreeMap<String, elk::NodeId>,
    nodes: HashMap<NodeId, elk::NodeId>,
    /// For each box and kind of arrow, the port where their trunk starts. A trunk is a stretch of
    /// line that several arrows share.
    trunks: HashMap<(NodeId, EdgeKind), ShapeId>,
    /// The port at the top of each box that stands in a column.
    tops: HashMap<NodeId, ShapeId>,
}

impl Builder {
    fn add_node(&mut self, graph: &Graph, index: NodeId) {
        let mut size = graph.sizes[index];
        size.width = size.width.max(graph.end_widths[index]);
        let frame = graph.frames[index].as_ref().map(|name| self.frame(name));
        let id = self.elk.create_node(frame.or(Some(self.elk.root)));
        let node = self.elk.node_mut(id);
        node.shape
            .set_dimensions(size.width.into(), size.height.into());
        node.properties.set(&option::ALIGNMENT, Alignment::TOP);
        self.nodes.insert(index, id);
        if graph.stands_in_column(index) {
            self.fix_ports(index, size);
        }
    }

    fn frame(&mut self, name: &str) -> elk::NodeId {
        if let Some(&known) = self.frames.get(name) {
            return known;
        }
        let (root, margin) = (self.elk.root, f64::from(MARGIN));
        let id = self.elk.create_node(Some(root));
        self.configure(id);
        let padding = match self.is_turned {
            true => ElkPadding::new(margin, margin, margin, margin + FRAME_HEADING),
            false => ElkPadding::new(margin + FRAME_HEADING, margin, margin, margin),
        };
        self.elk.node(id).properties.set(&option::PADDING, padding);
        for node in [root, id] {
            let options = &self.elk.node(node).properties;
            options.set(
                &option::HIERARCHY_HANDLING,
                HierarchyHandling::INCLUDE_CHILDREN,
            );
            // elkrs cannot keep the order of the source across frames.
            options.set(
                &option::CONSIDER_MODEL_ORDER_STRATEGY,
                OrderingStrategy::NONE,
            );
        }
        self.frames.insert(name.to_owned(), id);
        id
    }

    /// Fixes where arrows meet the box. By default ELK spreads its ports evenly, and then the boxes
    /// in a chain of supertraits are not aligned above each other.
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
        // A short arrow puts a child right below its parent, and so in one row with its siblings.
        if link.kind.is_inheritance() {
            self.elk
                .edge(edge)
                .properties
                .set(&option::PRIORITY_SHORTNESS, 4);
        }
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
        // ELK ignores a label with no text. Any text will do, because ELK uses only the label's
        // size.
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

    fn configure(&self, node: elk::NodeId) {
        let (placement, thoroughness) = if self.is_small {
            (NodePlacementStrategy::NETWORK_SIMPLEX, 7)
        } else {
            (NodePlacementStrategy::BRANDES_KOEPF, 2)
        };
        let margin = f64::from(MARGIN);
        // In a left-to-right picture, a multiplicity lies along its arrow, so the arrow must be
        // longer.
        let end_length = if self.is_turned { 48.0 } else { 24.0 };
        // Never turn on post-compaction: it panics, and makes boxes overlap.
        let options = &self.elk.node(node).properties;
        options
            .set(&option::DIRECTION, Direction::DOWN)
            .set(&option::EDGE_ROUTING, EdgeRouting::ORTHOGONAL)
            .set(&option::NODE_PLACEMENT_STRATEGY, placement)
            .set(&option::THOROUGHNESS, thoroughness)
            .set(
                &option::CONSIDER_MODEL_ORDER_STRATEGY,
                OrderingStrategy::NODES_AND_EDGES,
            )
            .set(
                &option::PADDING,
                ElkPadding::new(margin, margin, margin, margin),
            );
        for (spacing, pixels) in [
            (&option::SPACING_NODE_NODE, f64::from(BOX_GAP)),
            (&option::SPACING_NODE_NODE_BETWEEN_LAYERS, 36.0),
            (&option::SPACING_EDGE_NODE_BETWEEN_LAYERS, end_length),
            (&option::SPACING_EDGE_EDGE_BETWEEN_LAYERS, 10.0),
            (&option::SPACING_EDGE_NODE, 18.0),
            (&option::SPACING_EDGE_EDGE, 14.0),
            (&option::SPACING_NODE_SELF_LOOP, 28.0),
            (&option::SPACING_EDGE_LABEL, 6.0),
        ] {
            options.set(spacing, pixels);
        }
    }
}

/// The ids that ELK has given to a link and to its labels.
struct Added {
    edge: elk::EdgeId,
    label: Option<LabelId>,
    multiplicity: Option<LabelId>,
}

impl Added {
    fn route(&self, elk: &ElkGraph, link: &Link) -> Option<Route> {
        let section = *elk.edge(self.edge).sections.first()?;
        let container = elk.edge(self.edge).containing_node;
        let chain = elk.section_chain(section);
        let mut points: Vec<_> = chain
            .iter()
            .map(|it| point(elk, container, it.x, it.y))
            .collect();
        if link.points_up {
            points.reverse();
        }
        let frame = |label| rect(elk, container, &elk.label(label).shape);
        Some(Route {
            points,
            unshared: None,
            label: self.label.map(frame),
            multiplicity: self.multiplicity.map(frame),
        })
    }
}

fn rect(elk: &ElkGraph, container: Option<elk::NodeId>, shape: &Shape) -> Rect {
    let [width, height] = [shape.width, shape.height].map(|length| length.ceil() as f32);
    Rect::at(
        point(elk, container, shape.x, shape.y),
        Size { width, height },
    )
}

/// Converts a point in `container` to a point in the part. It is moved to the middle of a pixel,
/// where a thin line is sharp.
fn point(elk: &ElkGraph, container: Option<elk::NodeId>, x: f64, y: f64) -> Point {
    let origin = container.map(|it| &elk.node(it).shape);
    let (left, top) = origin.map_or((0.0, 0.0), |it| (it.x, it.y));
    let [x, y] = [left + x, top + y].map(|it| it.round() as f32 + 0.5);
    Point { x, y }
}
