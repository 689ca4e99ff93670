//! The passes that change statements. Most are given one statement with the rest of its block.

pub mod boolean_endings;
pub mod checked_variables;
pub mod clamps;
pub mod dead_statements;
pub mod evident_types;
pub mod ignored_outcomes;
pub mod last_blocks;
pub mod late_initialisation;
pub mod loop_counters;
pub mod narrow_scopes;
pub mod nested_blocks;
pub mod passed_results;
pub mod question_marks;
pub mod renamed_variables;
pub mod returned_variables;
pub mod searches;
pub mod swaps;
pub mod tail_returns;
pub mod vec_literals;
