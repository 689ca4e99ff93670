//! What another crate can do with `default-features = false`.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::fixture::Folder;
use crate::support::run;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

const BUILD_RS: &str = r#"
use penguin_impact::uml::{Diff, Source, View, render_site};

fn main() {
    let (model, view) = (Source::new(".").read().unwrap().model, View::default());
    assert_eq!(Diff::new(&model, &model, &view).unwrap().to_string(), "");
    render_site(&model, &view, "site".as_ref()).unwrap().write().unwrap();
}"#;

#[test]
fn a_build_script_compares_models_and_writes_a_site_with_plain_docs() {
    let manifest = format!(
        "[package]\nname = 'atlas'\nedition = '2024'\n\
         [build-dependencies]\npenguin-impact = {{ path = {ROOT:?}, default-features = false }}"
    );
    let lock = fs::read_to_string(Path::new(ROOT).join("Cargo.lock")).unwrap();
    let folder = Folder::with(&[
        ("Cargo.toml", &manifest),
        ("Cargo.lock", &lock),
        ("build.rs", BUILD_RS),
        ("src/lib.rs", "/// Holds <b>**eggs**.\npub struct Cart;"),
    ]);
    // The test of build scripts has the same dependencies, so the two share a target folder. That
    // needs their packages to have different names.
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("build-script");
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["build", "--offline"])
        .current_dir(folder.root());
    run(cargo.env("CARGO_TARGET_DIR", target), "").success();

    assert!(
        folder
            .read("site/crate.js")
            .contains("Holds &lt;b>**eggs**.")
    );
    assert!(!folder.read("Cargo.lock").contains("pulldown-cmark"));
}
