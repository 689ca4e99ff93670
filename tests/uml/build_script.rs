//! Another crate that draws its diagrams from a three-line `build.rs`, built by the real cargo.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::fixture::{Folder, manifest};
use crate::support::run;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

const BUILD_RS: &str = r#"fn main() {
    penguin_impact::uml::build(option_env!("CARGO_PRIMARY_PACKAGE"));
}"#;

/// One test, because each step builds on the last, and cargo would run them in turn anyway.
#[test]
fn diagrams_follow_the_source_in_a_checkout_only() {
    let dependency = format!(
        "[build-dependencies]\npenguin-impact = {{ path = {ROOT:?}, default-features = false }}"
    );
    let lock = fs::read_to_string(Path::new(ROOT).join("Cargo.lock")).unwrap();
    let folder = Folder::with(&[
        ("shop/Cargo.toml", &manifest(&dependency)),
        ("shop/Cargo.lock", &lock),
        ("shop/build.rs", BUILD_RS),
        ("shop/src/lib.rs", "pub mod cart;"),
        ("shop/src/cart.rs", "pub struct Cart;"),
        (
            "app/Cargo.toml",
            "[package]\nname = \"app\"\nedition = \"2024\"\n[dependencies]\nshop.path = \"../shop\"",
        ),
        ("app/Cargo.lock", &lock),
        ("app/src/lib.rs", ""),
    ]);
    // Returns what cargo said. The target folder outlives the test, so only one run is slow.
    let build = |package: &str| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args(["build", "--offline", "--verbose", "--color=never"])
            .current_dir(folder.path(package));
        cargo.env(
            "CARGO_TARGET_DIR",
            Path::new(env!("CARGO_TARGET_TMPDIR")).join("build-script"),
        );
        run(&mut cargo, "").stderr
    };
    let picture = || fs::read(folder.path("shop/uml/shop.png")).unwrap();
    let text = || folder.read("shop/uml/shop.puml");

    let log = build("app");
    assert!(log.contains("Finished"), "{log}");
    assert!(!folder.path("shop/uml").exists(), "written as a dependency");

    build("shop");
    let first = picture();
    let log = build("shop");
    assert!(log.contains("Fresh shop"), "the script ran again:\n{log}");

    fs::remove_file(folder.path("shop/uml/shop.png")).unwrap();
    build("shop");
    assert!(picture() == first, "the deleted picture came back changed");

    folder.write(
        "shop/src/cart.rs",
        "pub struct Cart; impl Cart { pub fn pay() { let = ; } }",
    );
    let log = build("shop");
    assert!(log.contains("the diagrams were left as they are"), "{log}");
    assert!(!text().contains("pay()"));

    folder.write(
        "shop/src/cart.rs",
        "pub struct Cart; impl Cart { pub fn pay() {} }",
    );
    build("shop");
    assert!(text().contains("pay()") && picture() != first);

    fs::remove_dir_all(folder.path("shop/uml")).unwrap();
    for mark in ["shop/Cargo.toml.orig", ".cargo-ok"] {
        folder.write(mark, "");
        folder.write("shop/Cargo.toml", manifest(&dependency));
        assert!(build("shop").contains("build-script-build"));
        assert!(!folder.path("shop/uml").exists(), "written beside {mark}");
        fs::remove_file(folder.path(mark)).unwrap();
    }
}
