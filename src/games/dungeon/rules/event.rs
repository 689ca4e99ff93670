//! What the rules report. The log, the screen, the simulation and the tests all read these.

use super::model::{Ability, Lack, Side};

/// Names a character by its place in its team. A dead character keeps its place until the level
/// ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Place {
    pub side: Side,
    pub index: usize,
}

#[derive(Debug, Clone, Copy)]
pub enum Event {
    RoundBegan {
        round: u32,
        heroes: usize,
        enemies: usize,
    },
    TurnBegan {
        actor: Place,
        ap: i32,
        hp: i32,
        energy: i32,
    },
    Used {
        ability: &'static dyn Ability,
        targets: usize,
    },
    Skipped {
        ability: &'static dyn Ability,
        lack: Lack,
    },
    Struck {
        target: Place,
        critical: bool,
        deflected: i32,
        taken: i32,
        hp: i32,
    },
    Healed {
        target: Place,
        critical: bool,
        amount: i32,
        hp: i32,
    },
}
