//! The sandbox that is made of namespaces.

use std::ffi::OsString;
use std::path::Path;

use super::SYSTEM;
use crate::exam::grader::process::job::Job;

/// bubblewrap adds a user namespace for an ordinary user. Root gets none, because it must be able
/// to become another user.
const NAMESPACES: &str = "bwrap --unshare-ipc --unshare-net --unshare-pid --unshare-uts";

/// The start of a command line. The command that follows it has no network, sees no other process,
/// and has only the files that `job` names and the program `helper`.
pub fn words(job: &Job<'_>, helper: &Path) -> Vec<OsString> {
    let flags = |text: &'static str| text.split(' ').map(OsString::from);
    let mut words: Vec<OsString> = flags(NAMESPACES).collect();
    // Without `--as-pid-1`, bubblewrap starts a first process of its own that nobody waits for, so
    // each run would leave a zombie process.
    words.extend(flags("--die-with-parent --new-session --as-pid-1"));
    words.extend(flags("--dev /dev"));
    if job.limits.is_tool {
        words.extend(flags("--proc /proc"));
    } else {
        // A real `/proc` would let a test read the harness's password from its own memory. This one
        // link is all that `env::current_exe` needs.
        words.extend([
            "--symlink".into(),
            job.program.into(),
            "/proc/self/exe".into(),
        ]);
    }

    let system = SYSTEM.iter().map(|path| ("--ro-bind-try", path.as_ref()));
    let readable = job.readable.iter().chain([&helper]);
    let readable = readable.map(|&path| ("--ro-bind", path));
    for (bind, path) in system.chain(readable).chain([("--bind", job.scratch)]) {
        words.extend([bind.into(), path.into(), path.into()]);
    }
    words.extend(flags("--remount-ro /dev --remount-ro / --chdir"));
    words.push(job.folder.into());

    // The first process in the sandbox ignores the signals that enforce limits. So a shell stays
    // as that first process, and runs the command as its child.
    words.extend(["/bin/sh", "-c", r#""$@"; exit"#, "sh"].map(OsString::from));
    words
}
