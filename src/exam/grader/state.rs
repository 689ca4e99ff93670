//! What a grader holds. Each step of grading adds its methods in a file of its own.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::compile::incremental::IncrementalCache;
use super::gallery::Gallery;
use super::harness::suites::Suites;
use super::process::Runner;
use super::process::helper::Helper;
use super::process::sandbox::SandboxFailure;
use super::toolchain::Toolchain;
use crate::exam::assignment::Assignment;
use crate::exam::tree::Tree;

/// How to grade.
#[derive(Debug)]
pub struct Settings {
    /// Whether to use a sandbox, if one works.
    pub wants_sandbox: bool,
    /// The wall-clock time that one test may take, in place of the assignment's own limit.
    pub timeout: Option<Duration>,
    /// A trusted folder from `cargo vendor`, to take the dependencies from.
    pub vendor: Option<PathBuf>,
    /// Whether a result of an earlier run may be used.
    pub uses_cache: bool,
    /// Whether code that does not compile gets a suggested mark.
    pub suggests: bool,
    /// Whether the rehearsal gives each test a process of its own, as grading does.
    pub is_thorough: bool,
    /// This is set if the class's page is wanted.
    pub gallery: Option<Gallery>,
    pub helper: Helper,
    /// Set this to stop grading, as on Ctrl-C.
    pub stop: Arc<AtomicBool>,
}

/// A toolchain that is known to work, ready for any number of submissions.
#[derive(Debug)]
pub struct Grader {
    pub(super) assignment: Arc<Assignment>,
    pub(super) settings: Settings,
    pub(super) toolchain: Toolchain,
    pub(super) runner: Runner,
    pub(super) sandbox_failure: Option<SandboxFailure>,
    pub(super) suites: Suites,
    /// Each starter from which a student may have begun.
    pub(super) starters: Vec<Tree>,
    pub(super) incremental: IncrementalCache,
    /// A hash of everything that decides a result, except the submission.
    pub(super) conditions: String,
}
