//! Wrong answers that a less thorough rubric would pass, and that cargo-mutants does not make.

use expect_test::expect;

use crate::answer::Answer;
use crate::mistakes::losses;

/// Each mistake shows only for some values, for one kind of penguin, or through one kind of
/// reference to it.
fn quiet_mistakes() -> Vec<(&'static str, Answer)> {
    let edit = |module, old, new: &str| Answer::solution().edit(module, old, new);
    let cast = |name: &str, body: &str| {
        let reference = if name.ends_with("mut") { "&mut " } else { "&" };
        let kind = if name.contains("fighter") {
            "Fighter"
        } else {
            "Elemental"
        };
        let head =
            format!("fn {name}({reference}self) -> Option<{reference}dyn {kind}> {{\n        ");
        Answer::solution().edit(
            "elemental",
            &format!("{head}Some(self)"),
            &format!("{head}{body}"),
        )
    };
    let overriding = |module, method: &str| {
        edit(
            module,
            "    fn state(&self)",
            &format!("{method}\n    fn state(&self)"),
        )
    };
    let healing_clone = edit(
        "fighter",
        "Clone, PartialEq, Eq)]\npub struct FighterPenguin",
        "PartialEq, Eq)]\npub struct FighterPenguin",
    )
    .append(
        "fighter",
        "impl Clone for FighterPenguin { fn clone(&self) -> Self {
            Self::new(self.name(), self.max_hp(), self.pow(), self.catchphrase()) } }",
    );
    let hidden_speech = "impl FighterPenguin { pub fn speech(&self) -> String { String::new() } }";
    let (max_hp, status) = ("self.max_hp = max_hp.max(0);", "&make_to_string(self)");
    let follows = format!("{max_hp} if self.hp > self.max_hp {{ self.hp = max_hp; }}");
    let capped_hp = "fn hp(&self) -> i32 { self.base.hp().min(self.max_hp()) }";
    let raw_hp = edit("base", "    hp: i32,\n    max", "    pub hp: i32,\n    max").append(
        "fighter",
        "impl FighterPenguin { pub fn set_hp(&mut self, hp: i32) { self.state_mut().hp = hp; } }",
    );
    let raw_pow = edit("fighter", "    pow: i32,\n}", "    pub pow: i32,\n}").append(
        "elemental",
        "impl ElementalPenguin {
            pub fn set_pow(&mut self, pow: i32) { self.fighter_state_mut().pow = pow; } }",
    );
    vec![
        (
            "hp follows a negative maximum",
            edit("base", max_hp, &follows),
        ),
        (
            "maximum only hides hp",
            edit(
                "base",
                "self.state().hp\n",
                "self.state().hp.min(self.max_hp())\n",
            ),
        ),
        (
            "maximum only hides an elemental's hp",
            overriding("elemental", capped_hp),
        ),
        ("struct hides set_hp", raw_hp),
        ("struct hides set_pow", raw_pow),
        (
            "hits the maximum",
            edit("fighter", "target.hp()", "target.max_hp()"),
        ),
        (
            "constant status",
            edit("fighter", status, r#""Pebble 24/70 HP, 9 POW""#),
        ),
        ("cast to base", cast("as_fighter", "self.base.as_fighter()")),
        (
            "mutable cast to base",
            cast("as_fighter_mut", "self.base.as_fighter_mut()"),
        ),
        (
            "unwritten mutable cast",
            cast("as_elemental_mut", "todo!()"),
        ),
        (
            "cast only while alive",
            cast("as_elemental", "(self.hp() > 0).then_some(self)"),
        ),
        (
            "elemental has no set_pow",
            edit("elemental", "self.base.fighter_state_mut()", "todo!()"),
        ),
        (
            "elemental has no set_name",
            overriding("elemental", "fn set_name(&mut self, _: &str) {}"),
        ),
        (
            "fighter has no set_max_hp",
            overriding("fighter", "fn set_max_hp(&mut self, _: i32) {}"),
        ),
        (
            "ceiling of 100",
            edit(
                "base",
                "clamp(0, self.max_hp)",
                "clamp(0, self.max_hp.min(100))",
            ),
        ),
        (
            "new maximum heals",
            edit("base", max_hp, &format!("{max_hp} self.hp = self.max_hp;")),
        ),
        (
            "trims the name",
            edit(
                "base",
                "name = name.to_owned()",
                "name = name.trim().to_owned()",
            ),
        ),
        ("escapes the speech", edit("util", r#"\"{}\"""#, r#"{:?}""#)),
        (
            "at least one damage",
            edit("elemental", "self.pow() / 2", "(self.pow() / 2).max(1)"),
        ),
        (
            "struct hides speech",
            Answer::solution().append("fighter", hidden_speech),
        ),
        ("copy is healed", healing_clone),
        (
            "cannot be cloned",
            edit("base", "clone_trait_object!(Penguin);", ""),
        ),
    ]
}

#[test]
fn each_quiet_mistake_costs_points() {
    expect![[r#"
        at least one damage: 37 ok
          elemental_penguin_test::test_attack_fire
        cannot be cloned: 34 ok
          fighter_penguin_test::test_inheritance
          elemental_penguin_test::test_inheritance
        cast only while alive: 31 ok
          elemental_penguin_test::test_get_elemental_advantage_fire
          elemental_penguin_test::test_get_elemental_advantage_snow
          elemental_penguin_test::test_get_elemental_advantage_water
          elemental_penguin_test::test_attack_snow
          elemental_penguin_test::test_to_string
          elemental_penguin_test::test_inheritance
        cast to base: 36 ok
          elemental_penguin_test::test_inheritance
        ceiling of 100: 29 ok
          penguin_test::test_constructor
          penguin_test::test_set_max_hp
          fighter_penguin_test::test_constructor
          elemental_penguin_test::test_constructor
          elemental_penguin_test::test_inheritance
        constant status: 37 ok
          fighter_penguin_test::test_to_string
        copy is healed: 34 ok
          fighter_penguin_test::test_inheritance
          elemental_penguin_test::test_inheritance
        elemental has no set_name: 36 ok
          elemental_penguin_test::test_inheritance
        elemental has no set_pow: 35 ok
          elemental_penguin_test::test_to_string
          elemental_penguin_test::test_inheritance
        escapes the speech: 37 ok
          penguin_test::test_get_speech
        fighter has no set_max_hp: 36 ok
          fighter_penguin_test::test_inheritance
        hits the maximum: 31 ok
          fighter_penguin_test::test_attack
          elemental_penguin_test::test_attack_fire
          elemental_penguin_test::test_attack_snow
          elemental_penguin_test::test_attack_water
          elemental_penguin_test::test_inheritance
        hp follows a negative maximum: 37 ok
          penguin_test::test_set_max_hp
        maximum only hides an elemental's hp: 36 ok
          elemental_penguin_test::test_inheritance
        maximum only hides hp: 37 ok
          penguin_test::test_set_max_hp
        mutable cast to base: 36 ok
          elemental_penguin_test::test_inheritance
        new maximum heals: 33 ok
          penguin_test::test_set_max_hp
          fighter_penguin_test::test_inheritance
          elemental_penguin_test::test_inheritance
        struct hides set_hp: 36 ok
          fighter_penguin_test::test_inheritance
        struct hides set_pow: 36 ok
          elemental_penguin_test::test_inheritance
        struct hides speech: 36 ok
          fighter_penguin_test::test_inheritance
        trims the name: 37 ok
          penguin_test::test_set_name
        unwritten mutable cast: 36 ok
          elemental_penguin_test::test_inheritance
    "#]]
    .assert_eq(&losses(quiet_mistakes()));
}
