//! Drawing the enemies: their list, and their portraits.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::canvas::{Canvas, skip_columns};
use super::control::Control;
use super::{RealityScreen, art};
use crate::games::reality::rules::event::Place;
use crate::games::reality::rules::limits::MOST_ENEMIES;
use crate::games::reality::rules::model::{Character, Enemy};
use crate::games::terminal::palette::{RED, SLATE};
use crate::games::terminal::widgets::{FOCUSED, hp_bar};

/// A row for each enemy, and a frame.
pub const LIST_HEIGHT: u16 = MOST_ENEMIES as u16 + 2;
/// Two ranks of portraits at twice their size, each above a name.
pub const GALLERY_HEIGHT: u16 = 18;

/// The width of the mark of the focus and a name.
const NAME_WIDTH: usize = 9;

impl RealityScreen {
    /// Draws the list of the living, beside the portrait of the one that is aimed at.
    pub(super) fn draw_enemies(&self, canvas: &mut Canvas<'_, '_>, panel: Rect) {
        let world = self.game.world();
        let area = canvas.panel("Enemies", panel);
        let portrait_width = if area.width >= 64 { 20 } else { 10 };
        let [list, face] = Layout::horizontal([Fill(1), Length(portrait_width)]).areas(area);

        let widths = columns(world.enemies());
        let cells = |texts: [String; 4]| -> String {
            let pad = |(text, width)| format!("{text:>width$}");
            texts.into_iter().zip(widths).map(pad).collect()
        };
        let bar_width =
            usize::from(list.width).saturating_sub(NAME_WIDTH + widths.iter().sum::<usize>());
        let heading = cells(["HP", "Def", "Atk", "Wt"].map(str::to_owned)) + " ";
        let heading_area = skip_columns(panel, (1 + NAME_WIDTH + bar_width) as u16);
        canvas.put(heading.light_blue(), heading_area);

        for ((index, enemy), row) in world.living_enemies().zip(list.rows()) {
            let mut line = Line::from(vec![
                format!("{:<8}", enemy.name()).into(),
                hp_bar(enemy.hp(), enemy.max_hp(), bar_width),
                cells(numbers(enemy).map(|number| number.to_string())).into(),
            ]);
            if self.last_loss(Place::Enemy(index)).is_some() {
                line = line.yellow().bold();
            }
            canvas.row(line, Control::Target(index), row);
        }
        if let Control::Target(index) = self.focus {
            let face = face.centered_vertically(Length(portrait_width / 2 + 1));
            self.draw_enemy(canvas, index, skip_columns(face, 1));
        }
    }

    /// Draws every enemy's portrait. A click on a living one attacks it.
    pub(super) fn draw_gallery(&self, canvas: &mut Canvas<'_, '_>, area: Rect) {
        let ranks: [Rect; 2] = Layout::vertical([Fill(1); 2]).areas(area);
        let file = Layout::horizontal([Fill(1); MOST_ENEMIES / 2]);
        let places = ranks.iter().flat_map(|&rank| file.split(rank).to_vec());
        for ((index, enemy), place) in self.game.world().enemies().iter().enumerate().zip(places) {
            self.draw_enemy(canvas, index, place);
            if enemy.is_alive() {
                canvas.hotspot(Control::Target(index), place);
            }
        }
    }

    fn draw_enemy(&self, canvas: &mut Canvas<'_, '_>, index: usize, area: Rect) {
        let Some(enemy) = self.game.world().enemies().get(index) else {
            return;
        };
        let (sprite, name) = (art::ENEMIES[index], Line::from(enemy.name()).centered());
        let (sprite, name) = match self.last_loss(Place::Enemy(index)) {
            Some(_) => (sprite.silhouette(RED), name),
            None if !enemy.is_alive() => (sprite.silhouette(SLATE), name.dim()),
            None if self.focus == Control::Target(index) => (sprite, name.style(FOCUSED)),
            None => (sprite, name),
        };
        let [face, label] = Layout::vertical([Fill(1), Length(1)]).areas(area);
        canvas.put(art::portrait(sprite, face), face);
        canvas.put(name, label);
    }
}

fn numbers(enemy: &Enemy) -> [i32; 4] {
    [
        enemy.hp(),
        enemy.defence(),
        enemy.attack_value(),
        enemy.weight(),
    ]
}

/// The widths of [`numbers`], each with a gap. They do not change during a fight.
fn columns(enemies: &[Enemy]) -> [usize; 4] {
    let width = |stat: fn(&Enemy) -> i32| {
        let digits = enemies.iter().map(|enemy| stat(enemy).to_string().len());
        1 + digits.fold(3, usize::max)
    };
    [
        width(Enemy::max_hp),
        width(Enemy::defence),
        width(Enemy::attack_value),
        3,
    ]
}
