//! Reading a scenario in the course's format.
//!
//! A count in the file only says how many tokens to read. Memory is allocated for the tokens that
//! are really there, and not for the count.

mod tokens;

use std::ops::RangeInclusive;

use super::angels::{ANGELS, summon};
use super::map::{Cell, Map, Order, Terrain};
use super::race::Race;
use super::scenario::{Apparition, Scenario, ScenarioBuilder};
pub use tokens::InputError;
use tokens::{Alphabet, Tokens};

const MAP_SIDES: RangeInclusive<usize> = 1..=10_000;
const HEROES: RangeInclusive<usize> = 1..=100_000;
const ROUNDS: RangeInclusive<usize> = 0..=1_000_000;
const ANGELS_IN_A_ROUND: RangeInclusive<usize> = 0..=1_000_000;
const ANGEL_COORDINATES: RangeInclusive<i32> = -1_000_000_000..=1_000_000_000;

const TERRAINS: Alphabet<Terrain> = Alphabet(&[
    ('L', Terrain::Land),
    ('V', Terrain::Volcanic),
    ('D', Terrain::Desert),
    ('W', Terrain::Woods),
]);

const ORDERS: Alphabet<Order> = Alphabet(&[
    ('U', Order::Up),
    ('D', Order::Down),
    ('L', Order::Left),
    ('R', Order::Right),
    ('_', Order::Stay),
]);

/// Reads a game of either stage. It is stage 2 if anything follows the orders.
pub fn parse(text: &str) -> Result<Scenario, InputError> {
    let tokens = &mut Tokens::new(text);
    let map = map(tokens)?;
    let corner = Cell::new(map.height() as i32 - 1, map.width() as i32 - 1);
    let mut scenario = ScenarioBuilder::new(map);

    let heroes = tokens.number("the number of heroes", HEROES)?;
    for id in 0..heroes {
        let race = race(tokens, id)?;
        let row = tokens.number(format_args!("the row of hero {id}"), 0..=corner.row)?;
        let column = tokens.number(format_args!("the column of hero {id}"), 0..=corner.column)?;
        scenario.hero(race, Cell::new(row, column));
    }

    let rounds = tokens.number("the number of rounds", ROUNDS)?;
    for round in 1..=rounds {
        scenario.round(tokens.word(
            format_args!("the orders of round {round}"),
            heroes,
            &ORDERS,
        )?);
    }
    if !tokens.is_at_end() {
        for round in 1..=rounds {
            scenario.angels(angels(tokens, round)?);
        }
    }
    tokens.end()?;
    Ok(scenario.build())
}

fn map(tokens: &mut Tokens<'_>) -> Result<Map, InputError> {
    let height = tokens.number("the number of rows", MAP_SIDES)?;
    let width = tokens.number("the number of columns", MAP_SIDES)?;
    let rows =
        (0..height).map(|row| tokens.word(format_args!("row {row} of the map"), width, &TERRAINS));
    Ok(Map::new(rows.collect::<Result<_, _>>()?))
}

fn race(tokens: &mut Tokens<'_>, id: usize) -> Result<Race, InputError> {
    let token = tokens.next();
    let is_named = |race: &Race| token.to_ascii_uppercase().chars().eq([race.letter()]);
    let race = Race::ALL.into_iter().find(is_named);
    race.ok_or_else(|| {
        tokens.unexpected(format_args!("the race of hero {id} (K, P, R or W)"), token)
    })
}

fn angels(tokens: &mut Tokens<'_>, round: usize) -> Result<Vec<Apparition>, InputError> {
    let what = format_args!("the number of angels in round {round}");
    let count = tokens.number(what, ANGELS_IN_A_ROUND)?;
    (0..count).map(|_| apparition(tokens, round)).collect()
}

/// Reads `Name,row,column`.
fn apparition(tokens: &mut Tokens<'_>, round: usize) -> Result<Apparition, InputError> {
    let name = tokens.next();
    let Some(angel) = summon(name) else {
        let names: Vec<&str> = ANGELS.iter().map(|angel| angel.name()).collect();
        let what = format!("an angel of round {round} (one of {})", names.join(", "));
        return Err(tokens.unexpected(what, name));
    };
    let mut coordinate = |axis| {
        let what = format_args!("the {axis} of {}", angel.name());
        tokens.comma_before(what)?;
        tokens.number(what, ANGEL_COORDINATES)
    };
    let cell = Cell::new(coordinate("row")?, coordinate("column")?);
    Ok(Apparition { angel, cell })
}
