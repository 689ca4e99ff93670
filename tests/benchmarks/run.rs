//! Every speed and memory figure of `docs/performance.md`.
//!
//! `cargo bench` runs them all, and `cargo bench -- league` runs one group.

#[path = "../support/mod.rs"]
mod support;

mod build_script;
mod dispatch;
mod exam;
mod frogger;
mod league;
mod measure;
mod simulations;
mod uml;

use std::process::ExitCode;

use measure::Report;

type Group = fn(&mut Report);

const GROUPS: [(&str, Group); 7] = [
    ("build", build_script::run),
    ("uml", uml::run),
    ("exam", exam::run),
    ("league", league::run),
    ("simulations", simulations::run),
    ("frogger", frogger::run),
    ("dispatch", dispatch::run),
];

fn main() -> ExitCode {
    let mut wanted: Vec<String> = std::env::args().skip(1).collect();
    wanted.retain(|argument| !argument.starts_with("--"));

    let mut report = Report::default();
    for (name, run) in GROUPS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n{name}");
            run(&mut report);
        }
    }
    report.finish()
}
