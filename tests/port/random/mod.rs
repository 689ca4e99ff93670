//! Random Java programs must print the same when ported, or else stop in a way that is allowed.
//!
//! `cargo test --test port random -- --ignored --nocapture` tries the quick set of seeds.
//!
//! | Variable | Effect |
//! |---|---|
//! | `PORT_FUZZ_SECONDS` | Goes on to further seeds for this long. |
//! | `PORT_FUZZ_SEED` | Starts from this seed. |
//! | `PORT_FUZZ_PENGUIN` | Uses the `penguin` program at this path. |

mod family;
mod forms;
mod holes;
mod program;
mod runner;
mod scope;
mod tally;
mod types;
mod verdict;
mod writer;

use std::collections::BTreeSet;
use std::env;
use std::time::Instant;

use program::generate;
use tally::Tally;

/// How many programs are tried when no time is given.
const QUICK_SEEDS: u64 = 20;

fn setting(name: &str) -> Option<u64> {
    let text = env::var(name).ok()?;
    let number = text.parse();
    Some(number.unwrap_or_else(|_| panic!("{name} must be a whole number")))
}

#[test]
#[ignore = "needs a JDK"]
fn random_programs_do_what_their_java_does() {
    let first = setting("PORT_FUZZ_SEED").unwrap_or(0);
    let seconds = setting("PORT_FUZZ_SECONDS");
    let (start, mut tally) = (Instant::now(), Tally::default());
    for seed in first.. {
        tally.try_seed(seed);
        let is_done = match seconds {
            Some(seconds) => start.elapsed().as_secs() >= seconds,
            None => seed - first + 1 == QUICK_SEEDS,
        };
        if is_done {
            break;
        }
    }
    tally.conclude();
}

#[test]
fn a_seed_decides_its_program() {
    assert_eq!(generate(7), generate(7));
    let programs: BTreeSet<String> = (0..5).map(generate).collect();
    assert_eq!(programs.len(), 5);
}
