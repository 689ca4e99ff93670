use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::games::terminal::colour::Depth;
use crate::games::terminal::palette::INK;
use crate::games::terminal::picture::Picture;
use crate::games::terminal::sprite::Sprite;

const HOOK: Sprite = Sprite::new("w. wy");

/// One row of four cells without colour, with `sprite` at a point.
fn row(sprite: Sprite, left: i32, top: i32) -> String {
    let area = Rect::new(0, 0, 4, 1);
    let (mut picture, mut buffer) = (Picture::new(area, INK), Buffer::empty(area));
    picture.stamp(sprite, left, top);
    picture.render(area, &mut buffer);
    let cells = buffer.content.iter_mut().map(|cell| {
        Depth::NoColour.adapt(cell);
        cell.symbol().to_owned()
    });
    cells.collect()
}

#[test]
fn a_sprite_is_mirrored_scaled_and_painted() {
    assert_eq!(row(HOOK, 0, 0), "█▄  ");
    assert_eq!(row(HOOK.mirrored(), 1, 0), " ▄█ ");
    assert_eq!(row(HOOK.scaled(2), 0, -1), "██▄▄");
    assert_eq!(row(HOOK.silhouette(INK), 0, 0), "    ");
}

#[test]
fn what_is_outside_the_picture_is_cut_off() {
    assert_eq!(row(HOOK, -1, -1), "▀   ");
    assert_eq!(row(HOOK, 3, 1), "   ▄");
    assert_eq!(row(HOOK, 9, -9), "    ");
}
