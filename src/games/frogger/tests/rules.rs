use std::collections::BTreeSet;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::games::Dice;
use crate::games::frogger::rules::arena::{Arena, Event, Phase, START};
use crate::games::frogger::rules::command::{
    Command, Heading, MoveDown, MoveLeft, MoveRight, MoveUp,
};
use crate::games::frogger::rules::element::{Hazard, Look, Movable};
use crate::games::frogger::rules::factory::{
    CarFactory, LaneFactory, LogFactory, TurtleFactory, random_lanes,
};
use crate::games::frogger::rules::lane::Lane;
use crate::games::frogger::rules::level::Level;
use crate::games::frogger::rules::movables::Turtle;
use crate::games::frogger::rules::position::{HEIGHT, Position, WIDTH};

const RUN_OVER: Option<Event> = Some(Event::Died(Hazard::Car));
const DROWNED: Option<Event> = Some(Event::Died(Hazard::Water));

pub fn lane(factory: &dyn LaneFactory, heading: Heading, y: i16, xs: &[i16]) -> Lane {
    let occupants = xs
        .iter()
        .map(|&x| factory.create(Position::new(x, y), heading));
    Lane {
        y,
        flow: heading.command(),
        occupants: occupants.collect(),
    }
}

/// Level 1, with only the frog and these lanes.
pub fn arena(x: i16, y: i16, lanes: impl Into<Vec<Lane>>) -> Arena {
    Arena::new(Level::One, lanes.into(), Position::new(x, y))
}

/// Lets `count` ticks pass. Only the last may bring an event.
pub fn ticks(arena: &mut Arena, count: u8) -> Option<Event> {
    for _ in 1..count {
        assert_eq!(arena.tick(), None);
    }
    arena.tick()
}

fn lane_step(arena: &mut Arena) -> Option<Event> {
    ticks(arena, arena.level().ticks_per_step())
}

fn look(arena: &Arena, x: i16, y: i16) -> Look {
    arena.element_at(Position::new(x, y)).look()
}

#[test]
fn the_edge_stops_a_hop_at_no_cost() {
    let mut start = arena(30, 29, []);
    assert_eq!((start.hop(&MoveDown), start.frog()), (None, START));
    assert_eq!(
        (start.hop(&MoveUp), start.frog()),
        (None, Position::new(30, 28))
    );

    for (x, command) in [(0, &MoveLeft as &dyn Command), (59, &MoveRight)] {
        let mut arena = arena(x, 15, []);
        assert_eq!(
            (arena.hop(command), arena.frog().x, arena.lives()),
            (None, x, 3)
        );
    }
}

#[test]
fn lanes_wrap_at_both_ends() {
    let drifted = |x, y, command: &dyn Command| {
        let mut turtle = Turtle {
            position: Position::new(x, y),
        };
        turtle.drift(command);
        turtle.position
    };
    assert_eq!(drifted(0, 5, &MoveLeft), Position::new(59, 5));
    assert_eq!(drifted(59, 4, &MoveRight), Position::new(0, 4));
}

#[test]
fn hopping_into_a_car_costs_a_life() {
    let mut arena = arena(30, 27, [lane(&CarFactory, Heading::Left, 26, &[30])]);
    assert_eq!((arena.hop(&MoveUp), arena.lives()), (RUN_OVER, 2));
}

#[test]
fn every_car_moves_even_when_one_hits_the_frog() {
    let mut arena = arena(30, 26, [lane(&CarFactory, Heading::Left, 26, &[31, 10])]);
    assert_eq!((lane_step(&mut arena), arena.lives()), (RUN_OVER, 2));
    assert_eq!(look(&arena, 9, 26), Look::Car(Heading::Left));
    assert_eq!(look(&arena, 10, 26), Look::Road);
}

#[test]
fn water_drowns_and_all_three_cells_of_a_log_carry() {
    assert_eq!(arena(30, 14, []).hop(&MoveUp), DROWNED);

    let log = || [lane(&LogFactory, Heading::Left, 13, &[29])];
    for x in [28, 32] {
        assert_eq!(arena(x, 14, log()).hop(&MoveUp), DROWNED);
    }
    for x in 29..=31 {
        let mut arena = arena(x, 14, log());
        assert_eq!((arena.hop(&MoveUp), lane_step(&mut arena)), (None, None));
        assert_eq!(arena.frog(), Position::new(x - 1, 13));
    }
}

#[test]
fn riding_over_the_edge_is_harmless() {
    let mut turtle = arena(59, 12, [lane(&TurtleFactory, Heading::Right, 12, &[59])]);
    assert_eq!(
        (lane_step(&mut turtle), turtle.frog()),
        (None, Position::new(0, 12))
    );

    // The left end of the log wraps around one step before the frog, which sits on its middle.
    let mut log = arena(1, 13, [lane(&LogFactory, Heading::Left, 13, &[0])]);
    for x in [0, 59, 58] {
        assert_eq!((lane_step(&mut log), log.frog().x), (None, x));
    }
}

#[test]
fn neighbouring_turtles_carry_the_frog_once() {
    let mut arena = arena(
        10,
        12,
        [lane(&TurtleFactory, Heading::Right, 12, &[10, 11])],
    );
    assert_eq!(
        (lane_step(&mut arena), arena.frog()),
        (None, Position::new(11, 12))
    );
}

