//! The hierarchy beyond the rubric.

mod casts;
mod properties;
mod vectors;
