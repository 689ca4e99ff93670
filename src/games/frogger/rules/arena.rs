//! One game: hops, steps of the lanes, and lives.

use rand::Rng;

use super::command::Command;
use super::element::{Element, Footing, Hazard, Movable, Occupant};
use super::factory::random_lanes;
use super::grounds::ground_at;
use super::lane::Lane;
use super::level::Level;
use super::movables::Frog;
use super::position::Position;
use super::score::Score;

pub const START: Position = Position::new(30, 29);
pub const LIVES: u8 = 3;

/// How long everything stands still after a death.
pub const FREEZE_TICKS: u8 = 10;

/// Java's `Arena`, reduced to one job: deciding what happens to the frog.
#[derive(Debug)]
pub struct Arena {
    level: Level,
    lanes: Vec<Lane>,
    frog: Frog,
    lives: u8,
    phase: Phase,
    ticks_since_step: u8,
    score: Score,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Hopping,
    /// The frog lies where it died. Nothing moves, and hops are ignored.
    Frozen {
        hazard: Hazard,
        ticks_left: u8,
    },
    Over,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Died(Hazard),
    Won,
    /// The freeze after the last death has ended.
    Lost,
}

impl Arena {
    /// A new game on a fresh board.
    pub fn random(level: Level, rng: &mut impl Rng) -> Self {
        Self::new(level, random_lanes(level, rng), START)
    }

    pub fn new(level: Level, lanes: Vec<Lane>, frog: Position) -> Self {
        Self {
            level,
            lanes,
            frog: Frog { position: frog },
            lives: LIVES,
            phase: Phase::Hopping,
            ticks_since_step: 0,
            score: Score::default(),
        }
    }

    pub fn level(&self) -> Level {
        self.level
    }

    pub fn frog(&self) -> Position {
        self.frog.position()
    }

    pub fn lives(&self) -> u8 {
        self.lives
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn score(&self) -> Score {
        self.score
    }

    pub fn lanes(&self) -> &[Lane] {
        &self.lanes
    }

    /// What is uppermost on `cell`: the frog, an occupant or the ground.
    pub fn element_at(&self, cell: Position) -> &dyn Element {
        match self.occupant_at(cell) {
            _ if self.frog.covers(cell) => &self.frog,
            Some(occupant) => occupant,
            None => ground_at(cell.y),
        }
    }

    /// Moves the frog at once. Hops are never queued, so none is lost or passed on to the next
    /// frog.
    pub fn hop(&mut self, command: &dyn Command) -> Option<Event> {
        let destination = command.execute(self.frog());
        if self.phase != Phase::Hopping || !destination.is_on_board() {
            return None;
        }
        self.frog.set_position(destination);
        self.judge()
    }

    /// Lets one tick pass.
    pub fn tick(&mut self) -> Option<Event> {
        match &mut self.phase {
            Phase::Hopping => {
                self.score.tick();
                self.ticks_since_step = (self.ticks_since_step + 1) % self.level.ticks_per_step();
                if self.ticks_since_step == 0 {
                    return self.step_lanes();
                }
            }
            Phase::Frozen { ticks_left: 1, .. } => return self.thaw(),
            Phase::Frozen { ticks_left, .. } => *ticks_left -= 1,
            Phase::Over => {}
        }
        None
    }

    /// Each lane checks whether it carries the frog, and then moves. Collisions are checked only
    /// after all lanes have moved.
    fn step_lanes(&mut self) -> Option<Event> {
        for lane in &mut self.lanes {
            if lane.occupant_at(self.frog.position()).is_some() {
                self.frog.drift(lane.flow);
            }
            lane.step();
        }
        self.judge()
    }

    /// Decides what happens to the frog on its present cell.
    fn judge(&mut self) -> Option<Event> {
        let footing = match self.occupant_at(self.frog()) {
            Some(occupant) => occupant.footing(),
            None => ground_at(self.frog().y).footing(),
        };
        let rows = START.y.abs_diff(self.frog().y).into();
        match footing {
            Footing::Safe => {
                self.score.reach(rows);
                None
            }
            Footing::Goal => {
                self.score.reach(rows);
                self.score.cross(self.level, self.lives);
                self.phase = Phase::Over;
                Some(Event::Won)
            }
            Footing::Deadly(hazard) => {
                self.lives -= 1;
                self.phase = Phase::Frozen {
                    hazard,
                    ticks_left: FREEZE_TICKS,
                };
                Some(Event::Died(hazard))
            }
        }
    }

    fn thaw(&mut self) -> Option<Event> {
        if self.lives == 0 {
            self.phase = Phase::Over;
            return Some(Event::Lost);
        }
        self.frog.set_position(START);
        self.phase = Phase::Hopping;
        None
    }

    fn occupant_at(&self, cell: Position) -> Option<&dyn Occupant> {
        self.lanes.iter().find_map(|lane| lane.occupant_at(cell))
    }
}
