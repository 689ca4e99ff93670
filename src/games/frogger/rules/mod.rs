//! The rules. They count ticks, and never look at a clock.

pub mod arena;
pub mod command;
pub mod element;
pub mod factory;
pub mod grounds;
pub mod lane;
pub mod level;
pub mod movables;
pub mod position;
pub mod score;
