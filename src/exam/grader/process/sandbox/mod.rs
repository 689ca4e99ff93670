//! Keeping submitted code away from the machine's files, its network and its other processes.
//!
//! A process can restrict only itself, and doing that between fork and exec would take `unsafe`.
//! So on Unix each job starts as `penguin exam confine`, which restricts itself and then becomes
//! the job's program.

mod bubblewrap;
#[cfg(unix)]
pub mod confinement;
#[cfg(target_os = "linux")]
mod landlock;
#[cfg(target_os = "linux")]
mod processes;
pub mod proof;
#[cfg(target_os = "linux")]
mod seccomp;

use std::fmt;
use std::process::Command;

use super::helper::Helper;
use super::job::Job;

/// The paths that a shell and a linker need. The rest of `/usr` is hidden, because it could hold
/// anything, even submissions.
const SYSTEM: [&str; 9] = [
    "/bin",
    "/lib",
    "/lib64",
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/etc/alternatives",
    "/etc/ld.so.cache",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Sandbox {
    /// Landlock guards the files, and seccomp the other system calls. Both are part of Linux, and
    /// need no privilege.
    Landlock,
    /// Namespaces, for what Landlock cannot give: a sandbox on an older kernel, and a network of
    /// its own for a test that starts a server.
    Bubblewrap,
}

/// Why no sandbox works here.
#[derive(Debug, thiserror::Error)]
#[error("{}", .causes.join("\n"))]
pub struct SandboxFailure {
    causes: Vec<String>,
}

impl Sandbox {
    /// The sandboxes that this system may have, in the order in which they are tried.
    pub const ALL: &[Self] = if cfg!(target_os = "linux") {
        &[Self::Landlock, Self::Bubblewrap]
    } else {
        &[]
    };
}

impl SandboxFailure {
    pub fn of(errors: &[(Sandbox, anyhow::Error)]) -> Self {
        let cause = |(sandbox, error): &(Sandbox, anyhow::Error)| format!("{sandbox}: {error:#}");
        let mut causes: Vec<String> = errors.iter().map(cause).collect();
        if causes.is_empty() {
            causes.push("the sandbox needs Linux".to_owned());
        }
        Self { causes }
    }
}

impl fmt::Display for Sandbox {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Landlock => "Landlock",
            Self::Bubblewrap => "bubblewrap",
        })
    }
}

/// The command that runs `job` within its limits, and inside `sandbox`.
pub fn command(job: &Job<'_>, sandbox: Option<Sandbox>, helper: &Helper) -> Command {
    let mut words = Vec::new();
    if sandbox == Some(Sandbox::Bubblewrap) {
        words.extend(bubblewrap::words(job, &helper.program));
    }
    #[cfg(unix)]
    words.extend(confinement::words(job, sandbox, helper));
    words.push(job.program.into());

    let mut command = Command::new(&words[0]);
    command
        .args(&words[1..])
        .args(&job.args)
        .current_dir(job.folder);
    if cfg!(unix) {
        // The user's environment variables may hold secrets.
        let path = std::env::var_os("PATH").map(|path| ("PATH", path));
        command.env_clear().envs(path);
    } else {
        // On Windows they are kept, because rustc needs them to find its linker.
        command.envs(job.variables.iter().cloned());
    }
    command.env(if cfg!(windows) { "TMP" } else { "TMPDIR" }, job.scratch);
    command
}
