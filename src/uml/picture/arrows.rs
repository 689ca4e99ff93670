//! One arrow: its line, its labels, and the ornaments at its ends, such as UML's triangles and
//! diamonds.

use super::colour::Colour;
use super::font::Font;
use super::part::Route;
use super::shapes::{Group, Point, Shape, Size, Stroke, Text};
use crate::uml::drawing::EdgeKind::{self, *};
use crate::uml::drawing::{Edge, Emphasis};

const LABEL_FONT: Font = Font {
    size: 12,
    ..Font::BODY
};

/// The outlines of the ornaments. Each point is a distance along the line from its end, and a
/// distance across the line.
const TRIANGLE: &[(f32, f32)] = &[(0.0, 0.0), (14.0, 8.0), (14.0, -8.0)];
const DIAMOND: &[(f32, f32)] = &[(0.0, 0.0), (8.0, 5.0), (16.0, 0.0), (8.0, -5.0)];
const BARB: &[(f32, f32)] = &[(10.0, 4.5), (0.0, 0.0), (10.0, -4.5)];
#[rustfmt::skip]
const CIRCLE: &[(f32, f32)] = &[
    (0.00, 0.00), (0.53, 2.68), (2.05, 4.95), (4.32, 6.47),
    (7.00, 7.00), (9.68, 6.47), (11.95, 4.95), (13.47, 2.68),
    (14.00, 0.00), (13.47, -2.68), (11.95, -4.95), (9.68, -6.47),
    (7.00, -7.00), (4.32, -6.47), (2.05, -4.95), (0.53, -2.68),
];
const PLUS: [&[(f32, f32)]; 2] = [&[(0.0, 0.0), (14.0, 0.0)], &[(7.0, 7.0), (7.0, -7.0)]];

pub fn draw(edge: &Edge, route: &Route) -> Group {
    let heavy = |colour| Stroke {
        colour,
        width: 2.0,
        ..Stroke::PLAIN
    };
    let stroke = match edge.emphasis {
        Emphasis::Plain => Stroke::PLAIN,
        Emphasis::Heavy => heavy(Colour::Line),
        Emphasis::Cycle => heavy(Colour::Red),
        Emphasis::Change(change) => heavy(Colour::of_change(change)),
    };
    let ink = if stroke.colour == Colour::Line {
        Colour::Ink
    } else {
        stroke.colour
    };
    let mut shapes = line(edge.kind, route, stroke);
    for (lines, frame) in [
        (edge.label.as_slice(), route.label),
        (edge.multiplicity.as_slice(), route.multiplicity),
    ] {
        let Some(frame) = frame else { continue };
        for (row, line) in (0u16..).zip(lines) {
            let y = frame.y + f32::from(row) * LABEL_FONT.line_height();
            shapes.push(Shape::Text(Text::new(line, frame.x, y, LABEL_FONT, ink)));
        }
    }
    Group {
        shapes,
        ..Group::default()
    }
}

/// The line of an arrow, and its ornaments.
pub fn line(kind: EdgeKind, route: &Route, stroke: Stroke) -> Vec<Shape> {
    let forwards = &route.points;
    let backwards: Vec<Point> = forwards.iter().rev().copied().collect();
    let filled = |line, outline, fill| Shape::Polygon(ornament(line, outline), stroke, Some(fill));

    // The line is drawn from its head. Then the dashes of lines that share a parent's triangle
    // coincide, and do not fill each other's gaps.
    let line = route.unshared.as_ref().unwrap_or(&backwards);
    let is_dashed = matches!(kind, Realization | Dependency);
    let mut shapes = vec![Shape::Line(line.clone(), stroke.dashed_if(is_dashed))];
    let barb = Shape::Line(ornament(&backwards, BARB), stroke);
    match kind {
        Generalization | Realization => shapes.push(filled(&backwards, TRIANGLE, Colour::Paper)),
        Nesting => {
            shapes.push(filled(forwards, CIRCLE, Colour::Paper));
            shapes.extend(PLUS.map(|bar| Shape::Line(ornament(forwards, bar), stroke)));
        }
        Composition => shapes.extend([barb, filled(forwards, DIAMOND, stroke.colour)]),
        Aggregation => shapes.extend([barb, filled(forwards, DIAMOND, Colour::Paper)]),
        Association | Dependency => shapes.push(barb),
    }
    shapes
}

/// The room that the lines of a label take, if there are any.
pub fn label_size(lines: &[String]) -> Option<Size> {
    Some(Size {
        width: lines
            .iter()
            .map(|line| LABEL_FONT.width(line).ceil())
            .reduce(f32::max)?,
        height: lines.len() as f32 * LABEL_FONT.line_height(),
    })
}

/// Places an ornament at the start of `line`.
fn ornament(line: &[Point], outline: &[(f32, f32)]) -> Vec<Point> {
    let tip = line[0];
    let next = line.iter().find(|&&point| point != tip).unwrap_or(&tip);
    let length = (next.x - tip.x).hypot(next.y - tip.y).max(f32::EPSILON);
    let (dx, dy) = ((next.x - tip.x) / length, (next.y - tip.y) / length);
    let place = |&(along, across): &(f32, f32)| Point {
        x: tip.x + along * dx - across * dy,
        y: tip.y + along * dy + across * dx,
    };
    outline.iter().map(place).collect()
}
