//! Checks that hold for more than one kind of penguin.
//!
//! To inherit a rule is to follow it as the base class does. So these checks compare a penguin with
//! its base class, and a mistake in `set_hp` costs the points of `test_set_hp`, not of three tests.

use penguin_impact::penguin::{Fighter, FighterPenguin, NpcPenguin, Penguin, make_speech};

/// What the getters of `Penguin` give.
#[derive(Debug, PartialEq)]
pub struct Fields {
    name: String,
    catchphrase: String,
    hp: i32,
    max_hp: i32,
}

pub fn fields(penguin: &dyn Penguin) -> Fields {
    Fields {
        name: penguin.name().to_owned(),
        catchphrase: penguin.catchphrase().to_owned(),
        hp: penguin.hp(),
        max_hp: penguin.max_hp(),
    }
}

/// Each setter of `Penguin` works on `penguin` as on an `NpcPenguin`, and changes nothing else.
///
/// It leaves `penguin` with 500 hp.
pub fn check_is_a_penguin(penguin: &mut dyn Penguin) {
    let mut base = NpcPenguin::new("Dozer", penguin.max_hp(), "Is it lunch yet?");
    let mut expected = fields(penguin);

    for hp in [0, 10_000, -666, 1, 30] {
        base.set_hp(hp);
        penguin.set_hp(hp);
        expected.hp = base.hp();
        assert_eq!(fields(penguin), expected, "after set_hp({hp})");
    }
    for text in ["Snoozer", "", " Sir \"Ice\" Jr. "] {
        base.set_name(text);
        penguin.set_name(text);
        expected.name = base.name().to_owned();
        assert_eq!(fields(penguin), expected, "after set_name({text:?})");
        assert_eq!(penguin.speech(), make_speech(penguin), "after set_name");
    }
    for text in ["Five more minutes.", "", " \"Brr\", I said. "] {
        base.set_catchphrase(text);
        penguin.set_catchphrase(text);
        expected.catchphrase = base.catchphrase().to_owned();
        assert_eq!(fields(penguin), expected, "after set_catchphrase({text:?})");
        assert_eq!(penguin.speech(), make_speech(penguin), "with {text:?}");
    }
    for max_hp in [40, 0, -666, 10_000] {
        base.set_max_hp(max_hp);
        penguin.set_max_hp(max_hp);
        assert_eq!(penguin.max_hp(), base.max_hp(), "set_max_hp({max_hp})");
        // The exam does not say what becomes of hp above the new maximum.
        if base.max_hp() >= expected.hp {
            assert_eq!(penguin.hp(), expected.hp, "hp after set_max_hp({max_hp})");
        }

        base.set_hp(500);
        penguin.set_hp(500);
        (expected.hp, expected.max_hp) = (base.hp(), base.max_hp());
        assert_eq!(fields(penguin), expected, "set_hp(500) of at most {max_hp}");
    }
    for max_hp in [60, 0, -5] {
        let hps = lower_and_raise(penguin, max_hp);
        let (left, lowered) = ([500; 2], [max_hp.max(0); 2]);
        assert!(
            [left, lowered, lower_and_raise(&mut base, max_hp)].contains(&hps),
            "500 hp became {hps:?} by set_max_hp({max_hp}) and set_max_hp(10000)"
        );
    }
}

/// The hp after the maximum falls to `max_hp`, and after it rises again. It leaves 500 hp.
fn lower_and_raise(penguin: &mut dyn Penguin, max_hp: i32) -> [i32; 2] {
    let hps = [max_hp, 10_000].map(|max_hp| {
        penguin.set_max_hp(max_hp);
        penguin.hp()
    });
    penguin.set_hp(500);
    hps
}

/// `set_pow` works on `fighter` as on a `FighterPenguin`, and so does all that it inherits.
///
/// It leaves `fighter` with 12 pow and 500 hp.
pub fn check_is_a_fighter(fighter: &mut dyn Fighter) {
    let mut base = FighterPenguin::new("Pebble", 70, 9, "Flippers up!");
    let before = fields(fighter);

    for pow in [0, 10_000, -16, 12] {
        base.set_pow(pow);
        fighter.set_pow(pow);
        assert_eq!(fighter.pow(), base.pow(), "pow after set_pow({pow})");
        assert_eq!(fields(fighter), before, "after set_pow({pow})");
    }
    check_is_a_penguin(fighter);

    let mut target = NpcPenguin::new("Dozer", 100, "Ow.");
    assert_eq!(fighter.pow(), 12, "pow, after the other setters");
    assert_eq!(fighter.attack(&mut target), 12, "a blow after set_pow(12)");

    let mut target = NpcPenguin::new("Dozer", 12, "Ow.");
    let mut expected = fields(&target);
    fighter.attack(&mut target);
    expected.hp = target.hp();
    assert_eq!(fields(&target), expected, "an attack changes only the hp");
}

/// One attack returns the `expected_blow`, and leaves `target` with the same maximum.
#[track_caller]
pub fn check_attack(
    attacker: &dyn Fighter,
    target: &mut dyn Penguin,
    expected_blow: i32,
    expected_hp: i32,
) {
    let expected_max_hp = target.max_hp();
    let blow = attacker.attack(target);
    assert_eq!(
        blow, expected_blow,
        "the blow, after {attacker} hit {target}"
    );
    assert_eq!(
        target.hp(),
        expected_hp,
        "the hp, after {attacker} hit {target}"
    );
    assert_eq!(
        target.max_hp(),
        expected_max_hp,
        "max_hp, after a hit on {target}"
    );
}
