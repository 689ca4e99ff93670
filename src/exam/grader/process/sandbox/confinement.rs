//! `penguin exam confine`, which puts itself under a job's limits and then calls `exec` on the
//! job's program.

use std::convert::Infallible;
use std::ffi::{OsStr, OsString};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Context;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use super::Sandbox;
use crate::exam::grader::process::helper::Helper;
use crate::exam::grader::process::job::Job;

const STACK_MIB: u64 = 8;

/// A [`Job`], as the command-line arguments of `penguin exam confine`.
#[derive(Debug, clap::Args)]
pub struct Confinement {
    #[arg(long)]
    sandbox: Option<Sandbox>,
    #[arg(long)]
    pub(super) readable: Vec<PathBuf>,
    #[arg(long)]
    pub(super) scratch: PathBuf,
    #[arg(long)]
    cpu_seconds: u64,
    #[arg(long)]
    memory_mib: u64,
    #[arg(long)]
    file_mib: u64,
    #[arg(long)]
    is_tool: bool,
    /// Names and values, in turn. They are arguments because a shell on the way may drop a variable
    /// whose name has a `-`.
    #[arg(long, num_args = 2, allow_hyphen_values = true)]
    variable: Vec<OsString>,
    /// The program and its arguments.
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

/// The start of a command line that confines the command after it.
pub fn words(job: &Job<'_>, sandbox: Option<Sandbox>, helper: &Helper) -> Vec<OsString> {
    let mut words = vec![helper.program.clone().into()];
    words.extend(helper.args("confine"));
    let mut add = |flag: &str, values: &[&OsStr]| {
        words.push(flag.into());
        words.extend(values.iter().map(OsString::from));
    };

    if let Some(sandbox) = sandbox {
        add("--sandbox", &[sandbox.to_string().to_lowercase().as_ref()]);
    }
    for path in &job.readable {
        add("--readable", &[path.as_ref()]);
    }
    add("--scratch", &[job.scratch.as_ref()]);
    for (flag, number) in [
        ("--cpu-seconds", job.limits.cpu_seconds),
        ("--memory-mib", job.limits.memory_mib),
        ("--file-mib", job.limits.file_mib),
    ] {
        add(flag, &[number.to_string().as_ref()]);
    }
    if job.limits.is_tool {
        add("--is-tool", &[]);
    }
    for (name, value) in &job.variables {
        add("--variable", &[name.as_ref(), value]);
    }
    add("--", &[]);
    words
}

impl Confinement {
    /// Replaces this process with the job's program. So it returns only if that fails.
    pub fn enter(&self) -> anyhow::Result<Infallible> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        for [name, value] in self.variable.as_chunks().0 {
            command.env(name, value);
        }

        // The system sends SIGXCPU at the first of these limits, and SIGKILL at the second.
        lower(Resource::Cpu, self.cpu_seconds, self.cpu_seconds + 1);
        for (resource, mib) in [
            (Resource::Core, 0),
            (Resource::Stack, STACK_MIB),
            (Resource::Data, self.memory_mib),
            (Resource::Fsize, self.file_mib),
        ] {
            lower(resource, mib << 20, mib << 20);
        }

        #[cfg(target_os = "linux")]
        if let Some(sandbox) = self.sandbox {
            command.env("PATH", "/usr/bin:/bin");
            super::processes::restrain(self.is_tool)?;
            if sandbox == Sandbox::Landlock {
                super::landlock::restrict(self)?;
                super::seccomp::restrict(self.is_tool, super::landlock::guards_signals())?;
            }
        }
        Err(command.exec()).with_context(|| format!("cannot run {}", self.command[0].display()))
    }
}

/// Sets a limit, but never above the one that the user has already.
pub(super) fn lower(resource: Resource, soft: u64, hard: u64) {
    let most = getrlimit(resource).maximum.unwrap_or(u64::MAX);
    let limit = Rlimit {
        current: Some(soft.min(most)),
        maximum: Some(hard.min(most)),
    };
    // This fails only for a limit that the system lacks. macOS has none on memory.
    let _ = setrlimit(resource, limit);
}
