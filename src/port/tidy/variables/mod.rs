//! The passes that need to know every use of a variable.

pub mod closure_parameters;
pub mod free;
pub mod hoisted_arguments;
pub mod placeholders;
pub mod survey;
pub mod unused_mut;
pub mod unused_variables;
mod variable;
