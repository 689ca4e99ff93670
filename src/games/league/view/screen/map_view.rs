//! The map, with the heroes and angels on it.

use std::collections::HashMap;
use std::ops::Range;

use ratatui::Frame;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::widgets::Padding;

use super::tile::{Contents, Tile, Zoom};
use crate::games::league::rules::event::HeroId;
use crate::games::league::rules::game::Game;
use crate::games::league::rules::map::Cell;
use crate::games::terminal::widgets::panel;

/// Draws as much of the map as fits around the hero that is `followed`.
pub fn draw(frame: &mut Frame<'_>, area: Rect, game: &Game<'_>, followed: usize, zoom: Zoom) {
    let map = game.scenario().map();
    let hero = game.heroes()[followed].as_ref();
    let focus = hero.cell();
    let panel = panel(&format!("{} at {focus}", HeroId::of(hero, followed))).padding(Padding::ZERO);
    let (room, size) = (panel.inner(area), zoom.tile_size());
    frame.render_widget(panel, area);

    let (columns, rows) = (room.width / size.width, room.height / size.height);
    let room = room.centered(Length(columns * size.width), Length(rows * size.height));
    let contents = contents(game);
    for (y, row) in (0..).zip(window(focus.row, map.height(), rows)) {
        for (x, column) in (0..).zip(window(focus.column, map.width(), columns)) {
            let cell = Cell::new(row, column);
            let tile = Tile {
                terrain: map.terrain(cell),
                contents: contents.get(&cell).copied().unwrap_or_default(),
                is_followed: cell == focus,
                zoom,
            };
            let (left, top) = (room.x + x * size.width, room.y + y * size.height);
            frame.render_widget(tile, Rect::new(left, top, size.width, size.height));
        }
    }
}

/// The `room` rows or columns to show of a map that has `length`. They always include `focus`.
fn window(focus: i32, length: usize, room: u16) -> Range<i32> {
    let (length, room) = (length as i32, i32::from(room));
    let start = if length <= room {
        (length - room) / 2
    } else {
        (focus - room / 2).clamp(0, length - room)
    };
    let start = start.max(focus + 1 - room).min(focus);
    start..start + room
}

fn contents(game: &Game<'_>) -> HashMap<Cell, Contents> {
    let mut contents: HashMap<Cell, Contents> = HashMap::new();
    for hero in game.heroes() {
        let here = contents.entry(hero.cell()).or_default();
        if hero.is_alive() {
            here.living += 1;
            here.race = Some(hero.race());
        } else {
            here.has_body = true;
        }
    }
    if let Some(last_round) = game.rounds_played().checked_sub(1) {
        for apparition in game.scenario().angels(last_round) {
            contents.entry(apparition.cell).or_default().has_angel = true;
        }
    }
    contents
}
