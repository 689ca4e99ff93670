//! Random enemy teams.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::team::Team;
use crate::penguin::{ElementalPenguin, FighterPenguin, NpcPenguin, Penguin, PenguinType};

const TEAM_SIZE: usize = 5;

/// Names and catchphrases.
const STRANGERS: [(&str, &str); 10] = [
    ("Barnacle", "I stick around."),
    ("Blizzard", "You won't see me coming."),
    ("Floe", "Go with me."),
    ("Gale", "Hold on to your feathers."),
    ("Growler", "Mostly under water."),
    ("Herring", "Don't mind me."),
    ("Krill", "Small, but many."),
    ("Squall", "Out of my way!"),
    ("Tuxedo", "Dressed to win."),
    ("Waddle", "I'll get there."),
];

/// Five enemies, about as strong as the exam's.
pub fn enemies(rng: &mut impl Rng) -> Team {
    let members = STRANGERS
        .sample(rng, TEAM_SIZE)
        .map(|(name, catchphrase)| enemy(name, catchphrase, rng));
    Team::new(members.collect())
}

fn enemy(name: &str, catchphrase: &str, rng: &mut impl Rng) -> Box<dyn Penguin> {
    let hp = 10 * rng.random_range(4..=10);
    let pow = rng.random_range(5..=12);
    match rng.random_range(0..5) {
        0 => Box::new(NpcPenguin::new(name, hp, catchphrase)),
        1 => Box::new(FighterPenguin::new(name, hp, pow, catchphrase)),
        roll => {
            let element = PenguinType::ALL[roll - 2];
            Box::new(ElementalPenguin::new(name, hp, pow, element, catchphrase))
        }
    }
}
