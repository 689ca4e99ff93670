//! Running a program that may never end, within limits, and leaving nothing of it behind.

pub mod ending;
pub mod group;
pub mod helper;
pub mod job;
pub mod sandbox;

use std::fs::File;
use std::io::{Read, Seek, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use wait_timeout::ChildExt;

use crate::exam::temporary;
use ending::Ending;
use group::Group;
use helper::Helper;
use job::{Job, Limits, MOST_OUTPUT};
use sandbox::Sandbox;

/// How often we poll a running program for the limits that the system does not enforce.
const GLANCE: Duration = Duration::from_millis(50);

#[derive(Debug)]
pub struct Runner {
    pub sandbox: Option<Sandbox>,
    pub helper: Helper,
    pub stop: Arc<AtomicBool>,
}

/// How a job ended, and its standard output and standard error together.
#[derive(Debug)]
pub struct Finished {
    pub ending: Ending,
    pub output: String,
}

/// Why we stopped waiting for a program.
enum Outcome {
    Ended(ExitStatus),
    PassedLimit(Ending),
}

impl Runner {
    /// Runs `job` to its end. An error means that it could not be started, or that the grader was
    /// told to stop.
    pub fn run(&self, job: &Job<'_>) -> anyhow::Result<Finished> {
        // The output goes to a file. Reading a pipe would block for as long as any process that the
        // program left behind held the pipe open.
        let mut log = temporary::file()?;
        let mut command = sandbox::command(job, self.sandbox, &self.helper);
        command
            .stdin(Stdio::piped())
            .stdout(log.try_clone()?)
            .stderr(log.try_clone()?);
        let mut group = Group::spawn(&mut command)
            .with_context(|| format!("cannot run {}", command.get_program().display()))?;
        if let Some(mut stdin) = group.leader.stdin.take() {
            // Writing fails if the program has already ended. Its exit status then says why.
            let _ = stdin.write_all(job.input.as_bytes());
        }

        let outcome = self.wait(&mut group, &log, job.limits)?;
        drop(group);

        let mut bytes = Vec::new();
        log.rewind()?;
        let size = log.take(MOST_OUTPUT + 1).read_to_end(&mut bytes)? as u64;
        let output = String::from_utf8_lossy(&bytes).into_owned();
        let ending = match outcome {
            _ if size > MOST_OUTPUT => Ending::Flood,
            Outcome::Ended(status) => Ending::of(status, &output),
            Outcome::PassedLimit(ending) => ending,
        };
        Ok(Finished { ending, output })
    }

    /// Returns an error if the grader has been told to stop.
    pub fn check_stop(&self) -> anyhow::Result<()> {
        ensure!(!self.stop.load(Ordering::Relaxed), "interrupted");
        Ok(())
    }

    /// Waits until the program ends, or goes over a limit that the system does not enforce.
    fn wait(&self, group: &mut Group, log: &File, limits: Limits) -> anyhow::Result<Outcome> {
        let mut waited = Duration::ZERO;
        loop {
            let start = Instant::now();
            let status = group.leader.wait_timeout(GLANCE)?;
            // If the wait took longer than `GLANCE`, the grader was paused, as by Ctrl-Z. The extra
            // time does not count against the program.
            waited += start.elapsed().min(GLANCE);
            self.check_stop()?;
            if let Some(status) = status {
                return Ok(Outcome::Ended(status));
            }
            let passed = if log.metadata()?.len() > MOST_OUTPUT {
                Some(Ending::Flood)
            } else if waited > limits.clock {
                Some(Ending::OutOfTime)
            } else {
                group.passed_limit(limits)
            };
            if let Some(ending) = passed {
                return Ok(Outcome::PassedLimit(ending));
            }
        }
    }
}
