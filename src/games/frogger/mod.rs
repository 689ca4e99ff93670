//! Frogger: hop over a road and a river, in real time.
//!
//! | Pattern | In Java | Here |
//! |---|---|---|
//! | Factory Method | `MovableElementsFactory` | [`rules::factory::LaneFactory`] |
//! | Command | `Command` | [`rules::command::Command`] |
//! | State | `State` | [`view::state::State`] |
//!
//! The authors of the Java game name four smells in it.
//!
//! | Smell | In Java | Cure |
//! |---|---|---|
//! | Large Class | `Arena` builds, moves, collides and draws | [`rules::factory`] builds, [`rules::lane`] moves, [`rules::arena`] judges, and [`view`] draws |
//! | Refused Bequest | each `State` has every transition | a state returns its successor |
//! | Duplicated Code | `moveTurtles`, `moveTreeTrunks` | one [`rules::lane::Lane`], whose occupants say what they do to a frog |
//! | Switch Statements | key handling | one `match`, in [`view::state::Action::of`] |

pub mod rules;
#[cfg(test)]
mod tests;
pub mod view;
