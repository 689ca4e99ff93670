//! The controls of each page, and which of them has the focus first.

use super::RealityScreen;
use crate::games::reality::rules::phase::Awaits;
use crate::games::reality::view::Page;

/// Something on screen that the player can use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Control {
    // Buttons.
    Quick,
    Confirm,
    Open(Page),
    Create,
    Start,
    Back,
    /// Returns from the title screen to the game that was left.
    Continue,
    Again,
    Quit,
    // Parts of a form.
    Chooser(Choice),
    Field(usize),
    // Rows of a list.
    Member(usize),
    Weapon(usize),
    Target(usize),
    // These never have the focus: they are parts of a chooser and of a row.
    Option(Choice, usize),
    Drop(usize),
}

/// What a row of options chooses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    PartySize,
    EnemyCount,
    /// The class or the type of weapon in a form.
    Kind,
}

/// The buttons of the main menu.
pub const MENU: [Control; 4] = [
    Control::Open(Page::Characters),
    Control::Open(Page::Weapons),
    Control::Open(Page::Equip),
    Control::Start,
];

impl Control {
    /// The text of a button, and the letter that presses it.
    pub fn button(self) -> Option<(&'static str, Option<char>)> {
        Some(match self {
            Self::Quick => ("Quick game", Some('g')),
            Self::Confirm => ("Build a party", Some('b')),
            Self::Open(Page::Characters) => ("Create characters", Some('c')),
            Self::Open(Page::Weapons) => ("Forge weapons", Some('w')),
            Self::Open(Page::Equip) => ("Equip the party", Some('e')),
            Self::Open(Page::ChangeWeapon) => ("Change weapon", Some('w')),
            Self::Start => ("Start the fight", Some('s')),
            Self::Again => ("Play again", Some('r')),
            Self::Create => ("Create", None),
            Self::Back => ("Back", None),
            Self::Continue => ("Continue", Some('c')),
            Self::Quit => ("Quit", None),
            _ => return None,
        })
    }
}

impl RealityScreen {
    /// The controls of the page, in the order in which the focus visits them.
    pub(super) fn controls(&self) -> Vec<Control> {
        let world = self.game.world();
        let weapons = (0..world.inventory().weapons().len()).map(Control::Weapon);
        let mut controls = match self.page {
            Page::Setup => vec![
                Control::Quick,
                Control::Chooser(Choice::PartySize),
                Control::Chooser(Choice::EnemyCount),
                Control::Confirm,
            ],
            Page::Menu => MENU.to_vec(),
            Page::Characters | Page::Weapons => {
                let fields = (0..self.form.fields.len()).map(Control::Field);
                [Control::Chooser(Choice::Kind)]
                    .into_iter()
                    .chain(fields)
                    .chain([Control::Create])
                    .collect()
            }
            Page::Equip => (0..world.party().len())
                .map(Control::Member)
                .chain(weapons)
                .collect(),
            Page::Combat => world
                .living_enemies()
                .map(|(index, _)| Control::Target(index))
                .collect(),
            Page::ChangeWeapon => weapons.collect(),
            Page::Result => Vec::new(),
        };
        controls.extend(self.foot_buttons());
        controls
    }

    pub(super) fn foot_buttons(&self) -> Vec<Control> {
        match self.page {
            Page::Equip => vec![Control::Start, Control::Back],
            Page::Combat => vec![Control::Open(Page::ChangeWeapon), Control::Back],
            Page::Result => vec![Control::Again, Control::Quit],
            Page::Setup if self.left_page.is_some() => vec![Control::Continue, Control::Quit],
            Page::Setup => vec![Control::Quit],
            _ => vec![Control::Back],
        }
    }

    /// A button that is not enabled is dim. Pressing it says why.
    pub(super) fn is_enabled(&self, button: Control) -> bool {
        match button {
            Control::Open(Page::ChangeWeapon) => matches!(self.game.awaits(), Awaits::Member(_)),
            Control::Open(page) => page.check_open(self.game.world()).is_ok(),
            Control::Start => self.game.world().check_ready().is_ok(),
            _ => true,
        }
    }

    /// The control that the player most likely wants next, so that Enter alone plays a game.
    pub(super) fn likely_control(&self) -> Control {
        let world = self.game.world();
        let is_ready = world.check_ready().is_ok();
        match self.page {
            Page::Setup if self.left_page.is_some() => Control::Continue,
            Page::Setup => Control::Quick,
            Page::Menu | Page::Equip if is_ready => Control::Start,
            Page::Menu if world.vacancies() > 0 => Control::Open(Page::Characters),
            Page::Menu if self.can_arm_someone() || world.inventory().check_room().is_err() => {
                Control::Open(Page::Equip)
            }
            Page::Menu => Control::Open(Page::Weapons),
            Page::Characters | Page::Weapons => Control::Chooser(Choice::Kind),
            Page::Equip | Page::ChangeWeapon => self
                .weapon_for(self.holder)
                .map_or(Control::Back, Control::Weapon),
            Page::Combat => Control::Target(world.weakest_enemy().unwrap_or(0)),
            Page::Result => Control::Again,
        }
    }

    /// The first weapon of the inventory that `member` can hold.
    pub(super) fn weapon_for(&self, member: usize) -> Option<usize> {
        let world = self.game.world();
        let mut weapons = world.inventory().weapons().iter();
        weapons.position(|weapon| world.party()[member].can_hold(weapon.as_ref()))
    }

    /// The members who have no weapon.
    pub(super) fn unarmed(&self) -> impl Iterator<Item = usize> {
        let party = self.game.world().living_party();
        party.filter_map(|(index, member)| member.weapon().is_none().then_some(index))
    }

    fn can_arm_someone(&self) -> bool {
        self.unarmed()
            .any(|member| self.weapon_for(member).is_some())
    }
}
