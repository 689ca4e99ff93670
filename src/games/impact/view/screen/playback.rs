//! Showing a turn one event at a time, although the rules have already played all of it.

use crate::games::impact::rules::Game;
use crate::games::impact::rules::event::{Event, Place, Side};

/// How many frames each event is shown for.
pub const FRAMES: i32 = 8;

/// The frame in which an event takes effect: a blow lands, and its line joins the log.
pub const IMPACT: i32 = 2;

/// A moment in a game's log.
#[derive(Debug, Clone, Copy)]
pub struct Playback {
    /// How many events have been shown to their end.
    finished: usize,
    /// The frame that the next event has reached.
    frame: i32,
}

impl Playback {
    /// The end of the log, where no event is left to show.
    pub fn at_end(game: &Game) -> Self {
        Self {
            finished: game.log().len(),
            frame: 0,
        }
    }

    /// The event that is being shown, and its frame.
    pub fn current(self, game: &Game) -> Option<(Event, i32)> {
        Some((*game.log().get(self.finished)?, self.frame))
    }

    pub fn advance(&mut self, game: &Game) {
        if self.current(game).is_some() {
            self.frame = (self.frame + 1) % FRAMES;
            self.finished += usize::from(self.frame == 0);
        }
    }

    /// The events that have taken effect.
    pub fn log(self, game: &Game) -> &[Event] {
        &game.log()[..self.finished + usize::from(self.frame >= IMPACT)]
    }

    /// The hp that a penguin has at this moment. Every penguin starts with its maximum.
    pub fn hp(self, game: &Game, place: Place) -> i32 {
        let blows = self.log(game).iter().map(|event| match *event {
            Event::Struck { target, blow, .. } if target == place => blow,
            _ => 0,
        });
        (game.battle().penguin(place).max_hp() - blows.sum::<i32>()).max(0)
    }

    /// The penguin of `side` that is on the field at this moment.
    pub fn active(self, game: &Game, side: Side) -> Place {
        let newest = self.log(game).iter().rev().find_map(|event| match *event {
            Event::Entered(place) if place.side == side => Some(place),
            _ => None,
        });
        newest.unwrap_or(Place { side, index: 0 })
    }

    /// Whether the fall of a penguin has been shown to its end.
    pub fn has_fallen(self, game: &Game, place: Place) -> bool {
        game.log()[..self.finished].contains(&Event::Fell(place))
    }
}
