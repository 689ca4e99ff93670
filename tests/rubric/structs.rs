//! Inherited methods, called on the structs themselves.
//!
//! There, a method of `impl FighterPenguin` would come before the trait's method of that name. Only
//! one trait is in scope for each call, because an answer may use a name in two of its traits.

use penguin_impact::penguin::{ElementalPenguin, FighterPenguin, Penguin};

pub fn attack_as_struct(attacker: &ElementalPenguin, target: &mut dyn Penguin) -> i32 {
    use penguin_impact::penguin::Fighter;

    attacker.attack(target)
}

pub fn check_fighter_as_struct(mut fighter: FighterPenguin) {
    fighter.set_name("Rocky");
    fighter.set_catchphrase("Yo!");
    fighter.set_max_hp(900);
    assert_eq!(fighter.speech(), r#"Rocky: "Yo!""#);
    assert_eq!(fighter.max_hp(), 900, "after set_max_hp(900)");
}

pub fn check_elemental_as_struct(mut elemental: ElementalPenguin) {
    elemental.set_name("Ash");
    elemental.set_catchphrase("Hot!");
    elemental.set_max_hp(900);
    assert_eq!(elemental.speech(), r#"Ash: "Hot!""#);
    assert_eq!(elemental.max_hp(), 900, "after set_max_hp(900)");
}
