//! Java's `ElementalPenguinTest`.

use penguin_impact::penguin::Advantage::{self, Neutral, Strong, Weak};
use penguin_impact::penguin::PenguinType::{Fire, Snow, Water};
use penguin_impact::penguin::{
    Elemental, ElementalPenguin, Fighter, FighterPenguin, NpcPenguin, Penguin,
};

use crate::casts::{as_elemental_mut, as_fighter_mut, copy};
use crate::checks::{check_attack, check_is_a_fighter, fields};
use crate::structs::{attack_as_struct, check_elemental_as_struct};

fn ember() -> ElementalPenguin {
    ElementalPenguin::new("Ember", 50, 9, Fire, "Feel the heat!")
}

fn cinder() -> ElementalPenguin {
    ElementalPenguin::new("Cinder", 80, 5, Fire, "Burn, floe, burn!")
}

fn flurry() -> ElementalPenguin {
    ElementalPenguin::new("Flurry", 60, 7, Snow, "Let it snow!")
}

fn sleet() -> ElementalPenguin {
    ElementalPenguin::new("Sleet", 80, 6, Snow, "Chill.")
}

fn ripple() -> ElementalPenguin {
    ElementalPenguin::new("Ripple", 70, 8, Water, "Make a splash!")
}

fn tide() -> ElementalPenguin {
    ElementalPenguin::new("Tide", 60, 7, Water, "The sea takes all.")
}

fn fighter() -> FighterPenguin {
    FighterPenguin::new("Pebble", 100, 4, "Flippers up!")
}

fn bystander(hp: i32) -> NpcPenguin {
    NpcPenguin::new("Dozer", hp, "Is it lunch yet?")
}

/// The advantage is `expected`, as a struct and as a trait object, whatever the target's hp.
#[track_caller]
fn check_advantage(attacker: &ElementalPenguin, mut target: impl Penguin, expected: Advantage) {
    let advantage = attacker.elemental_advantage(&target);
    assert_eq!(advantage, expected, "advantage of {attacker} on {target}");

    let attacker: &dyn Elemental = attacker;
    target.set_hp(0);
    let advantage = attacker.elemental_advantage(&target);
    assert_eq!(advantage, expected, "advantage of {attacker} on {target}");
}

/// Two attacks in a row each return the `expected_blow`. The first leaves `left` hp.
#[track_caller]
fn check_two_attacks(
    attacker: &ElementalPenguin,
    mut target: impl Penguin,
    expected_blow: i32,
    left: i32,
) {
    check_attack(attacker, &mut target, expected_blow, left);
    let blow = attack_as_struct(attacker, &mut target);
    assert_eq!(
        blow, expected_blow,
        "a second blow of {attacker} on {target}"
    );
    let expected_hp = i32::max(left - expected_blow, 0);
    assert_eq!(target.hp(), expected_hp, "after two blows of {attacker}");
}

#[test]
fn test_constructor() {
    let ember = ember();
    assert_eq!(ember.name(), "Ember");
    assert_eq!(ember.catchphrase(), "Feel the heat!");
    assert_eq!(ember.hp(), 50, "hp");
    assert_eq!(ember.max_hp(), 50, "max_hp");
    assert_eq!(ember.pow(), 9, "pow");
    assert_eq!(ember.element(), Fire);

    for (given, expected) in [(-7, 0), (-1, 0), (0, 0), (1, 1), (70_000, 70_000)] {
        let ghost = ElementalPenguin::new(" Ghost ", given, 3, Snow, " Boo. ");
        assert_eq!((ghost.name(), ghost.catchphrase()), (" Ghost ", " Boo. "));
        assert_eq!(ghost.hp(), expected, "hp, when built with {given}");
        assert_eq!(ghost.max_hp(), expected, "max_hp, when built with {given}");
        assert_eq!((ghost.pow(), ghost.element()), (3, Snow));

        let ghost = ElementalPenguin::new("Ghost", 3, given, Water, "Boo.");
        assert_eq!(ghost.pow(), expected, "pow, when built with {given}");
        assert_eq!((ghost.hp(), ghost.element()), (3, Water));
    }
}

#[test]
fn test_set_type() {
    let mut ember = ember();
    for expected in [Snow, Water, Fire, Water, Snow, Snow, Fire] {
        ember.set_element(expected);
        assert_eq!(ember.element(), expected);
    }
}

#[test]
fn test_get_elemental_advantage_fire() {
    for attacker in [ember(), cinder()] {
        check_advantage(&attacker, flurry(), Strong);
        check_advantage(&attacker, ripple(), Weak);
    }
    // These are the numbers that Java's method returns.
    assert_eq!([Strong, Neutral, Weak].map(i32::from), [1, 0, -1]);
}

#[test]
fn test_get_elemental_advantage_snow() {
    for attacker in [flurry(), sleet()] {
        check_advantage(&attacker, ripple(), Strong);
        check_advantage(&attacker, ember(), Weak);
    }
}

#[test]
fn test_get_elemental_advantage_water() {
    for attacker in [ripple(), tide()] {
        check_advantage(&attacker, ember(), Strong);
        check_advantage(&attacker, flurry(), Weak);
    }
}

