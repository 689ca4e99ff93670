//! The passes that need to know every use of a variable.

mod survey;
pub mod unused_mut;
pub mod unused_variables;
