//! The four subclasses of Java's `Hero`, and their factory.

use super::abilities::{Backstab, Deflect, Drain, Execute, Fireblast, Ignite, Paralysis, Slam};
use super::hero::{Hero, HeroState};
use super::map::{Cell, Terrain};
use super::race::Race;
use super::strategy::{Defence, Offence, Strategy};

/// A new hero in full health: the **Factory** pattern, and Java's `HeroFactory`.
///
/// A factory has no state, so it needs no class around it.
pub fn recruit(race: Race, cell: Cell) -> Box<dyn Hero> {
    let mut hero: Box<dyn Hero> = match race {
        Race::Knight => Box::new(Knight(HeroState::new(cell, Execute, Slam))),
        Race::Pyromancer => Box::new(Pyromancer(HeroState::new(cell, Fireblast, Ignite))),
        Race::Rogue => Box::new(Rogue(HeroState::new(cell, Backstab::default(), Paralysis))),
        Race::Wizard => Box::new(Wizard(HeroState::new(cell, Drain, Deflect))),
    };
    hero.set_hp(hero.max_hp());
    hero
}

/// The hero with the most HP. It does more damage on open land.
#[derive(Debug, Clone)]
pub struct Knight(HeroState);

impl Hero for Knight {
    fn state(&self) -> &HeroState {
        &self.0
    }

    fn state_mut(&mut self) -> &mut HeroState {
        &mut self.0
    }

    fn race(&self) -> Race {
        Race::Knight
    }

    fn max_hp(&self) -> i64 {
        900 + 80 * self.level()
    }

    fn home(&self) -> (Terrain, f32) {
        (Terrain::Land, 1.15)
    }

    fn strategies(&self) -> [&'static dyn Strategy; 2] {
        [
            &Offence {
                above: 3,
                below: 2,
                loses: 5,
                bonus: 0.5,
            },
            &Defence {
                below: 3,
                gains: 4,
                bonus: -0.2,
            },
        ]
    }
}

/// The hero who hits hardest. It does more damage on volcanic ground.
#[derive(Debug, Clone)]
pub struct Pyromancer(HeroState);

impl Hero for Pyromancer {
    fn state(&self) -> &HeroState {
        &self.0
    }

    fn state_mut(&mut self) -> &mut HeroState {
        &mut self.0
    }

    fn race(&self) -> Race {
        Race::Pyromancer
    }

    fn max_hp(&self) -> i64 {
        500 + 50 * self.level()
    }

    fn home(&self) -> (Terrain, f32) {
        (Terrain::Volcanic, 1.25)
    }

    fn strategies(&self) -> [&'static dyn Strategy; 2] {
        [
            &Offence {
                above: 4,
                below: 3,
                loses: 4,
                bonus: 0.7,
            },
            &Defence {
                below: 4,
                gains: 3,
                bonus: -0.3,
            },
        ]
    }
}

/// A hero who paralyses its victims. It does more damage in the woods.
#[derive(Debug, Clone)]
pub struct Rogue(HeroState);

impl Hero for Rogue {
    fn state(&self) -> &HeroState {
        &self.0
    }

    fn state_mut(&mut self) -> &mut HeroState {
        &mut self.0
    }

    fn race(&self) -> Race {
        Race::Rogue
    }

    fn max_hp(&self) -> i64 {
        600 + 40 * self.level()
    }

    fn home(&self) -> (Terrain, f32) {
        (Terrain::Woods, 1.15)
    }

    fn strategies(&self) -> [&'static dyn Strategy; 2] {
        [
            &Offence {
                above: 7,
                below: 5,
                loses: 7,
                bonus: 0.4,
            },
            &Defence {
                below: 7,
                gains: 2,
                bonus: -0.1,
            },
        ]
    }
}

/// A hero with few HP, who returns part of each attack. It does more damage in the desert.
#[derive(Debug, Clone)]
pub struct Wizard(HeroState);

impl Hero for Wizard {
    fn state(&self) -> &HeroState {
        &self.0
    }

    fn state_mut(&mut self) -> &mut HeroState {
        &mut self.0
    }

    fn race(&self) -> Race {
        Race::Wizard
    }

    fn max_hp(&self) -> i64 {
        400 + 30 * self.level()
    }

    fn home(&self) -> (Terrain, f32) {
        (Terrain::Desert, 1.1)
    }

    fn strategies(&self) -> [&'static dyn Strategy; 2] {
        [
            &Offence {
                above: 4,
                below: 2,
                loses: 10,
                bonus: 0.6,
            },
            &Defence {
                below: 4,
                gains: 5,
                bonus: -0.2,
            },
        ]
    }
}
