//! The texts of one compartment of a box.

use super::colour::Colour;
use super::font::Font;
use super::shapes::{Point, Rect, Shape, Size, Text};
use crate::uml::drawing::{Node, Row};
use crate::uml::{Change, Visibility};

/// The room for the mark of visibility, and the indent of a wrapped line.
const INDENT: f32 = 15.0;
const COLUMN_GAP: f32 = 20.0;
/// A list with more members than this is split into columns, so that its box is not too tall.
const COLUMN_LENGTH: usize = 40;

/// Texts that are placed relative to the block's own top left corner.
#[derive(Default)]
pub struct Block {
    texts: Vec<(Text, Rule)>,
    pub size: Size,
}

/// A line that is drawn along a text.
#[derive(Clone, Copy)]
enum Rule {
    None,
    Under,
    Through,
}

impl Block {
    pub fn heading(node: &Node, widest: f32) -> Self {
        let mut block = Self::default();
        let mut add = |text: &str, font: Font, colour, rule| {
            for line in wrap(text, font, widest) {
                block.add(Text::new(line, 0.0, block.size.height, font, colour), rule);
                block.size.height += font.line_height();
            }
        };

        if let Some(change) = node.change {
            let font = Font {
                is_bold: true,
                ..Font::BODY
            };
            add(
                &format!("«{}»", change.word()),
                font,
                Colour::of_change(change),
                Rule::None,
            );
        }
        let stereotype = node.stereotype.map(|word| format!("«{word}»"));
        let module = node.module.as_ref().map(|module| format!("in {module}"));
        if let Some(above) = stereotype
            .into_iter()
            .chain(module)
            .reduce(|a, b| format!("{a} {b}"))
        {
            add(&above, Font::SMALL, Colour::Faint, Rule::None);
        }
        let colour = if node.is_stub {
            Colour::Faint
        } else {
            Colour::Ink
        };
        let rule = if node.change == Some(Change::Removed) {
            Rule::Through
        } else {
            Rule::None
        };
        add(
            &node.title,
            Font::TITLE.italic_if(node.has_no_instances()),
            colour,
            rule,
        );
        for line in &node.remarks {
            add(line, Font::SMALL, Colour::Faint, Rule::None);
        }
        block
    }

    pub fn members(rows: &[Row], widest: f32) -> Self {
        let columns =
            rows.len().div_ceil(COLUMN_LENGTH).isqrt() + usize::from(rows.len() > COLUMN_LENGTH);
        let mut block = Self::default();
        for column in rows.chunks(rows.len().div_ceil(columns)) {
            let x = if block.texts.is_empty() {
                0.0
            } else {
                block.size.width.ceil() + COLUMN_GAP
            };
            let y = column
                .iter()
                .fold(0.0, |y, row| block.add_row(row, Point { x, y }, widest));
            block.size.height = block.size.height.max(y);
        }
        block
    }

    /// Adds a row, and returns the `y` at which the next row starts. As in UML, an abstract member
    /// is in italics and a static member is underlined.
    fn add_row(&mut self, row: &Row, Point { mut x, mut y }: Point, widest: f32) -> f32 {
        if let Some(visibility) = row.visibility {
            let centred = x + (Font::BODY.width("+") - Font::BODY.width(row.mark())) / 2.0;
            self.add(
                Text::new(row.mark(), centred, y, Font::BODY, mark_colour(visibility)),
                Rule::None,
            );
            x += INDENT;
        }
        let plain = if row.is_rest {
            Colour::Faint
        } else {
            Colour::Ink
        };
        let colour = row.change.map_or(plain, Colour::of_change);
        let rule = match row.change {
            Some(Change::Removed) => Rule::Through,
            _ if row.is_static => Rule::Under,
            _ => Rule::None,
        };
        let (font, mut end) = (Font::BODY.italic_if(row.is_abstract), Point::default());
        for (index, line) in wrap(&row.text, font, widest).into_iter().enumerate() {
            let left = if index == 0 { x } else { x + INDENT };
            end = Point {
                x: left + font.width(line) + INDENT / 2.0,
                y,
            };
            self.add(Text::new(line, left, y, font, colour), rule);
            y += font.line_height();
        }
        if row.change.is_some() {
            let font = Font {
                is_bold: true,
                ..Font::BODY
            };
            self.add(
                Text::new(row.tag().trim(), end.x, end.y, font, colour),
                Rule::None,
            );
        }
        y
    }

    fn add(&mut self, text: Text, rule: Rule) {
        self.size.width = self.size.width.max(text.at.x + text.width());
        self.texts.push((text, rule));
    }

    /// Draws it with each text at the left edge that `left_of` gives for that text's width.
    pub fn draw(&self, top: f32, left_of: impl Fn(f32) -> f32, shapes: &mut Vec<Shape>) {
        for (text, rule) in &self.texts {
            let at = text.at.plus(Point {
                x: left_of(text.width()),
                y: top,
            });
            let line = |dy| Rect {
                x: at.x,
                y: at.y + dy,
                width: text.width().round(),
                height: 1.0,
            };
            shapes.extend(match rule {
                Rule::None => None,
                Rule::Under => Some(Shape::Fill(line(2.5), Colour::Faint)),
                Rule::Through => Some(Shape::Fill(line(-4.5), text.colour)),
            });
            shapes.push(Shape::Text(Text { at, ..text.clone() }));
        }
    }
}

/// Breaks `text` into lines: after a comma, or before `->` or `+`.
fn wrap(text: &str, font: Font, widest: f32) -> Vec<&str> {
    let mut lines = Vec::new();
    let (mut start, mut last_break, mut width) = (0, None, 0.0);
    for (at, character) in text.char_indices() {
        // A line is not broken inside a result type, so that the type stays on one line.
        let is_in_result = last_break.is_some_and(|last: usize| text[last..].starts_with(" ->"));
        if character == ' '
            && !is_in_result
            && (text[..at].ends_with(',') || text[at + 1..].starts_with(['-', '+']))
        {
            last_break = Some(at);
        }
        width += font.advance(character);
        if width > widest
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

fn mark_colour(visibility: Visibility) -> Colour {
    match visibility {
        Visibility::Public => Colour::Green,
        Visibility::Restricted => Colour::Blue,
        Visibility::Protected => Colour::Amber,
        Visibility::Private => Colour::Red,
    }
}
