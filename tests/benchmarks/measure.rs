//! Timing whole processes, and comparing figures with their targets.

use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

/// What a process took: time on the clock, and its peak of resident memory.
#[derive(Debug, Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    pub megabytes: f64,
}

/// Runs `command` `runs` times, and returns the medians. It must succeed.
pub fn measure(runs: usize, command: &mut Command) -> Cost {
    command.stdout(Stdio::null()).stderr(Stdio::null());
    let costs: Vec<Cost> = (0..runs).map(|_| measure_once(command)).collect();
    Cost {
        seconds: median(costs.iter().map(|cost| cost.seconds)),
        megabytes: median(costs.iter().map(|cost| cost.megabytes)),
    }
}

/// The median time of `runs` calls of `work`, in seconds.
pub fn time(runs: usize, work: impl Fn()) -> f64 {
    median((0..runs).map(|_| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64()
    }))
}

pub fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn measure_once(command: &mut Command) -> Cost {
    let start = Instant::now();
    let used = command.spawn().and_then(Wait4::wait4).unwrap();
    assert!(used.status.success(), "{command:?} failed");
    Cost {
        seconds: start.elapsed().as_secs_f64(),
        megabytes: used.rusage.maxrss as f64 / 1e6,
    }
}

/// Prints figures, and counts the targets that were missed.
#[derive(Debug, Default)]
pub struct Report {
    missed: usize,
}

impl Report {
    /// A figure with no target.
    pub fn figure(&mut self, what: &str, value: f64, unit: &str) {
        println!("  {what:<60} {value:>9.3} {unit}");
    }

    pub fn under(&mut self, what: &str, value: f64, unit: &str, limit: f64) {
        self.target(
            what,
            value,
            &format!("{unit} (under {limit})"),
            value < limit,
        );
    }

    pub fn at_least(&mut self, what: &str, value: f64, unit: &str, floor: f64) {
        self.target(
            what,
            value,
            &format!("{unit} (at least {floor})"),
            value >= floor,
        );
    }

    fn target(&mut self, what: &str, value: f64, note: &str, met: bool) {
        self.missed += usize::from(!met);
        let verdict = if met { "" } else { " MISSED" };
        self.figure(what, value, &format!("{note}{verdict}"));
    }

    pub fn all_met(&self) -> bool {
        self.missed == 0
    }
}
