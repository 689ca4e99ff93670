//! Removes the last bend of an arrow, by sliding the arrow's end along its box.

use crate::uml::picture::graph::Graph;
use crate::uml::picture::part::{Part, Route};
use crate::uml::picture::shapes::{Point, Rect};

/// How near an arrow may come to the corner of its box, or to another arrow.
const CLEARANCE: f32 = 12.0;
/// The furthest that the end of an arrow on a shared trunk may slide. Such an arrow looks best near
/// the middle of the child's box.
const LONGEST_SLIDE_ON_A_TRUNK: f32 = 30.0;
/// A text within this distance of a line belongs to that line, and moves with it.
const TEXT_REACH: f32 = 12.0;

pub fn straighten(part: &mut Part, graph: &Graph) {
    for at in 0..part.routes.len() {
        let link = &graph.links[part.routes[at].0];
        let (from, to) = if link.points_up {
            (link.lower, link.upper)
        } else {
            (link.upper, link.lower)
        };
        for (node, is_at_end) in [(from, false), (to, true)] {
            let frame = part
                .boxes
                .iter()
                .find(|(id, _)| *id == node)
                .map(|&(_, it)| it);
            let mut route = part.routes[at].1.clone();
            if is_at_end {
                route.points.reverse();
            }
            if let Some(mut better) = frame.and_then(|it| slid(route, it, part, at)) {
                if is_at_end {
                    better.points.reverse();
                }
                part.routes[at].1 = better;
            }
        }
    }
}

/// `route`, which is the part's route number `at`, with its start moved along the box `frame`.
/// Returns `None` if that would not remove a bend, or if something is in the way.
fn slid(mut route: Route, frame: Rect, part: &Part, at: usize) -> Option<Route> {
    let [start, corner, bend, next, ..] = route.points[..] else {
        return None;
    };
    let others = || {
        part.routes
            .iter()
            .enumerate()
            .filter(|&(other, _)| other != at)
            .map(|(_, (_, it))| it)
    };
    let is_shared = |end: Option<&Point>| {
        others().any(|it| it.points.first() == end || it.points.last() == end)
    };
    let (shift, goes_on) = (bend.x - start.x, (corner.y > start.y) == (next.y > bend.y));
    let is_on_a_trunk = is_shared(route.points.last());
    if start.x != corner.x
        || !goes_on
        || !(frame.x + CLEARANCE..=frame.right() - CLEARANCE).contains(&bend.x)
        || is_shared(Some(&start))
        || is_on_a_trunk && shift.abs() > LONGEST_SLIDE_ON_A_TRUNK
    {
        return None;
    }

    let old_line = Rect::between(start, corner);
    let mut moved = Vec::new();
    for text in route.label.iter_mut().chain(&mut route.multiplicity) {
        if text.distance_to(old_line) <= TEXT_REACH {
            text.x += shift;
            moved.push(*text);
        }
    }
    // The ends are not checked for obstacles, because the line has to touch its own box at one end
    // and may touch its trunk at the other.
    let (top, bottom) = (old_line.y + 2.0, old_line.bottom() - 2.0);
    let swept = Rect::between(
        Point {
            x: bend.x - CLEARANCE,
            y: top,
        },
        Point {
            x: bend.x + CLEARANCE,
            y: bottom,
        },
    );
    let own_texts: Vec<_> = route.texts().filter(|it| !moved.contains(it)).collect();
    let obstacles = others()
        .flat_map(|it| it.stretches().chain(it.texts()))
        .chain(own_texts);
    let mut obstacles = obstacles.chain(part.boxes.iter().map(|&(_, it)| it));
    let is_in_the_way = |it: Rect| {
        it.distance_to(swept) < 0.0 || moved.iter().any(|text| text.distance_to(it) < 1.0)
    };
    let is_cut_off = |text: &Rect| text.x < 0.0 || text.right() > part.size.width;
    if obstacles.any(is_in_the_way) || moved.iter().any(is_cut_off) {
        return None;
    }
    route.points.splice(..3, [Point { x: bend.x, ..start }]);
    Some(route)
}

/// Drops each point at which a line does not turn.
pub fn drop_needless_points(points: &mut Vec<Point>) {
    let mut kept: Vec<Point> = Vec::new();
    for &point in points.iter() {
        match kept[..] {
            [.., last] if last == point => continue,
            [.., a, b] if a.x == b.x && b.x == point.x || a.y == b.y && b.y == point.y => {
                _ = kept.pop()
            }
            _ => {}
        }
        kept.push(point);
    }
    if kept.len() > 1 {
        *points = kept;
    }
}
