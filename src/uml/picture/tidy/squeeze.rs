//! One-dimensional compaction: pulls the things of a picture together from top to bottom. For the
//! other axis, turn the picture first.
//!
//! The things that move are boxes, labels and the horizontal stretches of arrows. The vertical
//! stretches act as springs between them. Things that stand one above the other keep that order, so
//! no arrow crosses anything that it did not cross before.

use std::collections::{BTreeMap, BTreeSet};

use super::kinks::drop_needless_points;
use super::springs::Springs;
use crate::uml::drawing::NodeId;
use crate::uml::picture::graph::{BOX_GAP, Graph};
use crate::uml::picture::part::{MARGIN, Part, Route};
use crate::uml::picture::shapes::{Point, Rect};

/// The room for an arrow's ornament.
const END_LENGTH: f32 = 24.0;
const LINE_GAP: f32 = 12.0;
const TEXT_GAP: f32 = 5.0;

/// Whether the squeeze goes along the main direction of the arrows, or across it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Along,
    Across,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Box,
    Line,
    Text,
}

/// The things of a part, and which of them must move as one.
struct Things {
    all: Vec<(Kind, Rect)>,
    /// A union-find of the things that move as one: the parent of each, or itself for a root.
    ties: Vec<usize>,
    /// An upper thing, a lower one, and how much nearer they may come.
    limits: Vec<(usize, usize, f32)>,
    /// The upper and the lower end of each spring, and its `x`.
    springs: Vec<(usize, usize, i32)>,
}

/// For each point and each text of a route, the thing that it moves with.
struct Anchors {
    points: Vec<usize>,
    texts: Vec<usize>,
}

pub fn squeeze(part: &mut Part, graph: &Graph, way: Way) {
    let mut things = Things {
        all: Vec::new(),
        ties: Vec::new(),
        limits: Vec::new(),
        springs: Vec::new(),
    };
    let boxes: BTreeMap<NodeId, usize> = part
        .boxes
        .iter()
        .map(|&(id, it)| (id, things.add(Kind::Box, it)))
        .collect();
    let (mut anchors, mut rows) = (Vec::new(), BTreeMap::new());
    for (id, route) in &part.routes {
        let link = &graph.links[*id];
        let (upper, lower) = (boxes[&link.upper], boxes[&link.lower]);
        let ends = if link.points_up {
            [lower, upper]
        } else {
            [upper, lower]
        };
        anchors.push(things.add_route(route, ends, way));
        // Children of one parent that stand in a row stay in a row. So do the boxes below it that
        // have only this one arrow.
        let is_alone = graph
            .links
            .values()
            .filter(|it| it.upper == link.lower || it.lower == link.lower)
            .count()
            == 1;
        if (link.kind.is_inheritance() || is_alone) && way == Way::Along {
            let first = *rows
                .entry((upper, things.all[lower].1.y as i32))
                .or_insert(lower);
            things.tie(first, lower);
        }
    }
    things.keep_apart();

    let (rises, height) = things.solve(part);
    for ((_, rect), rise) in part.boxes.iter_mut().zip(&rises) {
        rect.y -= rise;
    }
    for ((_, route), anchors) in part.routes.iter_mut().zip(anchors) {
        for (point, thing) in route.points.iter_mut().zip(anchors.points) {
            point.y -= rises[thing];
        }
        for (text, thing) in route
            .label
            .iter_mut()
            .chain(&mut route.multiplicity)
            .zip(anchors.texts)
        {
            text.y -= rises[thing];
        }
        drop_needless_points(&mut route.points);
    }
    part.size.height = height;
}

impl Things {
    fn add(&mut self, kind: Kind, rect: Rect) -> usize {
        self.ties.push(self.all.len());
        self.all.push((kind, rect));
        self.all.len() - 1
    }

    fn leader(&self, mut thing: usize) -> usize {
        while self.ties[thing] != thing {
            thing = self.ties[thing];
        }
        thing
    }

    fn tie(&mut self, a: usize, b: usize) {
        let (a, b) = (self.leader(a), self.leader(b));
        self.ties[a.max(b)] = a.min(b);
    }

