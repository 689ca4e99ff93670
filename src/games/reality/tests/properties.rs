//! Properties that must be true in every game.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{Table, character, weapon};
use crate::games::Dice;
use crate::games::reality::rules::controller::Request;
use crate::games::reality::rules::event::{Event, Place};
use crate::games::reality::rules::model::{Class, WeaponKind};
use crate::games::reality::rules::phase::{Awaits, Preparation};
use crate::games::reality::rules::world::World;

/// Any request, good or bad, in any phase.
fn random_request<'a>(name: &'a str, dice: &mut Dice) -> Request<'a> {
    let (member, index) = (dice.random_range(0..4), dice.random_range(0..5));
    let number = *[-1, 0, 1, 60, 120, 250, 400, 10_000].choose(dice).unwrap();
    match dice.random_range(0..12) {
        0 => character(
            *Class::ALL.choose(dice).unwrap(),
            name,
            number,
            dice.random_range(0..200),
        ),
        1 => weapon(*WeaponKind::ALL.choose(dice).unwrap(), name, number),
        2 => Request::Prepare(Preparation::Drop { weapon: index }),
        3..=5 => Request::Equip {
            member,
            weapon: index,
        },
        6 => Request::Start,
        7 | 8 => Request::Attack { enemy: index },
        _ => Request::Advance,
    }
}

fn weapon_names(world: &World) -> BTreeSet<String> {
    let names: BTreeSet<_> = world
        .weapons()
        .map(|weapon| weapon.name().to_owned())
        .collect();
    assert_eq!(names.len(), world.weapons().count(), "a weapon is doubled");
    names
}

/// Makes one request, and checks everything that must be true after it.
fn checked_request(table: &mut Table, request: Request<'_>) {
    let (before, mut weapons) = (format!("{table:?}"), weapon_names(table.game.world()));
    let Ok(events) = table.ask(request) else {
        return assert_eq!(format!("{table:?}"), before, "a refusal changed something");
    };

    let world = table.game.world();
    match request {
        Request::Prepare(Preparation::Drop { .. }) => {
            assert_eq!(weapon_names(world).len(), weapons.len() - 1)
        }
        Request::Prepare(Preparation::Weapon { name, .. }) => {
            weapons.insert(name.to_owned());
            assert_eq!(weapon_names(world), weapons);
        }
        _ => assert_eq!(weapon_names(world), weapons),
    }
    assert!(world.inventory().weapons().len() <= 2 * world.sizes().party());
    assert!(table.game.history().len() <= 200);

    let is_fighting = table.game.awaits() != Awaits::Preparation;
    let party = (0..world.party().len()).map(Place::Party);
    for place in party.chain((0..world.enemies().len()).map(Place::Enemy)) {
        let fighter = world.character(place);
        assert!((0..=fighter.max_hp()).contains(&fighter.hp()));
        let turns = world
            .queue()
            .upcoming()
            .filter(|&(_, other)| other == place)
            .count();
        assert_eq!(turns, usize::from(is_fighting && fighter.is_alive()));
    }
    if let Some(&Event::Attacked { target, .. }) = events.first() {
        assert!(world.character(target).is_alive() || events[1] == Event::Died(target));
    }
}

#[test]
fn random_requests_keep_the_rules_and_every_fight_ends() {
    let mut outcomes = BTreeSet::new();
    for seed in 0..30 {
        let mut dice = Dice::seed_from_u64(seed);
        let mut table = Table::new(dice.random_range(1..=3), dice.random_range(1..=4), seed);
        for step in 0.. {
            assert!(step < 200_000, "game {seed} does not end");
            let name = dice.random_range(0..20).to_string();
            let request = random_request(&name, &mut dice);
            if step < 600 {
                checked_request(&mut table, request);
            } else {
                // The checks are slow. For the rest of a long game, the test only checks that the
                // game ends.
                table.ask(request).ok();
            }
            if let Awaits::Nothing(outcome) = table.game.awaits() {
                checked_request(&mut table, request);
                outcomes.insert(format!("{outcome:?}"));
                break;
            }
        }
    }
    assert_eq!(
        outcomes.into_iter().collect::<Vec<_>>(),
        ["Defeat", "Draw", "Victory"]
    );
}
