//! Final Reality: build a party, forge its weapons, and fight in an order set by weight.
//!
//! It is a model, a view and a controller. [`rules::model`] is the class hierarchy,
//! [`rules::controller`] passes each request to the current phase, and [`view`] only reads the
//! model and sends requests.

pub mod rules;
pub mod simulation;
#[cfg(test)]
mod tests;
pub mod view;
