//! `--write` and `--split` replace and remove their own files, and no others.

use std::fs;

use expect_test::expect;

use crate::fixture::{Folder, manifest};

const EVERY_FORMAT: [&str; 5] = ["puml", "mmd", "json", "svg", "png"];

fn listing(name: &str) -> String {
    let formats = "formats = ['puml', 'mermaid', 'json', 'svg', 'png']";
    manifest(&format!("[package.metadata.uml.'{name}']\n{formats}"))
}

fn shop() -> Folder {
    Folder::with(&[
        ("Cargo.toml", &listing("cart")),
        ("src/lib.rs", "struct Cart;"),
    ])
}

#[test]
fn a_file_of_the_users_is_never_replaced() {
    for extension in EVERY_FORMAT {
        let (folder, name) = (shop(), format!("uml/cart.{extension}"));
        folder.write(&name, "classDiagram\n  mine");
        assert!(folder.uml("--write").failure().contains(&name));
        assert_eq!(folder.read(&name), "classDiagram\n  mine");
        assert_eq!(fs::read_dir(folder.path("uml")).unwrap().count(), 1);
    }
    for name in ["site/index.html", "site/crate.svg"] {
        let folder = shop();
        folder.write(name, "mine");
        assert!(folder.uml("--split -o site").failure().contains(name));
        assert_eq!(folder.read(name), "mine");
    }
}

#[test]
fn without_a_record_listed_files_are_replaced_and_none_is_removed() {
    let folder = shop();
    folder.uml("--write").success();
    folder.uml("-o uml/by-hand.svg").success();
    for extension in ["puml", "svg", "png"] {
        folder
            .uml(&format!("-o uml/parts/old.{extension}"))
            .success();
    }
    fs::remove_file(folder.path("uml/.generated")).unwrap();
    folder.write("src/lib.rs", "struct Basket;");
    expect![[r#"
        wrote uml/cart.puml
        wrote uml/cart.mmd
        wrote uml/cart.json
        wrote uml/cart.svg
        wrote uml/cart.png
    "#]]
    .assert_eq(&folder.uml("--write").stderr);
    assert!(folder.path("uml/by-hand.svg").exists());
    assert!(folder.path("uml/parts/old.puml").exists());
}

#[test]
fn a_diagram_that_is_no_longer_listed_is_reported_and_removed() {
    let folder = shop();
    folder.uml("--write").success();
    folder.uml("-o uml/by-hand.png").success();
    folder.write("uml/cart.svg", "<svg>redrawn by the user</svg>");
    folder.write("Cargo.toml", listing("basket"));

    assert!(
        folder
            .uml("--check")
            .stdout
            .contains("cart.png is left over")
    );
    folder.uml("--write").success();
    folder.uml("--check").success();
    let is_left = |extension: &&str| folder.path(&format!("uml/cart.{extension}")).exists();
    assert_eq!(
        Vec::from_iter(EVERY_FORMAT.into_iter().filter(is_left)),
        ["svg"]
    );
    assert!(folder.path("uml/by-hand.png").exists());
}

#[test]
fn a_record_cannot_reach_outside_its_folder() {
    let folder = shop();
    folder.uml("-o outside.svg").success();
    folder.write("uml/.generated", "../outside.svg\n");
    folder.uml("--write").success();
    assert!(folder.path("outside.svg").exists());
}

#[test]
fn a_site_loses_the_page_of_a_module_that_is_gone() {
    let folder = Folder::with(&[("lib.rs", "mod a { struct A; } mod b { struct B; }")]);
    folder.uml("lib.rs --split -o site").success();
    folder.uml("lib.rs -o site/whole.svg").success();
    folder.write("lib.rs", "mod a { struct A; } mod b;");
    folder.write("b.rs", "struct B");
    folder.uml("lib.rs --split -o broken").success();
    fs::copy(
        folder.path("site/index.html"),
        folder.path("broken/index.html"),
    )
    .unwrap();
    fs::copy(folder.path("site/b.svg"), folder.path("broken/b.svg")).unwrap();
    folder.uml("lib.rs --split -o broken").success();
    assert!(
        folder.path("broken/b.svg").exists(),
        "a syntax error cost a page"
    );

    folder.write("lib.rs", "mod a { struct A; }");
    assert!(
        folder
            .uml("lib.rs --split -o site --check")
            .stdout
            .contains("b.svg is left over")
    );
    assert_eq!(
        folder.uml("lib.rs --split -o site").stderr,
        ["overview.js", "overview.svg", "b.js", "b.svg"]
            .map(|it| format!("removed site/{it}\n"))
            .concat()
    );
    assert!(folder.path("site/whole.svg").exists());
}

#[test]
fn a_view_that_becomes_empty_loses_its_pictures() {
    let folder = shop();
    folder.uml("--write").success();
    folder.write("src/lib.rs", "");
    folder.uml("--write").success();
    folder.uml("--check").success();
    let exists = |extension| folder.path(&format!("uml/cart.{extension}")).exists();
    assert_eq!(EVERY_FORMAT.map(exists), [true, true, true, false, false]);
}

#[test]
fn a_workspace_checks_the_members_that_keep_diagrams() {
    let folder = Folder::with(&[
        (
            "Cargo.toml",
            "[workspace]\nmembers = ['shop', 'tool']\ndefault-members = ['tool']",
        ),
        ("shop/Cargo.toml", &listing("cart")),
        ("shop/src/lib.rs", "struct Cart;"),
        ("tool/Cargo.toml", "[package]\nname = 'tool'"),
        ("tool/src/lib.rs", "struct Tool;"),
    ]);
    folder.uml("--write").success();
    folder.uml("--check").success();
    assert!(!folder.path("tool/uml").exists());
    folder.write("shop/src/lib.rs", "struct Basket;");
    assert!(
        folder
            .uml("--check")
            .failure()
            .contains("stale diagrams: 5 of 5")
    );
}

#[test]
fn a_listed_diagram_can_pin_its_target() {
    let settings =
        "[package.metadata.uml.all]\nformats = ['puml']\ntarget = 'wasm32-unknown-unknown'";
    let source =
        "#[cfg(any(unix, windows))] struct Host; #[cfg(target_family = \"wasm\")] struct Web;";
    let folder = Folder::with(&[("Cargo.toml", &manifest(settings)), ("src/lib.rs", source)]);
    folder.uml("--write").success();
    let text = folder.read("uml/all.puml");
    assert!(text.contains("Web") && !text.contains("Host"));
}

#[test]
fn diagrams_are_listed_in_either_file_but_only_once() {
    let folder = shop();
    folder.write("uml/diagrams.toml", "[more]\nformats = ['puml']");
    folder.uml("--write").success();
    assert!(folder.path("uml/more.puml").exists() && folder.path("uml/cart.puml").exists());
    folder.write("uml/diagrams.toml", "[cart]");
    assert!(
        folder
            .uml("--write")
            .failure()
            .contains("listed in Cargo.toml too")
    );
}
