//! Drawing the pages on which a party is built and armed.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::canvas::{Canvas, LABEL_WIDTH, nth_row, skip_columns};
use super::control::{Choice, Control, MENU};
use super::{RealityScreen, art};
use crate::games::reality::rules::phase::Awaits;
use crate::games::reality::simulation::Odds;
use crate::games::reality::view::{Page, words};

/// The height of the party's table: five rows, a heading and a border.
const PARTY_HEIGHT: u16 = 8;
/// The height of the inventory's table, which has ten rows.
const INVENTORY_HEIGHT: u16 = 13;
/// The column where remarks on a weapon start.
const REMARK_COLUMN: u16 = 51;

impl RealityScreen {
    pub(super) fn draw_page(&self, canvas: &mut Canvas<'_, '_>, area: Rect) {
        let split = |top| Layout::vertical([Length(top), Fill(1)]).areas(area);
        match (self.page, self.game.awaits()) {
            (Page::Setup, _) => self.draw_setup(canvas, area),
            (Page::Menu, _) => {
                let [menu, party] = split(11);
                self.draw_menu(canvas, menu);
                self.draw_party(canvas, party);
            }
            (Page::Characters, _) => {
                let [form, party] = split(9);
                self.draw_form(canvas, form);
                self.draw_party(canvas, party);
            }
            (Page::Weapons, _) => {
                let [form, inventory] = split(8);
                self.draw_form(canvas, form);
                self.draw_inventory(canvas, inventory);
            }
            (Page::Equip | Page::ChangeWeapon, _) => {
                let [party, inventory] =
                    Layout::vertical([Fill(1), Length(INVENTORY_HEIGHT)]).areas(area);
                self.draw_party(canvas, party);
                self.draw_inventory(canvas, inventory);
            }
            (Page::Result, Awaits::Nothing(outcome)) => self.draw_result(canvas, area, outcome),
            (Page::Combat | Page::Result, _) => self.draw_combat(canvas, area),
        }
    }

    fn draw_menu(&self, canvas: &mut Canvas<'_, '_>, area: Rect) {
        let world = self.game.world();
        let area = canvas.panel(&format!("Phase: {}", self.game.phase().name()), area);
        let armed = world.party().len() - self.unarmed().count();
        let remarks = [
            words::vacancies(world),
            words::inventory_count(world),
            format!("Armed: {armed} of {}", world.sizes().party()),
            format!("Enemies: {}", world.sizes().enemies()),
        ];
        for (index, (button, remark)) in MENU.into_iter().zip(remarks).enumerate() {
            let row = nth_row(area, 1 + 2 * index);
            if let Some((_, Some(hotkey))) = button.button() {
                canvas.put(format!(" {hotkey} ").reversed(), skip_columns(row, 1));
            }
            canvas.buttons(skip_columns(row, 4), &[button], |button| {
                self.is_enabled(button)
            });
            canvas.put(remark, skip_columns(row, 30));
        }
    }

    fn draw_form(&self, canvas: &mut Canvas<'_, '_>, area: Rect) {
        let (title, label) = self.form.labels();
        let area = canvas.panel(title, area);
        let indented = |row| skip_columns(nth_row(area, row), LABEL_WIDTH as u16 - 1);
        canvas.chooser(
            label,
            Choice::Kind,
            self.options(Choice::Kind),
            nth_row(area, 0),
        );
        canvas.put(format!("  {}", self.form.remark()).italic(), indented(1));
        for (index, field) in self.form.fields.iter().enumerate() {
            canvas.field(field, Control::Field(index), nth_row(area, 2 + index));
        }
        if self.page == Page::Characters {
            let corner = Rect::new(area.right() - 14, area.bottom() - 4, 12, 4);
            canvas.put(art::portrait(art::CLASSES[self.form.kind], corner), corner);
        }
        canvas.buttons(
            indented(3 + self.form.fields.len()),
            &[Control::Create],
            |_| true,
        );
    }

    fn is_picking(&self) -> bool {
        matches!(self.page, Page::Equip | Page::ChangeWeapon)
    }

    fn draw_party(&self, canvas: &mut Canvas<'_, '_>, area: Rect) {
        let world = self.game.world();
        let area = canvas.panel(&words::party_count(world), area);
        canvas.put(format!("   {}", words::PARTY_HEADING).light_blue(), area);
        for ((index, member), row) in world.living_party().zip(area.rows().skip(1)) {
            let text = words::member_row(member);
            let line = if self.is_picking() && index == self.holder {
                Line::from(format!("* {text}")).bold()
            } else {
                Line::from(format!("  {text}"))
            };
            match self.page {
                Page::Equip => canvas.row(line, Control::Member(index), row),
                _ => canvas.put(line, skip_columns(row, 1)),
            }
        }
        let [_, spare] = Layout::vertical([Length(PARTY_HEIGHT - 2), Fill(1)]).areas(area);
        self.draw_group_portrait(canvas, spare);
    }

    fn draw_inventory(&self, canvas: &mut Canvas<'_, '_>, area: Rect) {
        let world = self.game.world();
        let area = canvas.panel(&words::inventory_count(world), area);
        canvas.put(format!(" {}", words::INVENTORY_HEADING).light_blue(), area);
        let weapons = world.inventory().weapons().iter().map(Box::as_ref);
        for ((index, weapon), row) in weapons.enumerate().zip(area.rows().skip(1)) {
            let line = Line::from(words::weapon_row(weapon));
            if !self.is_picking() {
                canvas.put(line, skip_columns(row, 1));
                continue;
            }
            let holder = &world.party()[self.holder];
            let fits = holder.can_hold(weapon);
            canvas.row(
                if fits { line } else { line.dim() },
                Control::Weapon(index),
                row,
            );
            if fits {
                canvas.put(
                    format!("fits {}", holder.name()),
                    skip_columns(row, REMARK_COLUMN),
                );
            }
            if self.page == Page::Equip {
                canvas.clickable(
                    "[drop]".into(),
                    Control::Drop(index),
                    skip_columns(row, row.width - 6),
                );
            }
        }
    }

    fn odds_of_party(&self) -> Option<Odds> {
        *self
            .page_odds
            .get_or_init(|| Odds::of_party(self.game.world()))
    }

    /// Advice on what to do next. It is shown when there is no confirmation or refusal to show.
    pub(super) fn advice(&self) -> Line<'static> {
        let holder = || self.game.world().party()[self.holder].name();
        let advice = match self.page {
            Page::Menu | Page::Equip if let Some(odds) = self.odds_of_party() => {
                format!("Your party is ready. {}", words::difficulty(odds))
            }
            Page::Setup => "Use the arrow keys and Enter, or the mouse.".to_owned(),
            Page::Menu => "The fight can start once the party is complete and armed.".to_owned(),
            Page::Characters => "Keep the suggestions, or type over them.".to_owned(),
            Page::Weapons => {
                "The weight is rolled: 10 to 29, and 1 more for every 20 damage.".to_owned()
            }
            Page::Equip | Page::ChangeWeapon if self.weapon_for(self.holder).is_none() => {
                format!("Nothing in the inventory fits {}.", holder())
            }
            Page::Equip => format!(
                "Pick a weapon for {}, or another character to arm.",
                holder()
            ),
            Page::ChangeWeapon => {
                format!("Pick a weapon for {}. It does not cost the turn.", holder())
            }
            Page::Combat => self.combat_advice(),
            Page::Result => words::aftermath(self.game.world()),
        };
        Line::from(format!(" {advice}"))
    }
}
