//! What the rules report: events when a request is carried out, and a refusal when it is not.

use super::limits::{LONGEST_NAME, Stat};

/// Names a fighter by its place in the order of creation. A dead fighter keeps its place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Party(usize),
    Enemy(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Warned(Warning),
    TurnBegan(Place),
    Attacked {
        attacker: Place,
        target: Place,
        /// The attack minus the defence. A killing blow may exceed the HP that were left.
        damage: i32,
    },
    /// The target was already dead.
    Wasted {
        attacker: Place,
        target: Place,
    },
    Died(Place),
    TurnEnded(Place),
}

/// A warning at the start of a fight, if a fighter's defence is too high for the other side to hurt
/// it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Warning {
    CannotWin,
    CannotLose,
}

/// Why a request was not carried out. A refusal changes nothing.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("That cannot be done during {0}.")]
    WrongPhase(&'static str),
    #[error("A name needs 1 to {LONGEST_NAME} printable characters.")]
    BadName,
    #[error("The name {0} is taken. Choose another.")]
    NameTaken(String),
    #[error("{} must be a whole number from {} to {}.", .0.label(), .0.accepted().start(), .0.accepted().end())]
    BadNumber(Stat),
    #[error("The party is already complete.")]
    PartyComplete,
    #[error("The party is not complete. Create {0} more first.")]
    PartyIncomplete(usize),
    #[error("The inventory is full. Equip or drop a weapon to make room.")]
    InventoryFull,
    #[error("{0} has no weapon. Equip everyone first.")]
    Unarmed(String),
    #[error("{name} the {class} cannot hold any {kind}.")]
    CannotHold {
        name: String,
        class: &'static str,
        kind: String,
    },
    #[error("{0} is dead.")]
    Dead(String),
    #[error("It is not {0}'s turn.")]
    NotTheirTurn(String),
    #[error("There is no such character in the party.")]
    NoSuchCharacter,
    #[error("There is no such weapon in the inventory.")]
    NoSuchWeapon,
    #[error("There is no such enemy.")]
    NoSuchEnemy,
}
