//! Two views of the same controller, with the pages and the words that they share.

pub mod plain;
mod queue;
pub mod screen;
mod words;

use super::rules::event::Refusal;
use super::rules::world::World;

/// One of the forms of the Java's window.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Page {
    Setup,
    Menu,
    Characters,
    Weapons,
    Equip,
    Combat,
    ChangeWeapon,
    Result,
}

impl Page {
    /// Fails if the page cannot be used now, such as the form for characters once the party is
    /// full.
    fn check_open(self, world: &World) -> Result<(), Refusal> {
        match self {
            Self::Characters => world.check_vacancy(),
            Self::Weapons => world.inventory().check_room(),
            Self::Equip => world.check_complete(),
            _ => Ok(()),
        }
    }

    /// Where going back leads.
    fn parent(self) -> Option<Self> {
        match self {
            Self::Characters | Self::Weapons | Self::Equip => Some(Self::Menu),
            Self::ChangeWeapon => Some(Self::Combat),
            Self::Setup | Self::Menu | Self::Combat | Self::Result => None,
        }
    }
}
