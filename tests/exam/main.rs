//! `penguin exam`, run as a process.

#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

mod answer;
mod diagram;
mod grading;
mod hostile;
mod machine;
mod mistakes;
mod pack;
mod quiet_mistakes;
mod room;
mod signals;
mod starter;
mod valid;
