//! The diagram generator, as a library and as `penguin uml`.

#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

mod bad_input;
mod build_script;
mod cargo_agrees;
mod crates;
mod diff;
mod diff_revisions;
mod fixture;
mod formats;
mod kept_files;
mod macros;
mod names;
mod questions;
mod relations;
mod rustc_agrees;
mod styles;
mod views;
mod without_cli;
mod workspaces;
