//! A game, round by round.

use super::angel::Angel;
use super::budget::{Budget, LIMIT, OverBudget, Work};
use super::crowds::Crowds;
use super::event::{Event, HeroId, Observer};
use super::fight::fight;
use super::hero::Hero;
use super::heroes::recruit;
use super::map::{Order, Terrain};
use super::scenario::{Apparition, Scenario, Stage};
use super::strategy;

/// A scenario being played.
///
/// There is no **Singleton** here. Java makes the map and the Great Magician global so that every
/// hero can reach them. This game borrows the map and its observer, and passes each hero what it
/// needs. So several games can run at the same time, as they do in tests, and a replay can keep
/// copies of a game.
#[derive(Debug, Clone)]
pub struct Game<'a> {
    scenario: &'a Scenario,
    heroes: Vec<Box<dyn Hero>>,
    rounds_played: usize,
    budget: Budget,
}

impl<'a> Game<'a> {
    pub fn new(scenario: &'a Scenario) -> Self {
        Self::with_budget(scenario, Budget::new(LIMIT))
    }

    pub fn with_budget(scenario: &'a Scenario, budget: Budget) -> Self {
        let heroes = scenario.heroes().iter();
        Self {
            scenario,
            heroes: heroes.map(|&(race, cell)| recruit(race, cell)).collect(),
            rounds_played: 0,
            budget,
        }
    }

    pub fn scenario(&self) -> &'a Scenario {
        self.scenario
    }

    pub fn heroes(&self) -> &[Box<dyn Hero>] {
        &self.heroes
    }

    pub fn rounds_played(&self) -> usize {
        self.rounds_played
    }

    pub fn is_over(&self) -> bool {
        self.rounds_played == self.scenario.rounds()
    }

    /// Plays the next round of a game that is not over, telling `observer` all that happens.
    pub fn play_round(&mut self, observer: &mut dyn Observer) -> Result<(), OverBudget> {
        let round = self.rounds_played;
        self.rounds_played += 1;
        observer.notify(Event::RoundBegan(self.rounds_played));

        // No hero affects another before the fights, so each hero can finish the first three steps
        // of the round before the next hero starts.
        for (index, &order) in self.scenario.orders(round).iter().enumerate() {
            self.take_turn(index, order, observer);
        }
        self.hold_fights(observer)?;
        self.send_angels(self.scenario.angels(round), observer)
    }

    /// Applies the hero's lingering effect. Then a hero who is alive and not held considers its
    /// strategies and moves.
    fn take_turn(&mut self, index: usize, order: Order, observer: &mut dyn Observer) {
        let hero = self.heroes[index].as_mut();
        let was_alive = hero.is_alive();
        let is_held = hero.tick_effect();
        if !hero.is_alive() {
            if was_alive {
                observer.notify(Event::Succumbed(self.id(index)));
            }
        } else if !is_held {
            let old_hp = hero.hp();
            if self.scenario.stage() == Stage::Two
                && let Some(strategy) = strategy::consider(hero)
            {
                observer.notify(Event::Chose {
                    hero: HeroId::of(hero, index),
                    strategy,
                    hp_change: hero.hp() - old_hp,
                });
            }
            hero.walk(order);
        }
    }

    /// Every two living heroes on the same cell of the map fight, in the order of their indices.
    fn hold_fights(&mut self, observer: &mut dyn Observer) -> Result<(), OverBudget> {
        let crowds = Crowds::of(&self.heroes, |hero| hero.is_alive());
        for a in 0..self.heroes.len() {
            for b in crowds.after(a) {
                let terrain = self.scenario.map().terrain(self.heroes[a].cell());
                let Some(terrain) = terrain.filter(|_| self.heroes[a].is_alive()) else {
                    break;
                };
                if self.heroes[b].is_alive() {
                    self.hold_fight(a, b, terrain, observer)?;
                }
            }
        }
        Ok(())
    }

    fn hold_fight(
        &mut self,
        a: usize,
        b: usize,
        terrain: Terrain,
        observer: &mut dyn Observer,
    ) -> Result<(), OverBudget> {
        self.budget.spend(Work::Fight)?;
        let [level_a, level_b] = [a, b].map(|index| self.heroes[index].level());

        // Two heroes of one `Vec` can both be borrowed mutably once it is split between them.
        let (before_b, from_b) = self.heroes.split_at_mut(b);
        let damage = fight(before_b[a].as_mut(), from_b[0].as_mut(), terrain);

        let heroes = [self.id(a), self.id(b)];
        observer.notify(Event::Fought { heroes, damage });
        for [killer, victim] in [heroes, [heroes[1], heroes[0]]] {
            if !self.heroes[victim.index].is_alive() {
                observer.notify(Event::Killed { victim, killer });
            }
        }
        self.announce_levels(a, level_a, observer)?;
        self.announce_levels(b, level_b, observer)
    }

    fn send_angels(
        &mut self,
        apparitions: &[Apparition],
        observer: &mut dyn Observer,
    ) -> Result<(), OverBudget> {
        if apparitions.is_empty() {
            return Ok(());
        }
        let crowds = Crowds::of(&self.heroes, |_| true);
        for &Apparition { angel, cell } in apparitions {
            observer.notify(Event::AngelAppeared(angel, cell));
            for index in crowds.on(cell) {
                self.budget.spend(Work::Meeting)?;
                if angel.touches(self.heroes[index].as_ref()) {
                    self.touch(angel, index, observer)?;
                }
            }
        }
        Ok(())
    }

    fn touch(
        &mut self,
        angel: &'static dyn Angel,
        index: usize,
        observer: &mut dyn Observer,
    ) -> Result<(), OverBudget> {
        let id = self.id(index);
        let hero = self.heroes[index].as_mut();
        let (was_alive, old_level) = (hero.is_alive(), hero.level());

        observer.notify(Event::Touched(angel, id));
        angel.visit(hero);
        match (was_alive, hero.is_alive()) {
            (true, false) => observer.notify(Event::KilledByAngel(id)),
            (false, true) => observer.notify(Event::Revived(id)),
            _ => {}
        }
        self.announce_levels(index, old_level, observer)
    }

    /// Announces each level that a hero has gained since it was at `old_level`.
    fn announce_levels(
        &mut self,
        index: usize,
        old_level: i64,
        observer: &mut dyn Observer,
    ) -> Result<(), OverBudget> {
        for level in old_level + 1..=self.heroes[index].level() {
            self.budget.spend(Work::LevelUp)?;
            observer.notify(Event::ReachedLevel(self.id(index), level));
        }
        Ok(())
    }

    fn id(&self, index: usize) -> HeroId {
        HeroId::of(self.heroes[index].as_ref(), index)
    }
}
