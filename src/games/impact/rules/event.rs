//! What the rules report: events when a command is carried out, and a refusal when it is not.

use std::fmt;

use crate::penguin::Advantage;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Party,
    Enemies,
}

/// Names a penguin by its place. A reference would keep the whole battle borrowed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place {
    pub side: Side,
    pub index: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Entered(Place),
    /// A bystander speaks, which is all that it does in its turn.
    Spoke(Place),
    Struck {
        attacker: Place,
        target: Place,
        blow: i32,
        advantage: Advantage,
    },
    Fell(Place),
    Won,
    Lost,
}

/// Why a command was not carried out. A refusal costs nothing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Refusal {
    NoSuchPenguin { party_size: usize },
    AlreadyOut { name: String },
    Defeated { name: String },
    GameOver,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchPenguin { party_size } => {
                write!(f, "Your penguins are numbered 1 to {party_size}.")
            }
            Self::AlreadyOut { name } => write!(f, "{name} is already on the field."),
            Self::Defeated { name } => write!(f, "{name} is defeated. Pick another penguin."),
            Self::GameOver => write!(f, "The game is over."),
        }
    }
}

impl std::error::Error for Refusal {}
