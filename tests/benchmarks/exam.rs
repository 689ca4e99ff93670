//! Figures for `exam`.

use crate::measure::Report;

pub fn run(_report: &mut Report) {}
