//! League of OOP: heroes walk scripted routes and duel where they meet, while angels meddle.
//!
//! [`rules`] reads a scenario and plays it, and [`view`] shows what happened.
//! Nothing is random.
//!
//! The Java coursework is an exercise in seven design patterns. Four are as useful in Rust. The
//! other three make up for something that Java lacks, and the comment on each replacement says what
//! that is.
//!
//! | Pattern | In Java | Here |
//! |---|---|---|
//! | Builder | `GameInput.Builder` | [`rules::scenario::ScenarioBuilder`] |
//! | Factory | `HeroFactory`, `AngelsFactory` | [`rules::heroes::recruit`], [`rules::angels::summon`] |
//! | Strategy | `IStrategy` | [`rules::strategy::Strategy`] |
//! | Observer | `IObserver`, `GreatMagician` | [`rules::event::Observer`], [`view::magician::GreatMagician`] |
//! | Visitor | an overload for each race | one `match`, in [`rules::race::ByRace`] |
//! | Command | `INotification` | an enum, [`rules::event::Event`] |
//! | Singleton | `Map`, `GreatMagician` | one owner that lends: see [`rules::game::Game`] |

pub mod rules;
#[cfg(test)]
mod tests;
pub mod view;
