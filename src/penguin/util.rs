//! Java's `PenguinUtil`. A class of static methods becomes a module of functions in Rust. The exam
//! hands this file out.
//!
//! Each function takes `&(impl Penguin + ?Sized)` rather than `&dyn Penguin`. A default method
//! does not know the size of its `Self`, so it could not turn `self` into a `&dyn Penguin`.

use super::{Elemental, Penguin, PenguinType};

/// Java's `makeToString`: a status line such as `Ember (F) 64/80 HP, 5 POW`.
///
/// Only an elemental has the `(F)`, and only a fighter has the pow.
pub fn make_to_string(penguin: &(impl Penguin + ?Sized)) -> String {
    let element = match penguin.as_elemental() {
        Some(elemental) => format!(" {}", type_string(elemental)),
        None => String::new(),
    };
    let pow = match penguin.as_fighter() {
        Some(fighter) => format!(", {} POW", fighter.pow()),
        None => String::new(),
    };
    let (name, hp, max_hp) = (penguin.name(), penguin.hp(), penguin.max_hp());
    format!("{name}{element} {hp}/{max_hp} HP{pow}")
}

/// Java's `makeSpeech`: a line such as `Ember: "Feel the heat!"`.
pub fn make_speech(penguin: &(impl Penguin + ?Sized)) -> String {
    format!("{}: \"{}\"", penguin.name(), penguin.catchphrase())
}

/// Java's `getTypeString`: `(F)`, `(S)` or `(W)`.
pub fn type_string(elemental: &(impl Elemental + ?Sized)) -> &'static str {
    match elemental.element() {
        PenguinType::Fire => "(F)",
        PenguinType::Snow => "(S)",
        PenguinType::Water => "(W)",
    }
}
