//! The seccomp allowlist of the system calls that a job may make. Any other call fails as if the
//! kernel did not have it.
//!
//! Landlock guards only the contents of files. This list leaves out the other ways to reach the
//! machine: sockets, a file's permissions and dates, other processes, and `setsid`, with which a
//! process could leave the group that the grader kills.

use std::collections::BTreeMap;
use std::{env, process};

use anyhow::Context;
use libc::c_int;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, apply_filter,
};

/// The calls that are allowed, each with the rules for its arguments. A call with several rules
/// must meet one of them, and a call with none is always allowed.
type Allowed = BTreeMap<i64, Vec<SeccompRule>>;

/// Restricts this thread, and all that it starts.
///
/// `may_signal` says whether something else keeps signals inside the sandbox. If not, a process may
/// signal only itself.
pub fn restrict(is_tool: bool, may_signal: bool) -> anyhow::Result<()> {
    let allowed = allowed(is_tool, may_signal)?;
    let refusal = SeccompAction::Errno(libc::ENOSYS.cast_unsigned());
    let processor = env::consts::ARCH.try_into()?;
    let filter = SeccompFilter::new(allowed, refusal, SeccompAction::Allow, processor)?;
    apply_filter(&BpfProgram::try_from(filter)?).context("this kernel has no seccomp")
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
fn allowed(_is_tool: bool, _may_signal: bool) -> anyhow::Result<Allowed> {
    anyhow::bail!("there is no list of system calls for this processor")
}

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
fn allowed(is_tool: bool, may_signal: bool) -> anyhow::Result<Allowed> {
    use SeccompCmpOp::{Eq, MaskedEq, Ne};
    use libc::*;

    /// From `<linux/fcntl.h>`. The libc crate does not have it for every target.
    const F_SETOWN_EX: c_int = 15;

    #[rustfmt::skip]
    let mut harmless = vec![
        // Files, which Landlock guards.
        SYS_chdir, SYS_faccessat, SYS_faccessat2, SYS_getcwd, SYS_linkat, SYS_mkdirat,
        SYS_newfstatat, SYS_readlinkat, SYS_renameat, SYS_renameat2, SYS_statfs, SYS_statx,
        SYS_symlinkat, SYS_umask, SYS_unlinkat,
        // Files and pipes that are open already.
        SYS_close, SYS_close_range, SYS_copy_file_range, SYS_dup, SYS_dup3, SYS_epoll_create1,
        SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2, SYS_fchdir, SYS_fchmod, SYS_fdatasync,
        SYS_flock, SYS_fstat, SYS_fstatfs, SYS_fsync, SYS_ftruncate, SYS_getdents64, SYS_lseek,
        SYS_pipe2, SYS_ppoll, SYS_pread64, SYS_pselect6, SYS_pwrite64, SYS_read, SYS_readv,
        SYS_recvfrom, SYS_recvmsg, SYS_sendmsg, SYS_sendto, SYS_shutdown, SYS_splice, SYS_write,
        SYS_writev,
        // Memory.
        SYS_brk, SYS_madvise, SYS_mmap, SYS_mprotect, SYS_mremap, SYS_msync, SYS_munmap,
        // Its own threads, children and signals.
        SYS_execve, SYS_exit, SYS_exit_group, SYS_futex, SYS_restart_syscall, SYS_rseq,
        SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend,
        SYS_sched_yield, SYS_set_robust_list, SYS_set_tid_address, SYS_sigaltstack, SYS_wait4,
        SYS_waitid,
        // Clocks, and facts about itself.
        SYS_clock_getres, SYS_clock_gettime, SYS_clock_nanosleep, SYS_getegid, SYS_geteuid,
        SYS_getgid, SYS_getpid, SYS_getppid, SYS_getrandom, SYS_getrusage, SYS_gettid,
        SYS_gettimeofday, SYS_getuid, SYS_nanosleep, SYS_sched_getaffinity, SYS_sysinfo,
        SYS_times, SYS_uname,
    ];
    // The older forms of those calls, which Arm never had.
    #[cfg(target_arch = "x86_64")]
    #[rustfmt::skip]
    harmless.extend([
        SYS_access, SYS_arch_prctl, SYS_dup2, SYS_epoll_wait, SYS_fork, SYS_getpgrp, SYS_link,
        SYS_lstat, SYS_mkdir, SYS_pipe, SYS_poll, SYS_readlink, SYS_rename, SYS_rmdir, SYS_select,
        SYS_stat, SYS_symlink, SYS_time, SYS_unlink, SYS_vfork,
    ]);
    if is_tool {
        // A linker makes its output executable.
        harmless.extend([SYS_fallocate, SYS_fchmodat, SYS_utimensat]);
        #[cfg(target_arch = "x86_64")]
        harmless.push(SYS_chmod);
    }

    let is = |argument, value| condition(argument, Eq, value);
    let has = |argument, mask: c_int, value| condition(argument, MaskedEq(number(mask)), value);
    // Before Linux 6.2, Landlock lets a file be emptied by opening it with `O_TRUNC` to read.
    let opening = |flags| {
        [(O_TRUNC, 0), (O_ACCMODE, O_WRONLY), (O_ACCMODE, O_RDWR)]
            .map(|(mask, value)| vec![has(flags, mask, value)])
    };
    // The owner of a file descriptor is sent signals.
    let sets_no_owner = [F_SETOWN, F_SETOWN_EX].map(|command| condition(1, Ne, command));
    // A pair of datagram sockets could send to any other socket of the machine.
    let is_connected = [SOCK_STREAM, SOCK_SEQPACKET].map(|kind| vec![has(1, 0xf, kind)]);
    let requests = [FIOCLEX, FIONBIO, FIONREAD].map(|request| vec![is(1, request as c_int)]);

    let mut allowed = Allowed::new();
    let mut allow = |call, rules: &[Vec<SeccompCondition>]| -> anyhow::Result<()> {
        let rules = rules.iter().cloned().map(SeccompRule::new);
        allowed.insert(call, rules.collect::<Result<_, _>>()?);
        Ok(())
    };
    harmless.into_iter().try_for_each(|call| allow(call, &[]))?;
    allow(SYS_openat, &opening(2))?;
    #[cfg(target_arch = "x86_64")]
    allow(SYS_open, &opening(1))?;
    allow(SYS_fcntl, &[sets_no_owner.into()])?;
    allow(SYS_socketpair, &is_connected)?;
    allow(SYS_ioctl, &requests)?;
    allow(SYS_clone, &[vec![has(0, CLONE_NEWUSER, 0)]])?;
    allow(SYS_prctl, &[vec![is(0, PR_SET_NAME)]])?;
    allow(SYS_prlimit64, &[vec![is(0, 0)]])?;

    let only_itself = [vec![is(0, process::id().cast_signed())]];
    for call in [SYS_kill, SYS_tgkill, SYS_tkill] {
        allow(call, if may_signal { &[] } else { &only_itself })?;
    }
    Ok(allowed)
}

/// Compares a call's `argument`, counted from 0, with `value`.
fn condition(argument: u8, comparison: SeccompCmpOp, value: c_int) -> SeccompCondition {
    SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, number(value))
        .expect("a system call has six arguments")
}

