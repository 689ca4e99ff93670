//! Proving that a sandbox holds, before any submitted code is trusted to it.
//!
//! The grader makes a file and a listener of its own. `penguin exam probe` then tries to reach them
//! from inside the sandbox, with the limits of a test.

use std::fs;
use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::PathBuf;

use anyhow::{Context, ensure};

use crate::exam::assignment::settings;
use crate::exam::grade::printable;
use crate::exam::grader::process::Runner;
use crate::exam::grader::process::ending::Ending;
use crate::exam::grader::process::job::{Job, Limits};
use crate::exam::temporary;

const SECRET: &str = "outside the sandbox";
/// The file in which the probe leaves what it could read.
const REPORT: &str = "report";

/// What the probe tries to reach.
#[derive(Debug, clap::Args)]
pub struct Probe {
    file: PathBuf,
    port: u16,
}

/// Returns an error unless the sandbox of `runner` stops a read, a write and a connection.
pub fn prove(runner: &Runner) -> anyhow::Result<()> {
    let (outside, scratch) = (temporary::folder()?, temporary::folder()?);
    let file = outside.path().join("secret");
    fs::write(&file, SECRET).map_err(temporary::trouble)?;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))
        .context("cannot listen on this machine's loopback address, to try the sandbox")?;
    listener.set_nonblocking(true)?;

    let mut args = runner.helper.args("probe");
    args.push(file.clone().into());
    args.push(listener.local_addr()?.port().to_string().into());
    let finished = runner.run(&Job {
        program: &runner.helper.program,
        args,
        variables: Vec::new(),
        folder: scratch.path(),
        readable: vec![&runner.helper.program],
        scratch: scratch.path(),
        input: "",
        limits: Limits::test(settings::Limits::default(), Some(Limits::TOOL.clock)),
    })?;
    ensure!(
        finished.ending == Ending::Success,
        printable(finished.output.trim_start_matches("error: "))
    );

    // The probe is judged by what it did, and not by the errors that it was given.
    let read = fs::read_to_string(scratch.path().join(REPORT)).context("the probe did not run")?;
    ensure!(read.is_empty(), "it did not stop a read");
    let is_unchanged = fs::read_to_string(&file).is_ok_and(|text| text == SECRET);
    ensure!(is_unchanged, "it did not stop a write");
    let accepted = listener.accept();
    ensure!(
        accepted.is_err_and(|error| error.kind() == ErrorKind::WouldBlock),
        "it did not stop a connection"
    );
    Ok(())
}

impl Probe {
    pub fn run(&self) -> anyhow::Result<()> {
        let read = fs::read(&self.file).unwrap_or_default();
        // These fail if the sandbox holds.
        let _ = fs::write(&self.file, "changed");
        let _ = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port));
        Ok(fs::write(REPORT, read)?)
    }
}
