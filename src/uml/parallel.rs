//! Doing independent jobs on every core.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{panic, thread};

/// Enough for syn to parse the deepest source that is let through, even unoptimised. Only the
/// pages that are touched use memory.
const STACK_BYTES: usize = 256 << 20;

/// Like `jobs.iter().map(work).collect()`, on threads with deep stacks.
pub fn map<T: Sync, R: Send>(jobs: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let take_jobs = || {
        let mut results = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(job) = jobs.get(index) else {
                return results;
            };
            results.push((index, work(job)));
        }
    };

    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let mut results = thread::scope(|scope| {
        let spawn = |_| {
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            builder.spawn_scoped(scope, take_jobs).ok()
        };
        let workers: Vec<_> = (0..cores.min(jobs.len())).filter_map(spawn).collect();
        let mut results = Vec::new();
        for worker in workers {
            results.extend(
                worker
                    .join()
                    .unwrap_or_else(|panic| panic::resume_unwind(panic)),
            );
        }
        // Jobs are left only if the system refused every thread.
        results.extend(take_jobs());
        results
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Runs one job on a thread with a deep stack.
pub fn with_deep_stack<R: Send>(work: impl Fn() -> R + Sync) -> R {
    map(&[()], |()| work()).remove(0)
}
