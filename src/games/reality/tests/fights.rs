//! Worked examples of turns, and of how fights end.

use expect_test::expect;
use rand::SeedableRng;

use super::{Table, character, enemy, give, weapon};
use crate::games::Dice;
use crate::games::reality::rules::controller::{GameController, Request};
use crate::games::reality::rules::event::Place::{Enemy as Foe, Party};
use crate::games::reality::rules::event::{Event, Refusal, Warning};
use crate::games::reality::rules::limits::Sizes;
use crate::games::reality::rules::model::{Character, Class, Enemy, WeaponKind, WeaponState};
use crate::games::reality::rules::phase::{Awaits, Outcome};
use crate::games::reality::rules::world::World;

/// One character against `enemies`. It holds the first of `swords`, each a damage and a weight.
fn duel(
    class: Class,
    (hp, defence): (i32, i32),
    swords: &[(i32, i32)],
    enemies: Vec<Enemy>,
) -> Table {
    let mut world = World::new(Sizes::clamped(1, enemies.len()));
    world.create_character(class, "Hero", hp, defence).unwrap();
    for &(damage, weight) in swords {
        world.stock(WeaponKind::SWORD.create(WeaponState::new("Sword", damage, weight)));
    }
    world.equip(0, 0).unwrap();
    world.begin_fight(enemies);
    Table {
        game: GameController::joining(world),
        dice: Dice::seed_from_u64(0),
    }
}

impl Table {
    /// Plays up to the player's next turn, and returns the time of it.
    fn wait(&mut self) -> i64 {
        self.game.run_computer(&mut self.dice);
        self.game.world().queue().now()
    }
}

#[test]
fn a_light_sword_strikes_twice_before_a_heavy_enemy() {
    let mut table = duel(
        Class::KNIGHT,
        (500, 50),
        &[(250, 19)],
        vec![enemy(400, 20, 120, 35)],
    );
    for (second, hp) in [(1, 170), (2, 0)] {
        assert_eq!(table.wait(), second);
        table.ask(Request::Attack { enemy: 0 }).unwrap();
        assert_eq!(table.game.world().enemies()[0].hp(), hp);
    }
    assert_eq!(table.game.awaits(), Awaits::Nothing(Outcome::Victory));
    assert_eq!(table.game.world().party()[0].hp(), 500);
}

#[test]
fn a_slow_thief_dies_before_acting() {
    let mut table = duel(
        Class::THIEF,
        (250, 10),
        &[(200, 35)],
        vec![enemy(100, 0, 140, 10)],
    );
    let mut story = String::new();
    while let Ok(events) = table.ask(Request::Advance) {
        let (now, phase) = (table.game.world().queue().now(), table.game.phase());
        story += &format!("{now} s, {events:?} -> {phase:?}\n");
    }
    expect![[r#"
        1 s, [] -> TurnPhase
        1 s, [TurnBegan(Enemy(0))] -> EnemyActionPhase { enemy: 0 }
        1 s, [Attacked { attacker: Enemy(0), target: Party(0), damage: 130 }, TurnEnded(Enemy(0))] -> WaitingForTurnPhase
        2 s, [] -> TurnPhase
        2 s, [TurnBegan(Enemy(0))] -> EnemyActionPhase { enemy: 0 }
        2 s, [Attacked { attacker: Enemy(0), target: Party(0), damage: 130 }, Died(Party(0)), TurnEnded(Enemy(0))] -> EnemyWinPhase
    "#]].assert_eq(&story);
}

#[test]
fn a_tie_goes_to_whoever_began_waiting_first() {
    let enemies = vec![enemy(999, 0, 1, 20), enemy(999, 0, 1, 10)];
    let mut table = duel(Class::KNIGHT, (500, 0), &[(20, 19)], enemies);
    let mut turns = Vec::new();
    for _ in 0..3 {
        let events = table.game.run_computer(&mut table.dice).into_iter();
        turns.extend(events.filter(|event| matches!(event, Event::TurnBegan(_))));
        table.ask(Request::Attack { enemy: 0 }).unwrap();
    }
    assert_eq!(
        turns,
        [Party(0), Foe(1), Foe(0), Party(0), Foe(1), Party(0)].map(Event::TurnBegan)
    );
}

#[test]
fn changing_weapon_is_free_and_sets_the_next_wait() {
    let mut table = duel(
        Class::KNIGHT,
        (500, 0),
        &[(20, 19), (200, 35)],
        vec![enemy(999, 0, 1, 39)],
    );
    assert_eq!(table.wait(), 1);
    for _ in 0..3 {
        table.ask(give(0)).unwrap();
        assert_eq!(table.game.awaits(), Awaits::Member(0));
    }
    table.ask(Request::Attack { enemy: 0 }).unwrap();
    assert_eq!(
        (table.wait(), table.game.world().enemies()[0].hp()),
        (4, 799)
    );
}

#[test]
fn naming_a_dead_enemy_wastes_the_turn() {
    let mut table = duel(
        Class::KNIGHT,
        (500, 0),
        &[(20, 19)],
        vec![enemy(5, 0, 1, 39), enemy(5, 0, 1, 39)],
    );
    table.wait();
    assert_eq!(
        table.ask(Request::Attack { enemy: 2 }),
        Err(Refusal::NoSuchEnemy)
    );
    table.ask(Request::Attack { enemy: 0 }).unwrap();
    table.wait();
    let wasted = Event::Wasted {
        attacker: Party(0),
        target: Foe(0),
    };
    assert_eq!(
        table.ask(Request::Attack { enemy: 0 }),
        Ok(vec![wasted, Event::TurnEnded(Party(0))])
    );
}

#[test]
fn a_fight_that_cannot_end_is_a_draw() {
    let mut table = Table::new(1, 1, 0);
    for request in [
        character(Class::KNIGHT, "Wall", 9, 500),
        weapon(WeaponKind::AXE, "Toy", 9),
        give(0),
    ] {
        table.ask(request).unwrap();
    }
    // No Knight can hold this, so it changes nothing.
    table.ask(weapon(WeaponKind::STAFF, "Doom", 9999)).unwrap();
    let warnings = [Warning::CannotWin, Warning::CannotLose].map(Event::Warned);
    assert_eq!(table.ask(Request::Start).unwrap(), warnings);
    assert_eq!(table.game.awaits(), Awaits::Nothing(Outcome::Draw));
}

#[test]
fn a_spare_weapon_puts_off_the_draw_until_it_is_useless() {
    let enemies = vec![
        enemy(5, 100, 1, 39),
        enemy(5, 900, 1, 39),
        enemy(5, 100, 1, 39),
    ];
    let mut table = duel(Class::KNIGHT, (500, 50), &[(20, 19), (200, 35)], enemies);
    for (swap, enemy) in [(false, 0), (true, 0), (false, 2)] {
        table.wait();
        assert_eq!(table.game.awaits(), Awaits::Member(0));
        if swap {
            table.ask(give(0)).unwrap();
        }
        table.ask(Request::Attack { enemy }).unwrap();
    }
    assert_eq!(table.game.awaits(), Awaits::Nothing(Outcome::Draw));
}
