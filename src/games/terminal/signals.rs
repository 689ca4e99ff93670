//! The signals that ask a program to stop, caught so that it can clean up first.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use signal_hook::consts::{SIGINT, SIGTERM};

/// Sets `flag` on Ctrl-C, on SIGTERM, and on the SIGHUP of a closed window or a lost connection.
pub fn set_on_stop(flag: &Arc<AtomicBool>) -> io::Result<()> {
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(flag))?;
    }
    #[cfg(unix)]
    if !is_under_nohup() {
        signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(flag))?;
    }
    Ok(())
}

/// Whether the program was started with SIGHUP ignored, as by `nohup`. If so, it must not catch it.
///
/// Asking the system would need `unsafe`. Linux lists the ignored signals in a file. On other
/// systems we check standard error, because `nohup` never leaves it on a terminal.
#[cfg(unix)]
fn is_under_nohup() -> bool {
    use std::io::IsTerminal;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask & 1 << (signal_hook::consts::SIGHUP - 1) != 0,
        None => !io::stderr().is_terminal(),
    }
}
