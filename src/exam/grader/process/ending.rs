//! The ways in which a program can end.

use std::fmt;
use std::process::ExitStatus;

use super::job::MOST_OUTPUT;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Success,
    Exit(i32),
    #[cfg(unix)]
    Signal(i32),
    /// It passed its limit on wall-clock time.
    OutOfTime,
    OutOfCpu,
    OutOfMemory,
    StackOverflow,
    Flood,
}

impl Ending {
    /// Whether only the program itself can cause this ending. The machine could cause any other
    /// ending: it can be busy, be short of memory or of processes, or have a full disk.
    pub fn is_its_own_doing(self) -> bool {
        matches!(
            self,
            Self::Success | Self::OutOfCpu | Self::StackOverflow | Self::Flood
        )
    }

    pub fn of(status: ExitStatus, output: &str) -> Self {
        if status.success() {
            Self::Success
        } else if output.contains("has overflowed its stack") {
            Self::StackOverflow
        } else if output.contains("memory allocation of") {
            Self::OutOfMemory
        } else {
            Self::signal(status).unwrap_or(Self::Exit(status.code().unwrap_or(-1)))
        }
    }

    #[cfg(unix)]
    fn signal(status: ExitStatus) -> Option<Self> {
        use std::os::unix::process::ExitStatusExt;

        use rustix::process::Signal;

        // bubblewrap's shell reports a signal as a code above 128.
        let relayed = status
            .code()
            .filter(|&code| code > 128)
            .map(|code| code - 128);
        let number = status.signal().or(relayed)?;
        Some(match Signal::from_named_raw(number) {
            Some(Signal::XCPU) => Self::OutOfCpu,
            Some(Signal::XFSZ) => Self::Flood,
            // In safe Rust, only a stack overflow gives SIGSEGV. Without `/proc`, std cannot
            // recognise the overflow and print its usual message.
            Some(Signal::SEGV) => Self::StackOverflow,
            _ => Self::Signal(number),
        })
    }

    #[cfg(not(unix))]
    fn signal(_status: ExitStatus) -> Option<Self> {
        None
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Success => write!(f, "exited early with code 0"),
            Self::Exit(code) => write!(f, "exited early with code {code}"),
            #[cfg(unix)]
            Self::Signal(number) => write!(f, "was killed by signal {number}"),
            Self::OutOfTime | Self::OutOfCpu => write!(f, "timed out"),
            Self::OutOfMemory => write!(f, "ran out of memory"),
            Self::StackOverflow => write!(f, "had a stack overflow"),
            Self::Flood => write!(f, "wrote over {} MiB of output", MOST_OUTPUT >> 20),
        }
    }
}
