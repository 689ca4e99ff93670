//! The work that the grader does in subprocesses. Each runs a hidden subcommand of this program.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[cfg(unix)]
use super::sandbox::confinement::Confinement;
use super::sandbox::proof::Probe;
use crate::exam::diagram::Request;

/// How to start a subprocess that runs one of the hidden subcommands in [`Errand`].
#[derive(Debug, Clone)]
pub struct Helper {
    pub program: PathBuf,
    /// The parent command of those subcommands.
    pub command: &'static str,
}

#[derive(Debug, clap::Subcommand)]
pub enum Errand {
    /// Judge or draw the crate in this folder
    #[command(hide = true)]
    JudgeDiagram,
    /// Run a program within limits
    #[cfg(unix)]
    #[command(hide = true)]
    Confine(Confinement),
    /// Try to reach outside the sandbox
    #[command(hide = true)]
    Probe(Probe),
}

impl Helper {
    /// The arguments that choose the subcommand `errand`.
    pub fn args(&self, errand: &str) -> Vec<OsString> {
        vec![self.command.into(), errand.into()]
    }
}

impl Errand {
    pub fn run(&self) -> anyhow::Result<()> {
        match self {
            Self::JudgeDiagram => {
                let request: Request = serde_json::from_reader(io::stdin())?;
                let judgement = serde_json::to_string(&request.answer(Path::new("."))?)?;
                Ok(writeln!(io::stdout(), "{judgement}")?)
            }
            #[cfg(unix)]
            Self::Confine(confinement) => match confinement.enter()? {},
            Self::Probe(probe) => probe.run(),
        }
    }
}
