//! Draws the diagrams that `uml/diagrams.toml` lists, and prepares the guide for `cargo doc`.
//!
//! A build script cannot depend on the library that it helps to build, so this script includes the
//! library's source files by their paths.

#[path = "src/guide/pages.rs"]
mod guide_pages;
#[allow(dead_code, unused_imports, reason = "the script needs only `build`")]
#[path = "src/uml/mod.rs"]
mod uml;

use std::{env, io};

fn main() -> io::Result<()> {
    uml::build(option_env!("CARGO_PRIMARY_PACKAGE"));

    let out_dir = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    guide_pages::copy_into(out_dir.as_ref())
}
