//! Asking cargo for the exam's two dependencies, from its cache if they are there.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, bail};

/// Runs a cargo `command` offline, and with the network only if that fails. Returns its output.
pub fn offline_first(command: impl Fn() -> Command) -> anyhow::Result<String> {
    output_of(command().arg("--offline")).or_else(|_| output_of(&mut command()))
}

/// Cargo with these arguments, in `folder`.
///
/// Cargo and rustup obey files in the folder that they start in, so it is never a submission's.
pub fn cargo(folder: &Path, args: &[&str]) -> Command {
    let mut command = Command::new("cargo");
    command.args(args).current_dir(folder);
    command
}

/// Runs one of Rust's tools to its end, and returns its standard output.
pub fn output_of(command: &mut Command) -> anyhow::Result<String> {
    let tool = command.get_program().display().to_string();
    let output = command
        .stdin(Stdio::null())
        .output()
        .with_context(|| format!("cannot run {tool}; install Rust from https://rustup.rs"))?;
    if !output.status.success() {
        let complaint = String::from_utf8_lossy(&output.stderr);
        bail!("{tool} failed:\n{}", complaint.trim_end());
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
