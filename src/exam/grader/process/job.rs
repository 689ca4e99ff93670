//! One run of a program, and the limits on it.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use crate::exam::assignment::settings;

/// A program that prints more than this is stopped.
pub const MOST_OUTPUT: u64 = 1 << 20;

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
    /// The limit on CPU time. Unlike wall-clock time, CPU time does not depend on how busy the
    /// machine is.
    pub cpu_seconds: u64,
    pub memory_mib: u64,
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has this limit"))]
    pub file_mib: u64,
    /// Whether the program is a trusted tool, such as rustc. A tool may start many processes, and
    /// keeps the user's identity.
    pub is_tool: bool,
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

    /// The limits for one test. If `clock` is given, it replaces the assignment's limit on
    /// wall-clock time.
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
