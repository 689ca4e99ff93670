//! The exam's rubric: one module for each of its three JUnit files, and one for the diagram.
//! The modules `casts`, `checks` and `structs` hold what those tests share.
//!
//! Run it with `cargo rubric` in the project, or with `cargo test` in a starter.

mod casts;
mod checks;
mod diagram_test;
mod elemental_penguin_test;
mod fighter_penguin_test;
mod penguin_test;
mod structs;
