//! Random enemy teams, and how often the hint beats them.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::battle::{Battle, Phase};
use super::hint::best_move;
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

/// The totals of a run of games.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub moves: u64,
}

/// Plays `games` random teams, always following the hint.
pub fn simulate(games: u32, rng: &mut impl Rng) -> Tally {
    let mut tally = Tally::default();
    for _ in 0..games {
        let (mut battle, _) = Battle::start(Team::party(), enemies(rng));
        while let Some(command) = best_move(&battle)
            && battle.play(command).is_ok()
        {
            tally.moves += 1;
        }
        tally.wins += u32::from(battle.phase() == Phase::Won);
    }
    tally
}
