//! Drawing the fight: the queue on top, the party on the left, then the enemies and the history.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Text};

use super::canvas::{Canvas, skip_columns};
use super::control::Control;
use super::{RealityScreen, enemies};
use crate::games::reality::rules::event::{Event, Place};
use crate::games::reality::rules::model::Character;
use crate::games::reality::rules::phase::Awaits;
use crate::games::reality::view::{queue, words};
use crate::games::terminal::text::wrap;

impl RealityScreen {
    pub(super) fn draw_combat(&self, canvas: &mut Canvas<'_, '_>, area: Rect) {
        let is_large = area.width >= 110 && area.height >= 39;
        let (party_width, gallery_height) = if is_large {
            (50, enemies::GALLERY_HEIGHT)
        } else {
            (34, 0)
        };
        let [order, field] = Layout::vertical([Length(2), Fill(1)]).areas(area);
        let [party, right] = Layout::horizontal([Length(party_width), Fill(1)]).areas(field);
        let [gallery, list, history] = Layout::vertical([
            Length(gallery_height),
            Length(enemies::LIST_HEIGHT),
            Fill(1),
        ])
        .areas(right);

        canvas.put(" Queue".bold(), order);
        let order = skip_columns(order, 7);
        let rows = queue::rows(self.game.world(), order.width.into(), order.height.into());
        canvas.put(rows.into_iter().collect::<Text<'_>>(), order);
        self.draw_fighting_party(canvas, party, if is_large { 2 } else { 1 });
        self.draw_gallery(canvas, gallery);
        self.draw_enemies(canvas, list);
        self.draw_history(canvas, history);
    }

    /// Draws the newest events that fit whole.
    pub(super) fn draw_history(&self, canvas: &mut Canvas<'_, '_>, area: Rect) {
        let world = self.game.world();
        let title = format!("History, {} s into the fight", world.queue().now());
        let area = skip_columns(canvas.panel(&title, area), 1);
        let mut rows = Vec::new();
        for &event in self.game.history().iter().rev() {
            let text = words::describe(event, world).unwrap_or_default();
            let text = wrap(&text, area.width.into());
            if rows.len() + text.len() > area.height.into() {
                break;
            }
            rows.extend(
                text.into_iter()
                    .rev()
                    .map(|row| Line::styled(row, style(event))),
            );
        }
        canvas.put(rows.into_iter().rev().collect::<Text<'_>>(), area);
    }

    /// The damage of the latest attack, if `place` was its target.
    pub(super) fn last_loss(&self, place: Place) -> Option<i32> {
        let history = self.game.history().iter().rev();
        let this_turn = history.take_while(|event| !matches!(event, Event::TurnBegan(_)));
        this_turn.copied().find_map(|event| match event {
            Event::Attacked { target, damage, .. } if target == place => Some(damage),
            _ => None,
        })
    }

    /// Whose turn it is, and what an attack would do.
    pub(super) fn combat_advice(&self) -> String {
        let world = self.game.world();
        let member = match self.game.awaits() {
            Awaits::Member(member) => &world.party()[member],
            Awaits::Nothing(outcome) => return words::verdict(outcome).to_owned(),
            Awaits::Preparation | Awaits::Computer => {
                return match world.queue().head() {
                    Some(place) => format!("{} is next...", world.character(place).name()),
                    None => "Everyone is waiting...".to_owned(),
                };
            }
        };
        let Control::Target(enemy) = self.focus else {
            return format!("{}'s turn.", member.name());
        };
        let enemy = &world.enemies()[enemy];
        let harm = enemy.harm_from(member.attack_value());
        let result = if harm >= enemy.hp() {
            format!("do {harm} and kill it")
        } else {
            format!("take {harm} of its {} HP", enemy.hp())
        };
        format!(
            "{}'s turn. Attacking {} will {result}.",
            member.name(),
            enemy.name()
        )
    }
}

fn style(event: Event) -> Style {
    match event {
        Event::TurnBegan(_) | Event::TurnEnded(_) => Style::new(),
        Event::Attacked {
            attacker: Place::Party(_),
            ..
        } => Style::new().green(),
        Event::Attacked { .. } | Event::Wasted { .. } | Event::Warned(_) => Style::new().yellow(),
        Event::Died(Place::Party(_)) => Style::new().light_red().bold(),
        Event::Died(Place::Enemy(_)) => Style::new().green().bold(),
    }
}
