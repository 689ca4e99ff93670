//! What each test of `tests/rubric` is worth, and what to tell a learner who fails it.

use Suite::{Diagram, Elemental, Fighter, Penguin};

/// One test of the rubric.
#[derive(Debug, PartialEq, Eq)]
pub struct Line {
    pub suite: Suite,
    pub name: &'static str,
    pub points: u32,
    pub hint: &'static str,
}

/// A module of `tests/rubric`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Suite {
    Penguin,
    Fighter,
    Elemental,
    Diagram,
}

/// The rubric, in the exam's order.
#[rustfmt::skip]
pub static RUBRIC: [Line; 28] = [
    line(Penguin, "test_constructor", 2,
        "`new` sets both hp and max_hp from its argument, and a negative one becomes 0."),
    line(Penguin, "test_set_name", 1,
        "`set_name` stores its own copy of the text, and `name` lends it."),
    line(Penguin, "test_set_catchphrase", 1,
        "`set_catchphrase` stores its own copy of the text, and `catchphrase` lends it."),
    line(Penguin, "test_set_hp", 1,
        "`set_hp` keeps hp between 0 and max_hp: see `i32::clamp`."),
    line(Penguin, "test_set_max_hp", 1,
        "`set_max_hp` turns a negative maximum into 0, has no upper limit, and does not heal."),
    line(Penguin, "test_to_string", 1,
        "`Display` writes what `make_to_string(self)` returns."),
    line(Penguin, "test_get_speech", 1,
        "`speech` returns what `make_speech(self)` does."),
    line(Penguin, "test_not_fighter", 2,
        "`NpcPenguin` is a struct of its own, and its casts to `Fighter` give `None`."),
    line(Penguin, "test_not_elemental", 2,
        "`NpcPenguin` is a struct of its own, and its casts to `Elemental` give `None`."),

    line(Fighter, "test_constructor", 2,
        "`new` stores all four arguments, and a negative hp or pow becomes 0."),
    line(Fighter, "test_set_pow", 1,
        "`set_pow` turns a negative pow into 0, and has no upper limit."),
    line(Fighter, "test_attack", 2,
        "`attack` takes the blow from the hp that is left, and returns the whole blow."),
    line(Fighter, "test_to_string", 1,
        "`make_to_string` shows the pow only if `as_fighter` gives `Some(self)`."),
    line(Fighter, "test_not_elemental", 2,
        "`FighterPenguin` is a struct of its own, and its casts to `Elemental` give `None`."),
    line(Fighter, "test_inheritance", 2,
        "A fighter keeps every rule of `Penguin`, and its casts to `Fighter` give `Some(self)`."),

    line(Elemental, "test_constructor", 2,
        "`new` stores all five arguments, and a negative hp or pow becomes 0."),
    line(Elemental, "test_set_type", 1,
        "`element` returns what `set_element` stored."),
    line(Elemental, "test_get_elemental_advantage_fire", 1,
        "Fire beats Snow and loses to Water. Ask the target `as_elemental`."),
    line(Elemental, "test_get_elemental_advantage_snow", 1,
        "Snow beats Water and loses to Fire. Ask the target `as_elemental`."),
    line(Elemental, "test_get_elemental_advantage_water", 1,
        "Water beats Fire and loses to Snow. Ask the target `as_elemental`."),
    line(Elemental, "test_get_elemental_advantage_elementless", 1,
        "A target whose `as_elemental` gives `None` is neutral."),
    line(Elemental, "test_get_elemental_advantage_same_element", 1,
        "An element is neutral against itself."),
    line(Elemental, "test_attack_fire", 1,
        "Fire doubles on Snow and halves on Water, rounding down. Does `attack` reach that rule?"),
    line(Elemental, "test_attack_snow", 1,
        "Snow doubles its pow on Water and halves it on Fire, rounding down."),
    line(Elemental, "test_attack_water", 1,
        "Water doubles its pow on Fire and halves it on Snow, rounding down."),
    line(Elemental, "test_to_string", 1,
        "An elemental overrides both `as_fighter` and `as_elemental`, and prints `self`."),
    line(Elemental, "test_inheritance", 2,
        "Each cast gives `Some(self)`. A call or a cast forwarded to the base loses the override."),

    line(Diagram, "test_class_diagram", 2,
        "`cargo build` draws the diagram from your source, if `penguin` is installed."),
];

/// The best mark.
pub const FULL_MARK: u32 = 5;

/// The points of the whole rubric.
pub fn full_points() -> u32 {
    RUBRIC.iter().map(|line| line.points).sum()
}

/// Scales `points` to a mark, to two decimal places.
pub fn mark(points: u32) -> f64 {
    (f64::from(100 * points * FULL_MARK) / f64::from(full_points())).round() / 100.0
}

const fn line(suite: Suite, name: &'static str, points: u32, hint: &'static str) -> Line {
    Line {
        suite,
        name,
        points,
        hint,
    }
}

impl Line {
    /// The name that `cargo test` prints, such as `penguin_test::test_set_hp`.
    pub fn path(&self) -> String {
        format!("{}::{}", self.suite.module(), self.name)
    }
}

impl Suite {
    pub fn module(self) -> &'static str {
        match self {
            Penguin => "penguin_test",
            Fighter => "fighter_penguin_test",
            Elemental => "elemental_penguin_test",
            Diagram => "diagram_test",
        }
    }
}
