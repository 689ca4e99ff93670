//! What all abilities have in common: Java's `CharacterModificator`.

use std::fmt::Debug;

use dyn_clone::{DynClone, clone_trait_object};

use super::hero::Hero;
use super::map::Terrain;
use super::race::{ByRace, Race};

/// One of the two things that a hero does in every fight.
///
/// Where a method takes `race`, that is the attacker's present factor against this victim.
pub trait Ability: Debug + DynClone + 'static {
    /// What the damage is multiplied by, for each race of victim, before any bonus.
    fn race_factors(&self) -> ByRace<f32>;

    /// Whether bonuses change the factor against `victim`.
    fn takes_bonuses(&self, _victim: Race) -> bool {
        true
    }

    /// The flat damage, before any factor. A Wizard's abilities have none.
    fn base(&self, _attack: Attack<'_>) -> i64 {
        0
    }

    fn damage(&self, attack: Attack<'_>, race: f32) -> i64 {
        attack.flat(self.base(attack), race)
    }

    /// The lingering effect that the ability leaves on the victim, if any.
    fn effect(&self, _attack: Attack<'_>, _race: f32) -> Option<Effect> {
        None
    }

    /// Called after each fight of the hero who has this ability.
    fn finish_fight(&mut self) {}
}

clone_trait_object!(Ability);

/// One hero's attack in a fight, with both heroes as they were before the fight.
#[derive(Debug, Clone, Copy)]
pub struct Attack<'a> {
    pub attacker: &'a dyn Hero,
    pub victim: &'a dyn Hero,
    pub terrain: Terrain,
}

impl Attack<'_> {
    /// The other side of the same fight.
    pub fn reversed(self) -> Self {
        Self {
            attacker: self.victim,
            victim: self.attacker,
            terrain: self.terrain,
        }
    }

    /// The attacker's level.
    pub fn level(self) -> i64 {
        self.attacker.level()
    }

    /// The attacker's land factor.
    pub fn land(self) -> f32 {
        let (home, factor) = self.attacker.home();
        if self.terrain == home { factor } else { 1.0 }
    }

    /// `base` multiplied by the land factor.
    pub fn raw(self, base: i64) -> i64 {
        round(base as f32 * self.land())
    }

    /// `base` multiplied by the land factor and then by the race factor, and rounded after each.
    pub fn flat(self, base: i64, race: f32) -> i64 {
        round(self.raw(base) as f32 * race)
    }
}

/// Java's `Math.round`, which takes -2.5 to -2 where `f32::round` takes it to -3.
pub fn round(x: f32) -> i64 {
    (f64::from(x) + 0.5).floor() as i64
}

/// An effect that lasts after a fight. A hero can have only one at a time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Effect {
    /// The damage in each round, fixed when the effect is given.
    pub damage: i64,
    pub rounds: u8,
    /// Whether the hero can neither move nor use a strategy.
    pub holds: bool,
}

impl Effect {
    /// What is left of the effect one round later.
    pub fn after_a_round(self) -> Option<Self> {
        let rounds = self.rounds - 1;
        (rounds > 0).then_some(Self { rounds, ..self })
    }
}

/// An ability of one particular hero, with race factors that the hero's bonuses have changed.
#[derive(Debug, Clone)]
pub struct Skill {
    ability: Box<dyn Ability>,
    factors: ByRace<f32>,
}

impl Skill {
    pub fn new(ability: impl Ability) -> Self {
        Self {
            factors: ability.race_factors(),
            ability: Box::new(ability),
        }
    }

    pub fn ability(&self) -> &dyn Ability {
        self.ability.as_ref()
    }

    /// The present race factor against `victim`.
    pub fn factor(&self, victim: Race) -> f32 {
        if self.ability.takes_bonuses(victim) {
            self.factors[victim]
        } else {
            self.ability.race_factors()[victim]
        }
    }

    /// Each bonus is added to each factor at once. Keeping one total of all bonuses would round
    /// differently.
    pub fn gain_bonus(&mut self, bonus: f32) {
        self.factors = self.factors.map(|factor| factor + bonus);
    }

    pub fn finish_fight(&mut self) {
        self.ability.finish_fight();
    }
}
