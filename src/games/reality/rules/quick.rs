//! Ready-made parties: the quick game's, and the one that the forms suggest.

use rand::Rng;

use super::controller::{GameController, Request};
use super::event::Refusal;
use super::limits::{LARGEST_PARTY, Sizes};
use super::model::{Class, PlayerCharacter, WeaponKind};
use super::phase::Preparation;

/// A class, a name, HP and defence, in the order of [`Class::ALL`].
pub const PARTY: [(Class, &str, i32, i32); LARGEST_PARTY] = [
    (Class::BLACK_MAGE, "Umbra", 350, 20),
    (Class::ENGINEER, "Sprocket", 400, 40),
    (Class::KNIGHT, "Gallant", 500, 50),
    (Class::THIEF, "Magpie", 250, 10),
    (Class::WHITE_MAGE, "Linnet", 300, 15),
];

/// A kind, a name and damage.
pub type Blueprint = (WeaponKind, &'static str, i32);

/// What each member of [`PARTY`] starts with.
const HELD: [Blueprint; LARGEST_PARTY] = [
    (WeaponKind::KNIFE, "Thorn", 100),
    (WeaponKind::AXE, "Rivet", 200),
    (WeaponKind::SWORD, "Oath", 250),
    (WeaponKind::BOW, "Whisper", 175),
    (WeaponKind::STAFF, "Willow", 150),
];

/// The full inventory: two of each kind, in the order of [`WeaponKind::ALL`].
const SPARE: [Blueprint; 10] = [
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
pub fn game(enemies: usize, rng: &mut impl Rng) -> GameController {
    let sizes = Sizes::clamped(LARGEST_PARTY, enemies);
    start(sizes, &HELD, &SPARE, rng).expect("the tests play the quick game")
}

/// The party that the forms suggest, at the start of its fight.
pub fn suggested_game(sizes: Sizes, rng: &mut impl Rng) -> GameController {
    let weapons = PARTY.map(|(class, name, ..)| {
        let (kind, _, damage) = suggested_weapon(suggested_kind(class.sample().as_ref()));
        // Each is named after its holder, because two members may get the same kind.
        (kind, name, damage)
    });
    start(sizes, &weapons[..sizes.party()], &[], rng).expect("the tests play every size")
}

/// The kind of weapon to suggest for `member`, as an index into [`WeaponKind::ALL`].
pub fn suggested_kind(member: &dyn PlayerCharacter) -> usize {
    let suits = |kind: &WeaponKind| member.can_hold(kind.sample().as_ref());
    WeaponKind::ALL.iter().rposition(suits).unwrap_or(0)
}

/// The weapon to suggest for the kind at this index of [`WeaponKind::ALL`].
pub fn suggested_weapon(kind: usize) -> Blueprint {
    SPARE[2 * kind]
}

/// Makes the first members of [`PARTY`], arms them, fills the inventory and starts the fight.
fn start(
    sizes: Sizes,
    held: &[Blueprint],
    spare: &[Blueprint],
    rng: &mut impl Rng,
) -> Result<GameController, Refusal> {
    let mut game = GameController::new(sizes);
    let forge = |&(kind, name, damage): &Blueprint| {
        Request::Prepare(Preparation::Weapon { kind, name, damage })
    };
    for &(class, name, hp, defence) in &PARTY[..sizes.party()] {
        let character = Preparation::Character {
            class,
            name,
            hp,
            defence,
        };
        game.request(Request::Prepare(character), rng)?;
    }
    for (member, blueprint) in held.iter().enumerate() {
        game.request(forge(blueprint), rng)?;
        game.request(Request::Equip { member, weapon: 0 }, rng)?;
    }
    for blueprint in spare {
        game.request(forge(blueprint), rng)?;
    }
    game.request(Request::Start, rng)?;
    Ok(game)
}
