//! The rules, and the four hierarchies that play by them.
//!
//! | Trait | Types |
//! |---|---|
//! | [`hero::Hero`] | the four of [`heroes`] |
//! | [`ability::Ability`] | the eight of [`abilities`] |
//! | [`strategy::Strategy`] | [`strategy::Offence`] and [`strategy::Defence`] |
//! | [`angel::Angel`] | the ten of [`angels`] |
//!
//! Fractions are `f32`, because they are `float` in Java, and are multiplied in the course's order.
//! Another order or precision rounds some results differently, which can change who wins.

pub mod abilities;
pub mod ability;
pub mod angel;
pub mod angels;
pub mod budget;
mod crowds;
pub mod event;
pub mod fight;
pub mod game;
pub mod hero;
pub mod heroes;
pub mod input;
pub mod map;
pub mod race;
pub mod scenario;
pub mod strategy;
