//! What each key means.

use std::mem::discriminant;

use super::RealityScreen;
use super::control::Control;
use crate::games::reality::view::Page;
use crate::games::terminal::KeyCode;
use crate::games::terminal::keys::KeyRow;

impl RealityScreen {
    /// Moves the focus or edits a field, or else returns the control that `key` activates.
    pub(super) fn press(&mut self, key: KeyCode) -> Option<Control> {
        use KeyCode::{BackTab, Char, Delete, Down, End, Enter, Esc, Home, Left, Right, Tab, Up};
        let controls = self.controls();
        match (key, self.focus) {
            (Esc, _) => return Some(Control::Back),
            (Up, _) => self.move_focus(controls.into_iter().rev(), false),
            (BackTab, _) => self.move_focus(controls.into_iter().rev(), true),
            (Down, _) | (Enter, Control::Field(_) | Control::Chooser(_)) => {
                self.move_focus(controls.into_iter(), false)
            }
            (Tab, _) => self.move_focus(controls.into_iter(), true),
            (_, Control::Field(index)) => self.form.fields[index].edit(key),
            (Left | Right, Control::Chooser(choice)) => {
                let (options, chosen) = self.options(choice);
                let step = if key == Right { 1 } else { options.len() - 1 };
                return Some(Control::Option(choice, (chosen + step) % options.len()));
            }
            (Char(digit @ '0'..='9'), Control::Chooser(choice)) => {
                // 0 follows 9, as it does on the keyboard.
                let index = "1234567890".find(digit)?;
                return (index < self.options(choice).0.len())
                    .then_some(Control::Option(choice, index));
            }
            (Left, _) => self.move_focus(controls.into_iter().rev(), true),
            (Right, _) => self.move_focus(controls.into_iter(), true),
            (Home, _) => self.focus = *controls.first()?,
            (End, _) => self.focus = *controls.last()?,
            (Enter | Char(' '), focus) => return Some(focus),
            (Delete | Char('d'), Control::Weapon(weapon)) if self.page == Page::Equip => {
                return Some(Control::Drop(weapon));
            }
            (Char(letter), _) => {
                let hotkey = Some(letter.to_ascii_lowercase());
                return controls
                    .into_iter()
                    .find(|control| control.button().is_some_and(|(_, key)| key == hotkey));
            }
            _ => {}
        }
        None
    }

    /// Moves to the next of `controls`, and from the last one to the first. A `leap` skips the rest
    /// of a list.
    fn move_focus(&mut self, controls: impl Iterator<Item = Control> + Clone, leap: bool) {
        let from = self.focus;
        let in_list = matches!(
            from,
            Control::Member(_) | Control::Weapon(_) | Control::Target(_)
        );
        let is_passed_over =
            |control: &Control| leap && in_list && discriminant(control) == discriminant(&from);
        let mut onward = controls
            .clone()
            .chain(controls)
            .skip_while(|&control| control != from)
            .skip(1);
        self.set_focus(
            onward
                .find(|control| !is_passed_over(control))
                .unwrap_or(from),
        );
    }

    pub(super) fn key_hints(&self) -> KeyRow {
        let mut hints = match (self.page, self.focus) {
            (_, Control::Field(_)) => {
                return KeyRow::while_typing(&[("Enter", "next"), ("↑↓", "move"), ("Esc", "back")]);
            }
            (_, Control::Chooser(_)) => vec![("←→", "choose"), ("Enter", "next")],
            (Page::Equip, Control::Weapon(_)) => vec![("Enter", "give"), ("d", "drop")],
            (_, Control::Weapon(_)) => vec![("Enter", "take")],
            (_, Control::Member(_)) => vec![("Enter", "arm")],
            (_, Control::Target(_)) if self.is_enabled(Control::Open(Page::ChangeWeapon)) => {
                vec![("Enter", "attack")]
            }
            (_, Control::Target(_)) => vec![("Enter", "hurry")],
            _ => vec![("Enter", "press")],
        };
        hints.push(("↑↓", "move"));
        hints.extend(match self.page {
            Page::Setup => Some(("g", "quick game")),
            Page::Equip => Some(("s", "start")),
            Page::Combat => Some(("w", "change weapon")),
            Page::Result => Some(("r", "play again")),
            Page::Menu | Page::Characters | Page::Weapons | Page::ChangeWeapon => None,
        });
        hints.extend((self.page != Page::Setup).then_some(("Esc", "back")));
        KeyRow::new(&hints)
    }
}
