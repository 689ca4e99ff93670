//! The map, with the heroes and angels on it.

use std::collections::HashMap;
use std::ops::Range;

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::colour;
use crate::games::league::rules::event::HeroId;
use crate::games::league::rules::game::Game;
use crate::games::league::rules::map::{Cell, Terrain};
use crate::games::league::rules::race::Race;
use crate::games::terminal::widgets::panel;

/// A cell is its symbol, and a mark on each side.
const CELL_WIDTH: u16 = 3;

/// The rows that show the whole map and one step beyond each edge.
pub fn height(game: &Game<'_>) -> usize {
    game.scenario().map().height() + 2
}

/// Draws as much of the map as fits around the hero that is `followed`.
pub fn draw(frame: &mut Frame<'_>, area: Rect, game: &Game<'_>, followed: usize) {
    let map = game.scenario().map();
    let hero = game.heroes()[followed].as_ref();
    let focus = hero.cell();
    let panel = panel(&format!("{} at {focus}", HeroId::of(hero, followed)));
    let room = panel.inner(area);
    let columns = window(focus.column, map.width(), room.width / CELL_WIDTH);

    let contents = contents(game);
    let draw_cell = |cell| {
        let here = contents.get(&cell).copied().unwrap_or_default();
        let (left, right) = if cell == focus {
            ("[", "]")
        } else {
            (" ", " ")
        };
        let right = if here.has_angel {
            "*".light_cyan().bold()
        } else {
            right.into()
        };
        [
            left.into(),
            here.symbol().unwrap_or_else(|| ground(map.terrain(cell))),
            right,
        ]
    };
    let rows: Vec<Line<'_>> = window(focus.row, map.height(), room.height)
        .map(|row| {
            columns
                .clone()
                .flat_map(|column| draw_cell(Cell::new(row, column)))
                .collect()
        })
        .collect();
    frame.render_widget(Paragraph::new(rows).block(panel), area);
}

pub fn legend() -> Line<'static> {
    let symbols = [
        (ground(Some(Terrain::Land)), "land"),
        (ground(Some(Terrain::Volcanic)), "volcanic"),
        (ground(Some(Terrain::Desert)), "desert"),
        (ground(Some(Terrain::Woods)), "woods"),
        ("2-9".bold(), "crowd"),
        ("x".into(), "body"),
        ("*".light_cyan().bold(), "angel"),
    ];
    let entries = symbols.into_iter();
    entries
        .flat_map(|(symbol, meaning)| ["  ".into(), symbol, format!(" {meaning}").into()])
        .collect()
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

/// What is on one cell.
#[derive(Debug, Clone, Copy, Default)]
struct Contents {
    living: u32,
    /// The race of one of the living.
    race: Option<Race>,
    has_body: bool,
    has_angel: bool,
}

impl Contents {
    fn symbol(self) -> Option<Span<'static>> {
        match (self.living, self.race) {
            (_, None) => self.has_body.then(|| "x".into()),
            (1, Some(race)) => Some(race.letter().to_string().fg(colour(race)).bold()),
            (2..=9, _) => Some(self.living.to_string().bold()),
            _ => Some("+".bold()),
        }
    }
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

fn ground(terrain: Option<Terrain>) -> Span<'static> {
    match terrain {
        Some(Terrain::Land) => ".".into(),
        Some(Terrain::Volcanic) => "^".red(),
        Some(Terrain::Desert) => "~".yellow(),
        Some(Terrain::Woods) => "\"".green(),
        None => " ".into(),
    }
}
