//! Java's `FighterPenguinTest`.

use penguin_impact::penguin::{ElementalPenguin, Fighter, FighterPenguin, NpcPenguin, Penguin};

fn pebble() -> FighterPenguin {
    FighterPenguin::new("Pebble", 70, 9, "Flippers up!")
}

#[test]
fn test_constructor() {
    let pebble = pebble();
    assert_eq!(pebble.name(), "Pebble");
    assert_eq!(pebble.catchphrase(), "Flippers up!");
    assert_eq!(pebble.hp(), 70, "hp");
    assert_eq!(pebble.max_hp(), 70, "max_hp");
    assert_eq!(pebble.pow(), 9, "pow");

    let ghost = FighterPenguin::new("Ghost", -100, -50, "Boo.");
    assert_eq!(ghost.hp(), 0, "hp, when built with -100");
    assert_eq!(ghost.max_hp(), 0, "max_hp, when built with -100");
    assert_eq!(ghost.pow(), 0, "pow, when built with -50");
}

#[test]
fn test_set_pow() {
    let mut pebble = pebble();
    for (given, expected) in [(12, 12), (0, 0), (-16, 0), (127, 127)] {
        pebble.set_pow(given);
        assert_eq!(pebble.pow(), expected, "pow after set_pow({given})");
    }
}

#[test]
fn test_attack() {
    for (hp, left) in [(120, 111), (5, 0)] {
        let mut target = NpcPenguin::new("Dozer", hp, "Ow.");
        assert_eq!(pebble().attack(&mut target), 9, "the blow, on {hp} hp");
        assert_eq!(target.hp(), left, "what is left of {hp} hp");
    }
}

#[test]
fn test_to_string() {
    let mut pebble = pebble();
    pebble.set_hp(24);
    assert_eq!(pebble.to_string(), "Pebble 24/70 HP, 9 POW");
}

#[test]
fn test_not_elemental() {
    let penguin: Box<dyn Penguin> = Box::new(pebble());
    assert!(penguin.downcast_ref::<ElementalPenguin>().is_none());
    assert!(penguin.as_elemental().is_none());
}

#[test]
fn test_inheritance() {
    // Every `Fighter` is a `Penguin`, or the second line would not compile.
    let fighter: Box<dyn Fighter> = Box::new(pebble());
    let penguin: Box<dyn Penguin> = fighter;

    assert_eq!(penguin.speech(), r#"Pebble: "Flippers up!""#);
    assert!(penguin.is::<FighterPenguin>());
    let pow = penguin.as_fighter().map(|fighter| fighter.pow());
    assert_eq!(pow, Some(9), "pow, through as_fighter()");
}
