//! The four races, and tables with a value for each.

use std::ops::Index;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Race {
    Knight,
    Pyromancer,
    Rogue,
    Wizard,
}

impl Race {
    pub const ALL: [Self; 4] = [Self::Knight, Self::Pyromancer, Self::Rogue, Self::Wizard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Knight => "Knight",
            Self::Pyromancer => "Pyromancer",
            Self::Rogue => "Rogue",
            Self::Wizard => "Wizard",
        }
    }

    /// The letter that stands for this race in a game's input and results.
    pub fn letter(self) -> char {
        char::from(self.name().as_bytes()[0])
    }
}

/// A value for the Knight, the Pyromancer, the Rogue and the Wizard, in that order.
///
/// This replaces the **Visitor** pattern. In Java, each ability and each angel has four overloads,
/// and each hero has an `accept` method that picks the right one. So a fifth race would not compile
/// until all of them handled it. A `match` on an enum gives the same guarantee. The overloads
/// differ only in a number, so each visitor becomes one row of a table.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ByRace<T>(pub T, pub T, pub T, pub T);

impl<T> Index<Race> for ByRace<T> {
    type Output = T;

    fn index(&self, race: Race) -> &T {
        let Self(knight, pyromancer, rogue, wizard) = self;
        match race {
            Race::Knight => knight,
            Race::Pyromancer => pyromancer,
            Race::Rogue => rogue,
            Race::Wizard => wizard,
        }
    }
}

impl<T> ByRace<T> {
    pub fn map<U>(self, f: impl Fn(T) -> U) -> ByRace<U> {
        ByRace(f(self.0), f(self.1), f(self.2), f(self.3))
    }
}
