//! The panels of the levels, the log and the character sheets.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::hall;
use crate::games::dungeon::rules::config::{BOSS_LEVEL, FIRST_LEVEL};
use crate::games::dungeon::rules::game::{Game, Phase};
use crate::games::dungeon::rules::model::Hero;
use crate::games::dungeon::view::log::{Entry, Tone, dwellers};
use crate::games::dungeon::view::sheet;
use crate::games::terminal::text::wrap;
use crate::games::terminal::widgets::{draw_log, panel};

const WELCOME: [&str; 3] = [
    "The fights play themselves. You choose when to go on.",
    "Survivors recover between levels, but the dead stay dead.",
    "Each party finds different gear: press h to see what this one has.",
];

/// Draws how far the party has come.
pub fn draw_levels(frame: &mut Frame<'_>, area: Rect, game: &Game<'_>) {
    let mut rows = vec![Line::default()];
    for level in (BOSS_LEVEL..=FIRST_LEVEL).rev() {
        let row = |marker, note| {
            Line::from(format!(
                "{marker} Level {level}   {:<20}{note}",
                dwellers(level)
            ))
        };
        rows.push(if level > game.level() || game.phase() == Phase::Won {
            row(' ', "cleared").green()
        } else if level == game.level() {
            row('>', "next").bold()
        } else {
            row(' ', "")
        });
    }
    frame.render_widget(
        Paragraph::new(rows).block(panel("The dungeon: levels count down")),
        area,
    );
}

/// Draws the log without its newest `scrolled` lines, or a welcome while it is empty.
pub fn draw_entries(frame: &mut Frame<'_>, area: Rect, log: &[Entry], scrolled: usize) {
    if log.is_empty() {
        let rows = WELCOME.map(|row| Line::from(row).light_blue().centered());
        return draw_log(
            frame,
            area,
            panel("Welcome"),
            [Line::default()].into_iter().chain(rows),
        );
    }
    let title = match scrolled {
        0 => "Log".to_owned(),
        _ => format!("Log ({scrolled} more below)"),
    };
    let panel = panel(&title);
    let width = panel.inner(area).width.into();
    let rows = log[..log.len() - scrolled].iter().flat_map(|entry| {
        let rows = wrap(&entry.text, width).into_iter();
        rows.map(|row| Line::styled(row, style(entry.tone)))
    });
    draw_log(frame, area, panel, rows);
}

/// Draws the sheet of one hero, under a tab for each.
pub fn draw_sheet(frame: &mut Frame<'_>, area: Rect, heroes: &[Box<dyn Hero>], open: usize) {
    let tabs = heroes.iter().enumerate().map(|(index, hero)| {
        let tab = format!(" {} {} ", index + 1, hero.name());
        if index == open {
            tab.reversed()
        } else {
            tab.into()
        }
    });
    let hero = heroes[open].as_ref();
    let mut rows = Vec::new();
    for table in sheet::tables(hero) {
        let heading = rows.len();
        rows.extend(table.into_iter().map(Line::from));
        rows[heading].style = Style::new().light_blue().bold();
        rows.push(Line::default());
    }
    let known: Vec<_> = hero
        .abilities()
        .iter()
        .map(|ability| ability.name())
        .collect();
    let known = format!("Abilities: {}", known.join(", "));
    let panel = panel(&sheet::title(hero)).title(tabs.collect::<Line<'_>>().right_aligned());
    rows.extend(
        wrap(&known, panel.inner(area).width.into())
            .into_iter()
            .map(Line::from),
    );
    let [_, spare] =
        Layout::vertical([Length(rows.len() as u16 + 1), Fill(1)]).areas(panel.inner(area));
    frame.render_widget(Paragraph::new(rows).block(panel), area);
    if let Some(portrait) = hall::portrait(spare, hero) {
        frame.render_widget(portrait, spare);
    }
}

fn style(tone: Tone) -> Style {
    match tone {
        Tone::Round => Style::new().magenta().bold(),
        Tone::Turn => Style::new().light_blue(),
        Tone::Ability | Tone::Healing => Style::new().green(),
        Tone::Skip => Style::new().dim(),
        Tone::Damage => Style::new().yellow(),
        Tone::Death => Style::new().red().bold(),
    }
}
