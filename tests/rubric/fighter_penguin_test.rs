//! Java's `FighterPenguinTest`. These tests build no elemental.

use penguin_impact::penguin::{ElementalPenguin, Fighter, FighterPenguin, NpcPenguin, Penguin};

use crate::casts::{as_elemental_mut, as_fighter_mut, copy};
use crate::checks::{check_attack, check_is_a_fighter, check_is_a_penguin, fields};
use crate::structs::check_fighter_as_struct;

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

    for (given, expected) in [(-50, 0), (-1, 0), (0, 0), (1, 1), (70_000, 70_000)] {
        let ghost = FighterPenguin::new(" Ghost ", given, 3, " Boo. ");
        assert_eq!((ghost.name(), ghost.catchphrase()), (" Ghost ", " Boo. "));
        assert_eq!(ghost.hp(), expected, "hp, when built with {given}");
        assert_eq!(ghost.max_hp(), expected, "max_hp, when built with {given}");
        assert_eq!(ghost.pow(), 3, "pow, when built with {given} hp");

        let ghost = FighterPenguin::new("Ghost", 3, given, "Boo.");
        assert_eq!(ghost.pow(), expected, "pow, when built with {given}");
        assert_eq!(ghost.hp(), 3, "hp, when built with {given} pow");
    }
}

#[test]
fn test_set_pow() {
    let mut pebble = pebble();
    for (given, expected) in [
        (12, 12),
        (0, 0),
        (1, 1),
        (-16, 0),
        (70_000, 70_000),
        (-1, 0),
    ] {
        pebble.set_pow(given);
        assert_eq!(pebble.pow(), expected, "pow after set_pow({given})");
    }
}

#[test]
fn test_attack() {
    let mut dozer = NpcPenguin::new("Dozer", 20, "Ow.");
    assert_eq!(pebble().attack(&mut dozer), 9, "the first blow");
    assert_eq!(dozer.hp(), 11, "what the first blow leaves of 20 hp");
    // Damage adds up, and the whole blow is returned even when less hp is left.
    for left in [2, 0, 0] {
        check_attack(&pebble(), &mut dozer, 9, left);
    }

    // Only the attacker's pow counts: not its wounds, and not the target's pow.
    for (pow, left) in [(0, 70), (1, 69), (70, 0), (70_000, 0)] {
        let mut boulder = FighterPenguin::new("Boulder", 40, pow, "Rock on!");
        boulder.set_hp(5);
        let mut target = pebble();
        check_attack(&boulder, &mut target, pow, left);
        assert_eq!(target.pow(), 9, "the pow of a fighter that was hit");
    }
}

#[test]
fn test_to_string() {
    let mut pebble = pebble();
    pebble.set_hp(24);
    assert_eq!(pebble.to_string(), "Pebble 24/70 HP, 9 POW");
    pebble.set_pow(15);
    assert_eq!(pebble.to_string(), "Pebble 24/70 HP, 15 POW");

    let ghost: &dyn Penguin = &FighterPenguin::new("Old Ghost", 0, 0, "Boo.");
    assert_eq!(ghost.to_string(), "Old Ghost 0/0 HP, 0 POW");
}

#[test]
fn test_not_elemental() {
    let mut penguin: Box<dyn Penguin> = Box::new(pebble());
    assert!(penguin.downcast_ref::<ElementalPenguin>().is_none());
    assert!(penguin.as_elemental().is_none());
    assert!(as_elemental_mut(penguin.as_mut()).is_none());
}

#[test]
fn test_inheritance() {
    // Every `Fighter` is a `Penguin`, or the second line would not compile.
    let fighter: Box<dyn Fighter> = Box::new(pebble());
    let mut penguin: Box<dyn Penguin> = fighter;
    assert_eq!(penguin.speech(), r#"Pebble: "Flippers up!""#);
    assert!(penguin.is::<FighterPenguin>());

    // A cast finds the same penguin again, so what is set through one is seen through the other.
    check_is_a_fighter(as_fighter_mut(penguin.as_mut()).expect("as_fighter_mut of a fighter"));
    let fighter = penguin.as_fighter().expect("as_fighter of a fighter");
    assert_eq!(fighter.pow(), 12, "pow, through as_fighter()");
    assert_eq!(fields(fighter), fields(penguin.as_ref()));

    let ghost: &mut dyn Penguin = &mut FighterPenguin::new("Ghost", 0, 0, "Boo.");
    assert!(ghost.as_fighter().is_some(), "a defeated fighter is one");
    assert!(as_fighter_mut(ghost).is_some(), "a defeated fighter is one");
    check_fighter_as_struct(pebble);

    // Held as a `dyn Penguin`, the base class follows its own rules too.
    let mut dozer = NpcPenguin::new("Dozer", 100, "Is it lunch yet?");
    check_is_a_penguin(&mut dozer);
    let expected = fields(&dozer);
    assert_eq!(fields(copy(dozer).as_ref()), expected, "a copy");

    let mut hurt = pebble();
    hurt.set_hp(24);
    let expected = fields(&hurt);
    let copy = copy(hurt);
    assert_eq!(fields(copy.as_ref()), expected, "a copy");
    assert_eq!(
        copy.as_fighter().map(|fighter| fighter.pow()),
        Some(9),
        "a copy's pow"
    );
}
