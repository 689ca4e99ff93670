//! Improves ELK's layout, without adding a crossing or changing the order of anything.
//!
//! ELK makes each layer as tall as its tallest box, gives labels layers of their own, and spreads
//! the ends of arrows evenly along a box. That leaves empty room, long arrows and needless bends.

mod kinks;
mod springs;
mod squeeze;

use super::graph::Graph;
use super::part::Part;
use super::shapes::Rect;

/// A part with more things than this is not tidied, because the work grows as the square of their
/// number.
const MOST_THINGS: usize = 2500;

pub fn tidy(part: &mut Part, graph: &Graph) {
    for (_, route) in &mut part.routes {
        kinks::drop_needless_points(&mut route.points);
    }
    let is_upright = |it: Rect| it.width == 0.0 || it.height == 0.0;
    let can_be_tidied = part
        .routes
        .iter()
        .all(|(_, route)| route.stretches().all(is_upright));
    if part.routes.is_empty() || !can_be_tidied || part.all_that_is_drawn().len() > MOST_THINGS {
        return;
    }
    // A part with frames is not squeezed, because each frame would have to be resized too.
    if !part.extras.is_empty() {
        return kinks::straighten(part, graph);
    }
    part.turn();
    squeeze::squeeze(part, graph, squeeze::Way::Across);
    part.turn();
    kinks::straighten(part, graph);
    squeeze::squeeze(part, graph, squeeze::Way::Along);
}
