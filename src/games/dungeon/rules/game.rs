//! Java's `GameRunner`, without its menus: five levels, one after another.

use rand::{Rng, RngExt};

use super::balance::Balance;
use super::battle::Battle;
use super::config::{BOSS_LEVEL, FIRST_LEVEL, SKELETONS_PER_LEVEL};
use super::event::Event;
use super::model::{Catalogue, Enemy, Hero, LichLord, SKELETONS, Side, party};

/// The name of the boss.
pub const BOSS: &str = "Lich Lord Morvane";

/// One party's game. It has two commands: [`Game::enter_level`] and [`Game::play_turn`].
#[derive(Debug)]
pub struct Game<'a> {
    rules: Rules<'a>,
    battle: Battle,
    level: usize,
    phase: Phase,
}

/// What the player can choose before a game.
#[derive(Debug, Clone, Copy)]
pub struct Rules<'a> {
    pub catalogue: &'a Catalogue,
    pub balance: Balance,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// Before a level.
    Resting,
    Fighting,
    Won,
    Lost,
}

impl<'a> Game<'a> {
    /// Equips a new party.
    pub fn new(rules: Rules<'a>, rng: &mut impl Rng) -> Self {
        let mut heroes = party();
        for hero in &mut heroes {
            hero.equip(rules.catalogue, rng);
            hero.boost(rules.balance.heroes);
        }
        Self {
            rules,
            battle: Battle::new(heroes, rules.balance),
            level: FIRST_LEVEL,
            phase: Phase::Resting,
        }
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// The level on which the party is fighting, or the next level if the party is resting.
    pub fn level(&self) -> usize {
        self.level
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn survivors(&self) -> Vec<&dyn Hero> {
        let heroes = self.battle.heroes().iter().map(Box::as_ref);
        heroes.filter(|hero| hero.is_alive()).collect()
    }

    /// Starts the next fight, if the party is resting.
    pub fn enter_level(&mut self, rng: &mut impl Rng) {
        if self.phase != Phase::Resting {
            return;
        }
        let balance = self.rules.balance;
        let (mut enemies, boost) = match self.level {
            BOSS_LEVEL => {
                let boss: Box<dyn Enemy> = Box::new(LichLord::new(BOSS));
                (vec![boss], balance.boss)
            }
            level => (skeletons(skeleton_count(level), rng), balance.skeletons),
        };
        for enemy in &mut enemies {
            enemy.equip(self.rules.catalogue, rng);
            enemy.boost(boost);
        }
        self.battle.face(enemies);
        self.phase = Phase::Fighting;
    }

    /// Plays one character's turn. Outside a fight, nothing happens.
    pub fn play_turn(&mut self, rng: &mut impl Rng) -> Vec<Event> {
        if self.phase != Phase::Fighting {
            return Vec::new();
        }
        let events = self.battle.play_turn(rng);
        if self.battle.is_wiped_out(Side::Heroes) {
            self.phase = Phase::Lost;
        } else if self.battle.is_wiped_out(Side::Enemies) {
            self.leave_level();
        }
        events
    }

    fn leave_level(&mut self) {
        if self.level == BOSS_LEVEL {
            self.phase = Phase::Won;
        } else {
            self.battle.rest();
            self.level -= 1;
            self.phase = Phase::Resting;
        }
    }
}

/// How many skeletons wait on a level before the last.
pub fn skeleton_count(level: usize) -> usize {
    SKELETONS_PER_LEVEL * (FIRST_LEVEL + 1 - level)
}

/// Skeletons of random kinds, each kind numbered from 1.
fn skeletons(count: usize, rng: &mut impl Rng) -> Vec<Box<dyn Enemy>> {
    let mut serials = [0; SKELETONS.len()];
    let raise = |_| {
        let kind = rng.random_range(0..SKELETONS.len());
        serials[kind] += 1;
        SKELETONS[kind](serials[kind])
    };
    (0..count).map(raise).collect()
}
