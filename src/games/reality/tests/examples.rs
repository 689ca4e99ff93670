//! Worked examples of characters, weapons and enemies.

use std::collections::BTreeSet;
use std::sync::mpsc;

use expect_test::expect;
use rand::SeedableRng;

use super::{Table, character, enemy, give, weapon};
use crate::games::Dice;
use crate::games::reality::rules::controller::Request;
use crate::games::reality::rules::event::Place::Enemy as Foe;
use crate::games::reality::rules::event::Refusal;
use crate::games::reality::rules::limits::Stat;
use crate::games::reality::rules::model::*;
use crate::games::reality::rules::phase::Preparation;
use crate::games::reality::rules::quick;

fn sword(damage: i32) -> Box<dyn Weapon> {
    WeaponKind::SWORD.create(WeaponState::new("Sword", damage, 10))
}

impl Table {
    fn inventory(&self) -> Vec<&str> {
        let weapons = self.game.world().inventory().weapons();
        weapons.iter().map(|weapon| weapon.name()).collect()
    }
}

#[test]
fn who_can_hold_what() {
    let row = |class: Class| {
        let held = WeaponKind::ALL.map(|kind| {
            let mut member = class.create(CharacterState::new("Someone", 1, 0));
            assert_eq!(
                member.equip(kind.sample()).is_ok(),
                member.weapon().is_some()
            );
            member.weapon().map_or("-", Weapon::kind_name)
        });
        format!("{}: {}\n", class.name(), held.join(" "))
    };
    expect![[r#"
        Black Mage: - - Knife Staff -
        Engineer: Axe Bow - - -
        Knight: Axe - Knife - Sword
        Thief: - Bow Knife - Sword
        White Mage: - - - Staff -
    "#]]
    .assert_eq(&Class::ALL.map(row).concat());
}

#[test]
fn only_mages_have_mana_and_only_staffs_magic_damage() {
    let mana = Class::ALL.map(|class| class.sample().as_mage().map(Mage::mana));
    assert_eq!(mana, [Some(10), None, None, None, Some(10)]);
    let magic = WeaponKind::ALL.map(|kind| kind.sample().magic_damage());
    assert_eq!(magic, [None, None, None, Some(10), None]);
}

#[test]
fn defence_is_taken_off_each_blow_in_every_class() {
    for class in Class::ALL {
        let mut member = class.create(CharacterState::new("Someone", 500, 50));
        for attack in [87, 40] {
            enemy(1, 0, attack, 10).attack(member.as_mut());
            assert_eq!(member.hp(), 463);
        }
    }
}

#[test]
fn the_dead_stay_at_0_do_nothing_and_are_reported_once() {
    let mut knight = Class::KNIGHT.create(CharacterState::new("Knight", 500, 0));
    let (mut foe, (mailbox, notices)) = (enemy(180, 13, 99, 10), mpsc::channel());
    foe.state_mut()
        .observe_death(Box::new(EnemyDeathHandler { enemy: 7, mailbox }));

    assert_eq!((knight.attack(&mut foe), foe.hp()), (0, 180));
    knight.equip(sword(100)).unwrap();
    assert_eq!((knight.attack(&mut foe), foe.hp()), (87, 93));
    knight.equip(sword(250)).unwrap();
    assert_eq!((knight.attack(&mut foe), foe.hp()), (237, 0));
    assert_eq!(
        (knight.attack(&mut foe), foe.attack(knight.as_mut())),
        (0, 0)
    );
    assert_eq!(
        notices.try_iter().collect::<Vec<_>>(),
        [Notice::Died(Foe(7))]
    );

    knight.attacked_by(500);
    assert!(knight.equip(sword(1)).is_err());
}

#[test]
fn a_party_of_one_and_its_inventory() {
    let mut table = Table::new(1, 1, 0);
    table
        .ask(character(Class::KNIGHT, "Knight", 500, 50))
        .unwrap();
    assert_eq!(
        table.ask(character(Class::THIEF, "Thief", 250, 10)),
        Err(Refusal::PartyComplete)
    );
    table.ask(weapon(WeaponKind::SWORD, "sword", 100)).unwrap();
    table.ask(weapon(WeaponKind::STAFF, "staff", 100)).unwrap();
    let axe = weapon(WeaponKind::AXE, "axe", 100);
    assert_eq!(table.ask(axe), Err(Refusal::InventoryFull));

    assert!(matches!(
        table.ask(give(1)),
        Err(Refusal::CannotHold { .. })
    ));
    assert_eq!(table.inventory(), ["sword", "staff"]);
    table.ask(give(0)).unwrap();
    assert_eq!(table.inventory(), ["staff"]);
    table.ask(axe).unwrap();
    assert_eq!(table.inventory(), ["staff", "axe"]);
    table.ask(give(1)).unwrap();
    assert_eq!(table.inventory(), ["staff", "sword"]);
    assert_eq!(
        table.game.world().party()[0].weapon().unwrap().name(),
        "axe"
    );
    table
        .ask(Request::Prepare(Preparation::Drop { weapon: 0 }))
        .unwrap();
    assert_eq!(table.inventory(), ["sword"]);
}

#[test]
fn the_rules_check_what_the_player_enters() {
    let mut table = Table::new(2, 1, 0);
    table.ask(character(Class::KNIGHT, "Åsa", 9999, 0)).unwrap();
    table.ask(weapon(WeaponKind::AXE, "Axe", 1)).unwrap();
    for (request, refusal) in [
        (
            character(Class::THIEF, " åSA ", 1, 0),
            Refusal::NameTaken("åSA".to_owned()),
        ),
        (character(Class::THIEF, " ", 1, 0), Refusal::BadName),
        (character(Class::THIEF, "\x1b[2J", 1, 0), Refusal::BadName),
        (
            character(Class::THIEF, "ペンギンのペンギン", 1, 0),
            Refusal::BadName,
        ),
        (
            character(Class::THIEF, "Bo", 0, 0),
            Refusal::BadNumber(Stat::Hp),
        ),
        (
            character(Class::THIEF, "Bo", 1, -1),
            Refusal::BadNumber(Stat::Defence),
        ),
        (
            weapon(WeaponKind::BOW, "Bow", 10_000),
            Refusal::BadNumber(Stat::Damage),
        ),
        (give(0), Refusal::PartyIncomplete(1)),
        (Request::Start, Refusal::PartyIncomplete(1)),
    ] {
        assert_eq!(table.ask(request), Err(refusal));
    }
    table.ask(character(Class::THIEF, "Bo", 1, 0)).unwrap();
    table.ask(give(0)).unwrap();
    let same_as_held = weapon(WeaponKind::BOW, "Axe", 1);
    assert_eq!(
        table.ask(same_as_held),
        Err(Refusal::NameTaken("Axe".to_owned()))
    );
    assert_eq!(
        table.ask(Request::Start),
        Err(Refusal::Unarmed("Bo".to_owned()))
    );
}

#[test]
fn weight_grows_with_damage() {
    let mut dice = Dice::seed_from_u64(0);
    for (damage, range) in [(100, 15..=34), (175, 18..=37), (250, 22..=41)] {
        let roll = |_| {
            WeaponKind::BOW
                .create(WeaponState::roll("Bow", damage, &mut dice))
                .weight()
        };
        assert_eq!((0..400).map(roll).collect::<BTreeSet<_>>(), range.collect());
    }
}

#[test]
fn every_quick_enemy_is_rolled_from_the_same_base() {
    let mut dice = Dice::seed_from_u64(0);
    let games: Vec<_> = (0..300).map(|_| quick::game(10, &mut dice)).collect();
    for index in [0, 9] {
        let seen = |stat: fn(&Enemy) -> i32| -> BTreeSet<_> {
            games
                .iter()
                .map(|game| stat(&game.world().enemies()[index]))
                .collect()
        };
        assert_eq!(seen(Enemy::hp), (175..=194).collect());
        assert_eq!(seen(Enemy::defence), (8..=17).collect());
        assert_eq!(seen(Enemy::attack_value), (82..=101).collect());
        assert_eq!(seen(Enemy::weight), (10..=39).collect());
    }
    let weights: BTreeSet<_> = games[0]
        .world()
        .enemies()
        .iter()
        .map(Enemy::weight)
        .collect();
    assert!(weights.len() > 1);
}
