//! The box of one type: a heading, its fields, and its methods.

use super::font::Font;
use super::shapes::{Colour, Group, Point, Rect, Shape, Size, Stroke, Text};
use crate::uml::drawing::{Drawing, Node, PerNode};
use crate::uml::{Language, Member, MemberKind, TypeKind, Visibility};

const PADDING: f32 = 10.0;
const VERTICAL_PADDING: f32 = 5.0;
/// The room for the mark of visibility, and the indent of a wrapped line.
const INDENT: f32 = 15.0;
/// A longer line is wrapped, where it has a space to wrap at.
const WRAP_WIDTH: f32 = 420.0;
/// A longer list of members is set in columns, so that its box does not become a tower.
const COLUMN_LENGTH: usize = 40;

pub struct ClassBox<'a> {
    node: &'a Node,
    heading: Block,
    compartments: Vec<Block>,
}

/// Shapes that are placed relative to their own top left corner.
#[derive(Default)]
struct Block {
    /// Each text, and whether it is underlined.
    texts: Vec<(Text, bool)>,
    size: Size,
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
        // A Java enum's constants stand apart from its fields.
        let is_variant = |member: &&Member| {
            node.language == Language::Java && member.kind == MemberKind::Variant
        };
        let (variants, fields) = node
            .fields
            .split_at(node.fields.iter().take_while(is_variant).count());
        let lists = [variants, fields, &node.methods]
            .into_iter()
            .filter(|list| !list.is_empty());
        Self {
            node,
            heading: heading(node),
            compartments: lists.map(compartment).collect(),
        }
    }

    /// The least room that it needs.
    pub fn size(&self) -> Size {
        let blocks = || {
            self.compartments
                .iter()
                .chain([&self.heading])
                .map(|block| block.size)
        };
        let width = blocks().map(|size| size.width).fold(0.0, f32::max) + 2.0 * PADDING;
        Size {
            // Even, so that the middle is on a whole pixel.
            width: (width / 2.0).ceil() * 2.0,
            height: blocks()
                .map(|size| size.height + 2.0 * VERTICAL_PADDING)
                .sum(),
        }
    }

    pub fn draw(&self, frame: Rect) -> Group {
        let band = Rect {
            height: self.heading.size.height + 2.0 * VERTICAL_PADDING,
            ..frame
        };
        let mut shapes = vec![
            Shape::Fill(frame, Colour::PAPER),
            Shape::Fill(band, tint(self.node)),
        ];
        for (text, _) in &self.heading.texts {
            let x = (frame.x + (frame.width - text.width()) / 2.0).round();
            shapes.push(Shape::Text(moved(text, x, frame.y + VERTICAL_PADDING)));
        }

        let mut y = band.bottom();
        for block in &self.compartments {
            let rule = vec![
                Point { x: frame.x, y },
                Point {
                    x: frame.right(),
                    y,
                },
            ];
            shapes.push(Shape::Line(rule, Stroke::Solid));
            for (text, is_underlined) in &block.texts {
                let text = moved(text, frame.x + PADDING, y + VERTICAL_PADDING);
                let underline = Rect {
                    x: text.at.x,
                    y: text.at.y + 2.5,
                    width: text.width().round(),
                    height: 1.0,
                };
                shapes.extend(is_underlined.then_some(Shape::Fill(underline, Colour::FAINT)));
                shapes.push(Shape::Text(text));
            }
            y += block.size.height + 2.0 * VERTICAL_PADDING;
        }

        let stroke = if self.node.is_stub {
            Stroke::Dashed
        } else {
            Stroke::Solid
        };
        shapes.push(Shape::Polygon(frame.corners(), stroke, None));
        Group {
            id: Some(self.node.id.clone()),
            link: self.node.link.clone(),
            shapes,
        }
    }
}

