//! Inherited methods, called on the structs themselves.
//!
//! There, a method of `impl FighterPenguin` would come before the trait's method of that name. Only
//! one trait is in scope for each call, because an answer may use a name in two of its traits.

use penguin_impact::penguin::{ElementalPenguin, FighterPenguin, Penguin};

use crate::checks::fields;

pub fn attack_as_struct(attacker: &ElementalPenguin, target: &mut dyn Penguin) -> i32 {
    use penguin_impact::penguin::Fighter;

    attacker.attack(target)
}

/// Each method of `Penguin` does on a struct what it does on a twin that is held as a trait object.
///
/// This is a macro because a generic function would see only the methods of the trait.
macro_rules! check_penguin_methods {
    ($new:expr) => {
        let mut penguin = $new;
        let twin: &mut dyn Penguin = &mut $new;

        for text in ["Rocky", "", " Sir \"Ice\" Jr. "] {
            penguin.set_name(text);
            twin.set_name(text);
            assert_eq!(fields(&penguin), fields(twin), "after set_name({text:?})");
            assert_eq!(penguin.name(), twin.name());
            assert_eq!(penguin.speech(), twin.speech());
        }
        for text in ["Yo!", "", " \"Brr\", I said. "] {
            penguin.set_catchphrase(text);
            twin.set_catchphrase(text);
            assert_eq!(fields(&penguin), fields(twin), "with the phrase {text:?}");
            assert_eq!(penguin.catchphrase(), twin.catchphrase());
            assert_eq!(penguin.speech(), twin.speech());
        }
        for hp in [0, 10_000, -666, 1, 30] {
            penguin.set_hp(hp);
            twin.set_hp(hp);
            assert_eq!(fields(&penguin), fields(twin), "after set_hp({hp})");
            assert_eq!(penguin.hp(), twin.hp(), "hp after set_hp({hp})");
        }
        for max_hp in [900, 40, -666, 900, 0] {
            let before = penguin.hp();
            penguin.set_max_hp(max_hp);
            twin.set_max_hp(max_hp);
            assert_eq!(penguin.max_hp(), twin.max_hp(), "set_max_hp({max_hp})");
            let hp = penguin.hp();
            let allowed = [before, before.min(twin.max_hp()), twin.hp()];
            assert!(
                allowed.contains(&hp),
                "hp is {hp} after set_max_hp({max_hp})"
            );

            penguin.set_hp(500);
            twin.set_hp(500);
            assert_eq!(fields(&penguin), fields(twin), "set_hp(500) of {max_hp}");
        }
    };
}

/// The same for `pow` and `set_pow`.
macro_rules! check_pow_methods {
    ($new:expr) => {{
        use penguin_impact::penguin::Fighter;

        let mut fighter = $new;
        let twin: &mut dyn Fighter = &mut $new;
        for pow in [0, 10_000, -16, 12] {
            fighter.set_pow(pow);
            twin.set_pow(pow);
            assert_eq!(fighter.pow(), twin.pow(), "pow after set_pow({pow})");
            assert_eq!(fields(&fighter), fields(twin), "after set_pow({pow})");
        }
    }};
}

pub fn check_fighter_as_struct(new: fn() -> FighterPenguin) {
    check_penguin_methods!(new());
    check_pow_methods!(new());
}

pub fn check_elemental_as_struct(new: fn() -> ElementalPenguin) {
    check_penguin_methods!(new());
    check_pow_methods!(new());
}
