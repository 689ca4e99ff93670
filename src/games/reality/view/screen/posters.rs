//! Drawing the first page and the last.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::canvas::{Canvas, nth_row, skip_columns};
use super::control::{Choice, Control};
use super::{RealityScreen, art};
use crate::games::reality::rules::phase::Outcome;
use crate::games::reality::simulation::Odds;
use crate::games::reality::view::words;
use crate::games::terminal::palette::{GOLD, ICE, LIME, RED, SLATE};
use crate::games::terminal::poster::Poster;

/// The column where the difficulty stands, beside a button.
const ODDS_COLUMN: u16 = 21;

impl RealityScreen {
    pub(super) fn draw_setup(&self, canvas: &mut Canvas<'_, '_>, area: Rect) {
        let [picture, welcome, quick, own] =
            Layout::vertical([Fill(1), Length(1), Length(4), Length(9)]).areas(area);
        let poster = Poster {
            heading: "FINAL REALITY",
            colour: ICE,
            ground: SLATE,
            cast: art::CLASSES.to_vec(),
        };
        canvas.put(poster, picture);
        canvas.put(Line::from(words::WELCOME).centered(), welcome);

        let quick = canvas.panel("Play at once", quick);
        let offer = " Five armed characters, and ten spare weapons, against ten random enemies.";
        canvas.put(offer, quick);
        let odds = self.quick_odds.get_or_init(Odds::of_quick_game);
        button_with_odds(canvas, nth_row(quick, 1), Control::Quick, Some(*odds));

        let own = canvas.panel("Or make your own", own);
        canvas.put(format!(" {}", words::ENEMY_ADVICE), own);
        for (row, label, choice) in [
            (2, "Party size", Choice::PartySize),
            (3, "Enemies", Choice::EnemyCount),
        ] {
            canvas.chooser(label, choice, self.options(choice), nth_row(own, row));
        }
        let odds = self
            .page_odds
            .get_or_init(|| Some(Odds::of_suggested_party(self.sizes)));
        button_with_odds(canvas, nth_row(own, 5), Control::Confirm, *odds);
        let remark = "The trials used the suggested party.".dim();
        canvas.put(remark, skip_columns(nth_row(own, 6), ODDS_COLUMN));
    }

    /// The picture shows whoever is left standing.
    pub(super) fn draw_result(&self, canvas: &mut Canvas<'_, '_>, area: Rect, outcome: Outcome) {
        let world = self.game.world();
        let (heading, colour) = match outcome {
            Outcome::Victory => ("VICTORY", LIME),
            Outcome::Defeat => ("DEFEAT", RED),
            Outcome::Draw => ("DRAW", GOLD),
        };
        let party = world.living_party().map(|(_, member)| art::member(member));
        let enemies = world.living_enemies().map(|(index, _)| art::ENEMIES[index]);
        let poster = Poster {
            heading,
            colour,
            ground: SLATE,
            cast: party.chain(enemies).collect(),
        };

        let [picture, verdict, history] =
            Layout::vertical([Fill(1), Length(1), Fill(1)]).areas(area);
        canvas.put(poster, picture);
        canvas.put(
            Line::from(words::verdict(outcome)).bold().centered(),
            verdict,
        );
        self.draw_history(canvas, history);
    }
}

fn button_with_odds(canvas: &mut Canvas<'_, '_>, row: Rect, button: Control, odds: Option<Odds>) {
    canvas.buttons(row, &[button], |_| true);
    let difficulty = odds.map(words::difficulty).unwrap_or_default();
    canvas.put(difficulty.yellow(), skip_columns(row, ODDS_COLUMN));
}
