//! The layout for a graph that is too tangled for ELK, the usual layout engine. The boxes stand in
//! one column, and the arrows run in vertical tracks beside it.
//!
//! The result is plain, but the time it takes grows only with the number of arrows.

use std::collections::BTreeMap;

use super::graph::{Graph, Link};
use super::part::{MARGIN, Part, Route};
use super::shapes::{Point, Rect, Size};
use crate::uml::drawing::{EdgeId, EdgeKind, NodeId};

const BOX_GAP: f32 = 24.0;
const TRACK_GAP: f32 = 5.0;
const TEXT_GAP: f32 = 6.0;
/// The room for an arrow's ornament, both along its line and across it.
const ORNAMENT: f32 = 20.0;

/// Lays out `nodes`, which have no links to any other nodes, and the `links` between them.
pub fn lay_out(graph: &Graph, nodes: &[NodeId], links: &[(EdgeId, &Link)]) -> Part {
    let widest_box = nodes
        .iter()
        .map(|&node| graph.sizes[node].width)
        .fold(0.0, f32::max);
    let widest_text = links
        .iter()
        .map(|(_, link)| text_size(link).width)
        .fold(0.0, f32::max);
    // A thin line is sharp if it runs through the middle of a pixel, so half a pixel is added.
    let left = MARGIN + 0.5;
    let mut column = Column {
        edge: left + widest_box,
        next_track: left + widest_box + widest_text + 2.0 * ORNAMENT,
        y: left,
        tracks: BTreeMap::new(),
    };

    let layers = graph.layers();
    let mut nodes = nodes.to_vec();
    nodes.sort_by_key(|&node| layers[node]);
    let (mut frames, mut routes) = (Vec::new(), Vec::new());
    for node in nodes {
        let top = column.y;
        for (_, link) in links.iter().filter(|(_, link)| link.upper == node) {
            column.open_track(link);
        }
        for (index, link) in links.iter().filter(|(_, link)| link.lower == node) {
            routes.push((*index, column.branch_off(link)));
        }
        let frame = Rect {
            x: left,
            y: top,
            width: widest_box,
            height: graph.sizes[node].height.max(column.y - top + ORNAMENT),
        };
        frames.push((node, frame));
        column.y = frame.bottom() + BOX_GAP;
    }

    let size = Size {
        width: (column.next_track + MARGIN).ceil(),
        height: column.y.ceil(),
    };
    Part {
        size,
        boxes: frames,
        routes,
        extras: Vec::new(),
    }
}

/// The arrows' side of the column, which is filled from the top down.
struct Column {
    /// The right edge of every box.
    edge: f32,
    next_track: f32,
    /// The `y` down to which the column has been filled.
    y: f32,
    tracks: BTreeMap<TrackKey, Track>,
}

/// Arrows share a track if they have the same upper box, kind and direction.
type TrackKey = (NodeId, EdgeKind, bool);

fn track_key(link: &Link) -> TrackKey {
    (link.upper, link.kind, link.points_up)
}

/// A line that leaves a box to the right, and turns down.
struct Track {
    corner: Point,
    /// The point at which the latest arrow branched off this track.
    last_branch: Option<Point>,
}

impl Column {
    fn open_track(&mut self, link: &Link) {
        self.tracks.entry(track_key(link)).or_insert_with(|| {
            self.y += ORNAMENT;
            self.next_track += TRACK_GAP;
            Track {
                corner: point(self.next_track, self.y),
                last_branch: None,
            }
        });
    }

    /// Routes `link` from its track to its lower box, with its texts above the line.
    fn branch_off(&mut self, link: &Link) -> Route {
        self.y += ORNAMENT.max(text_size(link).height.ceil() + TEXT_GAP);
        let track = self
            .tracks
            .get_mut(&track_key(link))
            .expect("the upper box came first");
        let (turn, end) = (point(track.corner.x, self.y), point(self.edge, self.y));
        let mut points = vec![point(self.edge, track.corner.y), track.corner, turn, end];
        if link.points_up {
            points.reverse();
        }

        let mut x = self.edge + ORNAMENT;
        let mut place = |Size { width, height }| {
            let frame = Rect {
                x,
                y: end.y - height - 1.0,
                width,
                height,
            };
            x = frame.right() + TEXT_GAP;
            frame
        };
        // The multiplicity is placed nearer to the arrow's head than the label is.
        let (label, multiplicity);
        if link.points_up {
            label = link.label.map(&mut place);
            multiplicity = link.multiplicity.map(&mut place);
        } else {
            multiplicity = link.multiplicity.map(&mut place);
            label = link.label.map(&mut place);
        }
        Route {
            points,
            unshared: track
                .last_branch
                .replace(turn)
                .map(|last| vec![last, turn, end]),
            label,
            multiplicity,
        }
    }
}

/// The room for a link's label and multiplicity, side by side.
fn text_size(link: &Link) -> Size {
    let [label, count] = [link.label, link.multiplicity].map(Option::unwrap_or_default);
    Size {
        width: label.width + TEXT_GAP + count.width,
        height: label.height.max(count.height),
    }
}

fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}
