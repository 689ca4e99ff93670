//! Java's `abstract class Hero`.

use std::fmt::Debug;

use dyn_clone::{DynClone, clone_trait_object};

use super::ability::{Ability, Effect, Skill};
use super::map::{Cell, Order, Terrain};
use super::race::Race;
use super::strategy::Strategy;

/// A hero of any race. The abstract methods come first, and then the rules that all races share.
pub trait Hero: Debug + DynClone {
    /// The fields of Java's `Hero`.
    fn state(&self) -> &HeroState;

    /// The fields of Java's `Hero`, to change them.
    fn state_mut(&mut self) -> &mut HeroState;

    fn race(&self) -> Race;

    fn max_hp(&self) -> i64;

    /// The terrain where this hero fights best, and what its damage is multiplied by there.
    fn home(&self) -> (Terrain, f32);

    /// The strategies that this hero chooses between.
    fn strategies(&self) -> [&'static dyn Strategy; 2];

    fn cell(&self) -> Cell {
        self.state().cell
    }

    fn hp(&self) -> i64 {
        self.state().hp
    }

    fn xp(&self) -> i64 {
        self.state().xp
    }

    fn level(&self) -> i64 {
        self.state().level
    }

    fn effect(&self) -> Option<Effect> {
        self.state().effect
    }

    fn skills(&self) -> &[Skill; 2] {
        &self.state().skills
    }

    /// A hero is dead when it has no HP. It keeps everything else, in case an angel revives it.
    fn is_alive(&self) -> bool {
        self.hp() > 0
    }

    /// Sets the HP, within 0 and the maximum.
    fn set_hp(&mut self, hp: i64) {
        self.state_mut().hp = hp.clamp(0, self.max_hp());
    }

    fn gain_hp(&mut self, hp: i64) {
        self.set_hp(self.hp() + hp);
    }

    fn lose_hp(&mut self, hp: i64) {
        self.set_hp(self.hp() - hp);
    }

    /// Adds `bonus` permanently to each of the hero's race factors.
    fn gain_bonus(&mut self, bonus: f32) {
        for skill in &mut self.state_mut().skills {
            skill.gain_bonus(bonus);
        }
    }

    /// The total XP at which the next level starts.
    fn next_level_xp(&self) -> i64 {
        250 + 50 * self.level()
    }

    /// Gains XP and any levels that it brings. A new level restores all the HP of a living hero.
    fn gain_xp(&mut self, xp: i64) {
        self.state_mut().xp += xp;
        while self.xp() >= self.next_level_xp() {
            self.state_mut().level += 1;
            if self.is_alive() {
                self.set_hp(self.max_hp());
            }
        }
    }

    /// Takes the damage and the effect of a fight. A new effect replaces the old one.
    fn finish_fight(&mut self, damage: i64, effect: Option<Effect>) {
        self.lose_hp(damage);
        let state = self.state_mut();
        state.effect = effect.or(state.effect);
        for skill in &mut state.skills {
            skill.finish_fight();
        }
    }

    /// Suffers one round of the lingering effect. Returns whether it holds the hero this round.
    fn tick_effect(&mut self) -> bool {
        let Some(effect) = self.effect() else {
            return false;
        };
        if self.is_alive() {
            self.lose_hp(effect.damage);
        }
        self.state_mut().effect = effect.after_a_round();
        effect.holds
    }

    fn walk(&mut self, order: Order) {
        self.state_mut().cell = self.cell().after(order);
    }
}

clone_trait_object!(Hero);

/// The private fields of Java's `Hero`. Only the methods of [`Hero`] can reach them.
#[derive(Debug, Clone)]
pub struct HeroState {
    cell: Cell,
    hp: i64,
    xp: i64,
    level: i64,
    effect: Option<Effect>,
    skills: [Skill; 2],
}

impl HeroState {
    /// A hero of level 0. It has no HP yet, because the amount depends on its race.
    pub fn new(cell: Cell, first: impl Ability, second: impl Ability) -> Self {
        Self {
            cell,
            hp: 0,
            xp: 0,
            level: 0,
            effect: None,
            skills: [Skill::new(first), Skill::new(second)],
        }
    }
}
