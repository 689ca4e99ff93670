//! Draws the diagrams that `uml/diagrams.toml` lists, and prepares the guide for `cargo doc`.
//!
//! A build script cannot depend on the library that it helps to build, so this script includes the
//! library's source files by their paths.

#[path = "src/guide/pages.rs"]
mod guide_pages;
#[allow(dead_code, reason = "the script needs only some of the tools")]
#[path = "src/support/mod.rs"]
mod support;
#[allow(dead_code, unused_imports, reason = "the script needs only `build`")]
#[path = "src/uml/mod.rs"]
mod uml;

use std::{env, io};

fn main() -> io::Result<()> {
    // The script and the library have the same features, so only this can keep code out of the script.
    println!("cargo::rustc-cfg=library");
    let primary_package = option_env!("CARGO_PRIMARY_PACKAGE");

    // `cargo rubric` sets this variable. See .cargo/config.toml.
    println!("cargo::rerun-if-env-changed=PENGUIN_ONLY_HIERARCHY");
    if env::var_os("PENGUIN_ONLY_HIERARCHY").is_some() && !cfg!(feature = "cli") {
        println!("cargo::rustc-cfg=only_hierarchy");
        uml::build_script::build_some(primary_package, Some("penguin"));
        return Ok(());
    }
    uml::build(primary_package);

    let out_dir = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    guide_pages::copy_into(out_dir.as_ref())
}
