//! `penguin exam`, run as a process.

#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

mod answer;
mod diagram;
mod grading;
mod hostile;
mod mistakes;
mod pack;
mod room;
mod starter;
