//! The box of one type: a heading, its fields, and its methods.

use super::block::Block;
use super::colour::Colour;
use super::shapes::{Group, Point, Rect, Shape, Size, Stroke};
use crate::uml::TypeKind;
use crate::uml::drawing::{Drawing, Look, Node, PerNode};

const PADDING: f32 = 10.0;
const VERTICAL_PADDING: f32 = 5.0;
/// The widths at which long lines may be wrapped. A box uses the one that gives it the least area.
const WRAP_WIDTHS: [f32; 3] = [420.0, 330.0, 270.0];
/// A narrower box has more wrapped lines, so it is chosen only if it saves this share of the area.
const WORTH_WRAPPING: f32 = 0.06;

pub struct ClassBox<'a> {
    node: &'a Node,
    heading: Block,
    compartments: Vec<Block>,
}

impl<'a> ClassBox<'a> {
    pub fn all_of(drawing: &'a Drawing) -> PerNode<Self> {
        drawing
            .nodes
            .iter()
            .map(|(id, node)| (id, Self::new(node)))
            .collect()
    }

    fn new(node: &'a Node) -> Self {
        let area = |it: &Self| it.size().width * it.size().height;
        let mut best = Self::wrapped_at(node, WRAP_WIDTHS[0]);
        for &widest in &WRAP_WIDTHS[1..] {
            if best.size().width > widest
                && let narrower = Self::wrapped_at(node, widest)
                && area(&narrower) < area(&best) * (1.0 - WORTH_WRAPPING)
            {
                best = narrower;
            }
        }
        best
    }

    fn wrapped_at(node: &'a Node, widest: f32) -> Self {
        let lists = [&node.constants, &node.fields, &node.methods];
        let lists = lists.into_iter().filter(|list| !list.is_empty());
        Self {
            node,
            heading: Block::heading(node, widest),
            compartments: lists.map(|rows| Block::members(rows, widest)).collect(),
        }
    }

    /// The smallest size that the box can have.
    pub fn size(&self) -> Size {
        let blocks = || {
            self.compartments
                .iter()
                .chain([&self.heading])
                .map(|block| block.size)
        };
        let width = blocks().map(|size| size.width).fold(0.0, f32::max) + 2.0 * PADDING;
        Size {
            // The width is even, so that the middle of the box is on a whole pixel.
            width: (width / 2.0).ceil() * 2.0,
            height: blocks()
                .map(|size| size.height + 2.0 * VERTICAL_PADDING)
                .sum(),
        }
    }

    pub fn draw(&self, frame: Rect) -> Group {
        // A box without members may have been made taller, to have room for its arrows.
        let spare = if self.compartments.is_empty() {
            frame.height - self.size().height
        } else {
            0.0
        };
        let band = Rect {
            height: self.heading.size.height + 2.0 * VERTICAL_PADDING + spare,
            ..frame
        };
        let mut shapes = vec![
            Shape::Fill(frame, Colour::Paper),
            Shape::Fill(band, tint(self.node)),
        ];
        let centred = |width: f32| (frame.x + (frame.width - width) / 2.0).round();
        self.heading.draw(
            frame.y + VERTICAL_PADDING + (spare / 2.0).round(),
            centred,
            &mut shapes,
        );

        let mut y = band.bottom();
        for block in &self.compartments {
            let rule = [frame.x, frame.right()].map(|x| Point { x, y });
            shapes.push(Shape::Line(rule.into(), Stroke::PLAIN));
            block.draw(y + VERTICAL_PADDING, |_| frame.x + PADDING, &mut shapes);
            y += block.size.height + 2.0 * VERTICAL_PADDING;
        }

        if self.node.look == Look::Fan {
            shapes.push(Shape::Polygon(
                frame.grown(-3.0).corners(),
                Stroke::PLAIN,
                None,
            ));
        }
        let stroke = match self.node.change {
            Some(change) => Stroke::bold(Colour::of_change(change)),
            None if self.node.is_focus => Stroke::bold(Colour::Blue),
            None => Stroke::PLAIN,
        };
        shapes.push(Shape::Polygon(
            frame.corners(),
            stroke.dashed_if(self.node.is_stub),
            None,
        ));
        Group {
            id: Some(self.node.id.clone()),
            link: self.node.link.clone(),
            shapes,
        }
    }
}

fn tint(node: &Node) -> Colour {
    match node.look {
        _ if node.is_stub => Colour::GreyTint,
        Look::Fan => Colour::GreyTint,
        Look::AbstractClass => Colour::YellowTint,
        Look::Type(TypeKind::Trait | TypeKind::Interface) => Colour::PurpleTint,
        Look::Type(TypeKind::Struct | TypeKind::Class) => Colour::GreenTint,
        Look::Type(TypeKind::Enum) => Colour::OrangeTint,
        Look::Type(TypeKind::Annotation | TypeKind::Alias) => Colour::PinkTint,
        Look::Type(TypeKind::Union | TypeKind::Record) | Look::Group => Colour::BlueTint,
    }
}
