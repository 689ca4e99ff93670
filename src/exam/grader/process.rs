//! Running a program that may never end, within limits, and leaving nothing of it behind.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use wait_timeout::ChildExt;

use super::ending::Ending;
use super::sandbox;
use crate::exam::assignment::settings;
use crate::exam::temporary;

/// A program that prints more than this is stopped.
pub const MOST_OUTPUT: u64 = 1 << 20;
/// How often a running program is held against the limits that the system does not enforce.
const GLANCE: Duration = Duration::from_millis(50);

#[derive(Debug)]
pub struct Runner {
    pub is_sandboxed: bool,
    pub stop: Arc<AtomicBool>,
}

/// One run of a program.
#[derive(Debug)]
pub struct Job<'a> {
    pub program: &'a Path,
    pub args: Vec<OsString>,
    /// Its environment, besides `PATH` and `TMPDIR`.
    pub variables: Vec<(String, OsString)>,
    /// Where it starts.
    pub folder: &'a Path,
    /// What it may read in the sandbox, besides the system's programs and libraries.
    pub readable: Vec<&'a Path>,
    /// The only folder that it may write in the sandbox.
    pub scratch: &'a Path,
    pub input: &'a str,
    pub limits: Limits,
}

#[derive(Debug, Clone, Copy)]
pub struct Limits {
    pub clock: Duration,
    /// Unlike the clock, this does not depend on how busy the machine is.
    pub cpu_seconds: u64,
    pub memory_mib: u64,
    pub file_mib: u64,
    /// Whether the program is ours, which may start many processes and read `/proc`.
    pub is_tool: bool,
}

/// How a job ended, and its standard output and standard error together.
#[derive(Debug)]
pub struct Finished {
    pub ending: Ending,
    pub output: String,
}

impl Limits {
    /// For rustc, and for the judge of diagrams.
    pub const TOOL: Self = Self {
        clock: Duration::from_secs(120),
        cpu_seconds: 20,
        memory_mib: 2048,
        file_mib: 64,
        is_tool: true,
    };

    /// For one test. A `clock` takes the place of the assignment's own.
    pub fn test(limits: settings::Limits, clock: Option<Duration>) -> Self {
        Self {
            clock: clock.unwrap_or(Duration::from_secs(limits.seconds.get().into())),
            cpu_seconds: limits.cpu_seconds.get().into(),
            memory_mib: limits.memory_mib.get().into(),
            file_mib: 2 * (MOST_OUTPUT >> 20),
            is_tool: false,
        }
    }
}

impl Runner {
    /// Runs `job` to its end. An error means that it could not be run, or that we were stopped.
    pub fn run(&self, job: &Job<'_>) -> anyhow::Result<Finished> {
        // A pipe would stay open for as long as any stray descendant held it. A file cannot block.
        let mut log = temporary::file()?;
        let mut command = sandbox::command(job, self.is_sandboxed);
        command
            .stdin(Stdio::piped())
            .stdout(log.try_clone()?)
            .stderr(log.try_clone()?);
        let mut group = Group::spawn(&mut command)
            .with_context(|| format!("cannot run {}", command.get_program().display()))?;
        if let Some(mut stdin) = group.leader.stdin.take() {
            // If it has already ended, its status says why.
            let _ = stdin.write_all(job.input.as_bytes());
        }

        let status = self.wait(&mut group.leader, &log, job.limits.clock)?;
        drop(group);

        let mut bytes = Vec::new();
        log.rewind()?;
        let size = log.take(MOST_OUTPUT + 1).read_to_end(&mut bytes)? as u64;
        let output = String::from_utf8_lossy(&bytes).into_owned();
        let ending = match status {
            _ if size > MOST_OUTPUT => Ending::Flood,
            Some(status) => Ending::of(status, &output),
            None => Ending::OutOfTime,
        };
        Ok(Finished { ending, output })
    }

    /// An error, if we have been told to stop.
    pub fn check_stop(&self) -> anyhow::Result<()> {
        ensure!(!self.stop.load(Ordering::Relaxed), "interrupted");
        Ok(())
    }

    /// The child's status, or `None` once it has taken too long or printed too much.
    fn wait(
        &self,
        child: &mut Child,
        log: &File,
        clock: Duration,
    ) -> anyhow::Result<Option<ExitStatus>> {
        let mut waited = Duration::ZERO;
        loop {
            let start = Instant::now();
            let status = child.wait_timeout(GLANCE)?;
            // A glance that took longer means that we were paused, as by Ctrl-Z. That time is not
            // the program's.
            waited += start.elapsed().min(GLANCE);
            self.check_stop()?;
            if status.is_some() || waited > clock || log.metadata()?.len() > MOST_OUTPUT {
                return Ok(status);
            }
        }
    }
}

/// A process and all that it starts. Dropping it kills them.
struct Group {
    leader: Child,
}

impl Group {
    fn spawn(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        command.spawn().map(|leader| Self { leader })
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // Each of these fails only if there is nothing left to kill.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
        }
        let _ = self.leader.kill();
        let _ = self.leader.wait();
    }
}
