//! The cells of the board.

pub const WIDTH: i16 = 60;
pub const HEIGHT: i16 = 30;

/// A cell, counted from 0 at the top left. It may be off the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Position {
    pub x: i16,
    pub y: i16,
}

impl Position {
    pub const fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    pub fn is_on_board(self) -> bool {
        (0..WIDTH).contains(&self.x) && (0..HEIGHT).contains(&self.y)
    }

    /// This cell, wrapped around onto the board, because the two ends of a lane are joined.
    pub fn wrapped(self) -> Self {
        Self::new(self.x.rem_euclid(WIDTH), self.y)
    }
}
