//! Drawing the arena.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::games::frogger::rules::arena::{Arena, Phase};
use crate::games::frogger::rules::command::Heading;
use crate::games::frogger::rules::element::{Hazard, Sprite};
use crate::games::frogger::rules::position::{HEIGHT, Position};

pub const GRASS: Color = Color::from_u32(0x1e_84_49);
pub const WHITE: Color = Color::from_u32(0xff_ff_ff);
const BLACK: Color = Color::from_u32(0x00_00_00);
const WATER: Color = Color::from_u32(0x5d_ad_e2);
const PAVEMENT: Color = Color::from_u32(0xb1_75_ff);
const FROG: Color = Color::from_u32(0x33_cc_33);
const CAR: Color = Color::from_u32(0xcb_43_35);
const LOG: Color = Color::from_u32(0x7e_51_09);
const TURTLE: Color = Color::from_u32(0xe6_7e_22);

/// The top rows hold the level and the lives, and so never scroll away.
const PINNED_ROWS: i16 = 2;

/// The column of each heart. The last one goes first.
const HEARTS: [u16; 3] = [58, 56, 54];

/// Draws the board into an `area` of its width. If that is too low, the rows follow the frog.
pub fn draw(arena: &Arena, area: Rect, buffer: &mut Buffer, has_colour: bool) {
    let room = area.height as i16;
    let hidden = (arena.frog().y - room * 2 / 3).clamp(0, HEIGHT - room);
    let rows = (0..PINNED_ROWS).chain(PINNED_ROWS + hidden..);

    for (y, row) in rows.zip(area.rows()) {
        for (x, column) in (0..).zip(row.columns()) {
            let (glyph, style) = tile(arena, Position::new(x, y), has_colour);
            buffer[column.as_position()]
                .set_char(glyph)
                .set_style(style);
        }
    }
    draw_status(arena, hidden, area, buffer);
}

fn draw_status(arena: &Arena, hidden_rows: i16, area: Rect, buffer: &mut Buffer) {
    let level = format!(" Level {}", arena.level().number());
    Line::from(level.bold())
        .right_aligned()
        .render(area, buffer);
    buffer.set_string(area.x, area.y, " Arrows hop, q quits ", Style::new());

    let y = area.y + 1;
    if hidden_rows > 0 {
        buffer.set_string(area.x, y, format!(" ↑ {hidden_rows} more "), Style::new());
    }
    for (life, x) in (0..).zip(HEARTS) {
        let heart = if life < arena.lives() { " ♥ " } else { "   " };
        buffer.set_string(area.x + x - 1, y, heart, Style::new());
    }
}

fn tile(arena: &Arena, cell: Position, has_colour: bool) -> (char, Style) {
    let piece = |glyph, ink, colour| (glyph, Style::new().fg(ink).bg(colour).bold());
    // In colour the ground is plain, so that whatever moves stands out.
    let ground = |glyph, colour| {
        (
            if has_colour { ' ' } else { glyph },
            Style::new().fg(WHITE).bg(colour),
        )
    };

    match arena.element_at(cell).sprite() {
        Sprite::Grass => ground('"', GRASS),
        Sprite::Water => ground('~', WATER),
        Sprite::Road => ground(' ', WHITE),
        Sprite::Pavement => ground('.', PAVEMENT),
        Sprite::Car(Heading::Left) => piece('<', WHITE, CAR),
        Sprite::Car(Heading::Right) => piece('>', WHITE, CAR),
        Sprite::Log => piece('=', WHITE, LOG),
        Sprite::Turtle => piece('o', BLACK, TURTLE),
        // Reversed, so that the frog is a solid block even without colour.
        Sprite::Frog => (
            frog_glyph(arena.phase()),
            Style::new().fg(FROG).bg(BLACK).reversed(),
        ),
    }
}

/// A dead frog blinks, two ticks on and two off.
fn frog_glyph(phase: Phase) -> char {
    match phase {
        Phase::Hopping | Phase::Over => '@',
        Phase::Frozen { ticks_left, .. } if ticks_left.div_ceil(2).is_multiple_of(2) => ' ',
        Phase::Frozen {
            hazard: Hazard::Car,
            ..
        } => 'X',
        Phase::Frozen {
            hazard: Hazard::Water,
            ..
        } => '*',
    }
}
