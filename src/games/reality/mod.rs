//! Final Reality: build a party, forge its weapons, and fight in an order set by weight.
//!
//! It is a model, a view and a controller. `model` is the class hierarchy, `controller` passes each
//! request to the current `phase`, and [`view`] only reads the model and sends requests.

mod controller;
mod event;
mod limits;
mod model;
mod phase;
pub mod quick;
#[cfg(test)]
mod tests;
mod turn_queue;
pub mod view;
mod world;
