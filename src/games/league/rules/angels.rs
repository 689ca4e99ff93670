//! The ten subclasses of Java's `Angel`, and their factory.

use super::angel::{Angel, Intent};
use super::hero::Hero;
use super::race::ByRace;

/// Every angel that a scenario can name. To add an angel, write a new type and list it here.
pub const ANGELS: &[&dyn Angel] = &[
    &DamageAngel,
    &DarkAngel,
    &Dracula,
    &GoodBoy,
    &LevelUpAngel,
    &LifeGiver,
    &SmallAngel,
    &Spawner,
    &TheDoomer,
    &XpAngel,
];

/// The angel with this name, in upper or lower case: the **Factory** pattern, and Java's
/// `AngelsFactory`.
///
/// Angels have no fields, so one of each serves every game and nothing is allocated.
pub fn summon(name: &str) -> Option<&'static dyn Angel> {
    let mut angels = ANGELS.iter().copied();
    angels.find(|angel| angel.name().eq_ignore_ascii_case(name))
}

/// Makes a hero hit harder.
#[derive(Debug)]
pub struct DamageAngel;

impl Angel for DamageAngel {
    fn name(&self) -> &'static str {
        "DamageAngel"
    }

    fn visit(&self, hero: &mut dyn Hero) {
        hero.gain_bonus(ByRace(0.15, 0.2, 0.3, 0.4)[hero.race()]);
    }
}

/// Wounds a hero, perhaps to death.
#[derive(Debug)]
pub struct DarkAngel;

impl Angel for DarkAngel {
    fn name(&self) -> &'static str {
        "DarkAngel"
    }

    fn intent(&self) -> Intent {
        Intent::Harm
    }

    fn visit(&self, hero: &mut dyn Hero) {
        hero.lose_hp(ByRace(40, 30, 10, 20)[hero.race()]);
    }
}

/// Weakens and wounds a hero, perhaps to death.
#[derive(Debug)]
pub struct Dracula;

impl Angel for Dracula {
    fn name(&self) -> &'static str {
        "Dracula"
    }

    fn intent(&self) -> Intent {
        Intent::Harm
    }

    fn visit(&self, hero: &mut dyn Hero) {
        hero.gain_bonus(ByRace(-0.2, -0.3, -0.1, -0.4)[hero.race()]);
        hero.lose_hp(ByRace(60, 40, 35, 20)[hero.race()]);
    }
}

/// Strengthens and heals a hero.
#[derive(Debug)]
pub struct GoodBoy;

impl Angel for GoodBoy {
    fn name(&self) -> &'static str {
        "GoodBoy"
    }

    fn visit(&self, hero: &mut dyn Hero) {
        hero.gain_bonus(ByRace(0.4, 0.5, 0.4, 0.3)[hero.race()]);
        hero.gain_hp(ByRace(20, 30, 40, 50)[hero.race()]);
    }
}

/// Strengthens a hero, and gives it just the XP that it lacks for the next level.
#[derive(Debug)]
pub struct LevelUpAngel;

impl Angel for LevelUpAngel {
    fn name(&self) -> &'static str {
        "LevelUpAngel"
    }

    fn visit(&self, hero: &mut dyn Hero) {
        hero.gain_bonus(ByRace(0.1, 0.2, 0.15, 0.25)[hero.race()]);
        hero.gain_xp(hero.next_level_xp() - hero.xp());
    }
}

/// Heals a hero.
#[derive(Debug)]
pub struct LifeGiver;

impl Angel for LifeGiver {
    fn name(&self) -> &'static str {
        "LifeGiver"
    }

    fn visit(&self, hero: &mut dyn Hero) {
        hero.gain_hp(ByRace(100, 80, 90, 120)[hero.race()]);
    }
}

/// Strengthens and heals a hero a little.
#[derive(Debug)]
pub struct SmallAngel;

impl Angel for SmallAngel {
    fn name(&self) -> &'static str {
        "SmallAngel"
    }

    fn visit(&self, hero: &mut dyn Hero) {
        hero.gain_bonus(ByRace(0.1, 0.15, 0.05, 0.1)[hero.race()]);
        hero.gain_hp(ByRace(10, 15, 20, 25)[hero.race()]);
    }
}

/// Revives the dead.
#[derive(Debug)]
pub struct Spawner;

impl Angel for Spawner {
    fn name(&self) -> &'static str {
        "Spawner"
    }

    fn touches(&self, hero: &dyn Hero) -> bool {
        !hero.is_alive()
    }

    fn visit(&self, hero: &mut dyn Hero) {
        hero.set_hp(ByRace(200, 150, 180, 120)[hero.race()]);
    }
}

/// Kills a hero outright.
#[derive(Debug)]
pub struct TheDoomer;

impl Angel for TheDoomer {
    fn name(&self) -> &'static str {
        "TheDoomer"
    }

    fn intent(&self) -> Intent {
        Intent::Harm
    }

    fn visit(&self, hero: &mut dyn Hero) {
        hero.set_hp(0);
    }
}

/// Gives a hero XP.
#[derive(Debug)]
pub struct XpAngel;

impl Angel for XpAngel {
    fn name(&self) -> &'static str {
        "XPAngel"
    }

    fn visit(&self, hero: &mut dyn Hero) {
        hero.gain_xp(ByRace(45, 50, 40, 60)[hero.race()]);
    }
}
