//! The page after the last round: who is left, and who did best.

use std::cmp::Reverse;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Paragraph;

use super::art;
use crate::games::league::rules::event::HeroId;
use crate::games::league::rules::game::Game;
use crate::games::league::rules::hero::Hero;
use crate::games::terminal::keys::KeyRow;
use crate::games::terminal::palette::{GOLD, MOSS};
use crate::games::terminal::poster::Poster;
use crate::games::terminal::widgets::panel;

/// The picture shows the best survivors, up to this many.
const PODIUM: usize = 5;

/// The result in one line. The course names no winner, so this names the survivor with the most XP.
pub fn summary(game: &Game<'_>) -> String {
    let mut survivors = standings(game);
    survivors.retain(|(_, hero)| hero.is_alive());
    let Some(&(id, best)) = survivors.first() else {
        return "Result: nobody survived.".to_owned();
    };
    let lead = match survivors
        .iter()
        .filter(|(_, hero)| hero.xp() == best.xp())
        .count()
    {
        1 => format!("{id} leads"),
        equals => format!("{equals} share the lead"),
    };
    let (living, all) = (survivors.len(), game.heroes().len());
    format!(
        "Result: {living} of {all} survived. {lead} with {} XP.",
        best.xp()
    )
}

/// The table starts after `skipped` heroes. That number is lowered if it would leave rows empty.
pub fn draw(frame: &mut Frame<'_>, game: &Game<'_>, skipped: &mut usize) {
    let standings = standings(game);
    let shown = standings
        .len()
        .min(usize::from(frame.area().height) / 2 - 2);
    *skipped = usize::min(*skipped, standings.len() - shown);
    let (rows, below) = standings[*skipped..].split_at(shown);
    let [picture, table, keys] =
        Layout::vertical([Fill(1), Length(shown as u16 + 3), Length(1)]).areas(frame.area());

    let survivors = standings.iter().filter(|(_, hero)| hero.is_alive());
    let poster = Poster {
        heading: "RESULTS",
        colour: GOLD,
        ground: MOSS,
        cast: survivors
            .take(PODIUM)
            .map(|(id, _)| art::hero(id.race))
            .collect(),
    };
    frame.render_widget(poster, picture);

    let mut text =
        Text::from(columns(["Hero", "Level", "XP", "HP", "Cell"].map(str::to_owned)).bold());
    text.extend(rows.iter().map(|&(id, hero)| row(id, hero)));
    let mut panel = panel(&summary(game));
    if !below.is_empty() {
        panel = panel.title_bottom(format!(" and {} more: press ↓ ", below.len()));
    }
    frame.render_widget(Paragraph::new(text).block(panel), table);
    frame.render_widget(KeyRow::new(&[("Esc", "back"), ("r", "watch again")]), keys);
}

/// The living heroes before the dead ones, each group by XP. A tie keeps the order of the input.
fn standings<'a>(game: &'a Game<'_>) -> Vec<(HeroId, &'a dyn Hero)> {
    let heroes = game.heroes().iter().map(Box::as_ref).enumerate();
    let mut standings: Vec<_> = heroes
        .map(|(index, hero)| (HeroId::of(hero, index), hero))
        .collect();
    standings.sort_by_key(|(_, hero)| Reverse((hero.is_alive(), hero.xp())));
    standings
}

fn row(id: HeroId, hero: &dyn Hero) -> Line<'static> {
    let hp = if hero.is_alive() {
        hero.hp().to_string()
    } else {
        "dead".to_owned()
    };
    let cells = [
        id.to_string(),
        hero.level().to_string(),
        hero.xp().to_string(),
        hp,
        hero.cell().to_string(),
    ];
    let row = Line::from(columns(cells)).fg(art::colour(id.race));
    if hero.is_alive() { row } else { row.dim() }
}

fn columns([name, level, xp, hp, cell]: [String; 5]) -> String {
    format!("{name:<17}{level:>8}{xp:>11}{hp:>11}   {cell}")
}
