//! The built-in gear, and files that are wrong.

use expect_test::{Expect, expect};

use crate::games::dungeon::rules::gear_file::{BUILT_IN, built_in, parse};
use crate::games::dungeon::rules::model::{HeroClass, Pool, Slot};

/// Replaces `old` throughout the built-in file, and checks the error message.
fn check(old: &str, new: &str, expected: Expect) {
    let error = parse(&BUILT_IN.replace(old, new)).unwrap_err();
    expected.assert_eq(&error.to_string());
}

#[test]
fn what_each_class_may_use() {
    let describe = |(class, name): (HeroClass, &str)| {
        let damage = |hands| -> Vec<_> {
            let designs = built_in().weapons_in(Pool::Class(class), hands);
            designs.iter().map(|design| design.damage).collect()
        };
        let protection = Slot::ALL.map(|slot| -> Vec<_> {
            let designs = built_in().armour_for(class, slot);
            designs.iter().map(|design| design.protection).collect()
        });
        format!(
            "{name}: {:?}, in one hand {:?}, armour {protection:?}\n",
            damage(2),
            damage(1)
        )
    };
    expect![[r#"
        Warrior: [3, 7, 4, 6, 3, 5, 6], in one hand [3, 4, 3, 5, 6], armour [[6, 4], [8, 6], [5, 4], [7, 5], [5, 4]]
        Ranger: [6, 9, 8, 11], in one hand [], armour [[4, 3], [6, 4], [4, 3], [5, 4], [4, 3]]
        Wizard: [2, 4], in one hand [4], armour [[2, 1], [3, 1], [2, 1], [2, 1], [2, 0]]
        Cleric: [5, 7], in one hand [5], armour [[2, 1], [3, 1], [2, 1], [2, 1], [2, 0]]
    "#]].assert_eq(&HeroClass::ALL.map(describe).concat());
    assert_eq!(
        (built_in().weapons.len(), built_in().armour.len()),
        (15, 25)
    );
}

#[test]
fn types_slots_and_classes_may_be_in_any_case() {
    let shout = |text: String, word: &str| text.replace(word, &word.to_uppercase());
    let text = ["\"axe\"", "\"feet\"", "\"ranger\""]
        .into_iter()
        .fold(BUILT_IN.to_owned(), shout);
    assert_eq!(&parse(&text).unwrap(), built_in());
}

#[test]
fn no_break_spaces_are_spaces() {
    assert_eq!(
        &parse(&BUILT_IN.replace(' ', "\u{a0}")).unwrap(),
        built_in()
    );
}

#[test]
fn a_mistake_has_a_place_and_a_cause() {
    check(
        "\"Hatchet\"",
        "\"Hatchet",
        expect!["line 14, column 30: missing comma between key-value pairs, expected `,`"],
    );
    check(
        "damage = 11",
        "damgae = 11",
        expect![
            "line 24, column 69: unknown field `damgae`, expected one of `name`, `type`, `hands`, `ranged`, `damage`, `speed`, `classes`"
        ],
    );
    check(
        "damage = 11, ",
        "",
        expect!["line 24, column 3: missing field `damage`"],
    );
    check(
        "\"tome\"",
        "\"spear\"",
        expect![
            "line 28, column 38: unknown variant `spear`, expected one of `axe`, `sword`, `shield`, `bow`, `crossbow`, `staff`, `wand`, `orb`, `tome`"
        ],
    );
    check(
        "[\"cleric\"]",
        "[\"bard\"]",
        expect![
            "line 27, column 97: unknown class `bard`, expected one of Warrior, Ranger, Wizard, Cleric"
        ],
    );
    check(
        "hands = 2",
        "hands = 3",
        expect!["line 15, column 49: expected a whole number from 1 to 2, without quotes"],
    );
}

#[test]
fn numbers_that_could_overflow_or_stall_a_fight_are_refused() {
    for number in ["-1", "1000", "4294967297", "1.5", "\"11\""] {
        check(
            "damage = 11",
            &format!("damage = {number}"),
            expect!["line 24, column 78: expected a whole number from 0 to 999, without quotes"],
        );
    }
}

#[test]
fn a_file_cannot_send_commands_to_the_terminal() {
    check(
        "Hatchet",
        "\\u001b[2J",
        expect!["line 14, column 12: expected 1 to 40 printable characters"],
    );
    check(
        "\"tome\"",
        "\"\\u001b[2J\"",
        expect![
            "line 28, column 38: unknown variant `�[2j`, expected one of `axe`, `sword`, `shield`, `bow`, `crossbow`, `staff`, `wand`, `orb`, `tome`"
        ],
    );
}

#[test]
fn the_format_is_checked_first() {
    check(
        "format = 1",
        "",
        expect!["it does not say which format it is in; start it with `format = 1`"],
    );
    check(
        "format = 1",
        "format = 2\nrings = []",
        expect!["line 7, column 10: this penguin reads format 1, not 2; use a newer one"],
    );
}

#[test]
fn everyone_must_be_able_to_equip() {
    check(
        "[\"cleric\"]",
        "[]",
        expect![[r#"the Cleric has no weapon; add "Cleric" to the `classes` of one"#]],
    );
    check(
        "slot = \"feet\"",
        "slot = \"legs\"",
        expect![[
            r#"the Warrior has no armour for the feet; add "Warrior" to the `classes` of a piece in that slot"#
        ]],
    );
    let no_bows = BUILT_IN
        .replace("\"bow\"", "\"orb\"")
        .replace("\"crossbow\"", "\"orb\"");
    expect!["some enemies have no weapon; add one of type bow or crossbow"]
        .assert_eq(&parse(&no_bows).unwrap_err().to_string());
}

#[test]
fn too_many_items_are_refused() {
    let stick = "{ name = \"Stick\", type = \"staff\", hands = 1, damage = 1, classes = [] },";
    check(
        "weapons = [",
        &format!("weapons = [{}", stick.repeat(1000)),
        expect!["it has more than 1000 items; remove some"],
    );
}
