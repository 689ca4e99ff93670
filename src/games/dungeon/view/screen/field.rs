//! The lists of the heroes and the enemies, with their HP.

use std::collections::HashMap;

use ratatui::Frame;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use crate::games::dungeon::rules::battle::Battle;
use crate::games::dungeon::rules::event::{Event, Place};
use crate::games::dungeon::rules::model::Side;
use crate::games::dungeon::view::sheet;
use crate::games::terminal::widgets::{hp_bar, panel};

/// The state of the fight at the newest line of the log. The rules may be up to a turn ahead.
pub struct Field {
    hp: HashMap<Place, i32>,
    actor: Option<Place>,
    /// The event of the newest line.
    latest: Option<Event>,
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
            latest: None,
        }
    }

    pub fn hp(&self, place: Place) -> i32 {
        self.hp[&place]
    }

    pub fn actor(&self) -> Option<Place> {
        self.actor
    }

    pub fn latest(&self) -> Option<Event> {
        self.latest
    }

    pub fn follow(&mut self, event: Event) {
        self.latest = Some(event);
        match event {
            Event::TurnBegan { actor, .. } => self.actor = Some(actor),
            Event::Struck { target, hp, .. } | Event::Healed { target, hp, .. } => {
                self.hp.insert(target, hp);
            }
            Event::RoundBegan { .. } | Event::Used { .. } | Event::Skipped { .. } => {}
        }
    }

    pub fn draw_party(&self, frame: &mut Frame<'_>, area: Rect, battle: &Battle) {
        let panel = panel("Heroes");
        let bar_width = usize::from(panel.inner(area).width) - " 200/200 ".len();
        let mut rows = Vec::new();
        for (place, hero) in battle.places(Side::Heroes).zip(battle.heroes()) {
            let (hp, max_hp) = (self.hp[&place], hero.stats().max_hp());
            let amount = match hp {
                0 => " dead".to_owned(),
                _ => format!(" {hp:>3}/{max_hp}"),
            };
            let title = format!("{}{}", self.marker(place), sheet::title(hero.as_ref()));
            let bar = vec![" ".into(), hp_bar(hp, max_hp, bar_width), amount.into()];
            rows.extend(
                [Line::from(title), Line::from(bar)].map(|row| row.style(self.style(place))),
            );
        }
        frame.render_widget(Paragraph::new(rows).block(panel), area);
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
        let digits = enemy.stats().max_hp().to_string().len();
        let name = enemy.name().trim_start_matches("Skeleton ");
        let (name, amount) = (
            format!("{}{name:<9} ", self.marker(place)),
            format!(" {hp:>digits$}"),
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
