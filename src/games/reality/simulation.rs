//! Plays many fights without showing them, to count how often a simple policy wins.

use rand::{Rng, SeedableRng};

use super::rules::controller::{GameController, Request};
use super::rules::limits::{MOST_ENEMIES, Sizes};
use super::rules::phase::{Awaits, Outcome};
use super::rules::quick;
use super::rules::world::World;
use crate::games::Dice;

/// How many fights an estimate is made from.
pub const TRIALS: u32 = 200;

/// A fight is given up after this many requests. The quick game needs about a hundred.
const MOST_REQUESTS: usize = 3000;

/// The totals of a run of games.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    /// The number of survivors, added up over all the games.
    pub survivors: usize,
}

/// Plays `games` quick games.
pub fn simulate(games: u32, rng: &mut impl Rng) -> Tally {
    let mut tally = Tally::default();
    for _ in 0..games {
        let mut game = quick::game(MOST_ENEMIES, rng);
        tally.wins += u32::from(play_out(&mut game, rng) == Some(Outcome::Victory));
        tally.survivors += game.world().living_party().count();
    }
    tally
}

/// How hard a fight is. It is worked out with dice of its own, so asking never changes a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Odds {
    /// The policy won this many of the [`TRIALS`].
    Wins(u32),
    /// A trial was given up, because the two sides hardly hurt each other.
    Unknown,
}

impl Odds {
    pub fn of_quick_game() -> Self {
        Self::estimate(|dice| quick::game(MOST_ENEMIES, dice))
    }

    /// The odds of a player who keeps everything that the forms suggest.
    pub fn of_suggested_party(sizes: Sizes) -> Self {
        Self::estimate(|dice| quick::suggested_game(sizes, dice))
    }

    /// The odds of the party in `world`, if it is complete and armed.
    pub fn of_party(world: &World) -> Option<Self> {
        world.check_ready().ok()?;
        Some(Self::estimate(|dice| {
            let mut game = GameController::preparing(world.copy_of_party());
            game.request(Request::Start, dice)
                .expect("the party is ready");
            game
        }))
    }

    fn estimate(new_game: impl Fn(&mut Dice) -> GameController) -> Self {
        let mut dice = Dice::seed_from_u64(0);
        let mut wins = 0;
        for _ in 0..TRIALS {
            match play_out(&mut new_game(&mut dice), &mut dice) {
                Some(outcome) => wins += u32::from(outcome == Outcome::Victory),
                None => return Self::Unknown,
            }
        }
        Self::Wins(wins)
    }
}

/// Plays a fight to its end, always striking the weakest enemy and never changing a weapon.
fn play_out(game: &mut GameController, rng: &mut impl Rng) -> Option<Outcome> {
    for _ in 0..MOST_REQUESTS {
        let request = match game.awaits() {
            Awaits::Nothing(outcome) => return Some(outcome),
            Awaits::Member(_) => Request::Attack {
                enemy: game.world().weakest_enemy()?,
            },
            Awaits::Computer | Awaits::Preparation => Request::Advance,
        };
        game.request(request, rng).ok()?;
    }
    None
}
