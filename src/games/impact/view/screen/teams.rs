//! The list of each team.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Paragraph;

use super::art::colour;
use super::playback::Playback;
use crate::games::impact::rules::Game;
use crate::games::impact::rules::battle::Phase;
use crate::games::impact::rules::event::{Place, Side};
use crate::games::terminal::widgets::{hp_bar, panel};
use crate::penguin::Penguin;

/// The height of five rows and a frame.
pub const HEIGHT: u16 = 7;

/// The width of a row without its bar.
const ROW_TEXT: u16 = 26;

pub fn draw(frame: &mut Frame<'_>, area: Rect, game: &Game, playback: Playback, side: Side) {
    let title = match side {
        Side::Party => "Your party",
        Side::Enemies => "Enemies",
    };
    let mut panel = panel(title).title(Line::from(" HP POW ").right_aligned());
    if side == Side::Party && game.battle().phase() == Phase::Choosing {
        panel = panel.title_bottom(" Switching costs a turn ");
    }
    let bar_width = panel.inner(area).width.saturating_sub(ROW_TEXT).into();
    let members = game.battle().team(side).members().iter().enumerate();
    let rows = members.map(|(index, penguin)| {
        let place = Place { side, index };
        let hp = playback.hp(game, place);
        let is_active = place == playback.active(game, side);
        let marker = if is_active { '>' } else { ' ' };
        let mut row = Line::from(format!("{marker}{} ", index + 1));
        row.extend(figures(penguin.as_ref(), hp, bar_width));
        match (hp, is_active) {
            (0, _) => row.dim(),
            (_, true) => row.bold(),
            (_, false) => row,
        }
    });
    frame.render_widget(
        Paragraph::new(rows.into_iter().collect::<Text<'_>>()).block(panel),
        area,
    );
}

fn figures(penguin: &dyn Penguin, hp: i32, bar_width: usize) -> Line<'static> {
    let element = match penguin.as_elemental().map(|elemental| elemental.element()) {
        Some(element) => format!("{:<6}", format!("{element:?}")).fg(colour(element)),
        None => " ".repeat(6).into(),
    };
    let pow = match penguin.as_fighter() {
        Some(fighter) => format!("{:>4}", fighter.pow()),
        None => String::new(),
    };
    Line::from(vec![
        format!("{:<9}", penguin.name()).into(),
        element,
        hp_bar(hp, penguin.max_hp(), bar_width),
        format!("{hp:>4}{pow}").into(),
    ])
}
