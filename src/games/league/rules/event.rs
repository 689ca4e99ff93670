//! What the rules report, and who listens.

use super::angel::Angel;
use super::hero::Hero;
use super::map::Cell;
use super::race::Race;
use super::strategy::Strategy;

/// Something that happened.
///
/// This stands in for the **Command** pattern. Java wraps each event in an `INotification` whose
/// one method yields its line of the log. A variant carries the same data, and leaves each observer
/// free to do something else with it.
#[derive(Debug, Clone, Copy)]
pub enum Event {
    /// Rounds count from 1.
    RoundBegan(usize),
    /// A lingering effect killed the hero.
    Succumbed(HeroId),
    /// The hero applied a strategy, which changed its HP by `hp_change`.
    Chose {
        hero: HeroId,
        strategy: &'static dyn Strategy,
        hp_change: i64,
    },
    /// Each of the heroes dealt the damage at its own index.
    Fought {
        heroes: [HeroId; 2],
        damage: [i64; 2],
    },
    Killed {
        victim: HeroId,
        killer: HeroId,
    },
    ReachedLevel(HeroId, i64),
    AngelAppeared(&'static dyn Angel, Cell),
    Touched(&'static dyn Angel, HeroId),
    KilledByAngel(HeroId),
    Revived(HeroId),
}

/// Names a hero by its race and its place in the input.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct HeroId {
    pub race: Race,
    pub index: usize,
}

impl HeroId {
    pub fn of(hero: &dyn Hero, index: usize) -> Self {
        let race = hero.race();
        Self { race, index }
    }
}

/// The **Observer** pattern, and Java's `IObserver`.
///
/// In Java every hero and angel keeps a reference to its observer. Rust would need `Rc<RefCell<_>>`
/// for so many writers, so the observer is lent to the game for one round at a time instead.
pub trait Observer {
    fn notify(&mut self, event: Event);
}
