//! Typical wrong solutions each lose just the points that they should.

use expect_test::expect;

use crate::answer::Answer;
use crate::room::Room;

const SOME_FIGHTER: &str =
    "fn as_fighter(&self) -> Option<&dyn Fighter> {\n        Some(self)\n    }";
const SOME_ELEMENTAL: &str =
    "fn as_elemental(&self) -> Option<&dyn Elemental> {\n        Some(self)\n    }";
const ELEMENTAL_STRUCT: &str = "impl ElementalPenguin {";

/// An inherent `attack` that hides the trait's method. It looks like an override, but is not one.
const INHERENT_ATTACK: &str = "impl ElementalPenguin {
    pub fn attack(&self, target: &mut dyn Penguin) -> i32 {
        let blow = self.elemental_blow(target);
        target.set_hp(target.hp() - blow);
        blow
    }";

fn mistakes() -> Vec<(&'static str, Answer)> {
    let edit = |module, old, new| Answer::solution().edit(module, old, new);
    let clamp = "hp.clamp(0, self.max_hp)";
    let hp_lost = "let blow = self.blow(target).min(target.hp());";
    let reversed = edit(
        "elemental",
        "Fire) => Advantage::Strong",
        "Fire) => Advantage::Weak",
    )
    .edit(
        "elemental",
        "Water) => Advantage::Weak",
        "Water) => Advantage::Strong",
    );
    let hidden = edit("elemental", "self.elemental_blow(target)", "self.pow()").edit(
        "elemental",
        ELEMENTAL_STRUCT,
        INHERENT_ATTACK,
    );
    let calls_itself = "Fighter::blow(self, target)";
    vec![
        ("no clamp", edit("base", clamp, "hp")),
        ("no ceiling on hp", edit("base", clamp, "hp.max(0)")),
        ("no floor on pow", edit("fighter", "pow.max(0)", "pow")),
        (
            "rounding up",
            edit("elemental", "self.pow() / 2", "(self.pow() + 1) / 2"),
        ),
        ("reversed chart", reversed),
        (
            "returns the hp lost",
            edit("fighter", "let blow = self.blow(target);", hp_lost),
        ),
        (
            "lost dispatch",
            edit(
                "elemental",
                "self.elemental_blow(target)",
                "self.base.blow(target)",
            ),
        ),
        ("inherent attack", hidden),
        (
            "super calls itself",
            edit("elemental", "self.elemental_blow(target)", calls_itself),
        ),
        ("forgot as_fighter", edit("fighter", SOME_FIGHTER, "")),
        ("forgot as_elemental", edit("elemental", SOME_ELEMENTAL, "")),
        (
            "prints its base",
            edit(
                "elemental",
                "make_to_string(self)",
                "make_to_string(&self.base)",
            ),
        ),
        (
            "unfinished display",
            edit("elemental", "f.pad(&make_to_string(self))", "todo!()"),
        ),
        (
            "bare catchphrase",
            edit("base", "make_speech(self)", "self.catchphrase().to_owned()"),
        ),
    ]
}

/// Each answer's points, and the tests that it fails.
pub fn losses(answers: Vec<(&str, Answer)>) -> String {
    let mut losses = String::new();
    for student in Room::with_class(answers).grade("class --sandbox never") {
        losses += &format!("{}: {} {}\n", student.id, student.points, student.status);
        losses.extend(student.failures().map(|(test, _)| format!("  {test}\n")));
    }
    losses
}

#[test]
fn each_mistake_costs_just_its_tests() {
    expect![[r#"
        bare catchphrase: 33 ok
          penguin_test::test_get_speech
          fighter_penguin_test::test_inheritance
          elemental_penguin_test::test_inheritance
        forgot as_elemental: 29 ok
          elemental_penguin_test::test_get_elemental_advantage_fire
          elemental_penguin_test::test_get_elemental_advantage_snow
          elemental_penguin_test::test_get_elemental_advantage_water
          elemental_penguin_test::test_attack_fire
          elemental_penguin_test::test_attack_snow
          elemental_penguin_test::test_attack_water
          elemental_penguin_test::test_to_string
          elemental_penguin_test::test_inheritance
        forgot as_fighter: 35 ok
          fighter_penguin_test::test_to_string
          fighter_penguin_test::test_inheritance
        inherent attack: 33 ok
          elemental_penguin_test::test_attack_fire
          elemental_penguin_test::test_attack_snow
          elemental_penguin_test::test_attack_water
          elemental_penguin_test::test_inheritance
        lost dispatch: 33 ok
          elemental_penguin_test::test_attack_fire
          elemental_penguin_test::test_attack_snow
          elemental_penguin_test::test_attack_water
          elemental_penguin_test::test_inheritance
        no ceiling on hp: 37 ok
          penguin_test::test_set_hp
        no clamp: 26 ok
          penguin_test::test_constructor
          penguin_test::test_set_hp
          fighter_penguin_test::test_constructor
          fighter_penguin_test::test_attack
          elemental_penguin_test::test_constructor
          elemental_penguin_test::test_attack_fire
          elemental_penguin_test::test_attack_snow
          elemental_penguin_test::test_attack_water
        no floor on pow: 33 ok
          fighter_penguin_test::test_constructor
          fighter_penguin_test::test_set_pow
          elemental_penguin_test::test_constructor
        prints its base: 37 ok
          elemental_penguin_test::test_to_string
        returns the hp lost: 33 ok
          fighter_penguin_test::test_attack
          elemental_penguin_test::test_attack_fire
          elemental_penguin_test::test_attack_snow
          elemental_penguin_test::test_attack_water
        reversed chart: 30 ok
          elemental_penguin_test::test_get_elemental_advantage_fire
          elemental_penguin_test::test_get_elemental_advantage_snow
          elemental_penguin_test::test_get_elemental_advantage_water
          elemental_penguin_test::test_attack_fire
          elemental_penguin_test::test_attack_snow
          elemental_penguin_test::test_attack_water
          elemental_penguin_test::test_inheritance
        rounding up: 36 ok
          elemental_penguin_test::test_attack_fire
          elemental_penguin_test::test_attack_snow
        super calls itself: 33 ok
          elemental_penguin_test::test_attack_fire
          elemental_penguin_test::test_attack_snow
          elemental_penguin_test::test_attack_water
          elemental_penguin_test::test_inheritance
        unfinished display: 37 ok
          elemental_penguin_test::test_to_string
    "#]]
    .assert_eq(&losses(mistakes()));
}
