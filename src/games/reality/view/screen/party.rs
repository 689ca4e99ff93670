//! Drawing the party with its portraits.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use unicode_width::UnicodeWidthStr;

use super::canvas::Canvas;
use super::{RealityScreen, art};
use crate::games::reality::rules::event::Place;
use crate::games::reality::rules::limits::LARGEST_PARTY;
use crate::games::reality::rules::model::PlayerCharacter;
use crate::games::reality::rules::phase::Awaits;
use crate::games::terminal::palette::{RED, SLATE};
use crate::games::terminal::widgets::hp_bar;

/// The columns and rows of a portrait before it is scaled.
const PORTRAIT: (u16, u16) = (8, 3);

impl RealityScreen {
    /// Draws a card for each member. A dead member keeps its place, and is drawn in grey.
    pub(super) fn draw_fighting_party(&self, canvas: &mut Canvas<'_, '_>, area: Rect, scale: u16) {
        let area = canvas.panel("Party", area);
        let (width, height) = (PORTRAIT.0 * scale, PORTRAIT.1 * scale);
        let gap = (area.height - height * LARGEST_PARTY as u16) / 4;
        let cards = Layout::vertical([Length(height); LARGEST_PARTY])
            .spacing(gap.min(1))
            .split(area);

        for ((index, member), &card) in self
            .game
            .world()
            .party()
            .iter()
            .enumerate()
            .zip(cards.iter())
        {
            let [face, words] = Layout::horizontal([Length(width), Fill(1)]).areas(card);
            let mut sprite = art::member(member.as_ref());
            let mut text = self.card(index, member.as_ref(), words.width.into());
            if !member.is_alive() {
                (sprite, text) = (sprite.silhouette(SLATE), text.dim());
            } else if self.last_loss(Place::Party(index)).is_some() {
                sprite = sprite.silhouette(RED);
            }
            canvas.put(art::portrait(sprite, face), face);
            canvas.put(text, words.centered_vertically(Length(PORTRAIT.1)));
        }
    }

    /// Three rows about a member. A class or a weapon that does not fit whole is left out.
    fn card(&self, index: usize, member: &dyn PlayerCharacter, width: usize) -> Text<'static> {
        let with = |start: String, extra: String| {
            if start.width() + extra.width() <= width {
                start + &extra
            } else {
                start
            }
        };
        let is_active = self.game.awaits() == Awaits::Member(index);
        let name = format!("{}{}", if is_active { '*' } else { ' ' }, member.name());
        let title = Line::from(with(name, format!(", {}", member.class_name()))).bold();

        let figures = match self.last_loss(Place::Party(index)) {
            _ if !member.is_alive() => " dead".into(),
            Some(damage) => format!(" {} (-{damage})", member.hp()).light_red().bold(),
            None => format!(" {} def {}", member.hp(), member.defence()).into(),
        };
        let bar = hp_bar(
            member.hp(),
            member.max_hp(),
            width - " 9999 def 9999 ".len(),
        );
        let attack = format!(" dmg {} wt {}", member.attack_value(), member.weight());
        let weapon = member.weapon().map_or("", |weapon| weapon.name());
        Text::from(vec![
            if is_active {
                title.green().reversed()
            } else {
                title
            },
            Line::from(vec![" ".into(), bar, figures]),
            with(attack, format!(" {weapon}")).into(),
        ])
    }

    /// Draws the living members side by side, each above its name, if there is room.
    pub(super) fn draw_group_portrait(&self, canvas: &mut Canvas<'_, '_>, area: Rect) {
        if area.height <= PORTRAIT.1 {
            return;
        }
        let places = Layout::horizontal([Fill(1); LARGEST_PARTY])
            .spacing(1)
            .split(area);
        for ((_, member), place) in self.game.world().living_party().zip(places.iter()) {
            let scale = ((place.height - 1) / PORTRAIT.1).min(place.width / PORTRAIT.0);
            let place = place.centered_vertically(Length(PORTRAIT.1 * scale + 1));
            let [face, label] = Layout::vertical([Fill(1), Length(1)]).areas(place);
            canvas.put(art::portrait(art::member(member), face), face);
            if member.name().width() <= label.width.into() {
                canvas.put(Line::from(member.name()).centered(), label);
            }
        }
    }
}
