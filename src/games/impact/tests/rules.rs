use expect_test::expect;
use rand::{RngExt, SeedableRng};

use crate::games::Dice;
use crate::games::impact::rules::battle::{Battle, Command, Phase};
use crate::games::impact::rules::event::{Refusal, Side};
use crate::games::impact::rules::hint::best_move;
use crate::games::impact::rules::team::Team;
use crate::games::impact::rules::{Game, random};
use crate::penguin::NpcPenguin;

#[test]
fn following_the_hint_beats_the_exams_team() {
    let mut game = Game::against(Team::enemies());
    while let Some(command) = best_move(game.battle()) {
        game.play(command).unwrap();
    }
    assert_eq!(game.battle().phase(), Phase::Won);
    assert_eq!(game.play(Command::Attack), Err(Refusal::GameOver));
}

#[test]
fn the_hint_ends_even_when_the_battle_cannot() {
    let idlers = || Team::new(vec![Box::new(NpcPenguin::new("Dozer", 1, "Zzz"))]);
    let (battle, _) = Battle::start(idlers(), idlers());
    assert_eq!(best_move(&battle), Some(Command::Attack));
}

#[test]
fn random_commands_keep_hp_in_range_and_can_all_be_undone() {
    for seed in 0..50 {
        let mut dice = Dice::seed_from_u64(seed);
        let mut game = Game::against(random::enemies(&mut dice));
        let start = format!("{game:?}");

        for _ in 0..400 {
            let command = match dice.random_range(0..12) {
                index @ 0..6 => Command::Switch(index),
                _ => Command::Attack,
            };
            let before = format!("{:?}", game.battle());
            if game.play(command).is_err() {
                assert_eq!(format!("{:?}", game.battle()), before, "seed {seed}");
            }
            for side in [Side::Party, Side::Enemies] {
                for penguin in game.battle().team(side).members() {
                    assert!((0..=penguin.max_hp()).contains(&penguin.hp()));
                }
            }
        }
        assert!(matches!(game.battle().phase(), Phase::Won | Phase::Lost));

        while game.undo() {}
        assert_eq!(format!("{game:?}"), start, "seed {seed}");
    }
}

#[test]
fn a_seed_always_gives_the_same_team() {
    let team = random::enemies(&mut Dice::seed_from_u64(7));
    let lines: Vec<String> = team.members().iter().map(ToString::to_string).collect();
    expect![[r#"
        Barnacle 70/70 HP, 10 POW
        Blizzard 100/100 HP
        Herring 50/50 HP
        Gale 70/70 HP
        Waddle (S) 50/50 HP, 5 POW"#]]
    .assert_eq(&lines.join("\n"));
}
