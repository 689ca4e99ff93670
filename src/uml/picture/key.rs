//! The key, which explains the arrows and the marks that a picture has.

use super::arrows;
use super::colour::Colour;
use super::font::Font;
use super::part::Route;
use super::shapes::{Group, Point, Rect, Shape, Size, Stroke, Text};
use crate::uml::drawing::{Drawing, EdgeKind, Emphasis, Row};
use crate::uml::{Language, Visibility};

const PADDING: f32 = 10.0;
const ROW_HEIGHT: f32 = 22.0;
const SAMPLE_WIDTH: f32 = 56.0;

pub struct Key {
    /// Each line of text, and the arrow that stands before it.
    lines: Vec<(Option<EdgeKind>, String)>,
}

impl Key {
    pub fn of(drawing: &Drawing) -> Self {
        let arrows = drawing.meanings().into_iter();
        let mut lines: Vec<_> = arrows
            .map(|(kind, text)| (Some(kind), text.to_owned()))
            .collect();
        let nodes = || drawing.nodes.values();
        let has = |is_it: &dyn Fn(&Row) -> bool| {
            nodes().any(|it| it.fields.iter().chain(&it.methods).any(is_it))
        };
        let restricted = match drawing.language {
            Language::Rust => "~ within the crate",
            Language::Java => "~ within the package",
        };
        let marks = [
            (Visibility::Public, "+ public"),
            (Visibility::Protected, "# protected"),
            (Visibility::Restricted, restricted),
            (Visibility::Private, "- private"),
        ];
        let marks = marks
            .into_iter()
            .filter(|&(mark, _)| has(&|row| row.visibility == Some(mark)));
        let marks = marks.map(|(_, text)| text).collect::<Vec<_>>().join(", ");
        let has_cycle = drawing
            .edges
            .values()
            .any(|it| it.emphasis == Emphasis::Cycle);

        let notes = [
            (!marks.is_empty(), marks.as_str()),
            (
                has(&|row| row.is_abstract),
                "A member in italics has no body.",
            ),
            (has(&|row| row.is_static), "An underlined member is static."),
            (
                nodes().any(|it| it.is_stub),
                "A dashed box is outside this view.",
            ),
            (has_cycle, "Every cycle has an arrow that says so."),
        ];
        let notes = notes.into_iter().filter(|&(applies, _)| applies);
        lines.extend(notes.map(|(_, text)| (None, text.to_owned())));
        Self { lines }
    }

    pub fn size(&self) -> Size {
        let width = |(kind, text): &(Option<_>, String)| indent(*kind) + Font::BODY.width(text);
        Size {
            width: (self.lines.iter().map(width).fold(SAMPLE_WIDTH, f32::max) + 2.0 * PADDING)
                .ceil(),
            height: (self.lines.len() + 1) as f32 * ROW_HEIGHT + 2.0 * PADDING,
        }
    }

    pub fn draw(&self, frame: Rect) -> Group {
        let (x, mut y) = (frame.x + PADDING, frame.y + PADDING);
        let bold = Font {
            is_bold: true,
            ..Font::BODY
        };
        let mut shapes = vec![
            Shape::Fill(frame, Colour::GreyTint),
            Shape::Text(Text::new("Key", x, y, bold, Colour::Ink)),
        ];
        for (kind, text) in &self.lines {
            y += ROW_HEIGHT;
            if let Some(kind) = *kind {
                let points = [x, x + SAMPLE_WIDTH]
                    .map(|x| Point { x, y: y + 9.0 })
                    .into();
                shapes.extend(arrows::line(
                    kind,
                    &Route {
                        points,
                        ..Route::default()
                    },
                    Stroke::PLAIN,
                ));
            }
            shapes.push(Shape::Text(Text::new(
                text,
                x + indent(*kind),
                y,
                Font::BODY,
                Colour::Ink,
            )));
        }
        Group {
            shapes,
            ..Group::default()
        }
    }
}

fn indent(kind: Option<EdgeKind>) -> f32 {
    kind.map_or(0.0, |_| SAMPLE_WIDTH + PADDING)
}