#[test]
fn the_grass_wins_and_ends_the_game() {
    let mut arena = arena(7, 4, []);
    assert_eq!(arena.hop(&MoveUp), Some(Event::Won));
    assert_eq!((arena.hop(&MoveDown), ticks(&mut arena, 30)), (None, None));
    assert_eq!(
        (arena.frog(), arena.phase()),
        (Position::new(7, 3), Phase::Over)
    );
}

#[test]
fn lanes_have_exactly_the_counts_of_their_level() {
    let table: [(&dyn LaneFactory, usize, _); 3] = [
        (&CarFactory, 1, [4..=6, 7..=9, 10..=13]),
        (&LogFactory, 3, [8..=10, 5..=7, 2..=4]),
        (&TurtleFactory, 1, [9..=11, 6..=8, 3..=5]),
    ];
    let mut dice = Dice::seed_from_u64(1);
    for (factory, length, counts) in table {
        for (level, counts) in Level::ALL.into_iter().zip(counts) {
            let (mut cell_counts, mut ever_covered) = (BTreeSet::new(), 0);
            for _ in 0..5000 {
                // One bit for each column, so that an overlap would show as a missing cell.
                let mut covered = 0_u64;
                for occupant in factory.lane(5, level, &mut dice).occupants {
                    covered |= ((1 << occupant.length()) - 1) << occupant.position().x;
                }
                cell_counts.insert(covered.count_ones() as usize);
                ever_covered |= covered;
            }
            assert_eq!(cell_counts, counts.map(|count| count * length).collect());
            assert_eq!(ever_covered, (1 << WIDTH) - 1);
        }
    }
}

#[test]
fn turtles_go_right_logs_go_left_and_cars_go_where_they_point() {
    let (mut cars, mut leftward) = (0, 0);
    for seed in 0..100 {
        let lanes = random_lanes(Level::One, &mut Dice::seed_from_u64(seed));
        assert!(lanes.iter().map(|lane| lane.y).eq((4..=13).chain(17..=26)));
        for lane in lanes {
            let step = lane.flow.execute(Position::new(0, 0)).x;
            let expected = match (lane.y, step) {
                (4 | 6 | 8 | 10 | 12, 1) => Look::Turtle,
                (5 | 7 | 9 | 11 | 13, -1) => Look::Log,
                (17.., -1) => Look::Car(Heading::Left),
                (17.., 1) => Look::Car(Heading::Right),
                _ => panic!("{lane:?}"),
            };
            assert!(
                lane.occupants
                    .iter()
                    .all(|occupant| occupant.look() == expected)
            );
            cars += u32::from(lane.y >= 17);
            leftward += u32::from(expected == Look::Car(Heading::Left));
        }
    }
    assert!((450..550).contains(&leftward), "{leftward} of {cars}");
}

#[test]
fn three_deaths_lose_the_game_and_a_freeze_stops_everything() {
    let mut arena = arena(30, 29, [lane(&CarFactory, Heading::Left, 26, &[30])]);
    for (lives, ending) in [(2, None), (1, None), (0, Some(Event::Lost))] {
        assert_eq!(arena.frog(), START);
        assert_eq!([(); 3].map(|()| arena.hop(&MoveUp)), [None, None, RUN_OVER]);
        assert_eq!(arena.lives(), lives);

        assert_eq!((ticks(&mut arena, 9), arena.hop(&MoveUp)), (None, None));
        assert_eq!(arena.frog(), Position::new(30, 26));
        assert_eq!(arena.tick(), ending);
    }
}

#[test]
fn in_six_seconds_the_levels_take_10_13_and_20_steps() {
    let steps = Level::ALL.map(|level| {
        let turtle = lane(&TurtleFactory, Heading::Right, 12, &[0]);
        let mut arena = Arena::new(level, vec![turtle], Position::new(0, 12));
        ticks(&mut arena, 120);
        arena.frog().x
    });
    assert_eq!(steps, [10, 13, 20]);
}

#[test]
fn random_hops_keep_the_board_whole_and_end_every_game() {
    let commands: [&dyn Command; 6] = [&MoveUp, &MoveUp, &MoveUp, &MoveDown, &MoveLeft, &MoveRight];
    // The cells of the river that show a log, a turtle or the frog.
    let river_cells = |arena: &Arena| {
        let cells = (4..=13).flat_map(|y| (0..WIDTH).map(move |x| look(arena, x, y)));
        cells.filter(|&look| look != Look::Water).count()
    };
    for seed in 0..60 {
        let mut dice = Dice::seed_from_u64(seed);
        let mut arena = Arena::random(Level::ALL[seed as usize % 3], &mut dice);
        let afloat = river_cells(&arena);
        let mut deaths = 0;
        for _ in 0..3000 {
            let event = match dice.random_range(0..3) {
                0 => arena.hop(*commands.choose(&mut dice).unwrap()),
                _ => arena.tick(),
            };
            deaths += u8::from(matches!(event, Some(Event::Died(_))));
            assert_eq!(arena.lives(), 3 - deaths, "seed {seed}");
            assert!((0..WIDTH).contains(&arena.frog().x) && (3..HEIGHT).contains(&arena.frog().y));
            if let Some(Event::Died(hazard)) = event {
                let is_in_the_water = hazard == Hazard::Water;
                assert_eq!(
                    river_cells(&arena),
                    afloat + usize::from(is_in_the_water),
                    "seed {seed}"
                );
            }
        }
        assert_eq!(arena.phase(), Phase::Over, "seed {seed}");
    }
}
