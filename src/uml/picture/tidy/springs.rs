//! Moves things along one axis, to minimise the weighted total length of the springs between them.
//! A spring is an edge that should be short, and a limit is a separation constraint.
//!
//! This is a linear program. Its dual is a minimum-cost flow problem, which is solved here by
//! successive shortest paths. Each spring pulls its lower end up. That force is the flow: it is
//! passed on through whatever is in the way, until it meets a force that pulls down. The shortest
//! such path says how far each thing on it can move.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

pub struct Springs {
    /// For each thing, the force that pulls it up minus the force that pulls it down.
    pulls: Vec<i32>,
    /// For a lower thing and an upper one, how much nearer they may come.
    slacks: BTreeMap<(usize, usize), i32>,
}

struct Limit {
    lower: usize,
    upper: usize,
    slack: i32,
    /// The force that this limit passes on. While that is above zero, its two things move together.
    force: i32,
}

impl Springs {
    pub fn new(things: usize) -> Self {
        Self {
            pulls: vec![0; things],
            slacks: BTreeMap::new(),
        }
    }

    /// Lets `lower` come at most `slack` nearer to `upper`.
    pub fn limit(&mut self, upper: usize, lower: usize, slack: i32) {
        if upper != lower {
            let known = self.slacks.entry((lower, upper)).or_insert(i32::MAX);
            *known = slack.clamp(0, *known);
        }
    }

    /// Adds a spring that pulls two things together. There must be a limit between them.
    pub fn pull(&mut self, upper: usize, lower: usize, strength: i32) {
        self.pulls[lower] += strength;
        self.pulls[upper] -= strength;
    }

    /// How far up each thing moves.
    pub fn solve(mut self) -> Vec<i32> {
        let limit = |(&(lower, upper), &slack)| Limit {
            lower,
            upper,
            slack,
            force: 0,
        };
        let mut limits: Vec<_> = self.slacks.iter().map(limit).collect();
        let mut touching = vec![Vec::new(); self.pulls.len()];
        for (at, limit) in limits.iter().enumerate() {
            touching[limit.lower].push(at);
            touching[limit.upper].push(at);
        }

        let mut rises = vec![0; self.pulls.len()];
        for start in 0..self.pulls.len() {
            while self.pulls[start] > 0
                && let Some((end, path)) = self.push_up(start, &limits, &touching, &mut rises)
            {
                let backwards = path.iter().filter(|&&(_, is_upwards)| !is_upwards);
                let most = self.pulls[start].min(-self.pulls[end]);
                let force = backwards
                    .map(|&(at, _)| limits[at].force)
                    .fold(most, i32::min);
                for (at, is_upwards) in path {
                    limits[at].force += if is_upwards { force } else { -force };
                }
                self.pulls[start] -= force;
                self.pulls[end] += force;
            }
        }
        rises
    }

    /// Moves `start` up, with all that is in its way, until that reaches a thing which pulls down.
    /// This is Dijkstra's search for an augmenting path.
    ///
    /// Returns that thing, and each limit on the way with whether it was crossed upwards.
    fn push_up(
        &self,
        start: usize,
        limits: &[Limit],
        touching: &[Vec<usize>],
        rises: &mut [i32],
    ) -> Option<(usize, Vec<(usize, bool)>)> {
        let mut reached = vec![(i32::MAX, None); rises.len()];
        let (mut queue, mut moved) = (BinaryHeap::from([Reverse((0, start))]), Vec::new());
        reached[start].0 = 0;
        let (length, end) = loop {
            let Reverse((distance, thing)) = queue.pop()?;
            if self.pulls[thing] < 0 {
                break (distance, thing);
            } else if distance > reached[thing].0 {
                continue;
            }
            moved.push(thing);
            for &at in &touching[thing] {
                let Limit {
                    lower,
                    upper,
                    slack,
                    force,
                } = limits[at];
                let (next, room) = match thing == lower {
                    true => (upper, slack - rises[lower] + rises[upper]),
                    false if force > 0 => (lower, 0),
                    false => continue,
                };
                if distance + room < reached[next].0 {
                    reached[next] = (distance + room, Some((thing, at)));
                    queue.push(Reverse((distance + room, next)));
                }
            }
        };
        for thing in moved {
            rises[thing] += length - reached[thing].0;
        }
        let steps = std::iter::successors(reached[end].1, |&(before, _)| reached[before].1);
        Some((
            end,
            steps
                .map(|(before, at)| (at, limits[at].lower == before))
                .collect(),
        ))
    }
}
