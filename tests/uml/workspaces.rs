//! Several crates in one diagram.

use expect_test::expect;

use crate::fixture::Folder;

fn package(name: &str, more: &str) -> String {
    format!("[package]\nname = '{name}'\nedition = '2024'\n{more}")
}

/// `app` knows `core-kit` only through the facade `kit`, which it calls `tools`.
fn workspace(root: &str) -> Folder {
    let app = "[dependencies]\ntools = { workspace = true }\nkit-derive = { path = '../derive' }";
    let kit = "[dependencies]\ncore-kit = { version = '1', features = ['files'] }";
    let shared = "[workspace]\nmembers = ['app', 'core', 'kit', 'derive']
        [workspace.dependencies]\ntools = { package = 'kit', path = 'kit' }
        [patch.crates-io]\ncore-kit = { path = 'core' }\n";
    Folder::with(&[
        ("Cargo.toml", &format!("{shared}{root}")),
        (
            "derive/Cargo.toml",
            &package("kit-derive", "[lib]\nproc-macro = true"),
        ),
        ("derive/src/lib.rs", ""),
        (
            "core/Cargo.toml",
            &package("core-kit", "[features]\nfiles = []\nnet = []"),
        ),
        (
            "core/src/lib.rs",
            r#"mod inner { pub trait Sink {} pub trait Named {} pub(crate) struct Log; }
            pub use inner::*;
            #[cfg(feature = "files")] pub struct File;
            #[cfg(feature = "net")] pub struct Socket;
            #[macro_export] macro_rules! sink { ($name:ident) => { struct $name; impl $crate::Sink for $name {} } }"#,
        ),
        ("kit/Cargo.toml", &package("kit", kit)),
        (
            "kit/src/lib.rs",
            "pub extern crate core_kit as base; pub use core_kit::sink;",
        ),
        ("app/Cargo.toml", &package("app", app)),
        (
            "app/src/lib.rs",
            "mod other { pub struct Log; }
            use tools::base::*; use other::*;
            #[derive(kit_derive::Named)] pub struct Printer { to: File, log: Log }
            impl Sink for Printer {}
            tools::sink!(Null);",
        ),
        ("app/src/main.rs", "struct Args(app::Printer);"),
    ])
}

#[test]
fn arrows_cross_crates_through_renames_re_exports_and_macros() {
    expect![[r#"
        types: app::Null app::Printer app::other::Log app_bin::Args core_kit::File core_kit::inner::Log core_kit::inner::Named core_kit::inner::Sink
        app::Null Realization core_kit::inner::Sink
        app::Printer Composition app::other::Log log 1
        app::Printer Composition core_kit::File to 1
        app::Printer Realization core_kit::inner::Named
        app::Printer Realization core_kit::inner::Sink
        app_bin::Args Composition app::Printer 0 1
    "#]].assert_eq(&workspace("").model("--workspace"));
}

#[test]
fn some_members_or_a_binary_with_its_library_can_be_chosen() {
    let folder = workspace("");
    let types = |args| folder.model(args).lines().next().unwrap().to_owned() + "\n";
    let choices = [
        "-p app -p core-kit --lib",
        "app --lib --bin app",
        "-p app",
        "-p *kit -F net",
    ];
    expect![[r#"
        types: app::Null app::Printer app::other::Log core_kit::File core_kit::inner::Log core_kit::inner::Named core_kit::inner::Sink
        types: app::Null app::Printer app::other::Log app_bin::Args
        types: Printer other::Log
        types: core_kit::File core_kit::Socket core_kit::inner::Log core_kit::inner::Named core_kit::inner::Sink
    "#]].assert_eq(&choices.map(types).concat());
    // The facade is read although it is not drawn.
    assert!(
        folder
            .model(choices[0])
            .contains("app::Printer Realization core_kit::inner::Sink")
    );
    assert!(
        folder
            .uml("app --lib --bin app")
            .success()
            .contains("<<implements Sink>>")
    );
}

#[test]
fn a_type_behind_a_feature_says_which() {
    let folder = workspace("");
    let errors = [
        "--workspace --focus Socket",
        "-p core-kit --focus File",
        "--workspace -F nett",
    ];
    expect![[r#"
        error: there is no type `Socket`. It is behind the feature `core-kit/net`; add --features core-kit/net
        error: there is no type `File`. It is behind the feature `files`; add --features files
        error: there is no feature `nett`. Did you mean `net`?
    "#]].assert_eq(&errors.map(|args| folder.uml(args).failure()).concat());
}

#[test]
fn the_workspace_lists_diagrams_of_its_own() {
    let folder = workspace("[workspace.metadata.uml.sinks]\nfocus = 'Sink'\nformats = ['puml']");
    assert_eq!(folder.uml("--write").stderr, "wrote uml/sinks.puml\n");
    assert!(
        folder
            .read("uml/sinks.puml")
            .contains("core_kit_inner_Sink <|.. app_Printer")
    );
    folder.uml("--check").success();
    folder.write("app/src/lib.rs", "");
    assert!(
        folder
            .uml("--check")
            .failure()
            .contains("stale diagrams: 1 of 1")
    );
}

#[test]
fn an_overview_weighs_its_arrows_and_marks_each_cycle() {
    let source = "mod a { pub struct A(crate::b::B, crate::b::c::C); }
        mod b { pub struct B; pub mod c { pub struct C; impl C { fn new(a: crate::a::A) {} } } }
        struct Root(a::A);";
    let modules = Folder::with(&[("lib.rs", source)]);
    let crates = workspace("")
        .uml("--workspace --overview --format list")
        .success();
    expect![[r#"
        crate crate: 1 type
          uses a: 1
        module a: 1 type, in a cycle
          uses b: 2
        module b: 2 types, in a cycle
          uses a: 1, which closes a cycle
        crate app: 3 types
          uses core_kit: 4
        crate app_bin: 1 type
          uses app: 1
        crate core_kit: 4 types
    "#]]
    .assert_eq(&(modules.uml("lib.rs --overview --format list").success() + &crates));
    assert!(
        modules
            .uml("lib.rs --overview --format svg")
            .success()
            .contains(">1, cycle<")
    );
}
