//! What the commands that write or compile a crate have in common.

pub mod cargo;
pub mod diagnostic;
pub mod origins;
pub mod place;
