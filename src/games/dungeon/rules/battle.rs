//! Java's `GameEngine`: the rounds and turns of one level.

use std::cmp::Reverse;
use std::collections::VecDeque;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::balance::{Balance, Healing};
use super::config::CRITICAL_PERCENT;
use super::event::{Event, Place};
use super::model::{AbilityInfo, Character, Effect, Enemy, Hero, Side};

#[derive(Debug)]
pub struct Battle {
    heroes: Vec<Box<dyn Hero>>,
    enemies: Vec<Box<dyn Enemy>>,
    balance: Balance,
    round: u32,
    /// The characters that have not yet acted in this round.
    order: VecDeque<Place>,
}

impl Battle {
    /// A battle that has a party, but no enemies yet.
    pub fn new(heroes: Vec<Box<dyn Hero>>, balance: Balance) -> Self {
        Self {
            heroes,
            enemies: Vec::new(),
            balance,
            round: 0,
            order: VecDeque::new(),
        }
    }

    /// Starts again from the first round, against `enemies`.
    pub fn face(&mut self, enemies: Vec<Box<dyn Enemy>>) {
        self.enemies = enemies;
        self.round = 0;
        self.order.clear();
    }

    /// Gives the survivors back all their HP, AP and energy.
    pub fn rest(&mut self) {
        self.heroes.iter_mut().for_each(|hero| hero.rest());
    }

    pub fn heroes(&self) -> &[Box<dyn Hero>] {
        &self.heroes
    }

    pub fn enemies(&self) -> &[Box<dyn Enemy>] {
        &self.enemies
    }

    /// Every place of `side`, living or dead.
    pub fn places(&self, side: Side) -> impl Iterator<Item = Place> + use<> {
        let count = match side {
            Side::Heroes => self.heroes.len(),
            Side::Enemies => self.enemies.len(),
        };
        (0..count).map(move |index| Place { side, index })
    }

    pub fn living(&self, side: Side) -> impl Iterator<Item = Place> {
        self.places(side)
            .filter(|&place| self.character(place).is_alive())
    }

    pub fn is_wiped_out(&self, side: Side) -> bool {
        self.living(side).next().is_none()
    }

    /// A hero and an enemy are both upcast to `Character`, the trait that they share.
    pub fn character(&self, place: Place) -> &dyn Character {
        match place.side {
            Side::Heroes => self.heroes[place.index].as_ref(),
            Side::Enemies => self.enemies[place.index].as_ref(),
        }
    }

    fn character_mut(&mut self, place: Place) -> &mut dyn Character {
        match place.side {
            Side::Heroes => self.heroes[place.index].as_mut(),
            Side::Enemies => self.enemies[place.index].as_mut(),
        }
    }

    /// Plays the next character's turn. It starts a new round first if everyone has acted.
    pub fn play_turn(&mut self, rng: &mut impl Rng) -> Vec<Event> {
        let mut events = Vec::with_capacity(16);
        if self.order.is_empty() {
            events.push(self.begin_round());
        }
        if let Some(actor) = self.order.pop_front() {
            if self.round > 1 {
                self.character_mut(actor).refill();
            }
            let stats = self.character(actor).stats();
            let (ap, hp, energy) = (stats.ap(), stats.hp(), stats.energy());
            events.push(Event::TurnBegan {
                actor,
                ap,
                hp,
                energy,
            });

            self.use_abilities(actor, rng, &mut events);
        }
        events
    }

    fn begin_round(&mut self) -> Event {
        self.order = self.turn_order().into();
        self.round += 1;
        Event::RoundBegan {
            round: self.round,
            heroes: self.living(Side::Heroes).count(),
            enemies: self.living(Side::Enemies).count(),
        }
    }

    /// The living characters, with the most AP first. The sort is stable, so heroes win a tie.
    pub fn turn_order(&self) -> Vec<Place> {
        let mut order: Vec<Place> = self.living(Side::Heroes).collect();
        order.extend(self.living(Side::Enemies));
        order.sort_by_cached_key(|&place| Reverse(self.character(place).stats().ap()));
        order
    }

    /// Goes through the actor's plan, until the turn is used up or the fight is over.
    fn use_abilities(&mut self, actor: Place, rng: &mut impl Rng, events: &mut Vec<Event>) {
        let Balance {
            multipliers,
            abilities_in_a_turn: mut uses_left,
            ..
        } = self.balance;
        let side = self.character(actor).side();
        for ability in self.character(actor).plan_turn(rng) {
            if uses_left == 0 || self.is_wiped_out(side.opposite()) {
                break;
            }
            let candidates = self.candidates(side, ability.effect());
            if candidates.is_empty() {
                continue;
            }
            let info = match self.character_mut(actor).invoke(ability, multipliers) {
                Ok(info) => info,
                Err(lack) => {
                    events.push(Event::Skipped { ability, lack });
                    continue;
                }
            };
            uses_left -= 1;

            let targets = self.choose_targets(candidates, info, rng);
            events.push(Event::Used {
                ability,
                targets: targets.len(),
            });
            for target in targets {
                let critical = rng.random_ratio(CRITICAL_PERCENT, 100);
                events.push(self.apply(info, side, target, critical));
            }
        }
    }

    /// Everyone whom a character of `side` may aim this effect at.
    fn candidates(&self, side: Side, effect: Effect) -> Vec<Place> {
        let is_hurt = |&place: &Place| {
            let stats = self.character(place).stats();
            stats.hp() < stats.max_hp()
        };
        match (effect, self.balance.healing) {
            (Effect::Physical | Effect::Magical, _) => self.living(side.opposite()).collect(),
            _ if side == Side::Heroes && !self.balance.heroes_can_heal => Vec::new(),
            (Effect::Healing, Healing::AtRandom) => self.living(side).collect(),
            (Effect::Healing, Healing::ByNeed) => self.living(side).filter(is_hurt).collect(),
        }
    }

    fn choose_targets(
        &self,
        mut candidates: Vec<Place>,
        info: AbilityInfo,
        rng: &mut impl Rng,
    ) -> Vec<Place> {
        if (info.effect, self.balance.healing) == (Effect::Healing, Healing::ByNeed) {
            candidates.sort_by_key(|&place| self.character(place).stats().hp());
            candidates.truncate(info.targets);
            return candidates;
        }
        let (chosen, _) = candidates.partial_shuffle(rng, info.targets);
        chosen.to_vec()
    }

    /// Applies an ability to one target. `caster` is the side of the character that used it.
    pub fn apply(
        &mut self,
        info: AbilityInfo,
        caster: Side,
        target: Place,
        critical: bool,
    ) -> Event {
        let factor = if critical {
            caster.critical_factor()
        } else {
            1
        };
        let amount = info.amount * factor;
        let character = self.character_mut(target);
        if info.effect == Effect::Healing {
            character.heal(amount);
            let hp = character.stats().hp();
            return Event::Healed {
                target,
                critical,
                amount,
                hp,
            };
        }

        let taken = character.take_damage(amount, info.effect);
        let hp = character.stats().hp();
        if hp == 0 {
            self.order.retain(|&place| place != target);
        }
        Event::Struck {
            target,
            critical,
            deflected: amount - taken,
            taken,
            hp,
        }
    }
}
