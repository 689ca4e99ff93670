//! The passes that are given one expression, and may answer with a better one.

pub mod arithmetic;
pub mod arrays;
pub mod assertions;
pub mod booleans;
pub mod boxed_receivers;
pub mod braces;
pub mod collects;
pub mod comparisons;
pub mod empty_patterns;
pub mod formats;
pub mod iterator_chains;
pub mod lent_arguments;
pub mod nested_ifs;
pub mod optional_values;
pub mod range_checks;
pub mod single_characters;
