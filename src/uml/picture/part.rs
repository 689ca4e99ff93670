//! The places of some boxes and arrows.

use super::shapes::{Point, Rect, Size};
use crate::uml::drawing::{EdgeId, NodeId};

/// The empty border of each part.
pub const MARGIN: f32 = 16.0;

#[derive(Debug, Default)]
pub struct Part {
    pub size: Size,
    pub boxes: Vec<(NodeId, Rect)>,
    pub routes: Vec<(EdgeId, Route)>,
    pub extras: Vec<(Extra, Rect)>,
}

/// Something other than a box or an arrow that takes room in the picture.
#[derive(Debug)]
pub enum Extra {
    Key,
    /// The frame around the types of this module.
    Frame(String),
}

#[derive(Debug, Clone, Default)]
pub struct Route {
    /// From the edge's `from` to its `to`.
    pub points: Vec<Point>,
    /// If earlier routes cover a part of this one, the remaining stretch. Only that is drawn.
    pub unshared: Option<Vec<Point>>,
    pub label: Option<Rect>,
    pub multiplicity: Option<Rect>,
}

impl Route {
    /// Each straight stretch, as a rectangle with no width or no height.
    pub fn stretches(&self) -> impl Iterator<Item = Rect> {
        self.points
            .windows(2)
            .map(|ends| Rect::between(ends[0], ends[1]))
    }

    pub fn texts(&self) -> impl Iterator<Item = Rect> {
        self.label.into_iter().chain(self.multiplicity)
    }
}

impl Part {
    /// Adds `other`, with its top left at `corner`, and grows if that does not fit.
    pub fn take_in(&mut self, mut other: Self, corner: Point) {
        self.size.width = self.size.width.max(corner.x + other.size.width);
        self.size.height = self.size.height.max(corner.y + other.size.height);
        other.move_each_point(|point| point.plus(corner));
        self.boxes.extend(other.boxes);
        self.routes.extend(other.routes);
        self.extras.extend(other.extras);
    }

    /// Swaps `x` and `y`, so that a layout from top to bottom becomes one from left to right.
    pub fn turn(&mut self) {
        self.size = self.size.turned();
        self.move_each_point(Point::turned);
    }

    /// A rectangle for each box, each label, each stretch of a line, and each [`Extra`].
    pub fn all_that_is_drawn(&self) -> Vec<Rect> {
        let of_routes = self
            .routes
            .iter()
            .flat_map(|(_, it)| it.stretches().chain(it.texts()));
        let boxes = self.boxes.iter().map(|&(_, it)| it);
        boxes
            .chain(of_routes)
            .chain(self.extras.iter().map(|&(_, it)| it))
            .collect()
    }

    fn move_each_point(&mut self, to: impl Fn(Point) -> Point) {
        let mut rects: Vec<_> = self.boxes.iter_mut().map(|(_, it)| it).collect();
        rects.extend(self.extras.iter_mut().map(|(_, it)| it));
        for (_, route) in &mut self.routes {
            for point in route
                .points
                .iter_mut()
                .chain(route.unshared.iter_mut().flatten())
            {
                *point = to(*point);
            }
            rects.extend(route.label.iter_mut().chain(&mut route.multiplicity));
        }
        for rect in rects {
            let far = Point {
                x: rect.right(),
                y: rect.bottom(),
            };
            *rect = Rect::between(to(rect.corner()), to(far));
        }
    }
}
