//! Decides which box stands above which. `elk` then finds the coordinates.

use super::arrows::label_size;
use super::boxes::ClassBox;
use super::elk;
use super::shapes::{Point, Rect, Size};
use crate::uml::drawing::{Drawing, Edge, reaches};
use crate::uml::{Error, RelationKind};

/// A box with more than this many below it has them in several rows.
const ROW_LENGTH: usize = 6;

/// Where everything is. The lists are in the order of the drawing's nodes and edges.
#[derive(Debug)]
pub struct Layout {
    pub size: Size,
    pub frames: Vec<Rect>,
    pub routes: Vec<Route>,
}

#[derive(Debug)]
pub struct Route {
    /// From the edge's `from` to its `to`.
    pub points: Vec<Point>,
    pub label: Option<Rect>,
    pub multiplicity: Option<Rect>,
}

/// What there is to lay out. It has no cycles, other than links from a box to itself.
pub struct Graph {
    pub sizes: Vec<Size>,
    pub links: Vec<Link>,
    /// Pairs of boxes with nothing between them, where the first must stand above the second.
    pub spacers: Vec<(usize, usize)>,
}

pub struct Link {
    pub upper: usize,
    pub lower: usize,
    /// Whether the arrow points from the lower box to the upper.
    pub points_up: bool,
    pub kind: RelationKind,
    pub label: Option<Size>,
    pub multiplicity: Option<Size>,
}

pub fn lay_out(drawing: &Drawing, boxes: &[ClassBox<'_>]) -> Result<Layout, Error> {
    let mut order = Order(vec![Vec::new(); boxes.len()]);
    let links = links(drawing, &mut order);
    let graph = Graph {
        sizes: boxes.iter().map(ClassBox::size).collect(),
        spacers: spacers(&order),
        links,
    };
    elk::lay_out(&graph).map_err(Error::Drawing)
}

/// For each box, those that stand directly below it.
struct Order(Vec<Vec<usize>>);

impl Order {
    /// Puts `upper` above `lower`, unless it is already below. Returns whether it is above now.
    fn try_stack(&mut self, upper: usize, lower: usize) -> bool {
        let is_free = !reaches(&self.0, lower, upper);
        if is_free && !self.0[upper].contains(&lower) {
            self.0[upper].push(lower);
        }
        is_free
    }
}

/// Parents stand above their children. Where that allows, a holder stands above what it holds.
fn links(drawing: &Drawing, order: &mut Order) -> Vec<Link> {
    let parents = drawing.parents();
    // A struct that embeds its "superclass" belongs below it, as its trait is below that one's.
    let embeds_base = |edge: &Edge| {
        let extends = |&ours: &usize| {
            parents[edge.to]
                .iter()
                .any(|&theirs| ours != theirs && reaches(&parents, ours, theirs))
        };
        parents[edge.from].iter().any(extends)
    };

    let mut by_strength: Vec<(usize, &Edge)> = drawing.edges.iter().enumerate().collect();
    by_strength.sort_by_key(|(_, edge)| edge.kind);
    let mut links: Vec<(usize, Link)> = Vec::new();
    for (index, edge) in by_strength {
        let wants_up = edge.kind.is_inheritance() || embeds_base(edge);
        let ends = |up: bool| {
            if up {
                (edge.to, edge.from)
            } else {
                (edge.from, edge.to)
            }
        };
        let (upper, lower) = ends(wants_up);
        let points_up = wants_up == (upper == lower || order.try_stack(upper, lower));
        let (upper, lower) = ends(points_up);
        let (label, multiplicity) = (
            label_size(&edge.label),
            label_size(edge.multiplicity.as_slice()),
        );
        links.push((
            index,
            Link {
                upper,
                lower,
                points_up,
                kind: edge.kind,
                label,
                multiplicity,
            },
        ));
    }
    links.sort_by_key(|&(index, _)| index);
    links.into_iter().map(|(_, link)| link).collect()
}

/// Folds a long row of leaves into a block, so that one trait's many structs make no ribbon.
fn spacers(order: &Order) -> Vec<(usize, usize)> {
    let mut is_placed: Vec<bool> = order.0.iter().map(|below| !below.is_empty()).collect();
    let mut spacers = Vec::new();
    for mut leaves in order.0.clone() {
        leaves.retain(|&leaf| !is_placed[leaf]);
        if leaves.len() > ROW_LENGTH {
            let rows = leaves.len().div_ceil(ROW_LENGTH.max(leaves.len().isqrt()));
            let columns = leaves.len().div_ceil(rows);
            spacers.extend(
                leaves
                    .iter()
                    .copied()
                    .zip(leaves[columns..].iter().copied()),
            );
            for leaf in leaves {
                is_placed[leaf] = true;
            }
        }
    }
    spacers
}
