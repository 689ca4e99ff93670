//! What the rules report, and who listens.

use super::angel::Angel;
use super::hero::Hero;
use super::map::Cell;
use super::race::Race;
use super::strategy::Strategy;

/// Something that happened.
///
/// This replaces the **Command** pattern. Java wraps each event in an `INotification`, whose one
/// method returns the event's line of the log. A variant carries the same data, and each observer
/// can use that data in its own way.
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
    /// Two heroes fought. `damage[i]` is the damage that `heroes[i]` dealt.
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
/// In Java every hero and angel keeps a reference to its observer. In Rust, so many mutable
/// references would need `Rc<RefCell<_>>`. Instead, the game borrows the observer for one round at
/// a time.
pub trait Observer {
    fn notify(&mut self, event: Event);
}
