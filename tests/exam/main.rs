//! `penguin exam`, run as a process.

#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

mod answer;
mod assignment;
mod certainty;
mod design;
mod diagram;
mod gradebook;
mod grading;
mod handout;
mod hostile;
mod lab;
mod leaks;
mod machine;
mod mistakes;
mod pack;
mod quiet_mistakes;
mod room;
mod salvage;
mod sandbox;
mod signals;
mod small;
mod starter;
mod valid;
mod worked_example;
