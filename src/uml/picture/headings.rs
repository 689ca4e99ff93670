//! The title of a picture, and the named frames around its modules.

use super::colour::Colour;
use super::font::Font;
use super::part::MARGIN;
use super::shapes::{Group, Rect, Shape, Size, Stroke, Text};
use crate::support::printable::printable;
use crate::uml::drawing::Drawing;

/// The title and the caption, and the room that they take. The size is at least one pixel, so that
/// an empty picture is still valid.
pub fn heading(drawing: &Drawing) -> (Option<Group>, Size) {
    let title = drawing.style.title.iter().map(|it| {
        (
            it,
            Font {
                size: 22,
                ..Font::TITLE
            },
            Colour::Ink,
        )
    });
    let caption = drawing
        .caption
        .iter()
        .map(|it| (it, Font::BODY, Colour::Faint));
    let (mut shapes, mut y) = (Vec::new(), MARGIN);
    let mut size = Size {
        width: 1.0,
        height: 1.0,
    };
    for (line, font, colour) in title.chain(caption) {
        let text = Text::new(printable(line), MARGIN, y, font, colour);
        y += font.line_height();
        size = Size {
            width: size.width.max(text.width().ceil() + 2.0 * MARGIN),
            height: y + MARGIN,
        };
        shapes.push(Shape::Text(text));
    }
    (
        (!shapes.is_empty()).then(|| Group {
            shapes,
            ..Group::default()
        }),
        size,
    )
}

/// The frame around a module's types.
pub fn frame(rect: Rect) -> Group {
    let outline = Stroke {
        colour: Colour::Blue,
        ..Stroke::PLAIN
    };
    Group {
        shapes: vec![Shape::Polygon(
            rect.corners(),
            outline,
            Some(Colour::GreyTint),
        )],
        ..Group::default()
    }
}

/// The name of a frame, which is drawn over any arrow that passes there. If the name is too long,
/// its start is replaced by `…`.
pub fn name_of_frame(name: &str, frame: Rect) -> Group {
    let (font, room) = (
        Font {
            is_bold: true,
            ..Font::SMALL
        },
        frame.grown(-4.0),
    );
    let endings = name
        .char_indices()
        .skip(1)
        .map(|(at, _)| format!("…{}", &name[at..]));
    let fitting = [name.to_owned()]
        .into_iter()
        .chain(endings)
        .find(|it| font.width(it) <= room.width);
    let text = Text::new(
        fitting.unwrap_or_default(),
        room.x,
        room.y,
        font,
        Colour::Blue,
    );
    let ground = Rect {
        width: text.width().ceil(),
        height: font.line_height(),
        ..room
    };
    Group {
        shapes: vec![Shape::Fill(ground, Colour::GreyTint), Shape::Text(text)],
        ..Group::default()
    }
}