    /// `ends` has the boxes at the start and at the end of `route`.
    fn add_route(&mut self, route: &Route, ends: [usize; 2], way: Way) -> Anchors {
        let last = route.points.len() - 1;
        let mut points = vec![ends[0]; last + 1];
        points[last] = ends[1];
        for (at, stretch) in route
            .stretches()
            .enumerate()
            .filter(|(_, it)| it.height == 0.0)
        {
            let line = self.add(Kind::Line, stretch);
            for end in [at, at + 1] {
                if end == 0 || end == last {
                    self.tie(line, ends[usize::from(end == last)]);
                }
                points[end] = line;
            }
        }
        for (at, stretch) in route
            .stretches()
            .enumerate()
            .filter(|(_, it)| it.height > 0.0)
        {
            let shortest = match way {
                _ if last == 1 => END_LENGTH + LINE_GAP,
                _ if at == 0 || at + 1 == last => END_LENGTH,
                Way::Along => LINE_GAP,
                Way::Across => 0.0,
            };
            let (upper, lower) = upper_first(&route.points, &points, at);
            self.limits.push((upper, lower, stretch.height - shortest));
            self.springs.push((upper, lower, stretch.x as i32));
        }

        let texts: Vec<_> = route
            .texts()
            .map(|text| self.add_text(text, route, &points))
            .collect();
        if let (Some(_), Some(&count)) = (route.multiplicity, texts.last()) {
            self.tie(count, ends[1]);
        }
        // A loop from a box to itself is left as it is.
        if ends[0] == ends[1] {
            points
                .iter()
                .chain(&texts)
                .for_each(|&it| self.tie(it, ends[0]));
        }
        Anchors { points, texts }
    }

    /// A text stays beside the stretch of its route that is nearest to it.
    fn add_text(&mut self, text: Rect, route: &Route, points: &[usize]) -> usize {
        let own = self.add(Kind::Text, text);
        let stretches = route.stretches().enumerate();
        match stretches
            .min_by(|(_, a), (_, b)| text.distance_to(*a).total_cmp(&text.distance_to(*b)))
        {
            Some((at, stretch)) if stretch.height > 0.0 => {
                let (upper, lower) = upper_first(&route.points, points, at);
                let room = |end: usize| {
                    if self.all[end].0 == Kind::Box {
                        END_LENGTH - TEXT_GAP
                    } else {
                        TEXT_GAP
                    }
                };
                let (above, below) = (room(upper), room(lower));
                self.limits.push((upper, own, text.y - stretch.y - above));
                self.limits
                    .push((own, lower, stretch.bottom() - text.bottom() - below));
            }
            Some((at, _)) => self.tie(own, points[at]),
            None => {}
        }
        own
    }

    /// Adds a limit for each pair of things that could run into each other.
    fn keep_apart(&mut self) {
        let joined: BTreeSet<_> = self
            .springs
            .iter()
            .map(|&(a, b, _)| (a.min(b), a.max(b)))
            .collect();
        for a in 0..self.all.len() {
            for b in a + 1..self.all.len() {
                let ((a_kind, a_rect), (b_kind, b_rect)) = (self.all[a], self.all[b]);
                let (beside, wanted) = match (a_kind.min(b_kind), a_kind.max(b_kind)) {
                    (_, Kind::Text) => (TEXT_GAP, TEXT_GAP),
                    (Kind::Box, Kind::Box) => (LINE_GAP, BOX_GAP),
                    (Kind::Box, _) => (LINE_GAP, END_LENGTH),
                    _ => (LINE_GAP / 2.0, LINE_GAP),
                };
                let gap = a_rect.gap_to(b_rect);
                if gap.width >= beside || joined.contains(&(a, b)) {
                    continue;
                }
                // Lines that lie on each other are parts of one shared trunk, so they move
                // together.
                if gap.height <= 0.0 {
                    self.tie(a, b);
                } else {
                    let (upper, lower) = if a_rect.y < b_rect.y { (a, b) } else { (b, a) };
                    self.limits.push((upper, lower, gap.height - wanted));
                }
            }
        }
    }

    /// How far up each thing moves, and the new height of the part.
    fn solve(&self, part: &Part) -> (Vec<f32>, f32) {
        let leaders: Vec<_> = (0..self.all.len()).map(|it| self.leader(it)).collect();
        let (top, bottom) = (leaders.len(), leaders.len() + 1);
        let mut springs = Springs::new(leaders.len() + 2);
        for (&(_, rect), &leader) in self.all.iter().zip(&leaders) {
            springs.limit(top, leader, (rect.y - MARGIN) as i32);
            springs.limit(
                leader,
                bottom,
                (part.size.height - MARGIN - rect.bottom()) as i32,
            );
        }
        for &(upper, lower, slack) in &self.limits {
            springs.limit(leaders[upper], leaders[lower], slack as i32);
        }
        // Arrows that share a trunk are one spring.
        for (upper, lower, _) in self
            .springs
            .iter()
            .map(|&(a, b, x)| (leaders[a], leaders[b], x))
            .collect::<BTreeSet<_>>()
        {
            springs.pull(upper, lower, 1);
        }
        springs.pull(top, bottom, 1 + part.boxes.len() as i32 / 4);

        let rises = springs.solve();
        let from_top = |thing: usize| (rises[thing] - rises[top]) as f32;
        (
            leaders.iter().map(|&it| from_top(it)).collect(),
            part.size.height - from_top(bottom),
        )
    }
}

/// The things at the two ends of the vertical stretch number `at`, with the upper one first.
fn upper_first(points: &[Point], things: &[usize], at: usize) -> (usize, usize) {
    if points[at].y < points[at + 1].y {
        (things[at], things[at + 1])
    } else {
        (things[at + 1], things[at])
    }
}
