//! Decides which box stands above which, before any coordinates are known.

use std::collections::HashSet;

use super::arrows::label_size;
use super::boxes::ClassBox;
use super::shapes::Size;
use crate::uml::drawing::{Drawing, Edge, EdgeKind, Emphasis, NodeId, PerEdge, PerNode, reaches};
use crate::uml::{Fields, Language};

/// The leaves below a box are split into several rows if a single row would be wider than this. A
/// leaf is a box with no other box below it.
const WIDEST_ROW: f32 = 1700.0;
pub const BOX_GAP: f32 = 30.0;
/// The width that one arrow's end needs on a box: its ornament, and a multiplicity beside it.
const END_WIDTH: f32 = 38.0;
/// If a box holds more types than this, their arrows share one trunk.
const WIDEST_FAN: usize = 20;

/// The boxes and links to lay out. It has no cycles, other than links from a box to itself.
pub struct Graph {
    pub sizes: PerNode<Size>,
    /// The width that each box needs for the arrows that end on its top or its bottom.
    pub end_widths: PerNode<f32>,
    pub links: PerEdge<Link>,
    /// Pairs of boxes with no arrow between them, where the first must stand above the second.
    pub spacers: Vec<(NodeId, NodeId)>,
    /// For each box, its place in the order of the source.
    pub ranks: PerNode<usize>,
    /// For each box, the name of the frame that it is in.
    pub frames: PerNode<Option<String>>,
    /// Whether the picture runs from left to right. It is then laid out from top to bottom with
    /// widths and heights swapped, and `x` and `y` are swapped afterwards.
    pub is_turned: bool,
}

pub struct Link {
    pub upper: NodeId,
    pub lower: NodeId,
    /// Whether the arrow points from the lower box to the upper.
    pub points_up: bool,
    /// Whether it leaves the upper box at the same point as the others of its kind.
    pub shares_trunk: bool,
    pub kind: EdgeKind,
    pub label: Option<Size>,
    pub multiplicity: Option<Size>,
}

impl Graph {
    pub fn new(drawing: &Drawing, boxes: &PerNode<ClassBox<'_>>) -> Self {
        let mut order = Order(drawing.for_each_node(Vec::new()));
        let mut links = links(drawing, &mut order);
        bundle(drawing, &mut links);
        let is_turned = drawing.style.left_to_right;
        let turned = |size: Size| if is_turned { size.turned() } else { size };
        // In a left-to-right picture, two texts may stand on one line, and need a space between
        // them.
        let space = if is_turned { 8.0 } else { 0.0 };
        for link in links.values_mut() {
            for size in link.label.iter_mut().chain(&mut link.multiplicity) {
                *size = turned(Size {
                    width: size.width + space,
                    ..*size
                });
            }
        }
        let mut graph = Self {
            sizes: boxes
                .iter()
                .map(|(id, it)| (id, turned(it.size())))
                .collect(),
            end_widths: end_widths(drawing, &links),
            ranks: drawing.nodes.iter().map(|(id, it)| (id, it.rank)).collect(),
            frames: drawing
                .nodes
                .iter()
                .map(|(id, it)| (id, it.frame.clone()))
                .collect(),
            spacers: Vec::new(),
            is_turned,
            links,
        };
        graph.fold_long_rows(&order);
        if is_turned {
            graph.make_room_for_loops();
        }
        graph
    }

    /// Enlarges each box that has several arrows to itself. In a left-to-right picture, the label
    /// of such a loop lies along the box, and must fit inside the next loop around it.
    fn make_room_for_loops(&mut self) {
        for (node, size) in self.sizes.iter_mut() {
            let loops = || {
                self.links
                    .values()
                    .filter(|it| it.upper == node && it.lower == node)
            };
            let (count, labels) = (loops().count(), loops().filter_map(|it| it.label));
            if count > 1 {
                let longest = labels.map(|it| it.height + BOX_GAP).fold(0.0, f32::max);
                size.height = size
                    .height
                    .max((longest * (2 * count + 1) as f32 / 3.0).ceil());
            }
        }
    }

    /// Splits a long row of leaves into several rows, so that a trait with many implementors does
    /// not make the picture very wide and low.
    fn fold_long_rows(&mut self, order: &Order) {
        let mut is_placed: PerNode<bool> = order
            .0
            .iter()
            .map(|(id, below)| (id, !below.is_empty()))
            .collect();
        for mut leaves in order.0.values().cloned() {
            leaves.retain(|&leaf| !is_placed[leaf]);
            leaves.sort_by_key(|&leaf| self.ranks[leaf]);
            let sizes = leaves.iter().map(|&leaf| self.sizes[leaf]);
            let width: f32 = sizes.clone().map(|it| it.width + BOX_GAP).sum();
            let area: f32 = sizes
                .map(|it| (it.width + BOX_GAP) * (it.height + 2.0 * BOX_GAP))
                .sum();
            if width > WIDEST_ROW {
                let rows = (width / WIDEST_ROW.max(area.sqrt())).ceil() as usize;
                let columns = leaves.len().div_ceil(rows);
                let pairs = leaves
                    .iter()
                    .copied()
                    .zip(leaves[columns..].iter().copied());
                self.spacers
                    .extend(pairs.filter(|&(a, b)| self.frames[a] == self.frames[b]));
                for leaf in leaves {
                    is_placed[leaf] = true;
                }
            }
        }
    }

