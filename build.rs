//! Draws the diagrams that `[package.metadata.uml]` lists, from the source, into `uml/`.
//!
//! A script cannot depend on the library that it helps to build, so it includes the module itself.

#[allow(dead_code, unused_imports, reason = "the script needs only `build`")]
#[path = "src/uml/mod.rs"]
mod uml;

fn main() {
    uml::build(option_env!("CARGO_PRIMARY_PACKAGE"));
}
