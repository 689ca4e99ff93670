//! The passes that are given one expression, and may answer with a better one.

pub mod arithmetic;
pub mod arrays;
pub mod assertions;
pub mod booleans;
pub mod boxed_receivers;
pub mod braces;
pub mod checked_fields;
pub mod collects;
pub mod comparisons;
pub mod empty_patterns;
pub mod formats;
pub mod item_loops;
pub mod iterable_arguments;
pub mod iterator_chains;
pub mod lengths;
pub mod lent_arguments;
pub mod map_loops;
pub mod match_chains;
pub mod nested_ifs;
pub mod new_strings;
pub mod number_methods;
pub mod optional_values;
pub mod range_checks;
pub mod shown_values;
pub mod single_characters;
pub mod single_matches;
