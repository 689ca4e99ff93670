//! The rules: the model, and the controller that leads it through the phases of a game.

pub mod controller;
pub mod event;
pub mod limits;
pub mod model;
pub mod phase;
pub mod quick;
pub mod turn_queue;
pub mod world;
