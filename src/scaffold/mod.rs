//! What the commands that write a crate have in common.

pub mod cargo;
pub mod place;
