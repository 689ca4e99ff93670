//! How hard a fight is said to be.

use expect_test::expect;

use super::{Table, character, give, weapon};
use crate::games::reality::rules::limits::Sizes;
use crate::games::reality::rules::model::{Class, WeaponKind};
use crate::games::reality::simulation::Odds;

/// One Knight with an axe, against one enemy.
fn knight(hp: i32, defence: i32, damage: i32) -> Table {
    let mut table = Table::new(1, 1, 1);
    table
        .ask(character(Class::KNIGHT, "Bo", hp, defence))
        .unwrap();
    table.ask(weapon(WeaponKind::AXE, "Chop", damage)).unwrap();
    assert_eq!(Odds::of_party(table.game.world()), None);
    table.ask(give(0)).unwrap();
    table
}

#[test]
fn the_number_of_enemies_alone_does_not_say_how_hard_a_fight_is() {
    let row = |party| {
        let odds = [1, 2, 5, 8, 10]
            .map(|enemies| Odds::of_suggested_party(Sizes::clamped(party, enemies)));
        format!("{party}: {odds:?}\n")
    };
    expect![[r#"
        1: [Wins(81), Wins(159), Wins(69), Wins(56), Wins(88)]
        2: [Wins(15), Wins(76), Wins(178), Wins(191), Wins(197)]
        3: [Wins(0), Wins(53), Wins(108), Wins(186), Wins(197)]
        4: [Wins(0), Wins(41), Wins(99), Wins(86), Wins(169)]
        5: [Wins(0), Wins(37), Wins(78), Wins(37), Wins(99)]
    "#]]
    .assert_eq(&(1..=5).map(row).collect::<String>());
}

#[test]
fn the_odds_are_those_of_the_party_that_was_made() {
    let odds = |table: Table| Odds::of_party(table.game.world());
    // This axe is so heavy that the enemy always strikes first, and the enemy's attack is as strong
    // as the axe.
    assert_eq!(odds(knight(1, 0, 9999)), Some(Odds::Wins(0)));
    assert!(matches!(
        odds(knight(500, 10, 100)),
        Some(Odds::Wins(1..200))
    ));
}

#[test]
fn fights_that_hardly_move_give_no_figure() {
    let table = knight(9999, 0, 1);
    assert_eq!(Odds::of_party(table.game.world()), Some(Odds::Unknown));
}

#[test]
fn a_copy_of_a_party_has_the_same_members_and_weapons() {
    let table = knight(400, 30, 120);
    let world = table.game.world();
    assert_eq!(
        format!("{:?}", world.copy_of_party().party()),
        format!("{:?}", world.party())
    );
}
