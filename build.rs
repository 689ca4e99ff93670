//! Draws the diagrams that `uml/diagrams.toml` lists, and prepares the guide for `cargo doc`.
//!
//! A build script cannot depend on the library that it helps to build, so this script includes the
//! library's source files by their paths.

#[path = "src/guide/pages.rs"]
mod guide_pages;
#[path = "src/uml/mod.rs"]
mod uml;

use std::{env, io};

fn main() -> io::Result<()> {
    // This script is compiled with the crate's features, so a feature cannot keep code out of it.
    if cfg!(feature = "cli") {
        println!("cargo::rustc-cfg=with_program");
    }
    uml::build(option_env!("CARGO_PRIMARY_PACKAGE"));

    let out_dir = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    guide_pages::copy_into(out_dir.as_ref())
}
