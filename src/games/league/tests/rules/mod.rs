mod abilities;
mod angels;
mod fights;
mod heroes;
mod rounds;

use std::fmt::Write;

use expect_test::Expect;

use crate::games::league::rules::budget::Budget;
use crate::games::league::rules::event::{Event, Observer};
use crate::games::league::rules::game::Game;
use crate::games::league::rules::hero::Hero;
use crate::games::league::rules::heroes::recruit;
use crate::games::league::rules::input::parse;
use crate::games::league::rules::map::Cell;
use crate::games::league::rules::race::Race;

/// A hero in full health, with the least XP that `level` takes.
fn hero(race: Race, level: i64) -> Box<dyn Hero> {
    let mut hero = recruit(race, Cell::new(0, 0));
    if level > 0 {
        hero.gain_xp(200 + 50 * level);
    }
    hero
}

/// A hero of level 0 with `hp` left.
fn wounded(race: Race, hp: i64) -> Box<dyn Hero> {
    let mut hero = hero(race, 0);
    hero.set_hp(hp);
    hero
}

/// The factors of both abilities, against each race.
fn factors(hero: &dyn Hero) -> [[f32; 4]; 2] {
    hero.skills()
        .each_ref()
        .map(|skill| Race::ALL.map(|victim| skill.factor(victim)))
}

/// Asserts that `hero` has had `bonus`, and no other.
#[track_caller]
fn assert_bonus(hero: &dyn Hero, bonus: f32) {
    let against_a_rogue = |hero: &dyn Hero| hero.skills()[0].factor(Race::Rogue);
    let plain = recruit(hero.race(), hero.cell());
    assert_eq!(
        against_a_rogue(hero),
        against_a_rogue(plain.as_ref()) + bonus,
        "{hero:?}"
    );
}

struct Transcript(String);

impl Observer for Transcript {
    fn notify(&mut self, event: Event) {
        writeln!(self.0, "{event}").unwrap();
    }
}

/// Every event of the game, and then each hero.
fn play(input: &str, limit: u32) -> String {
    let scenario = parse(input).unwrap();
    let mut game = Game::with_budget(&scenario, Budget::new(limit));
    let mut transcript = Transcript(String::new());
    for round in 0..scenario.rounds() {
        assert_eq!((game.rounds_played(), game.is_over()), (round, false));
        if let Err(error) = game.play_round(&mut transcript) {
            return error.to_string();
        }
    }
    assert!(game.is_over());
    for hero in game.heroes() {
        let (race, hp, xp, cell) = (hero.race(), hero.hp(), hero.xp(), hero.cell());
        writeln!(transcript.0, "{race:?}: {hp} HP, {xp} XP, at {cell}").unwrap();
    }
    transcript.0
}

#[track_caller]
fn check(input: &str, expected: Expect) {
    expected.assert_eq(&play(input, 100));
}