fn heading(node: &Node) -> Block {
    let mut block = Block::default();
    let mut add = |text: &str, font: Font, colour| {
        for line in wrap(text, font) {
            block.add(Text::new(line, 0.0, block.size.height, font, colour), false);
            block.size.height += font.line_height();
        }
    };

    let stereotype = node.stereotype().map(|word| format!("«{word}»"));
    let module = node.module.as_ref().map(|module| format!("in {module}"));
    if let Some(above) = stereotype
        .into_iter()
        .chain(module)
        .reduce(|a, b| format!("{a} {b}"))
    {
        add(&above, Font::SMALL, Colour::FAINT);
    }
    let colour = if node.is_stub {
        Colour::FAINT
    } else {
        Colour::INK
    };
    add(
        &node.title,
        Font::TITLE.italic_if(node.has_no_instances()),
        colour,
    );
    for line in &node.external_parents {
        add(line, Font::SMALL, Colour::FAINT);
    }
    block
}

/// As UML has it, an abstract member is in italics and a static one is underlined.
fn compartment(members: &[Member]) -> Block {
    let columns =
        members.len().div_ceil(COLUMN_LENGTH).isqrt() + usize::from(members.len() > COLUMN_LENGTH);
    let mut block = Block::default();
    for column in members.chunks(members.len().div_ceil(columns)) {
        let left = if block.texts.is_empty() {
            0.0
        } else {
            block.size.width.ceil() + 2.0 * PADDING
        };
        let mut y = 0.0;
        for member in column {
            let font = Font::BODY.italic_if(member.is_abstract);
            let mut x = left;
            if !member.mark().is_empty() {
                let centred =
                    left + (Font::BODY.width("+") - Font::BODY.width(member.mark())) / 2.0;
                block.add(
                    Text::new(member.mark(), centred, y, Font::BODY, mark_colour(member)),
                    false,
                );
                x += INDENT;
            }
            for (index, line) in wrap(&member.signature, font).into_iter().enumerate() {
                let indent = if index == 0 { 0.0 } else { INDENT };
                block.add(
                    Text::new(line, x + indent, y, font, Colour::INK),
                    member.is_static,
                );
                y += font.line_height();
            }
        }
        block.size.height = block.size.height.max(y);
    }
    block
}

impl Block {
    fn add(&mut self, text: Text, is_underlined: bool) {
        self.size.width = self.size.width.max(text.at.x + text.width());
        self.texts.push((text, is_underlined));
    }
}

/// Breaks `text` into lines: after a comma, or before `->` or `+`.
fn wrap(text: &str, font: Font) -> Vec<&str> {
    let mut lines = Vec::new();
    let (mut start, mut last_break, mut width) = (0, None, 0.0);
    for (at, character) in text.char_indices() {
        // A result type is best kept whole.
        let is_in_result = last_break.is_some_and(|last: usize| text[last..].starts_with(" ->"));
        if character == ' '
            && !is_in_result
            && (text[..at].ends_with(',') || text[at + 1..].starts_with(['-', '+']))
        {
            last_break = Some(at);
        }
        width += font.advance(character);
        if width > WRAP_WIDTH
            && let Some(end) = last_break.take()
        {
            lines.push(&text[start..end]);
            start = end + 1;
            width = font.width(&text[start..at + character.len_utf8()]);
        }
    }
    lines.push(&text[start..]);
    lines
}

fn moved(text: &Text, dx: f32, dy: f32) -> Text {
    let at = Point {
        x: text.at.x + dx,
        y: text.at.y + dy,
    };
    Text { at, ..text.clone() }
}

fn tint(node: &Node) -> Colour {
    match node.kind {
        _ if node.is_stub => Colour(0xf6, 0xf8, 0xfa),
        TypeKind::Class if node.is_abstract => Colour(0xfb, 0xf3, 0xc8),
        TypeKind::Trait | TypeKind::Interface => Colour(0xe0, 0xda, 0xf8),
        TypeKind::Struct | TypeKind::Class => Colour(0xd6, 0xee, 0xda),
        TypeKind::Enum => Colour(0xfc, 0xe6, 0xcb),
        TypeKind::Annotation => Colour(0xfa, 0xdc, 0xe6),
        TypeKind::Union | TypeKind::Record => Colour(0xd3, 0xe8, 0xf8),
    }
}

fn mark_colour(member: &Member) -> Colour {
    match member.visibility {
        Visibility::Public => Colour(0x11, 0x7a, 0x37),
        Visibility::Restricted => Colour(0x09, 0x5f, 0xc8),
        Visibility::Protected => Colour(0x9a, 0x67, 0x00),
        Visibility::Private => Colour(0xcf, 0x22, 0x2e),
    }
}
