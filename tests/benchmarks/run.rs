//! Every speed and memory figure of `docs/performance.md`.
//!
//! `cargo bench` runs them all, and `cargo bench -- league` runs one group.

#[path = "../support/mod.rs"]
mod support;

mod build_script;
mod dispatch;
mod exam;
mod frogger;
mod java;
mod layout;
mod league;
mod measure;
mod port;
mod simulations;
mod uml;

use std::env;
use std::process::{Command, ExitCode};

use measure::Report;

type Group = fn(&mut Report);

const GROUPS: [(&str, Group); 10] = [
    ("build", build_script::run),
    ("uml", uml::run),
    ("layout", layout::run),
    ("java", java::run),
    ("port", port::run),
    ("exam", exam::run),
    ("league", league::run),
    ("simulations", simulations::run),
    ("frogger", frogger::run),
    ("dispatch", dispatch::run),
];

fn main() -> ExitCode {
    let mut wanted: Vec<String> = env::args().skip(1).collect();
    wanted.retain(|argument| !argument.starts_with("--"));
    let mut groups = GROUPS.to_vec();
    groups.retain(|(name, _)| wanted.is_empty() || wanted.iter().any(|wanted| wanted == name));

    let all_met = match groups[..] {
        [] => panic!("the groups are {:?}", GROUPS.map(|(name, _)| name)),
        [(name, run)] => {
            println!("\n{name}");
            let mut report = Report::default();
            run(&mut report);
            report.all_met()
        }
        _ => groups.iter().filter(|(name, _)| !run_apart(name)).count() == 0,
    };
    ExitCode::from(u8::from(!all_met))
}

/// Runs a group in a fresh process, because Linux includes a parent's peak of memory in its
/// child's.
fn run_apart(group: &str) -> bool {
    let mut command = Command::new(env::current_exe().unwrap());
    command.arg(group).status().unwrap().success()
}
