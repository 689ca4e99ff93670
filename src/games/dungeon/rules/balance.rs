//! The three rule sets, and the numbers in which they differ.

use super::config::ACTIONS_IN_A_TURN;
use super::model::{Boost, Multipliers};

/// What the player chooses before a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RuleSet {
    /// Abilities that cost more hit harder. Fights are short, and the side that acts first often
    /// wins them.
    Standard,
    /// The course's multipliers.
    Classic,
    /// Turns are short and fighters have more HP, so that both sides act and healing matters.
    Contest,
}

impl RuleSet {
    pub fn balance(self) -> Balance {
        let standard = Balance {
            multipliers: Multipliers::ByCost,
            abilities_in_a_turn: ACTIONS_IN_A_TURN,
            healing: Healing::AtRandom,
            heroes_can_heal: true,
            heroes: Boost::NONE,
            skeletons: Boost::NONE,
            boss: Boost::NONE,
        };
        match self {
            Self::Standard => standard,
            Self::Classic => Balance {
                multipliers: Multipliers::Classic,
                ..standard
            },
            Self::Contest => Balance {
                abilities_in_a_turn: 1,
                healing: Healing::ByNeed,
                heroes: Boost {
                    hp: 700,
                    attack_rate: 0,
                },
                skeletons: Boost {
                    hp: 400,
                    attack_rate: -23,
                },
                boss: Boost {
                    hp: 4000,
                    attack_rate: 20,
                },
                ..standard
            },
        }
    }
}

/// The numbers of one rule set.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Balance {
    pub multipliers: Multipliers,
    /// A turn ends when this many abilities have been used.
    pub abilities_in_a_turn: usize,
    pub healing: Healing,
    /// Only the simulation turns this off, to measure how much healing helps.
    pub heroes_can_heal: bool,
    pub heroes: Boost,
    pub skeletons: Boost,
    pub boss: Boost,
}

/// Whom a healer heals.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Healing {
    /// Any living allies, hurt or not.
    AtRandom,
    /// The allies with the fewest HP, and only those who are hurt.
    ByNeed,
}
