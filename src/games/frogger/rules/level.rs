//! The three levels.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Level {
    One = 1,
    Two = 2,
    Three = 3,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Three];

    pub fn numbered(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.number() == number)
    }

    pub fn number(self) -> u8 {
        self as u8
    }

    pub fn next(self) -> Option<Self> {
        Self::numbered(self.number() + 1)
    }

    /// The ticks from one step of the lanes to the next.
    pub fn ticks_per_step(self) -> u8 {
        match self {
            Self::One => 12,
            Self::Two => 9,
            Self::Three => 6,
        }
    }
}
