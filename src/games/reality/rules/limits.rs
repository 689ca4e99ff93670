//! What a player may ask for.

use std::ops::RangeInclusive;

use unicode_width::UnicodeWidthStr;

use super::event::Refusal;

pub const LARGEST_PARTY: usize = 5;
pub const MOST_ENEMIES: usize = 10;
/// The limit applies both to the number of characters and to the width on the screen.
pub const LONGEST_NAME: usize = 16;

/// How many fight on each side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sizes {
    party: usize,
    enemies: usize,
}

impl Sizes {
    pub const SUGGESTED: Self = Self {
        party: LARGEST_PARTY,
        enemies: MOST_ENEMIES,
    };

    /// Moves each number to the nearest that is allowed.
    pub fn clamped(party: usize, enemies: usize) -> Self {
        Self {
            party: party.clamp(1, LARGEST_PARTY),
            enemies: enemies.clamp(1, MOST_ENEMIES),
        }
    }

    pub fn party(self) -> usize {
        self.party
    }

    pub fn enemies(self) -> usize {
        self.enemies
    }
}

/// A number that the player chooses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stat {
    Hp,
    Defence,
    Damage,
}

impl Stat {
    pub fn label(self) -> &'static str {
        match self {
            Self::Hp => "HP",
            Self::Defence => "Defence",
            Self::Damage => "Damage",
        }
    }

    pub fn accepted(self) -> RangeInclusive<i32> {
        match self {
            Self::Hp | Self::Damage => 1..=9999,
            Self::Defence => 0..=9999,
        }
    }

    pub fn recommended(self) -> RangeInclusive<i32> {
        match self {
            Self::Hp => 250..=500,
            Self::Defence => 10..=50,
            Self::Damage => 100..=250,
        }
    }

    pub fn check(self, value: i32) -> Result<i32, Refusal> {
        if self.accepted().contains(&value) {
            Ok(value)
        } else {
            Err(Refusal::BadNumber(self))
        }
    }

    /// Reads the number that the player typed.
    pub fn parse(self, text: &str) -> Result<i32, Refusal> {
        text.trim().parse().map_err(|_| Refusal::BadNumber(self))
    }
}

/// Tidies the spaces of a new name, and checks that it is printable and not among `taken`.
pub fn check_name<'a>(
    name: &str,
    mut taken: impl Iterator<Item = &'a str>,
) -> Result<String, Refusal> {
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    let fits = (1..=LONGEST_NAME).contains(&name.width()) && name.chars().count() <= LONGEST_NAME;
    if !fits || name.contains(char::is_control) {
        Err(Refusal::BadName)
    } else if taken.any(|other| is_same_name(other, &name)) {
        Err(Refusal::NameTaken(name))
    } else {
        Ok(name)
    }
}

/// Compares two names, ignoring upper and lower case.
pub fn is_same_name(a: &str, b: &str) -> bool {
    a.to_lowercase() == b.to_lowercase()
}
