//! The quick game, and how often a simple policy wins it.

use rand::Rng;

use super::controller::{GameController, Request};
use super::event::Refusal;
use super::limits::{LARGEST_PARTY, MOST_ENEMIES, Sizes};
use super::model::{Character, Class, WeaponKind};
use super::phase::{Awaits, Outcome, Preparation};
use super::world::World;

/// A class, a name, HP and defence, in the order of [`Class::ALL`].
pub(super) const PARTY: [(Class, &str, i32, i32); LARGEST_PARTY] = [
    (Class::BLACK_MAGE, "Umbra", 350, 20),
    (Class::ENGINEER, "Sprocket", 400, 40),
    (Class::KNIGHT, "Gallant", 500, 50),
    (Class::THIEF, "Magpie", 250, 10),
    (Class::WHITE_MAGE, "Linnet", 300, 15),
];

/// A kind, a name and damage.
type Blueprint = (WeaponKind, &'static str, i32);

/// What each member of [`PARTY`] starts with.
const HELD: [Blueprint; LARGEST_PARTY] = [
    (WeaponKind::KNIFE, "Thorn", 100),
    (WeaponKind::AXE, "Rivet", 200),
    (WeaponKind::SWORD, "Oath", 250),
    (WeaponKind::BOW, "Whisper", 175),
    (WeaponKind::STAFF, "Willow", 150),
];

/// The full inventory: two of each kind, in the order of [`WeaponKind::ALL`].
pub(super) const SPARE: [Blueprint; 10] = [
    (WeaponKind::AXE, "Splitter", 180),
    (WeaponKind::AXE, "Timber", 200),
    (WeaponKind::BOW, "Swallow", 175),
    (WeaponKind::BOW, "Farsight", 250),
    (WeaponKind::KNIFE, "Splinter", 100),
    (WeaponKind::KNIFE, "Icicle", 120),
    (WeaponKind::STAFF, "Lantern", 200),
    (WeaponKind::STAFF, "Aurora", 250),
    (WeaponKind::SWORD, "Keel", 230),
    (WeaponKind::SWORD, "Daybreak", 250),
];

/// The ready-made party, at the start of its fight.
pub(super) fn game(enemies: usize, rng: &mut impl Rng) -> GameController {
    let mut game = GameController::new(Sizes::clamped(LARGEST_PARTY, enemies));
    prepare(&mut game, rng).expect("the tests play the quick game");
    game
}

fn prepare(game: &mut GameController, rng: &mut impl Rng) -> Result<(), Refusal> {
    let forge = |(kind, name, damage)| Request::Prepare(Preparation::Weapon { kind, name, damage });
    for (class, name, hp, defence) in PARTY {
        game.request(
            Request::Prepare(Preparation::Character {
                class,
                name,
                hp,
                defence,
            }),
            rng,
        )?;
    }
    for (member, blueprint) in HELD.into_iter().enumerate() {
        game.request(forge(blueprint), rng)?;
        game.request(Request::Equip { member, weapon: 0 }, rng)?;
    }
    for blueprint in SPARE {
        game.request(forge(blueprint), rng)?;
    }
    game.request(Request::Start, rng).map(drop)
}

/// The living enemy with the fewest HP. A tie goes to the first.
pub(super) fn weakest_enemy(world: &World) -> Option<usize> {
    let weakest = world.living_enemies().min_by_key(|(_, enemy)| enemy.hp());
    weakest.map(|(index, _)| index)
}

/// Plays to the end, always striking the weakest enemy and never changing a weapon.
pub(super) fn play_out(game: &mut GameController, rng: &mut impl Rng) {
    loop {
        game.run_computer(rng);
        let attack = weakest_enemy(game.world()).map(|enemy| Request::Attack { enemy });
        if attack.is_none_or(|attack| game.request(attack, rng).is_err()) {
            return;
        }
    }
}

/// The totals of a run of games.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    /// Counted over all the games.
    pub survivors: usize,
}

/// Plays `games` quick games.
pub fn simulate(games: u32, rng: &mut impl Rng) -> Tally {
    simulate_against(MOST_ENEMIES, games, rng)
}

pub(super) fn simulate_against(enemies: usize, games: u32, rng: &mut impl Rng) -> Tally {
    let mut tally = Tally::default();
    for _ in 0..games {
        let mut game = game(enemies, rng);
        play_out(&mut game, rng);
        tally.wins += u32::from(game.awaits() == Awaits::Nothing(Outcome::Victory));
        tally.survivors += game.world().living_party().count();
    }
    tally
}
