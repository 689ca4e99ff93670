//! Packs the unconnected parts of a diagram into one compact picture.
//!
//! ELK would put them in plain rows, which leaves much empty room beside a tall part.

use super::shapes::{Point, Size};

/// The wanted ratio of width to height, which is roughly that of a screen.
const WANTED_ASPECT: f32 = 1.4;
const WIDTHS_TO_TRY: u8 = 12;

/// The top left corner of each part.
pub fn pack(parts: &[Size]) -> Vec<Point> {
    let widest = parts.iter().map(|part| part.width).fold(0.0, f32::max);
    let area: f32 = parts.iter().map(|part| part.width * part.height).sum();
    let step = (area * WANTED_ASPECT).sqrt() / 8.0;

    // The cost grows with the area, and with how much the picture must shrink to fit a screen.
    let cost =
        |Size { width, height }: Size| width * height + width.max(height * WANTED_ASPECT).powi(2);
    (0..WIDTHS_TO_TRY)
        .map(|tried| pack_within(parts, widest + step * f32::from(tried)))
        .min_by(|(_, a), (_, b)| cost(*a).total_cmp(&cost(*b)))
        .map(|(corners, _)| corners)
        .unwrap_or_default()
}

/// Skyline packing: places the parts within `width`, from the tallest to the shortest. Each goes as
/// high as it can, beside or under the parts that are already placed.
fn pack_within(parts: &[Size], width: f32) -> (Vec<Point>, Size) {
    let mut order: Vec<usize> = (0..parts.len()).collect();
    order.sort_by(|&a, &b| parts[b].height.total_cmp(&parts[a].height));

    // The lower edge of the placed parts. From each point, it runs to the right until the next
    // point.
    let mut outline = vec![Point::default()];
    let mut corners = vec![Point::default(); parts.len()];
    let mut whole = Size::default();
    for index in order {
        let part = parts[index];
        let spot_at = |x: f32| {
            let under = outline
                .iter()
                .filter(|step| (x..x + part.width).contains(&step.x));
            Point {
                x,
                y: under.map(|step| step.y).fold(0.0, f32::max),
            }
        };
        let corner = outline
            .iter()
            .filter(|step| step.x + part.width <= width)
            .map(|step| spot_at(step.x))
            .min_by(|a, b| a.y.total_cmp(&b.y))
            .unwrap_or_default();

        let (right, bottom) = (corner.x + part.width, corner.y + part.height);
        let first = outline.partition_point(|step| step.x < corner.x);
        let past = outline.partition_point(|step| step.x <= right);
        let resumes = Point {
            x: right,
            y: outline[past - 1].y,
        };
        outline.splice(
            first..past,
            [
                Point {
                    y: bottom,
                    ..corner
                },
                resumes,
            ],
        );

        corners[index] = corner;
        whole = Size {
            width: whole.width.max(right),
            height: whole.height.max(bottom),
        };
    }
    (corners, whole)
}
