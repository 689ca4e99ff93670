//! The whole width of the board, with a letter for each cell. It can be read without colour.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Max;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::art::colour;
use crate::games::frogger::rules::arena::{Arena, Phase};
use crate::games::frogger::rules::command::Heading;
use crate::games::frogger::rules::element::{Hazard, Look};
use crate::games::frogger::rules::position::{HEIGHT, Position, WIDTH};
use crate::games::terminal::palette::{INK, STEEL};

/// Draws the map with cells as wide as fit. If `area` is too low, the rows follow the frog.
pub fn draw(arena: &Arena, area: Rect, buffer: &mut Buffer) {
    let cell_width = area.width / WIDTH as u16;
    let area = area.centered(Max(cell_width * WIDTH as u16), Max(HEIGHT as u16));
    let room = area.height as i16;
    let hidden = (arena.frog().y - room * 2 / 3).clamp(0, HEIGHT - room);

    for (y, row) in (hidden..).zip(area.rows()) {
        for (column, place) in (0..).zip(row.positions()) {
            let cell = Position::new(column / cell_width as i16, y);
            let look = arena.element_at(cell).look();
            buffer[place]
                .set_char(letter(look, arena.phase()))
                .set_style(style(look));
        }
    }
}

fn letter(look: Look, phase: Phase) -> char {
    match look {
        Look::Grass => '"',
        Look::Water => '~',
        Look::Road => ' ',
        Look::Pavement => '.',
        Look::Car(Heading::Left) => '<',
        Look::Car(Heading::Right) => '>',
        Look::Log => '=',
        Look::Turtle => 'o',
        Look::Frog => frog_letter(phase),
    }
}

/// A dead frog blinks, two ticks on and two off.
fn frog_letter(phase: Phase) -> char {
    match phase {
        Phase::Hopping | Phase::Over => '@',
        Phase::Frozen { ticks_left, .. } if ticks_left.div_ceil(2).is_multiple_of(2) => ' ',
        Phase::Frozen { hazard, .. } => match hazard {
            Hazard::Car => 'X',
            Hazard::Water => '*',
        },
    }
}

fn style(look: Look) -> Style {
    match look {
        Look::Grass | Look::Water | Look::Road | Look::Pavement => {
            Style::new().fg(STEEL).bg(colour(look)).dim()
        }
        Look::Car(_) | Look::Log | Look::Turtle => Style::new().fg(INK).bg(colour(look)).bold(),
        // Reversed, so that the frog is a solid block even without colour.
        Look::Frog => Style::new().fg(colour(look)).bg(INK).reversed(),
    }
}