fn number(value: c_int) -> u64 {
    value.cast_unsigned().into()
}

#[cfg(test)]
mod tests {
    use std::fs::{self, Permissions};
    use std::net::UdpSocket;
    use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
    use std::os::unix::net::{UnixDatagram, UnixStream};
    use std::process::Command;
    use std::thread;

    use tempfile::NamedTempFile;

    /// A filter holds for one thread, so the rest of the tests are not restricted.
    #[test]
    fn what_an_older_landlock_allows_is_refused_here() {
        let file = NamedTempFile::new().unwrap();
        fs::write(&file, "mine").unwrap();
        let mut child = Command::new("sleep").arg("30").spawn().unwrap();
        let reader = fs::File::options().read(true).clone();

        thread::scope(|scope| {
            scope.spawn(|| {
                super::restrict(false, false).unwrap();
                assert!(reader.open(&file).is_ok() && UnixStream::pair().is_ok());

                let emptying = reader.clone().custom_flags(libc::O_TRUNC).open(&file);
                assert!(emptying.is_err());
                assert!(fs::set_permissions(&file, Permissions::from_mode(0o0)).is_err());
                assert!(UdpSocket::bind("127.0.0.1:0").is_err());
                assert!(UnixDatagram::pair().is_err());
                assert!(child.kill().is_err());
            });
        });
        child.kill().unwrap();
        child.wait().unwrap();
        assert_eq!(fs::read_to_string(&file).unwrap(), "mine");
    }
}
