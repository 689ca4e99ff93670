//! Decides whose turn it is. A simulated clock replaces the timer threads of the Java program.

use std::collections::VecDeque;

use super::event::Place;

#[derive(Debug, Default)]
pub struct TurnQueue {
    /// Seconds since the fight began. It stands still during a turn.
    now: i64,
    /// Who has finished waiting, first in and first out.
    ready: VecDeque<Place>,
    /// Who is still waiting, and until when. The soonest is first.
    waiting: Vec<(i64, Place)>,
}

impl TurnQueue {
    pub fn now(&self) -> i64 {
        self.now
    }

    /// Who acts now.
    pub fn head(&self) -> Option<Place> {
        self.ready.front().copied()
    }

    /// Everyone in the order in which they will act, each with the time of that turn.
    pub fn upcoming(&self) -> impl Iterator<Item = (i64, Place)> {
        let ready = self.ready.iter().map(|&place| (self.now, place));
        ready.chain(self.waiting.iter().copied())
    }

    /// Starts a wait. A tie goes to whoever began waiting first.
    pub fn wait(&mut self, place: Place, seconds: i32) {
        let until = self.now + i64::from(seconds);
        let position = self.waiting.partition_point(|&(time, _)| time <= until);
        self.waiting.insert(position, (until, place));
    }

    /// Moves the clock to the moment when the next wait ends, and returns everyone whose wait ends
    /// then.
    pub fn run_clock(&mut self) -> Vec<Place> {
        self.now = self.waiting.first().map_or(self.now, |&(time, _)| time);
        let arrivals = self
            .waiting
            .extract_if(.., |&mut (time, _)| time == self.now);
        arrivals.map(|(_, place)| place).collect()
    }

    pub fn join(&mut self, place: Place) {
        self.ready.push_back(place);
    }

    pub fn remove(&mut self, place: Place) {
        self.ready.retain(|&other| other != place);
        self.waiting.retain(|&(_, other)| other != place);
    }
}
