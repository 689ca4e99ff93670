//! Finding the code: manifests, workspaces, features and the files of modules.

use expect_test::expect;

use crate::fixture::{Folder, manifest};

#[test]
fn modules_are_found_as_rustc_finds_them() {
    let folder = Folder::with(&[
        (
            "Cargo.toml",
            &format!("\u{feff}{}", manifest("").replace('\n', "\r\n")),
        ),
        (
            "src/lib.rs",
            r#"mod flat; mod nested; mod inline { mod leaf; }
               #[cfg_attr(not(test), path = "odd name.rs")] mod moved; include!("more.rs");"#,
        ),
        (
            "src/flat.rs",
            "\u{feff}mod child; #[path = \"near.rs\"] mod near;",
        ),
        ("src/flat/child.rs", "struct A;"),
        ("src/near.rs", "// Saved with CR.\rstruct B;"),
        ("src/nested/mod.rs", "struct C;"),
        ("src/inline/leaf.rs", "struct D;"),
        ("src/odd name.rs", "mod beside;"),
        ("src/beside.rs", "struct E;"),
        ("src/more.rs", "struct F;"),
    ]);
    expect![[r#"
        types: F flat::child::A flat::near::B inline::leaf::D moved::beside::E nested::C
    "#]]
    .assert_eq(&folder.model(""));
    assert_eq!(folder.model("."), folder.model("Cargo.toml"));
    assert_eq!(folder.model("."), folder.model("src/lib.rs"));
    assert_eq!(folder.model("src/flat.rs"), "types: child::A near::B\n");
}

#[test]
fn the_library_comes_before_the_binaries() {
    let folder = Folder::with(&[
        (
            "Cargo.toml",
            &manifest("[[bin]]\nname = \"till\"\npath = \"till.rs\""),
        ),
        ("src/main.rs", "struct Main;"),
        ("src/bin/tool/main.rs", "struct Tool;"),
        ("till.rs", "struct Till;"),
    ]);
    assert_eq!(folder.model(""), "types: Main\n");
    folder.write("src/lib.rs", "struct Library;");
    assert_eq!(folder.model(""), "types: Library\n");
    assert_eq!(folder.model("--bin shop"), "types: Main\n");
    assert_eq!(folder.model("--bin tool"), "types: Tool\n");
    assert_eq!(folder.model("--bin till"), "types: Till\n");
    expect![[r#"
        error: there is no binary `tol`. Did you mean `tool`?
    "#]]
    .assert_eq(&folder.uml("--bin tol").failure());
}

#[test]
fn features_turn_each_other_on() {
    let gate = |name: &str| {
        format!(
            "#[cfg(feature = \"{name}\")] struct {};",
            name.to_uppercase()
        )
    };
    let folder = Folder::with(&[
        (
            "Cargo.toml",
            &manifest(
                r#"[features]
                default = ["a"]
                a = ["b", "weak?/std"]
                b = []
                c = ["json/std"]
                [dependencies]
                plain = "1"
                json = { version = "1", optional = true }
                weak = { version = "1", optional = true }"#,
            ),
        ),
        (
            "src/lib.rs",
            &["a", "b", "c", "json", "weak"].map(gate).concat(),
        ),
    ]);
    assert_eq!(folder.model(""), "types: A B\n");
    assert_eq!(
        folder.model("--no-default-features -F c,b"),
        "types: B C JSON\n"
    );
    assert_eq!(folder.model("--all-features"), "types: A B C JSON WEAK\n");
    expect![[r#"
        error: there is no feature `jsno`. Did you mean `json`?
    "#]]
    .assert_eq(&folder.uml("--features jsno").failure());
}

#[test]
fn a_workspace_needs_a_member() {
    let folder = Folder::with(&[
        ("Cargo.toml", "[workspace]\nmembers = [\"crates/*\"]"),
        (
            "crates/a/Cargo.toml",
            "[package]\nname = \"apple\"\nedition.workspace = true",
        ),
        ("crates/a/src/lib.rs", "struct Apple;"),
        ("crates/b/Cargo.toml", &manifest("")),
        ("crates/b/src/lib.rs", "struct Shop;"),
    ]);
    assert_eq!(folder.model("-p apple"), "types: Apple\n");
    assert_eq!(folder.model(". -p shop"), "types: Shop\n");
    expect![[r#"
        error: Cargo.toml: this is a workspace; draw all of it with --workspace, or pick with -p: apple, shop
        error: there is no package `aple`. Did you mean `apple`?
    "#]]
    .assert_eq(&(folder.uml("").failure() + &folder.uml("-p aple").failure()));
}

#[test]
fn the_first_edition_imports_from_the_root() {
    let folder = Folder::with(&[
        ("Cargo.toml", "[package]\nname = \"old\""),
        (
            "src/lib.rs",
            "trait Bird {} mod a { use Bird; struct Nest(Box<Bird>, Vec<::b::Egg>); } mod b { pub struct Egg; }",
        ),
    ]);
    expect![[r#"
        types: Bird a::Nest b::Egg
        a::Nest Composition Bird 0 1
        a::Nest Composition b::Egg 1 *
    "#]]
    .assert_eq(&folder.model(""));
}

#[test]
fn listed_diagrams_are_written_and_checked() {
    let settings =
        "[package.metadata.uml.\"parts/cart\"]\nfocus = \"Cart\"\nformats = [\"puml\", \"png\"]";
    let folder = Folder::with(&[
        ("Cargo.toml", &manifest(settings)),
        ("src/lib.rs", "struct Cart;"),
    ]);
    assert_eq!(folder.uml("--check").code, Some(1));
    expect![[r#"
        wrote uml/parts/cart.puml
        wrote uml/parts/cart.png
    "#]]
    .assert_eq(&folder.uml("--write").stderr);
    assert_eq!(folder.uml("--write").stderr, "");

    let with_crlf = folder.read("uml/parts/cart.puml").replace('\n', "\r\n");
    folder.write("uml/parts/cart.puml", with_crlf);
    folder.uml("--check").success();

    folder.write("src/lib.rs", "struct Cart { total: u32 }");
    let stale = folder.uml("--check");
    expect![[r#"
        --- uml/parts/cart.puml
        +++ uml/parts/cart.puml (from the source)
        @@ -6,6 +6,7 @@
         skinparam shadowing false
 
         class "Cart" as crate_Cart <<struct>> {
        +  {field} -total: u32
         }
 
         @enduml
        uml/parts/cart.png differs
    "#]]
    .assert_eq(&stale.stdout.replace("\n \n", "\n\n"));
    assert!(stale.failure().contains("--write"));
}

#[test]
fn a_very_long_diff_is_not_printed() {
    let folder = Folder::with(&[("Cargo.toml", &manifest("")), ("src/lib.rs", "struct A;")]);
    folder.uml("-o a.puml").success();
    let current = folder.read("a.puml");

    folder.write("a.puml", current.clone() + &"more\n".repeat(2_000));
    let diff = folder.uml("-o a.puml --check").stdout;
    assert_eq!(diff.matches("\n-more").count(), 2_000);

    folder.write("a.puml", current + &"more\n".repeat(2_001));
    let stale = folder.uml("-o a.puml --check");
    assert_eq!(stale.stdout, "a.puml differs in more than 2000 lines\n");
    stale.failure();
}

#[test]
fn wrong_settings_are_explained() {
    let folder = Folder::with(&[("src/lib.rs", "struct Cart;")]);
    let errors = [
        "cart]\nmodul = \"x\"",
        "cart]\nfocus = \"Crat\"",
        "\"../escape\"]",
    ]
    .map(|table| {
        folder.write(
            "Cargo.toml",
            manifest(&format!("[package.metadata.uml.{table}")),
        );
        folder.uml("--write").failure()
    });
    expect![[r#"
        error: Cargo.toml:5:1: unknown field `modul`, expected one of `formats`, `markdown`, `workspace`, `package`, `lib`, `bin`, `features`, `all-features`, `no-default-features`, `cfg`, `target`, `tests`, `encoding`, `module`, `focus`, `depth`, `exclude`, `members`, `stubs`, `dependencies`, `arrows`, `direction`, `public`, `overview`, `max-members`, `names-only`, `notation`, `fields`, `fan`, `left-to-right`, `frames`, `theme`, `title`, `key`; fix the manifest
        error: uml/cart.puml: there is no type `Crat`. Did you mean `Cart`?
        error: Cargo.toml: "../escape" cannot name a diagram; use letters, digits, - and _, with / for a folder
    "#]].assert_eq(&errors.concat());
}

#[test]
fn old_syntax_is_read_in_old_editions_only() {
    let source = "
        trait Bird { fn async<T>(&self, u8, Map<u8, T>, &::Egg, named: u8); }
        struct Egg;
        type Hatch = Fn(Egg) + Send;
        struct Nest<'a> { try: &'a (FnMut(Egg) + Sync), dyn: Box<Hatch> }
        struct Den { full: Box<::std::ops::Fn(Egg)>, lent: &'static mut ops::FnMut(Egg) }
        struct Pit(Box<for<'a> Fn(&'a Egg)>, Box<Send + Fn(Egg)>);";
    let folder = Folder::with(&[
        ("Cargo.toml", "[package]\nname = 'old'"),
        ("src/lib.rs", source),
    ]);
    expect![[r#"
        types: Bird Den Egg Nest Pit
        Bird Dependency Egg
        Den Association Egg full *
        Den Association Egg lent *
        Nest Association Egg try *
        Nest Association Egg dyn *
        Pit Association Egg 0 *
        Pit Association Egg 1 *
    "#]]
    .assert_eq(&folder.model("--strict"));

    folder.write("Cargo.toml", manifest(""));
    assert!(folder.uml("").failure().contains("does not parse"));
}

#[test]
fn cfg_options_can_be_set() {
    let source = r#"#[cfg(fast)] struct Fast; #[cfg(os = "ice")] struct Ice;
                    #[cfg(not(any(fast, os = "ice")))] struct Plain;"#;
    let settings = manifest("[package.metadata.uml.all]\nformats = ['puml']\ncfg = 'fast'");
    let folder = Folder::with(&[("Cargo.toml", &settings), ("src/lib.rs", source)]);
    assert_eq!(folder.model(""), "types: Plain\n");
    assert_eq!(folder.model("--cfg fast --cfg os=ice"), "types: Fast Ice\n");
    assert_eq!(folder.model(r#"--cfg os="ice""#), "types: Ice\n");

    folder.uml("--write");
    assert!(folder.read("uml/all.puml").contains("Fast"));
}
