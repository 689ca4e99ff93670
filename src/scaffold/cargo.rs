//! Running the user's own cargo and rustc.

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use anyhow::{Context, bail};

/// Runs a cargo `command` offline, and with the network only if that fails. Returns its output.
pub fn offline_first(command: impl Fn() -> Command) -> anyhow::Result<String> {
    output_of(command().arg("--offline")).or_else(|_| output_of(&mut command()))
}

/// Cargo with these arguments, in `folder`.
pub fn cargo(folder: &Path, args: &[&str]) -> Command {
    let mut command = rust_tool("cargo", folder);
    command.args(args);
    command
}

/// Cargo or rustc, in `folder`, from the toolchain that the user would get in the current folder.
///
/// Cargo and rustup obey the configuration files in the folder that they start in, so `folder` must
/// never be a submission's.
pub fn rust_tool(name: &str, folder: &Path) -> Command {
    static TOOLCHAIN: LazyLock<Option<String>> = LazyLock::new(active_toolchain);

    let mut command = Command::new(name);
    command.current_dir(folder);
    command.envs(TOOLCHAIN.iter().map(|name| ("RUSTUP_TOOLCHAIN", name)));
    command
}

/// The name of the installed toolchain that rustup chooses in the current folder.
///
/// That folder may be a submission, whose `rust-toolchain.toml` could give the path of the
/// student's own programs. So rustup is only asked for a name, and a path is not followed.
fn active_toolchain() -> Option<String> {
    let mut rustup = Command::new("rustup");
    rustup.args(["show", "active-toolchain"]);
    let answer = output_of(rustup.env("RUSTUP_AUTO_INSTALL", "0")).ok()?;
    let name = answer.split_whitespace().next()?;
    (!name.contains(['/', '\\'])).then(|| name.to_owned())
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

/// `text` as a quoted string for cargo's TOML. A JSON string is also valid there.
pub fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
