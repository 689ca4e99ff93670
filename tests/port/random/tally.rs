//! Counts the verdicts of many programs, and reports them.

use std::collections::BTreeMap;

use super::program::CASES;
use super::runner::Trial;
use super::verdict::Verdict;

/// The percentage of cases that must run to the end. Without this limit, a port that stopped at a
/// `todo!()` everywhere would never be wrong.
const LEAST_PERCENT: usize = 90;

/// The results so far.
#[derive(Default)]
pub struct Tally {
    cases: usize,
    finished: usize,
    /// The cases that stopped, by their message.
    stops: BTreeMap<String, Vec<String>>,
    failures: Vec<String>,
}

impl Tally {
    /// Tries one program. Its folder is kept unless every case runs to the end.
    pub fn try_seed(&mut self, seed: u64) {
        let (trial, finished_before) = (Trial::new(seed), self.finished);
        let file = trial.java_file().display().to_string();
        self.cases += CASES;
        let verdicts = match trial.verdicts() {
            Ok(verdicts) => verdicts,
            Err(complaint) => return self.fail(format!("seed {seed}, in {file}: {complaint}")),
        };
        for (case, verdict) in verdicts.into_iter().enumerate() {
            let place = format!("seed {seed}, case {case}");
            match verdict {
                Verdict::Same => self.finished += 1,
                Verdict::Stopped(message) => self.stops.entry(message).or_default().push(place),
                Verdict::Wrong(how) => self.fail(format!("{place}, in {file}: {how}")),
            }
        }
        if self.finished - finished_before == CASES {
            trial.discard();
        }
    }

    fn fail(&mut self, failure: String) {
        println!("{failure}");
        self.failures.push(failure);
    }

    /// Prints the counts, and fails the test if a case was wrong or too few ran to the end.
    pub fn conclude(self) {
        for (message, places) in &self.stops {
            println!("{} stopped, first {}: {message}", places.len(), places[0]);
        }
        let stopped: usize = self.stops.values().map(Vec::len).sum();
        let (cases, finished) = (self.cases, self.finished);
        let failed = cases - finished - stopped;
        println!(
            "Cases: {cases}. Ran to the end: {finished}. Stopped: {stopped}. Failed: {failed}."
        );
        if let Some(first) = self.failures.first() {
            panic!("{failed} cases failed. The first is {first}");
        }
        assert!(
            finished * 100 >= cases * LEAST_PERCENT,
            "fewer than {LEAST_PERCENT}% of the cases ran to the end"
        );
    }
}
