//! The **Strategy** pattern: what a wounded hero does before it moves.

use std::fmt::Debug;

use super::hero::Hero;

/// A trade between HP and damage: Java's `IStrategy`.
///
/// Java nests two strategy classes in each hero. They differ only in their figures, so here two
/// types hold the figures as fields. Each whole number is a divisor: `below: 3` means below a third
/// of the maximum HP, and `loses: 5` means a fifth of the present HP, both rounded down.
pub trait Strategy: Debug {
    fn name(&self) -> &'static str;

    /// What it adds to the hero's race factors, and so to its damage.
    fn bonus(&self) -> f32;

    /// Whether the HP of `hero` are in the range for this strategy.
    fn suits(&self, hero: &dyn Hero) -> bool;

    fn apply(&self, hero: &mut dyn Hero);
}

/// Lets `hero` apply the first of its strategies that suits it, and returns that one.
pub fn consider(hero: &mut dyn Hero) -> Option<&'static dyn Strategy> {
    let mut strategies = hero.strategies().into_iter();
    let strategy = strategies.find(|strategy| strategy.suits(hero))?;
    strategy.apply(hero);
    Some(strategy)
}

/// Gives up HP to hit harder.
#[derive(Debug)]
pub struct Offence {
    pub above: i64,
    pub below: i64,
    pub loses: i64,
    pub bonus: f32,
}

impl Strategy for Offence {
    fn name(&self) -> &'static str {
        "Offence"
    }

    fn bonus(&self) -> f32 {
        self.bonus
    }

    fn suits(&self, hero: &dyn Hero) -> bool {
        let (hp, max_hp) = (hero.hp(), hero.max_hp());
        max_hp / self.above < hp && hp < max_hp / self.below
    }

    fn apply(&self, hero: &mut dyn Hero) {
        hero.lose_hp(hero.hp() / self.loses);
        hero.gain_bonus(self.bonus);
    }
}

/// Gives up damage to heal.
#[derive(Debug)]
pub struct Defence {
    pub below: i64,
    pub gains: i64,
    pub bonus: f32,
}

impl Strategy for Defence {
    fn name(&self) -> &'static str {
        "Defence"
    }

    fn bonus(&self) -> f32 {
        self.bonus
    }

    fn suits(&self, hero: &dyn Hero) -> bool {
        hero.hp() < hero.max_hp() / self.below
    }

    fn apply(&self, hero: &mut dyn Hero) {
        hero.gain_hp(hero.hp() / self.gains);
        hero.gain_bonus(self.bonus);
    }
}
