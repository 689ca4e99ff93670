//! Finding the user's rustc.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Context;

use crate::exam::temporary;
use crate::scaffold::cargo::{output_of, rust_tool};

/// The real compiler. The `rustc` on the PATH may be rustup's proxy, which needs the home folder.
#[derive(Debug, Clone)]
pub struct Rustc {
    pub program: PathBuf,
    /// The sysroot's `lib` folder, which has the compiler's own libraries and std.
    pub lib: PathBuf,
    /// What `rustc -vV` says.
    pub description: String,
}

impl Rustc {
    pub fn find() -> anyhow::Result<Self> {
        let elsewhere = temporary::folder()?;
        let sysroot = output_of(rust_tool("rustc", elsewhere.path()).arg("--print=sysroot"))?;
        let sysroot = Path::new(sysroot.trim_end());
        let program = sysroot.join(format!("bin/rustc{}", env::consts::EXE_SUFFIX));
        Ok(Self {
            description: output_of(Command::new(&program).arg("-vV"))?,
            lib: sysroot.join("lib"),
            program,
        })
    }

    /// The value in the line `name: value` of the description.
    pub fn fact(&self, name: &str) -> anyhow::Result<&str> {
        let mut facts = self
            .description
            .lines()
            .filter_map(|line| line.split_once(": "));
        let fact = facts.find(|&(key, _)| key == name).map(|(_, value)| value);
        fact.with_context(|| format!("`rustc -vV` does not give its {name}; reinstall Rust"))
    }
}

/// One argument, made of a flag and a path.
pub fn joined(flag: &str, path: &Path) -> OsString {
    [flag.as_ref(), path.as_os_str()].into_iter().collect()
}
