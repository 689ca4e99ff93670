//! The eight abilities, two for each race.

use super::ability::{Ability, Attack, Effect, round};
use super::map::Terrain;
use super::race::{ByRace, Race};

/// The race factors that half of the abilities share.
const USUAL_FACTORS: ByRace<f32> = ByRace(1.2, 0.9, 0.8, 1.05);

/// The Knight's blow, which kills a victim who has few HP left.
#[derive(Debug, Clone)]
pub struct Execute;

impl Ability for Execute {
    fn race_factors(&self) -> ByRace<f32> {
        ByRace(1.0, 1.1, 1.15, 0.8)
    }

    fn takes_bonuses(&self, victim: Race) -> bool {
        victim != Race::Knight
    }

    fn base(&self, attack: Attack<'_>) -> i64 {
        200 + 30 * attack.level()
    }

    fn damage(&self, attack: Attack<'_>, race: f32) -> i64 {
        let share = (0.2 + 0.01 * attack.level() as f32).min(0.4);
        let limit = share * attack.victim.max_hp() as f32;
        match attack.victim.hp() {
            hp if (hp as f32) < limit => hp,
            _ => attack.flat(self.base(attack), race),
        }
    }
}

/// The Knight's shove, which holds the victim for a round.
#[derive(Debug, Clone)]
pub struct Slam;

impl Ability for Slam {
    fn race_factors(&self) -> ByRace<f32> {
        USUAL_FACTORS
    }

    fn base(&self, attack: Attack<'_>) -> i64 {
        100 + 40 * attack.level()
    }

    fn effect(&self, _attack: Attack<'_>, _race: f32) -> Option<Effect> {
        Some(Effect {
            damage: 0,
            rounds: 1,
            holds: true,
        })
    }
}

/// The Pyromancer's blast.
#[derive(Debug, Clone)]
pub struct Fireblast;

impl Ability for Fireblast {
    fn race_factors(&self) -> ByRace<f32> {
        USUAL_FACTORS
    }

    fn base(&self, attack: Attack<'_>) -> i64 {
        350 + 50 * attack.level()
    }
}

/// The Pyromancer's spark, which burns on for two rounds.
#[derive(Debug, Clone)]
pub struct Ignite;

impl Ability for Ignite {
    fn race_factors(&self) -> ByRace<f32> {
        USUAL_FACTORS
    }

    fn base(&self, attack: Attack<'_>) -> i64 {
        150 + 20 * attack.level()
    }

    fn effect(&self, attack: Attack<'_>, race: f32) -> Option<Effect> {
        Some(Effect {
            damage: attack.flat(50 + 30 * attack.level(), race),
            rounds: 2,
            holds: false,
        })
    }
}

/// The Rogue's stab. In its 1st, 4th, 7th... fight it is critical, if that fight is in the woods.
#[derive(Debug, Clone, Default)]
pub struct Backstab {
    fights: u64,
}

impl Ability for Backstab {
    fn race_factors(&self) -> ByRace<f32> {
        ByRace(0.9, 1.25, 1.2, 1.25)
    }

    fn base(&self, attack: Attack<'_>) -> i64 {
        if self.fights.is_multiple_of(3) && attack.terrain == Terrain::Woods {
            300 + 30 * attack.level()
        } else {
            200 + 20 * attack.level()
        }
    }

    fn finish_fight(&mut self) {
        self.fights += 1;
    }
}

/// The Rogue's poison, which holds the victim and repeats its damage each round.
#[derive(Debug, Clone)]
pub struct Paralysis;

impl Ability for Paralysis {
    fn race_factors(&self) -> ByRace<f32> {
        ByRace(0.8, 1.2, 0.9, 1.25)
    }

    fn base(&self, attack: Attack<'_>) -> i64 {
        40 + 10 * attack.level()
    }

    fn effect(&self, attack: Attack<'_>, race: f32) -> Option<Effect> {
        let in_woods = attack.terrain == Terrain::Woods;
        Some(Effect {
            damage: self.damage(attack, race),
            rounds: if in_woods { 6 } else { 3 },
            holds: true,
        })
    }
}

/// The Wizard's curse, which takes a share of the victim's HP.
#[derive(Debug, Clone)]
pub struct Drain;

impl Ability for Drain {
    fn race_factors(&self) -> ByRace<f32> {
        USUAL_FACTORS
    }

    fn damage(&self, attack: Attack<'_>, race: f32) -> i64 {
        let share = 0.2 + 0.05 * attack.level() as f32;
        let pool = (0.3 * attack.victim.max_hp() as f32).min(attack.victim.hp() as f32);
        round(share * race * attack.land() * pool)
    }
}

/// The Wizard's mirror, which returns a share of the victim's own attack.
#[derive(Debug, Clone)]
pub struct Deflect;

impl Ability for Deflect {
    fn race_factors(&self) -> ByRace<f32> {
        ByRace(1.4, 1.3, 1.2, 0.0)
    }

    fn takes_bonuses(&self, victim: Race) -> bool {
        victim != Race::Wizard
    }

    fn damage(&self, attack: Attack<'_>, race: f32) -> i64 {
        let share = (0.35 + 0.02 * attack.level() as f32).min(0.7);
        let incoming = attack.reversed();
        let skills = incoming.attacker.skills().iter();
        let taken: i64 = skills
            .map(|skill| incoming.raw(skill.ability().base(incoming)))
            .sum();
        round(share * taken as f32 * attack.land() * race)
    }
}
