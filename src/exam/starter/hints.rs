//! The hint above each `todo!()`. They stand here so that `src/penguin` needs no marker comments.

/// A body's [key](super::blank::Body::key), and its hint.
#[rustfmt::skip]
pub const HINTS: &[(&str, &str)] = &[
    ("Penguin::name", "`self.state()` has the field. Lend it with `&`; do not clone it."),
    ("Penguin::set_name", "go through `state_mut`. `to_owned` makes a `String` of a `&str`."),
    ("Penguin::hp", "the field is in `self.state()`. An `i32` is `Copy`, so it needs no `&`."),
    ("Penguin::set_hp", "the rule belongs to `PenguinState`. Reach it through `state_mut`."),
    ("Penguin::max_hp", "the same shape as `hp`."),
    ("Penguin::set_max_hp", "the same shape as `set_hp`."),
    ("Penguin::catchphrase", "the same shape as `name`."),
    ("Penguin::set_catchphrase", "the same shape as `set_name`."),
    ("Penguin::speech", "call `make_speech`, which is imported from util.rs."),
    ("Penguin::as_fighter", "this is the answer of a penguin that is not a fighter."),
    ("Penguin::as_fighter_mut", "the same answer as `as_fighter`."),
    ("Penguin::as_elemental", "this is the answer of a penguin that has no element."),
    ("Penguin::as_elemental_mut", "the same answer as `as_elemental`."),
    ("PenguinState::new", "start both numbers at 0, then call the setters. Their order matters."),
    ("PenguinState::set_hp", "see `i32::clamp`."),
    ("PenguinState::set_max_hp", "see `i32::max`. Leave `hp` alone."),
    ("NpcPenguin::new", "start here. Build a `Self`, whose `state` is a `PenguinState::new`."),

    ("Fighter::pow", "`self.fighter_state()` has the field."),
    ("Fighter::set_pow", "`FighterState::new` has the rule. Assign through a `&mut` with `*`."),
    ("Fighter::blow", "a plain fighter hits every target alike."),
    ("Fighter::attack", "ask `self.blow`, so that an override counts. `set_hp` does the clamping."),
    ("FighterState::new", "pow is never negative."),
    ("FighterPenguin::new", "each field has a constructor of its own."),

    ("Elemental::elemental_advantage", "ask `target.as_elemental()`, then `match` on the pair."),
    ("Elemental::elemental_blow", "`match` on the advantage, and see `i32::saturating_mul`."),
    ("ElementalPenguin::new", "building `base` is Java's `super(...)`."),

    ("impl Penguin::state", "lend the `PenguinState`. If it is inside a `base`, ask that."),
    ("impl Penguin::state_mut", "the same shape as `state`, but mutable."),
    ("impl Penguin::as_fighter", "this penguin is one. `self` needs no cast, only a `Some`."),
    ("impl Penguin::as_fighter_mut", "the same answer as `as_fighter`."),
    ("impl Penguin::as_elemental", "this penguin is one."),
    ("impl Penguin::as_elemental_mut", "the same answer as `as_elemental`."),
    ("impl Fighter::fighter_state", "lend the `FighterState`. If it is inside `base`, ask that."),
    ("impl Fighter::fighter_state_mut", "the same shape as `fighter_state`, but mutable."),
    ("impl Fighter::blow", "`Elemental` has the sum. `self.base.blow` would know of no element."),
    ("impl Elemental::element", "a `PenguinType` is `Copy`."),
    ("impl Elemental::set_element", "there is no rule to keep."),
    ("impl Display::fmt", "`make_to_string` gives the text, and `write!` sends it to `f`."),
];

pub fn hint(key: &str) -> Option<&'static str> {
    let row = HINTS.iter().find(|(candidate, _)| *candidate == key);
    row.map(|&(_, hint)| hint)
}
