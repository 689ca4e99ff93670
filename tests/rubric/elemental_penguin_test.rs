//! Java's `ElementalPenguinTest`.

use penguin_impact::penguin::PenguinType::{Fire, Snow, Water};
use penguin_impact::penguin::{
    Elemental, ElementalPenguin, Fighter, FighterPenguin, NpcPenguin, Penguin,
};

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

#[track_caller]
fn check_advantage(attacker: &dyn Elemental, target: impl Penguin, expected: i32) {
    let advantage = i32::from(attacker.elemental_advantage(&target));
    assert_eq!(advantage, expected, "advantage of {attacker} on {target}");
}

#[track_caller]
fn check_attack(attacker: &impl Fighter, mut target: impl Penguin, blow: i32, left: i32) {
    let returned = attacker.attack(&mut target);
    assert_eq!(returned, blow, "the blow, after {attacker} hit {target}");
    assert_eq!(target.hp(), left, "the hp, after {attacker} hit {target}");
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

    let ghost = ElementalPenguin::new("Ghost", -9, -7, Snow, "Boo.");
    assert_eq!(ghost.hp(), 0, "hp, when built with -9");
    assert_eq!(ghost.max_hp(), 0, "max_hp, when built with -9");
    assert_eq!(ghost.pow(), 0, "pow, when built with -7");
}

#[test]
fn test_set_type() {
    let mut ember = ember();
    for element in [Snow, Water, Fire] {
        ember.set_element(element);
        assert_eq!(ember.element(), element);
    }
}

#[test]
fn test_get_elemental_advantage_fire() {
    check_advantage(&ember(), flurry(), 1);
    check_advantage(&ember(), ripple(), -1);
}

#[test]
fn test_get_elemental_advantage_snow() {
    check_advantage(&flurry(), ripple(), 1);
    check_advantage(&flurry(), ember(), -1);
}

#[test]
fn test_get_elemental_advantage_water() {
    check_advantage(&ripple(), ember(), 1);
    check_advantage(&ripple(), flurry(), -1);
}

#[test]
fn test_get_elemental_advantage_elementless() {
    for attacker in [ember(), flurry(), ripple()] {
        check_advantage(&attacker, fighter(), 0);
        check_advantage(&attacker, bystander(100), 0);
    }
}

#[test]
fn test_get_elemental_advantage_same_element() {
    check_advantage(&ember(), cinder(), 0);
    check_advantage(&flurry(), sleet(), 0);
    check_advantage(&ripple(), tide(), 0);
}

#[test]
fn test_attack_fire() {
    check_attack(&ember(), flurry(), 18, 42);
    check_attack(&ember(), ripple(), 4, 66);
    check_attack(&ember(), cinder(), 9, 71);
    check_attack(&ember(), fighter(), 9, 91);
    check_attack(&ember(), bystander(2), 9, 0);
}

#[test]
fn test_attack_snow() {
    check_attack(&flurry(), ripple(), 14, 56);
    check_attack(&flurry(), ember(), 3, 47);
    check_attack(&flurry(), sleet(), 7, 73);
    check_attack(&flurry(), fighter(), 7, 93);
    check_attack(&flurry(), bystander(2), 7, 0);
}

#[test]
fn test_attack_water() {
    check_attack(&ripple(), ember(), 16, 34);
    check_attack(&ripple(), flurry(), 4, 56);
    check_attack(&ripple(), tide(), 8, 52);
    check_attack(&ripple(), fighter(), 8, 92);
    check_attack(&ripple(), bystander(2), 8, 0);
}

#[test]
fn test_to_string() {
    assert_eq!(ember().to_string(), "Ember (F) 50/50 HP, 9 POW");
    assert_eq!(flurry().to_string(), "Flurry (S) 60/60 HP, 7 POW");
    assert_eq!(ripple().to_string(), "Ripple (W) 70/70 HP, 8 POW");
}

#[test]
fn test_inheritance() {
    let elemental: Box<dyn Elemental> = Box::new(ember());

    let fighter: Box<dyn Fighter> = elemental;
    assert_eq!(fighter.attack(&mut flurry()), 18, "held as a Fighter");

    let penguin: Box<dyn Penguin> = fighter;
    assert_eq!(penguin.speech(), r#"Ember: "Feel the heat!""#);
}
