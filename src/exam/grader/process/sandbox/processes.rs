//! Dropping root's privileges for a job, and limiting how many processes it may start.

use std::thread;

use anyhow::ensure;
use rustix::process::{Resource, Signal, Uid, getrlimit, getuid, set_parent_process_death_signal};
use rustix::thread::{
    CapabilitySet, CapabilitySets, capabilities, configure_capability_in_ambient_set,
    set_capabilities, set_keep_capabilities, set_thread_uid,
};

use super::confinement::lower;

/// How many processes and threads a test may start.
const MOST_PROCESSES: u64 = 64;
/// The id of the user `nobody`.
const NOBODY: u32 = 65534;

/// Restrains this process. A tool keeps its user, and may start any number of processes.
pub fn restrain(is_tool: bool) -> anyhow::Result<()> {
    // Linux never limits root's processes, so root's tests run as another user.
    if !is_tool && getuid().is_root() {
        set_keep_capabilities(true)?;
        // This fails in a container that has only one user. That root is usually an ordinary user
        // outside the container, and then the limit holds already.
        let _ = set_thread_uid(Uid::from_raw(NOBODY));
    }
    drop_capabilities()?;
    // This comes after the change of user, which would undo it.
    set_parent_process_death_signal(Some(Signal::KILL))?;

    if !is_tool {
        let most = processes_of_user()? + MOST_PROCESSES;
        lower(Resource::Nproc, most, most);
    }
    Ok(())
}

/// Keeps only the capability to ignore a file's permissions, which a job needs to use files that
/// root has made for it. The sandbox still decides which files it can reach.
fn drop_capabilities() -> rustix::io::Result<()> {
    let kept = capabilities(None)?.permitted & CapabilitySet::DAC_OVERRIDE;
    let sets = CapabilitySets {
        effective: kept,
        permitted: kept,
        inheritable: kept,
    };
    set_capabilities(None, sets)?;
    if !kept.is_empty() {
        configure_capability_in_ambient_set(kept, true)?;
    }
    Ok(())
}

/// How many processes and threads this user has, on the whole machine.
///
/// Linux compares the limit with that number. A container cannot see them all in `/proc`, so this
/// is a binary search for the highest limit at which no thread can start.
fn processes_of_user() -> anyhow::Result<u64> {
    let ceiling = getrlimit(Resource::Nproc).maximum.unwrap_or(u64::MAX);
    let has_room = |limit| {
        lower(Resource::Nproc, limit, ceiling);
        let started = thread::Builder::new().spawn(|| {});
        started.is_ok_and(|thread| thread.join().is_ok())
    };
    ensure!(
        !has_room(1),
        "the number of root's processes cannot be limited here; grade as an ordinary user"
    );

    let (mut full, mut roomy) = (1, 2);
    while !has_room(roomy) {
        ensure!(roomy < ceiling, "this user may start no more processes");
        (full, roomy) = (roomy, roomy.saturating_mul(2));
    }
    while roomy - full > 1 {
        let middle = u64::midpoint(full, roomy);
        if has_room(middle) {
            roomy = middle;
        } else {
            full = middle;
        }
    }
    Ok(full)
}
