//! Java's `PenguinTest`. These tests reach no code but that of `Penguin` and `NpcPenguin`.

use penguin_impact::penguin::{ElementalPenguin, FighterPenguin, NpcPenguin, Penguin};

use crate::casts::{as_elemental_mut, as_fighter_mut};

/// A text is kept as it is given: nothing is trimmed, cut or escaped.
const TEXTS: [&str; 4] = [
    "Snoozer",
    "",
    " Sir \"Ice\" Jr. ",
    "เพนกวิน, who walked all the way from the other side of the ice",
];

/// JUnit's `@BeforeEach`: every test starts with a penguin of its own.
fn dozer() -> NpcPenguin {
    NpcPenguin::new("Dozer", 100, "Is it lunch yet?")
}

#[test]
fn test_constructor() {
    let dozer = dozer();
    assert_eq!(dozer.name(), "Dozer");
    assert_eq!(dozer.catchphrase(), "Is it lunch yet?");

    for expected in TEXTS {
        assert_eq!(NpcPenguin::new(expected, 5, "Boo.").name(), expected);
        assert_eq!(
            NpcPenguin::new("Ghost", 5, expected).catchphrase(),
            expected
        );
    }
    for (given, expected) in [(100, 100), (-200, 0), (-1, 0), (0, 0), (70_000, 70_000)] {
        let ghost = NpcPenguin::new("Ghost", given, "Boo.");
        assert_eq!(ghost.hp(), expected, "hp, when built with {given}");
        assert_eq!(ghost.max_hp(), expected, "max_hp, when built with {given}");
    }
}

#[test]
fn test_set_name() {
    let mut dozer = dozer();
    for expected in TEXTS {
        dozer.set_name(expected);
        assert_eq!(dozer.name(), expected);
    }
}

#[test]
fn test_set_catchphrase() {
    let mut dozer = dozer();
    for expected in TEXTS {
        dozer.set_catchphrase(expected);
        assert_eq!(dozer.catchphrase(), expected);
    }
}

#[test]
fn test_set_hp() {
    let mut dozer = dozer();
    for (given, expected) in [(50, 50), (0, 0), (1, 1), (-666, 0), (10_000, 100), (99, 99)] {
        dozer.set_hp(given);
        assert_eq!(dozer.hp(), expected, "hp after set_hp({given})");
        assert_eq!(dozer.max_hp(), 100, "max_hp after set_hp({given})");
    }

    let mut chick = NpcPenguin::new("Chick", 7, "Peep!");
    for (given, expected) in [(-1, 0), (7, 7), (3, 3), (8, 7)] {
        chick.set_hp(given);
        assert_eq!(chick.hp(), expected, "hp of 7 after set_hp({given})");
    }
}

#[test]
fn test_set_max_hp() {
    let mut changed = dozer();
    for (given, expected) in [
        (50, 50),
        (0, 0),
        (1, 1),
        (-666, 0),
        (-1, 0),
        (70_000, 70_000),
    ] {
        changed.set_max_hp(given);
        assert_eq!(changed.max_hp(), expected, "after set_max_hp({given})");
    }

    let mut raised = dozer();
    raised.set_max_hp(150);
    assert_eq!(raised.hp(), 100, "a higher maximum does not heal");
    raised.set_hp(150);
    assert_eq!(raised.hp(), 150, "hp can reach the new maximum");

    // The exam does not say whether hp follows a lower maximum, so both answers are right.
    for (given, maximum) in [(60, 60), (99, 99), (1, 1), (0, 0), (-5, 0)] {
        let mut lowered = dozer();
        lowered.set_max_hp(given);
        let hp = lowered.hp();
        let is_right = hp == 100 || hp == maximum;
        assert!(is_right, "hp is {hp} after set_max_hp({given})");

        lowered.set_max_hp(100);
        assert_eq!(lowered.hp(), hp, "raising {maximum} to 100 does not heal");
    }
}

#[test]
fn test_to_string() {
    let mut dozer = dozer();
    assert_eq!(dozer.to_string(), "Dozer 100/100 HP");
    dozer.set_hp(40);
    assert_eq!(dozer.to_string(), "Dozer 40/100 HP");

    let ghost: &dyn Penguin = &NpcPenguin::new("Old Ghost", 0, "Boo.");
    assert_eq!(ghost.to_string(), "Old Ghost 0/0 HP");
}

#[test]
fn test_get_speech() {
    assert_eq!(dozer().speech(), r#"Dozer: "Is it lunch yet?""#);

    let ghost: &dyn Penguin = &NpcPenguin::new("Old Ghost", 0, r#"I said "boo". "#);
    assert_eq!(ghost.speech(), r#"Old Ghost: "I said "boo". ""#);
}

#[test]
fn test_not_fighter() {
    let mut penguin: Box<dyn Penguin> = Box::new(dozer());
    assert!(penguin.downcast_ref::<FighterPenguin>().is_none());
    assert!(penguin.as_fighter().is_none());
    assert!(as_fighter_mut(penguin.as_mut()).is_none());
}

#[test]
fn test_not_elemental() {
    let mut penguin: Box<dyn Penguin> = Box::new(dozer());
    assert!(penguin.downcast_ref::<ElementalPenguin>().is_none());
    assert!(penguin.as_elemental().is_none());
    assert!(as_elemental_mut(penguin.as_mut()).is_none());
}
