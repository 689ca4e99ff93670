//! What holds for any numbers at all, checked on seeded random ones.

use penguin_impact::penguin::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

fn for_many_seeds(check: impl Fn(&mut Xoshiro256PlusPlus)) {
    for seed in 0..2000 {
        check(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    }
}

fn number(rng: &mut impl Rng) -> i32 {
    match rng.random_range(0..6) {
        0 => i32::MIN,
        1 => i32::MAX,
        2 => rng.random(),
        _ => rng.random_range(-20..200),
    }
}

fn elemental(rng: &mut impl Rng) -> ElementalPenguin {
    let element = PenguinType::ALL[rng.random_range(0..3)];
    ElementalPenguin::new("Pip", number(rng), number(rng), element, "Hi")
}

#[test]
fn a_new_penguin_is_at_full_health_with_nothing_negative() {
    for_many_seeds(|rng| {
        let pip = elemental(rng);
        assert_eq!(pip.hp(), pip.max_hp());
        assert!(pip.hp() >= 0 && pip.pow() >= 0, "{pip}");
    });
}

#[test]
fn a_new_maximum_applies_from_the_next_set_hp() {
    for_many_seeds(|rng| {
        let mut pip = elemental(rng);
        let hp = pip.hp();
        pip.set_max_hp(number(rng));
        assert_eq!(pip.hp(), hp);
        pip.set_hp(number(rng));
        assert!((0..=pip.max_hp()).contains(&pip.hp()), "{pip}");
    });
}

#[test]
fn advantage_is_mirrored() {
    for_many_seeds(|rng| {
        let (a, b) = (elemental(rng), elemental(rng));
        let advantage = i32::from(a.elemental_advantage(&b));
        assert_eq!(advantage, -i32::from(b.elemental_advantage(&a)));
        assert_eq!(advantage == 0, a.element() == b.element());
    });
}

#[test]
fn an_attack_never_heals_and_never_overflows() {
    for_many_seeds(|rng| {
        let (attacker, mut target) = (elemental(rng), elemental(rng));
        let (pow, hp) = (i64::from(attacker.pow()), target.hp());
        let exact = match attacker.elemental_advantage(&target) {
            Advantage::Strong => pow * 2,
            Advantage::Neutral => pow,
            Advantage::Weak => pow / 2,
        };

        let blow = attacker.attack(&mut target);
        assert_eq!(blow, i32::try_from(exact).unwrap_or(i32::MAX));
        assert_eq!(target.hp(), (hp - blow).max(0));
    });
}
