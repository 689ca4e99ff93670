//! Java's `PenguinTest`.

use penguin_impact::penguin::{ElementalPenguin, FighterPenguin, NpcPenguin, Penguin};

/// JUnit's `@BeforeEach`: every test starts with a penguin of its own.
fn dozer() -> NpcPenguin {
    NpcPenguin::new("Dozer", 100, "Is it lunch yet?")
}

#[test]
fn test_constructor() {
    let dozer = dozer();
    assert_eq!(dozer.name(), "Dozer");
    assert_eq!(dozer.catchphrase(), "Is it lunch yet?");
    assert_eq!(dozer.hp(), 100, "hp");
    assert_eq!(dozer.max_hp(), 100, "max_hp");

    let ghost = NpcPenguin::new("Ghost", -200, "Boo.");
    assert_eq!(ghost.hp(), 0, "hp, when built with -200");
    assert_eq!(ghost.max_hp(), 0, "max_hp, when built with -200");
}

#[test]
fn test_set_name() {
    let mut dozer = dozer();
    dozer.set_name("Snoozer");
    assert_eq!(dozer.name(), "Snoozer");
}

#[test]
fn test_set_catchphrase() {
    let mut dozer = dozer();
    dozer.set_catchphrase("Five more minutes.");
    assert_eq!(dozer.catchphrase(), "Five more minutes.");
}

#[test]
fn test_set_hp() {
    let mut dozer = dozer();
    for (given, expected) in [(50, 50), (0, 0), (-666, 0), (10_000, 100)] {
        dozer.set_hp(given);
        assert_eq!(dozer.hp(), expected, "hp after set_hp({given})");
    }
}

#[test]
fn test_set_max_hp() {
    let mut dozer = dozer();
    for (given, expected) in [(50, 50), (0, 0), (-666, 0), (10_000, 10_000)] {
        dozer.set_max_hp(given);
        assert_eq!(dozer.max_hp(), expected, "max_hp after set_max_hp({given})");
    }
}

#[test]
fn test_to_string() {
    let mut dozer = dozer();
    dozer.set_hp(40);
    assert_eq!(dozer.to_string(), "Dozer 40/100 HP");
}

#[test]
fn test_get_speech() {
    assert_eq!(dozer().speech(), r#"Dozer: "Is it lunch yet?""#);
}

#[test]
fn test_not_fighter() {
    let penguin: Box<dyn Penguin> = Box::new(dozer());
    assert!(penguin.downcast_ref::<FighterPenguin>().is_none());
    assert!(penguin.as_fighter().is_none());
}

#[test]
fn test_not_elemental() {
    let penguin: Box<dyn Penguin> = Box::new(dozer());
    assert!(penguin.downcast_ref::<ElementalPenguin>().is_none());
    assert!(penguin.as_elemental().is_none());
}
