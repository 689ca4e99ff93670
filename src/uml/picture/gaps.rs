//! Moves small unconnected parts into the empty room at the sides of the largest one.

use super::part::{MARGIN, Part};
use super::shapes::{Point, Size};

/// Returns the parts that are left, with the largest one first.
pub fn fill(mut parts: Vec<Part>) -> Vec<Part> {
    let area = |part: &Part| part.size.width * part.size.height;
    parts.sort_by(|a, b| area(b).total_cmp(&area(a)));
    let mut parts = parts.into_iter();
    let mut left: Vec<_> = parts.next().into_iter().collect();
    for part in parts {
        match room_for(part.size, &left[0]) {
            Some(corner) => left[0].take_in(part, corner),
            None => left.push(part),
        }
    }
    left
}

/// The highest place in `host` where a part of this `size` fits to the left or the right of all
/// that is drawn at that height. Gaps between arrows are not used, because a box there would seem
/// to belong to those arrows.
fn room_for(size: Size, host: &Part) -> Option<Point> {
    let drawn = host.all_that_is_drawn();
    let solid = drawn.iter().filter(|it| it.width > 0.0);
    let below_boxes = solid.map(|it| it.bottom().floor() + 1.0);
    let mut tops: Vec<_> = below_boxes.chain([0.0]).collect();
    tops.retain(|top| top + size.height <= host.size.height);
    tops.sort_by(f32::total_cmp);
    tops.dedup();

    let place_at = |y: f32, overhang: f32| {
        let level = drawn
            .iter()
            .filter(|it| it.y - MARGIN < y + size.height && y < it.bottom());
        let start = level
            .clone()
            .map(|it| it.x - MARGIN)
            .fold(host.size.width, f32::min);
        let end = level
            .map(|it| (it.right() + MARGIN).ceil())
            .fold(0.0, f32::max);
        if end + size.width <= host.size.width + overhang {
            Some(Point {
                x: end.max(host.size.width - size.width),
                y,
            })
        } else {
            (size.width <= start).then_some(Point { x: 0.0, y })
        }
    };
    // If there is no such place, the part may stick out by half its width. That widens the picture
    // less than putting the whole part beside it.
    let search = |overhang| tops.iter().find_map(|&y| place_at(y, overhang));
    search(0.0).or_else(|| search(size.width / 2.0))
}
