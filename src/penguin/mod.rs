//! The exam's hierarchy: three Java classes, as three traits and three structs.
//!
//! A Java class has two jobs: it is the type of variables and parameters, and it is what `new`
//! constructs. Rust gives the first job to a trait and the second to a struct.
//!
//! | Java | Trait | Struct |
//! |---|---|---|
//! | `class Penguin` | [`Penguin`] | [`NpcPenguin`] |
//! | `class FighterPenguin extends Penguin` | [`Fighter`] | [`FighterPenguin`] |
//! | `class ElementalPenguin extends FighterPenguin` | [`Elemental`] | [`ElementalPenguin`] |
//!
//! # A team of mixed penguins
//!
//! ```
//! use penguin_impact::penguin::*;
//!
//! let ember = ElementalPenguin::new("Ember", 80, 5, PenguinType::Fire, "Feel the heat!");
//! let mut team: Vec<Box<dyn Penguin>> = vec![
//!     Box::new(NpcPenguin::new("Dozer", 50, "Is it lunch yet?")),
//!     Box::new(ElementalPenguin::new("Sleet", 70, 8, PenguinType::Snow, "Chill.")),
//! ];
//!
//! for penguin in &mut team {
//!     ember.attack(penguin.as_mut());
//! }
//!
//! assert_eq!(team[0].to_string(), "Dozer 45/50 HP");
//! assert_eq!(team[1].to_string(), "Sleet (S) 60/70 HP, 8 POW");
//! ```
//!
//! # A fourth kind of penguin
//!
//! The rules are default methods, so a new kind says only where its data is and what it does
//! differently. This one hits twice as hard once it is hurt.
//!
//! ```
//! use std::fmt;
//!
//! use penguin_impact::penguin::*;
//!
//! #[derive(Debug, Clone)]
//! struct Berserker {
//!     base: FighterPenguin,
//! }
//!
//! impl Penguin for Berserker {
//!     fn state(&self) -> &PenguinState { self.base.state() }
//!     fn state_mut(&mut self) -> &mut PenguinState { self.base.state_mut() }
//!     fn as_fighter(&self) -> Option<&dyn Fighter> { Some(self) }
//!     fn as_fighter_mut(&mut self) -> Option<&mut dyn Fighter> { Some(self) }
//! }
//!
//! impl Fighter for Berserker {
//!     fn fighter_state(&self) -> &FighterState { self.base.fighter_state() }
//!     fn fighter_state_mut(&mut self) -> &mut FighterState { self.base.fighter_state_mut() }
//!
//!     fn blow(&self, _target: &dyn Penguin) -> i32 {
//!         if self.hp() < self.max_hp() { self.pow() * 2 } else { self.pow() }
//!     }
//! }
//!
//! impl fmt::Display for Berserker {
//!     fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result { f.pad(&make_to_string(self)) }
//! }
//!
//! let mut rage = Berserker { base: FighterPenguin::new("Rage", 40, 6, "Grr!") };
//! let mut pebble = FighterPenguin::new("Pebble", 10, 8, "Flippers up!");
//!
//! pebble.attack(&mut rage);
//! assert_eq!(rage.to_string(), "Rage 32/40 HP, 6 POW");
//! assert_eq!(rage.attack(&mut pebble), 12);
//! assert_eq!(pebble.hp(), 0);
//! ```

mod advantage;
mod base;
mod elemental;
mod fighter;
mod penguin_type;
mod util;

pub use advantage::Advantage;
pub use base::{NpcPenguin, Penguin, PenguinState};
pub use elemental::{Elemental, ElementalPenguin};
pub use fighter::{Fighter, FighterPenguin, FighterState};
pub use penguin_type::PenguinType;
pub use util::{make_speech, make_to_string, type_string};
