//! The command that puts a job under the system's limits, and inside bubblewrap.

use std::ffi::OsString;
use std::process::Command;
use std::{env, fs, io};

use super::job::{Job, Limits};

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

/// How many processes and threads a test may have. The system does not apply this limit to root.
const MOST_PROCESSES: u32 = 64;

/// How bubblewrap complains when it may make a user namespace, but has no rights inside it.
const APPARMOR_SIGNS: [&str; 2] = ["setting up uid map: Permission denied", "RTM_NEWADDR"];
/// This file holds 1 if AppArmor takes those rights from every program that has no profile.
const APPARMOR_SWITCH: &str = "/proc/sys/kernel/apparmor_restrict_unprivileged_userns";

/// Why the sandbox does not work, and how to make it work.
#[derive(Debug, thiserror::Error)]
pub enum SandboxFailure {
    #[error("bubblewrap needs Linux; grade in a virtual machine")]
    NotLinux,
    #[error("cannot find bwrap; install bubblewrap, or grade in a virtual machine")]
    NotInstalled,
    #[error(
        "{0}. AppArmor blocks bubblewrap, as it does by default on Ubuntu 24.04; give bwrap the \
         profile in docs/grader.md, or run `sudo sysctl \
         kernel.apparmor_restrict_unprivileged_userns=0`, which lasts until the next boot"
    )]
    AppArmor(String),
    #[error(
        "{0}. This system does not let bubblewrap work, as is usual in a container; allow user \
         namespaces, or grade in a virtual machine"
    )]
    Forbidden(String),
    #[error(
        "{0}\nRust does not work inside bubblewrap, which sees only /usr and Rust's own libraries; \
         install Rust with rustup and a linker from your distribution"
    )]
    HidesTheTools(String),
}

impl SandboxFailure {
    /// Explains the `error` of a rehearsal in the sandbox.
    pub fn of(error: &anyhow::Error) -> Self {
        let is_missing = |cause: &io::Error| cause.kind() == io::ErrorKind::NotFound;
        let is_restricted = || fs::read_to_string(APPARMOR_SWITCH).is_ok_and(|on| on.trim() == "1");
        let cause = format!("{error:#}");
        if !cfg!(target_os = "linux") {
            Self::NotLinux
        } else if error.downcast_ref().is_some_and(is_missing) {
            Self::NotInstalled
        } else if !cause.contains("bwrap") {
            Self::HidesTheTools(cause)
        } else if APPARMOR_SIGNS.iter().any(|sign| cause.contains(sign)) || is_restricted() {
            Self::AppArmor(cause)
        } else {
            Self::Forbidden(cause)
        }
    }
}

/// The command that runs `job`.
pub fn command(job: &Job<'_>, is_sandboxed: bool) -> Command {
    let mut words = Vec::new();
    if is_sandboxed {
        words.extend(bubblewrap(job));
    }
    if cfg!(unix) {
        let script = limit_script(job.limits, is_sandboxed);
        words.extend(["/bin/sh", "-c", &script, "sh"].map(OsString::from));
        words.extend(past_the_shell(job));
    }
    words.push(job.program.into());

    let mut command = Command::new(&words[0]);
    command
        .args(&words[1..])
        .args(&job.args)
        .current_dir(job.folder);
    // The user's environment variables may hold secrets, so they are cleared. On Windows they are
    // kept, because rustc needs them to find its linker.
    if cfg!(unix) {
        command
            .env_clear()
            .envs(env::var_os("PATH").map(|path| ("PATH", path)));
    }
    command.env("TMPDIR", job.scratch);
    command.envs(job.variables.iter().cloned());
    command
}

/// The `env` commands that set again the variables with a `-` in their names, such as
/// `CARGO_BIN_EXE_word-stack`. A shell may drop such variables.
fn past_the_shell(job: &Job<'_>) -> Vec<OsString> {
    let mut words = Vec::new();
    for (name, value) in job.variables.iter().filter(|(name, _)| name.contains('-')) {
        let mut word = OsString::from(format!("{name}="));
        word.push(value);
        words.extend(["/usr/bin/env".into(), word]);
    }
    words
}

/// A sandbox with no network and no other processes, and only the files that `job` names.
fn bubblewrap(job: &Job<'_>) -> Vec<OsString> {
    let flags = |text: &str| text.split(' ').map(OsString::from).collect::<Vec<_>>();
    // Without `--cap-drop ALL`, root would keep the right to mount everything writable again.
    let mut words = flags("bwrap --unshare-all --cap-drop ALL --die-with-parent --new-session");
    // Without `--as-pid-1`, bubblewrap starts a first process of its own that nobody waits for, so
    // each run would leave a zombie process.
    words.extend(flags("--as-pid-1 --setenv PATH /usr/bin:/bin --dev /dev"));
    if job.limits.is_tool {
        words.extend(flags("--proc /proc"));
    }

    let system = SYSTEM.iter().map(|path| ("--ro-bind-try", path.as_ref()));
    let readable = job.readable.iter().map(|&path| ("--ro-bind", path));
    for (bind, path) in system.chain(readable).chain([("--bind", job.scratch)]) {
        words.extend([bind.into(), path.into(), path.into()]);
    }
    words.extend(flags("--remount-ro /dev --remount-ro / --chdir"));
    words.push(job.folder.into());
    words
}

/// A shell script that lowers its own limits and then runs its arguments.
///
/// Setting them from Rust, between fork and exec, would take `unsafe`. A limit that the system
/// lacks is skipped: macOS has none on memory, and shells disagree on the flag for processes.
fn limit_script(limits: Limits, is_sandboxed: bool) -> String {
    let (seconds, kib, blocks) = (
        limits.cpu_seconds,
        limits.memory_mib << 10,
        limits.file_mib << 11,
    );
    let mut script = format!(
        "ulimit -c 0; ulimit -s 8192; ulimit -S -t {seconds}; ulimit -d {kib}; ulimit -f {blocks};"
    );
    // Processes are limited only in the sandbox. Outside it, all of the user's other processes
    // would count towards the limit too.
    if is_sandboxed && !limits.is_tool {
        script += &format!(" ulimit -u {MOST_PROCESSES} || ulimit -p {MOST_PROCESSES};");
    }
    // The first process in the sandbox ignores the signals that enforce limits. So the shell stays
    // as that first process, and runs the program as its child.
    let run = if is_sandboxed {
        r#""$@"; exit"#
    } else {
        r#"exec "$@""#
    };
    format!("{{ {script} }} 2>/dev/null; {run}")
}
