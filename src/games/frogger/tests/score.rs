//! The points and the clock.

use super::rules::{arena, lane, ticks};
use crate::games::frogger::rules::arena::{Arena, Event};
use crate::games::frogger::rules::command::{Command, Heading, MoveDown, MoveUp};
use crate::games::frogger::rules::factory::{CarFactory, TurtleFactory};
use crate::games::frogger::rules::level::Level;
use crate::games::frogger::rules::position::Position;

#[test]
fn a_row_scores_once_and_only_if_the_frog_lives() {
    let mut arena = arena(30, 29, [lane(&CarFactory, Heading::Left, 26, &[30])]);
    let hops: [&dyn Command; 5] = [&MoveUp, &MoveDown, &MoveUp, &MoveUp, &MoveUp];
    let points = hops.map(|command| {
        arena.hop(command);
        arena.score().points()
    });
    assert_eq!(points, [10, 10, 10, 20, 20]);

    // The clock stands still for the ten ticks of a lost life.
    ticks(&mut arena, 29);
    assert_eq!(arena.score().seconds(), 0);
    arena.tick();
    assert_eq!(arena.score().seconds(), 1);
}

#[test]
fn a_crossing_scores_its_level_its_lives_and_its_speed() {
    for (seconds, speed_points) in [(0, 450), (10, 400), (95, 0)] {
        let turtle = lane(&TurtleFactory, Heading::Right, 4, &[0]);
        let mut arena = Arena::new(Level::Two, vec![turtle], Position::new(0, 4));
        (0..seconds).for_each(|_| assert_eq!(ticks(&mut arena, 20), None));
        assert_eq!(arena.hop(&MoveUp), Some(Event::Won));
        assert_eq!(arena.score().points(), 260 + 400 + 300 + speed_points);
    }
}
