//! The panels of the full screen.

use std::collections::HashMap;

use ratatui::Frame;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::log::{Entry, Tone, dwellers};
use super::sheet;
use crate::games::dungeon::battle::Battle;
use crate::games::dungeon::config::{BOSS_LEVEL, FIRST_LEVEL};
use crate::games::dungeon::event::{Event, Place};
use crate::games::dungeon::game::{Game, Phase};
use crate::games::dungeon::model::{Hero, Side};
use crate::games::terminal::text::wrap;
use crate::games::terminal::widgets::{draw_log, hp_bar, panel};

const WELCOME: [&str; 6] = [
    "DUNGEON",
    "",
    "Four heroes, five levels, one lich lord.",
    "The fights play themselves. You choose when to go on.",
    "Survivors recover between levels, but the dead stay dead.",
    "Each party finds different gear: press h to see what this one has.",
];

/// The HP bars. They follow the log line by line, while the rules are up to a turn ahead.
pub struct Field {
    hp: HashMap<Place, i32>,
    actor: Option<Place>,
}

impl Field {
    pub fn of(battle: &Battle) -> Self {
        let places = battle
            .places(Side::Heroes)
            .chain(battle.places(Side::Enemies));
        let hp = places.map(|place| (place, battle.character(place).stats().hp()));
        Self {
            hp: hp.collect(),
            actor: None,
        }
    }

    pub fn follow(&mut self, event: Event) {
        match event {
            Event::TurnBegan { actor, .. } => self.actor = Some(actor),
            Event::Struck { target, hp, .. } | Event::Healed { target, hp, .. } => {
                self.hp.insert(target, hp);
            }
            Event::RoundBegan { .. } | Event::Used { .. } | Event::Skipped { .. } => {}
        }
    }

    pub fn draw_party(&self, frame: &mut Frame<'_>, area: Rect, battle: &Battle) {
        let mut rows = Vec::new();
        for (place, hero) in battle.places(Side::Heroes).zip(battle.heroes()) {
            let (hp, max_hp) = (self.hp[&place], hero.stats().max_hp());
            let amount = match hp {
                0 => " dead".to_owned(),
                _ => format!(" {hp:>3}/{max_hp}"),
            };
            let title = format!("{}{}", self.marker(place), sheet::title(hero.as_ref()));
            let bar = vec![" ".into(), hp_bar(hp, max_hp, 19), amount.into()];
            rows.extend(
                [Line::from(title), Line::from(bar)].map(|row| row.style(self.style(place))),
            );
        }
        frame.render_widget(Paragraph::new(rows).block(panel("Heroes")), area);
    }

    /// Draws the enemies in as many columns as they need.
    pub fn draw_enemies(&self, frame: &mut Frame<'_>, area: Rect, battle: &Battle) {
        let panel = panel("Enemies");
        let inner = panel.inner(area);
        frame.render_widget(panel, area);

        let places: Vec<Place> = battle.places(Side::Enemies).collect();
        let columns = places.chunks(inner.height.into());
        let areas = Layout::horizontal(vec![Fill(1); columns.len()])
            .spacing(1)
            .split(inner);
        for (column, &area) in columns.zip(areas.iter()) {
            let rows = column
                .iter()
                .map(|&place| self.enemy_row(battle, place, area.width.into()));
            frame.render_widget(Paragraph::new(rows.collect::<Vec<_>>()), area);
        }
    }

    fn enemy_row(&self, battle: &Battle, place: Place, width: usize) -> Line<'static> {
        let (enemy, hp) = (battle.character(place), self.hp[&place]);
        let name = enemy.name().trim_start_matches("Skeleton ");
        let (name, amount) = (
            format!("{}{name:<9} ", self.marker(place)),
            format!(" {hp:>3}"),
        );
        let bar = hp_bar(
            hp,
            enemy.stats().max_hp(),
            width.saturating_sub(name.len() + amount.len()),
        );
        Line::from(vec![name.into(), bar, amount.into()]).style(self.style(place))
    }

    fn marker(&self, place: Place) -> char {
        if self.actor == Some(place) { '>' } else { ' ' }
    }

    fn style(&self, place: Place) -> Style {
        match self.hp[&place] {
            0 => Style::new().dim(),
            _ if self.actor == Some(place) => Style::new().bold(),
            _ => Style::new(),
        }
    }
}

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
    frame.render_widget(Paragraph::new(rows).block(panel("The dungeon")), area);
}

/// Draws the log without its newest `scrolled` lines, or a welcome while it is empty.
pub fn draw_entries(frame: &mut Frame<'_>, area: Rect, log: &[Entry], scrolled: usize) {
    if log.is_empty() {
        let rows = WELCOME.map(|row| Line::from(row).light_blue().centered());
        return draw_log(
            frame,
            area,
            "Welcome",
            [Line::default()].into_iter().chain(rows),
        );
    }
    let title = match scrolled {
        0 => "Log".to_owned(),
        _ => format!("Log ({scrolled} more below)"),
    };
    let width = panel(&title).inner(area).width.into();
    let rows = log[..log.len() - scrolled].iter().flat_map(|entry| {
        let rows = wrap(&entry.text, width).into_iter();
        rows.map(|row| Line::styled(row, style(entry.tone)))
    });
    draw_log(frame, area, &title, rows);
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
    frame.render_widget(Paragraph::new(rows).block(panel), area);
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
