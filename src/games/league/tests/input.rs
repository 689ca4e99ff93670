use expect_test::expect;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{ANGELS, MELEE, output};
use crate::games::Dice;

#[test]
fn spacing_and_case_make_no_difference() {
    let clean = output(MELEE).unwrap();
    for untidy in [
        MELEE.to_lowercase(),
        MELEE.to_uppercase(),
        MELEE.replace(' ', "\t"),
        MELEE.replace(' ', "\u{a0}"),
        MELEE.replace('\n', " \n\n  "),
        MELEE.replace('\n', " "),
        MELEE.replace(',', ", "),
        MELEE.replace(',', " ,\t"),
        MELEE.trim_end().to_owned(),
    ] {
        assert_eq!(output(&untidy).as_ref(), Ok(&clean), "{untidy}");
    }
}

#[test]
fn an_error_has_its_line_what_was_expected_and_what_was_found() {
    let errors = [
        "",
        "0 1",
        "1 10001",
        "1,2",
        "2 2\nLV\nLX",
        "2 2\nLV\nLVD",
        "2 2\nLV\n\n\n",
        "1 1\nL\n0",
        "1 1\nL\n99999999999999999999999999999999999999",
        "1 1\nL\n100000\nK 0 0",
        "1 1\nL\n1\nKnight 0 0",
        "1 2\nLL\n1\nK 1 0",
        "1 2\nLL\n1\nK 0 -1",
        "1 1\nL\n1\nK 0 0\n1.5",
        "1 1\nL\n1\nK 0 0\n2\nU\nUD",
        "1 1\nL\n1\nK 0 0\n1\n\u{1b}[2J",
        "1 1\nL\n1\nK 0 0\n1\nU\nD",
        "1 1\nL\n1\nK 0 0\n0\n0",
        "1 1\nL\n1\nK 0 0\n2\nU\nD\n0",
        "1 1\nL\n1\nK 0 0\n1\nU\n1 Gabriel,0,0",
        "1 1\nL\n1\nK 0 0\n1\nU\n1 Dracula 0 0",
        "1 1\nL\n1\nK 0 0\n1\nU\n1 Dracula,0,x",
        "1 1\nL\n1\nK 0 0\n1\nU\n1 Dracula,0,0 Spawner,0,0",
    ];
    expect![[r#"
        line 1: expected the number of rows (1 to 10000), found the end of the file
        line 1: expected the number of rows (1 to 10000), found "0"
        line 1: expected the number of columns (1 to 10000), found "10001"
        line 1: expected the number of columns (1 to 10000), found ","
        line 3: expected row 1 of the map (2 of the letters L V D W), found 'X' at place 2 of "LX"
        line 3: expected row 1 of the map (2 of the letters L V D W), found 3 in "LVD"
        line 2: expected row 1 of the map (2 of the letters L V D W), found the end of the file
        line 3: expected the number of heroes (1 to 100000), found "0"
        line 3: expected the number of heroes (1 to 100000), found "999999999999999999999999999999"...
        line 4: expected the race of hero 1 (K, P, R or W), found the end of the file
        line 4: expected the race of hero 0 (K, P, R or W), found "Knight"
        line 4: expected the row of hero 0 (0 to 0), found "1"
        line 4: expected the column of hero 0 (0 to 1), found "-1"
        line 5: expected the number of rounds (0 to 1000000), found "1.5"
        line 7: expected the orders of round 2 (1 of the letters U D L R _), found 2 in "UD"
        line 6: expected the orders of round 1 (1 of the letters U D L R _), found '\u{1b}' at place 1 of "\u{1b}[2J"
        line 7: expected the number of angels in round 1 (0 to 1000000), found "D"
        line 6: expected the end of the file after the last round, found "0"
        line 8: expected the number of angels in round 2 (0 to 1000000), found the end of the file
        line 7: expected an angel of round 1 (one of DamageAngel, DarkAngel, Dracula, GoodBoy, LevelUpAngel, LifeGiver, SmallAngel, Spawner, TheDoomer, XPAngel), found "Gabriel"
        line 7: expected a comma before the row of Dracula, found "0"
        line 7: expected the column of Dracula (-1000000000 to 1000000000), found "x"
        line 7: expected the end of the file after the last round, found "Spawner""#]].assert_eq(&errors.map(|input| output(input).unwrap_err()).join("\n"));
}

#[test]
fn a_mutated_file_is_played_or_refused() {
    let pieces = [
        "",
        " ",
        "\n",
        ",",
        "-",
        "0",
        "1",
        "7",
        "U",
        "_",
        "W",
        "é",
        "\0",
        "1000000",
        "-1000000000",
        "2147483648",
        "18446744073709551616",
        "Spawner,0,1",
        "LevelUpAngel",
    ];
    let (mut played, mut refused) = (0, 0);
    for seed in 0..3000 {
        let mut dice = Dice::seed_from_u64(seed);
        let mut text: Vec<char> = [ANGELS, MELEE].choose(&mut dice).unwrap().chars().collect();
        for _ in 0..dice.random_range(1..=2) {
            let start = dice.random_range(0..text.len());
            let end = text.len().min(start + dice.random_range(0..3));
            text.splice(start..end, pieces.choose(&mut dice).unwrap().chars());
        }
        match output(&text.into_iter().collect::<String>()) {
            Ok(_) => played += 1,
            Err(error) => {
                assert!(error.starts_with("line "), "seed {seed}: {error}");
                assert!(!error.contains(char::is_control), "seed {seed}: {error}");
                refused += 1;
            }
        }
    }
    assert!(played > 100 && refused > 100, "{played} and {refused}");
}

#[test]
fn figures_far_beyond_32_bits_do_not_overflow() {
    let blessings = "LevelUpAngel,0,0 ".repeat(20_000);
    let input = format!("1 2 VV 2 P 0 0 K 0 1 2 __ R_ 20000 {blessings} 0");
    assert!(
        output(&input)
            .unwrap()
            .ends_with("P 20000 1000200 1000190 0 1\nK dead\n")
    );
}