    /// The connected components of the graph, in the order of the source.
    pub fn components(&self) -> Vec<Vec<NodeId>> {
        let mut nodes: Vec<_> = self.sizes.iter().map(|(id, _)| id).collect();
        nodes.sort_by_key(|&node| self.ranks[node]);
        let in_one_frame = nodes.windows(2).map(|pair| (pair[0], pair[1]));
        let in_one_frame = in_one_frame
            .filter(|&(a, b)| self.frames[a].is_some() && self.frames[a] == self.frames[b]);

        let mut neighbours = self.for_each_node(Vec::new());
        let links = self.links.values().map(|link| (link.upper, link.lower));
        for (upper, lower) in links
            .chain(self.spacers.iter().copied())
            .chain(in_one_frame)
        {
            neighbours[upper].push(lower);
            neighbours[lower].push(upper);
        }
        let mut components: Vec<Vec<NodeId>> = Vec::new();
        for node in nodes {
            match components
                .iter_mut()
                .find(|known| reaches(&neighbours, known[0], node))
            {
                Some(component) => component.push(node),
                None => components.push(vec![node]),
            }
        }
        components
    }

    /// Longest-path layering: for each box, the length of the longest chain of links above it.
    pub fn layers(&self) -> PerNode<usize> {
        let mut layers = self.for_each_node(0);
        let mut is_settled = false;
        while !is_settled {
            is_settled = true;
            for &Link { upper, lower, .. } in self.links.values() {
                if upper != lower && layers[lower] <= layers[upper] {
                    layers[lower] = layers[upper] + 1;
                    is_settled = false;
                }
            }
        }
        layers
    }

    fn for_each_node<T: Clone>(&self, value: T) -> PerNode<T> {
        self.sizes
            .iter()
            .map(|(id, _)| (id, value.clone()))
            .collect()
    }

    /// Whether a box is in a chain of supertraits, and has no other arrows that need room.
    pub fn stands_in_column(&self, node: NodeId) -> bool {
        let links = || {
            self.links
                .values()
                .filter(|link| link.upper == node || link.lower == node)
        };
        links().all(|link| link.is_to_parent() && link.shares_trunk)
            && links().any(|link| link.kind == EdgeKind::Generalization)
            && links().filter(|link| link.lower == node).count() <= 1
    }
}

impl Link {
    fn new(edge: &Edge, points_up: bool) -> Self {
        let (upper, lower) = if points_up {
            (edge.to, edge.from)
        } else {
            (edge.from, edge.to)
        };
        Self {
            upper,
            lower,
            points_up,
            shares_trunk: false,
            kind: edge.kind,
            label: label_size(&edge.label),
            multiplicity: label_size(edge.multiplicity.as_slice()),
        }
    }

    fn is_to_parent(&self) -> bool {
        self.kind.is_inheritance() && self.points_up && self.upper != self.lower
    }
}

/// Decides which arrows share a trunk. The children of a parent share one triangle. The arrows of a
/// box with very many fields share one diamond, and lose their labels because the box lists them.
fn bundle(drawing: &Drawing, links: &mut PerEdge<Link>) {
    let hangs_down = |link: &Link| !link.points_up && link.upper != link.lower;
    let mut fans = drawing.for_each_node(0);
    for link in links.values().filter(|link| hangs_down(link)) {
        fans[link.upper] += 1;
    }
    for (id, link) in links.iter_mut() {
        let is_listed =
            !drawing.nodes[link.upper].fields.is_empty() && drawing.style.fields() == Fields::Both;
        if drawing.edges[id].emphasis != Emphasis::Plain {
            continue;
        }
        let in_wide_fan = hangs_down(link) && is_listed && fans[link.upper] > WIDEST_FAN;
        link.shares_trunk = in_wide_fan || link.is_to_parent();
        link.label = link.label.filter(|_| !in_wide_fan);
    }
}

fn end_widths(drawing: &Drawing, links: &PerEdge<Link>) -> PerNode<f32> {
    let mut tops = drawing.for_each_node(END_WIDTH);
    let (mut bottoms, mut trunks) = (tops.clone(), HashSet::new());
    for link in links.values() {
        tops[link.lower] += END_WIDTH;
        if !link.shares_trunk || trunks.insert((link.upper, link.kind)) {
            bottoms[link.upper] += END_WIDTH;
        }
    }
    tops.iter()
        .map(|(id, top)| (id, top.max(bottoms[id])))
        .collect()
}

/// For each box, those that stand directly below it.
struct Order(PerNode<Vec<NodeId>>);

impl Order {
    /// Puts `upper` above `lower`, unless `upper` is already below `lower`. Returns whether it
    /// succeeded.
    fn try_stack(&mut self, upper: NodeId, lower: NodeId) -> bool {
        let is_free = !reaches(&self.0, lower, upper);
        if is_free && !self.0[upper].contains(&lower) {
            self.0[upper].push(lower);
        }
        is_free
    }
}

/// Chooses the upper box of each link. Parents stand above their children. A holder stands above
/// what it holds, unless that would make a cycle.
fn links(drawing: &Drawing, order: &mut Order) -> PerEdge<Link> {
    let parents = drawing.parents();
    // A struct that embeds its "superclass" stands below it. This is recognised by their traits:
    // one of the struct's traits is a subtrait of one that the embedded struct implements.
    let embeds_base = |edge: &Edge| {
        let extends = |&ours: &NodeId| {
            parents[edge.to]
                .iter()
                .any(|&theirs| ours != theirs && reaches(&parents, ours, theirs))
        };
        drawing.language == Language::Rust && parents[edge.from].iter().any(extends)
    };

    let mut by_strength: Vec<_> = drawing.edges.iter().collect();
    by_strength.sort_by_key(|(_, edge)| edge.kind);
    let mut links = PerEdge::new();
    for (id, edge) in by_strength {
        let wants_up = edge.kind.is_inheritance() || embeds_base(edge);
        let mut link = Link::new(edge, wants_up);
        if link.upper != link.lower && !order.try_stack(link.upper, link.lower) {
            link = Link::new(edge, !wants_up);
        }
        links.insert(id, link);
    }
    links
}