#[test]
fn test_get_elemental_advantage_elementless() {
    for attacker in [ember(), flurry(), ripple()] {
        check_advantage(&attacker, fighter(), Neutral);
        check_advantage(&attacker, bystander(100), Neutral);
    }
}

#[test]
fn test_get_elemental_advantage_same_element() {
    check_advantage(&ember(), cinder(), Neutral);
    check_advantage(&flurry(), sleet(), Neutral);
    check_advantage(&ripple(), tide(), Neutral);
}

#[test]
fn test_attack_fire() {
    check_two_attacks(&ember(), flurry(), 18, 42);
    check_two_attacks(&ember(), ripple(), 4, 66);
    check_two_attacks(&ember(), cinder(), 9, 71);
    check_two_attacks(&ember(), fighter(), 9, 91);
    check_two_attacks(&ember(), bystander(2), 9, 0);

    let spark = ElementalPenguin::new("Spark", 10, 1, Fire, "Tss.");
    check_two_attacks(&spark, flurry(), 2, 58);
    check_two_attacks(&spark, ripple(), 0, 70);
}

#[test]
fn test_attack_snow() {
    check_two_attacks(&flurry(), ripple(), 14, 56);
    check_two_attacks(&flurry(), ember(), 3, 47);
    check_two_attacks(&flurry(), sleet(), 7, 73);
    check_two_attacks(&flurry(), fighter(), 7, 93);
    check_two_attacks(&flurry(), bystander(2), 7, 0);

    let avalanche = ElementalPenguin::new("Avalanche", 10, 70_000, Snow, "Look out!");
    check_two_attacks(&avalanche, ripple(), 140_000, 0);
    check_two_attacks(&avalanche, ember(), 35_000, 0);
}

#[test]
fn test_attack_water() {
    check_two_attacks(&ripple(), ember(), 16, 34);
    check_two_attacks(&ripple(), flurry(), 4, 56);
    check_two_attacks(&ripple(), tide(), 8, 52);
    check_two_attacks(&ripple(), fighter(), 8, 92);
    check_two_attacks(&ripple(), bystander(2), 8, 0);

    let drip = ElementalPenguin::new("Drip", 60, 0, Water, "Plop.");
    check_two_attacks(&drip, ember(), 0, 50);
}

#[test]
fn test_to_string() {
    assert_eq!(ember().to_string(), "Ember (F) 50/50 HP, 9 POW");
    assert_eq!(flurry().to_string(), "Flurry (S) 60/60 HP, 7 POW");
    assert_eq!(ripple().to_string(), "Ripple (W) 70/70 HP, 8 POW");

    let mut changed = ember();
    changed.set_hp(0);
    changed.set_pow(0);
    changed.set_element(Water);
    let penguin: &dyn Penguin = &changed;
    assert_eq!(penguin.to_string(), "Ember (W) 0/50 HP, 0 POW");
}

#[test]
fn test_inheritance() {
    let elemental: Box<dyn Elemental> = Box::new(ember());
    let held: Box<dyn Fighter> = elemental;
    check_attack(held.as_ref(), &mut flurry(), 18, 42);
    let mut penguin: Box<dyn Penguin> = held;
    assert_eq!(penguin.speech(), r#"Ember: "Feel the heat!""#);
    assert!(penguin.is::<ElementalPenguin>());

    // Each cast finds the whole elemental again, and not only the fighter inside it.
    let cast = penguin.as_fighter().expect("as_fighter of an elemental");
    check_attack(cast, &mut flurry(), 18, 42);
    let cast = penguin
        .as_elemental()
        .expect("as_elemental of an elemental");
    check_attack(cast, &mut sleet(), 18, 62);
    let cast = as_fighter_mut(penguin.as_mut()).expect("as_fighter_mut of an elemental");
    check_attack(cast, &mut flurry(), 18, 42);
    check_is_a_fighter(cast);

    // By now it has 12 pow. A new element counts in attack and in defence, and changes no more.
    let cast = as_elemental_mut(penguin.as_mut()).expect("as_elemental_mut of an elemental");
    assert_eq!(cast.element(), Fire, "the element, after the other setters");
    let before = fields(cast);
    cast.set_element(Water);
    assert_eq!(fields(cast), before, "after set_element");
    check_attack(cast, &mut cinder(), 24, 56);
    check_attack(&flurry(), penguin.as_mut(), 14, 486);
    check_attack(&fighter(), penguin.as_mut(), 4, 482);
    let cast = penguin.as_elemental().expect("as_elemental, after a hit");
    assert_eq!((cast.pow(), cast.element()), (12, Water), "after two hits");

    for element in [Fire, Snow, Water] {
        let ghost: &mut dyn Penguin = &mut ElementalPenguin::new("Ghost", 0, 0, element, "Boo.");
        assert!(ghost.as_fighter().is_some() && as_fighter_mut(ghost).is_some());
        assert!(ghost.as_elemental().is_some() && as_elemental_mut(ghost).is_some());
    }
    check_elemental_as_struct(ripple);

    let mut hurt = flurry();
    hurt.set_hp(24);
    let expected = fields(&hurt);
    let copy = copy(hurt);
    assert_eq!(fields(copy.as_ref()), expected, "a copy");
    check_attack(copy.as_fighter().expect("a copy"), &mut ripple(), 14, 56);
}
