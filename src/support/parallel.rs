//! Running independent jobs in parallel, on threads with large stacks.

use std::convert::Infallible;
use std::num::NonZero;
use std::sync::Mutex;
use std::{panic, thread};

/// Enough stack for syn to parse the most deeply nested source that we accept, even in an
/// unoptimised build. Only the pages that are touched use memory.
const STACK_BYTES: usize = 256 << 20;

/// Like `jobs.iter().map(work).collect()`, on every core.
pub fn map<T: Sync, R: Send>(jobs: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let cores = thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
    let Ok(results) = try_map(jobs.iter(), cores, |job| Ok::<_, Infallible>(work(job)));
    results
}

/// Does `at_once` jobs at a time, on threads with deep stacks, and keeps the results in order.
/// No job is started after one has failed.
pub fn try_map<T, R: Send, E: Send>(
    jobs: impl ExactSizeIterator<Item = T> + Send,
    at_once: NonZero<usize>,
    work: impl Fn(T) -> Result<R, E> + Sync,
) -> Result<Vec<R>, E> {
    let threads = at_once.get().min(jobs.len());
    let queue = Mutex::new(jobs.enumerate());
    let next = || queue.lock().ok()?.next();
    let take_jobs = || {
        let mut results = Vec::new();
        while let Some((place, job)) = next() {
            let result = work(job);
            if result.is_err() {
                while next().is_some() {}
            }
            results.push((place, result));
        }
        results
    };

    let mut results = thread::scope(|scope| {
        let spawn = |_| {
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            builder.spawn_scoped(scope, take_jobs).ok()
        };
        let workers: Vec<_> = (0..threads).filter_map(spawn).collect();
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
    results.sort_by_key(|&(place, _)| place);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Does `aside` on a thread with a deep stack, while this thread does `here`.
#[cfg(feature = "cli")]
pub fn join<A: Send, B>(aside: impl Fn() -> A + Sync, here: impl FnOnce() -> B) -> (A, B) {
    thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size(STACK_BYTES);
        let worker = builder.spawn_scoped(scope, &aside);
        let own = here();
        let other = match worker {
            Ok(worker) => worker
                .join()
                .unwrap_or_else(|panic| panic::resume_unwind(panic)),
            Err(_) => aside(),
        };
        (other, own)
    })
}

/// Runs one job on a thread with a deep stack.
pub fn with_deep_stack<R: Send>(work: impl Fn() -> R + Sync) -> R {
    map(&[()], |()| work()).remove(0)
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    #[test]
    fn results_keep_the_order_of_the_jobs() {
        let jobs: Vec<u32> = (0..500).collect();
        let doubled: Vec<u32> = jobs.iter().map(|job| job * 2).collect();
        assert_eq!(map(&jobs, |job| job * 2), doubled);
    }

    #[test]
    fn a_failure_ends_the_work() {
        let started = AtomicUsize::new(0);
        let result = try_map(0..100, NonZero::<usize>::MIN, |job| {
            started.fetch_add(1, Ordering::Relaxed);
            if job == 3 { Err(job) } else { Ok(()) }
        });
        assert_eq!((result, started.into_inner()), (Err(3), 4));
    }
}
