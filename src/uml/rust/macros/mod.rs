//! Macros: which one a call means, and what the call stands for.

mod fragment;
pub mod known;
pub mod rules;
pub mod table;
