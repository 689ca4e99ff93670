//! Checks that our reading of manifests and targets agrees with cargo and rustc.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use penguin_impact::uml::Source;
use serde::Deserialize;

use crate::fixture::Folder;
use crate::support::run;

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
    workspace_default_members: Vec<String>,
}

#[derive(Deserialize)]
struct Package {
    id: String,
    name: String,
    version: String,
    targets: Vec<Target>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
    kind: Vec<String>,
    src_path: PathBuf,
    edition: String,
}

/// `Nest` holds `Egg` only in the first edition, whose imports start at the root.
const SOURCE: &str = "struct Egg; mod inner { use Egg; struct Nest(Egg); }";

fn package(name: &str, more: &str) -> String {
    format!("[package]\nname = '{name}'\nversion = '1.2.3'\n{more}\n")
}

fn cargo(folder: &Path, args: &[&str]) -> String {
    let mut cargo = Command::new(env!("CARGO"));
    run(cargo.args(args).arg("--offline").current_dir(folder), "").success()
}

/// Writes the manifests and `sources`, and compares every crate that cargo finds from `start`.
#[track_caller]
fn check(start: &str, manifests: &[(&str, &str)], sources: &str) {
    // Cargo would read the brackets in the usual name of a test's folder as a pattern.
    let folder = Folder::named("café uml ");
    for (place, text) in manifests {
        folder.write(&format!("{place}/Cargo.toml"), text);
    }
    for file in sources.split_whitespace() {
        folder.write(file, SOURCE);
    }
    let start = folder.path(start);
    let json = cargo(&start, &["metadata", "--no-deps", "--format-version=1"]);
    let metadata: Metadata = serde_json::from_str(&json).unwrap();

    let read = |spec: Option<&str>, bin: Option<&str>| {
        let mut source = Source::new(&start);
        source.package = spec.map(str::to_owned);
        source.bin = bin.map(str::to_owned);
        let reading = source.read().ok()?;
        let is_2015 = !reading.model.relations.is_empty();
        Some((fs::canonicalize(&reading.files[0]).unwrap(), is_2015))
    };
    let facts = |it: &Target| {
        (
            fs::canonicalize(&it.src_path).unwrap(),
            it.edition == "2015",
        )
    };
    let mut whole = Source::new(&start);
    whole.workspace = true;
    let reading = whole.read().unwrap();
    let read_files: BTreeSet<_> = reading.files.iter().flat_map(fs::canonicalize).collect();
    for package in &metadata.packages {
        let root = facts(&package.targets[0]).0;
        assert!(
            read_files.contains(&root),
            "--workspace lacks {}",
            package.name
        );
    }
    for Package {
        id,
        name,
        version,
        targets,
    } in &metadata.packages
    {
        // Cargo lists the library first.
        let main = Some(facts(&targets[0]));
        for spec in [
            id,
            name,
            &format!("{name}@{version}"),
            &format!("{name}@1.2"),
        ] {
            assert_eq!(read(Some(spec), None), main, "-p {spec}");
        }
        if metadata.workspace_default_members == [id.as_str()] {
            assert_eq!(read(None, None), main, "the default member");
        }
        for bin in [name, "one", "two", "old", ".hidden"] {
            let target = targets
                .iter()
                .find(|it| it.name == bin && it.kind == ["bin"]);
            assert_eq!(
                read(Some(name), Some(bin)),
                target.map(facts),
                "--bin {bin}"
            );
        }
        assert_eq!(read(Some(&format!("{name}@1.23")), None), None);
    }
    assert_eq!(read(Some("left-out"), None), None);
}

#[test]
fn members_and_what_they_inherit() {
    let root = "[workspace]\nmembers = ['./crates/*/', '../far']\nexclude = ['crates/out']
        default-members = ['crates/a']
        package = { edition = '2015', version = '1.2.3' }
        dependencies.c.path = 'c'";
    let a = "[package]\nname = 'a'\nversion.workspace = true\nedition.workspace = true
        [target.'cfg(windows)'.dev-dependencies]\nc.workspace = true";
    let manifests = [
        ("top", root),
        ("top/crates/a", a),
        (
            "top/crates/b",
            &package("b", "edition = '2021'\n[build-dependencies]\nd.path = 'd'"),
        ),
        (
            "top/crates/b/d",
            &package("d", "edition = '2018'\n[lib]\nedition = '2015'"),
        ),
        ("top/crates/out", &package("left-out", "")),
        ("top/c", &package("c", "")),
        (
            "far",
            &package("far", "workspace = '../top'\nedition.workspace = true"),
        ),
    ];
    let sources = manifests
        .map(|(place, _)| format!("{place}/src/lib.rs "))
        .concat();
    for start in ["top", "top/crates/b", "top/c", "far"] {
        check(start, &manifests, &sources);
    }
}

#[test]
fn members_in_unusual_places() {
    let root = package(
        "root",
        "[workspace]\nmembers = ['.', 'lab[1]', 'more/*']\nexclude = ['more/kept']",
    );
    let manifests = [
        ("top", root.as_str()),
        (
            "top/lab[1]",
            &package("lab", "[dependencies]\nfar.path = '../../far'"),
        ),
        ("top/more/kept", &package("kept", "")),
        ("far", &package("far", "workspace = '../top'")),
    ];
    let sources = manifests.map(|(place, _)| format!("{place}/src/lib.rs "));
    check("top", &manifests, &sources.concat());
}

#[test]
fn a_missing_member_is_reported() {
    let folder = Folder::with(&[
        (
            "Cargo.toml",
            "[workspace]\nmembers = ['a', 'gone', 'none/*']",
        ),
        ("a/Cargo.toml", &package("a", "")),
        ("a/src/lib.rs", SOURCE),
    ]);
    let warnings = folder.uml("--workspace").stderr;
    assert_eq!(warnings.lines().count(), 1, "{warnings}");
    assert!(warnings.contains("the member `gone` has no Cargo.toml"));
}

#[test]
fn default_members_come_before_the_root_package() {
    let root = package(
        "root",
        "[workspace]\nmembers = ['a']\ndefault-members = ['a']",
    );
    check(
        ".",
        &[(".", &root), ("a", &package("a", ""))],
        "src/lib.rs a/src/lib.rs",
    );
}

#[test]
fn libraries_and_binaries() {
    let usual = "src/lib.rs src/main.rs src/bin/one.rs src/bin/two/main.rs src/bin/.hidden.rs";
    for (more, sources) in [
        ("edition = '2021'", usual),
        (
            "edition = '2021'\nautolib = false",
            "src/lib.rs src/main.rs",
        ),
        ("edition = '2021'\nautolib = false\n[lib]", usual),
        ("edition = '2021'\nautobins = false", usual),
        (
            "edition = '2021'\nautobins = false\n[[bin]]\nname = 'two'",
            usual,
        ),
        (
            "edition = '2021'\n[[bin]]\nname = 'old'\npath = './src/bin/one.rs'",
            usual,
        ),
        ("[[bin]]\nname = 'one'", usual),
        (
            "autobins = true\n[[bin]]\nname = 'one'\nedition = '2021'",
            usual,
        ),
        ("[[bin]]\nname = 'old'", "src/old.rs"),
        ("[lib]", "src/p.rs"),
    ] {
        check(
            ".",
            &[(".", &package("p", &format!("{more}\n[workspace]")))],
            sources,
        );
    }
}

#[test]
fn every_spelling_of_a_feature() {
    let names = ["default", "x", "y", "a", "b", "far", "plain"];
    let more = "[workspace]
        [features]
        default = ['y']
        x = ['a?/f', 'far/f']
        y = []
        plain = []
        [dependencies]
        a = { path = 'a', optional = true }
        plain.path = 'plain'
        [build-dependencies]
        b = { path = 'b', optional = true }
        [target.'cfg(target_os = \"none\")'.dependencies]
        far = { path = 'far', optional = true }";
    let source = names.map(|name| format!("#[cfg(feature = '{name}')] struct {name};"));
    let folder = Folder::with(&[
        (
            "Cargo.toml",
            &package("p", &format!("edition = '2021'\n{more}")),
        ),
        ("src/lib.rs", &source.concat().replace('\'', "\"")),
    ]);
    for name in ["a", "b", "far", "plain"] {
        folder.write(
            &format!("{name}/Cargo.toml"),
            package(name, "[features]\nf = []"),
        );
        folder.write(&format!("{name}/src/lib.rs"), "");
    }
    for features in [
        "", "x", "p/x", "p?/x", "x,b", "x b", "a/f", "a?/f", "b/f", "plain/f",
    ] {
        let tree = cargo(
            folder.root(),
            &["tree", "--depth=0", "--format={f}", "-F", features],
        );
        let mut source = Source::new(folder.root());
        source.features.push(features.to_owned());
        let on = source
            .read()
            .unwrap()
            .model
            .types
            .into_iter()
            .map(|it| it.id);
        assert_eq!(
            on.into_iter().collect::<Vec<_>>().join(","),
            tree.lines().next().unwrap(),
            "--features {features}"
        );
    }
    assert!(
        folder
            .uml("-F q/x")
            .failure()
            .contains("no package or dependency `q`")
    );
    assert!(folder.uml("-F p/z").failure().contains("no feature `z`"));
}

#[test]
fn a_target_sets_what_rustc_sets() {
    let targets = [
        None,
        Some("x86_64-pc-windows-msvc"),
        Some("aarch64-apple-darwin"),
        Some("armv7-unknown-linux-musleabihf"),
        Some("wasm32-unknown-unknown"),
        Some("thumbv6m-none-eabi"),
    ];
    let options_of = |target: Option<&str>| {
        let mut rustc = Command::new("rustc");
        rustc
            .arg("--print=cfg")
            .args(target.map(|it| format!("--target={it}")));
        let output = run(&mut rustc, "").success();
        let options = output
            .lines()
            .filter(|it| !it.starts_with("target_feature"));
        options.map(str::to_owned).collect::<BTreeSet<_>>()
    };
    let all: Vec<_> = targets
        .into_iter()
        .flat_map(options_of)
        .collect::<BTreeSet<_>>()
        .into_iter()
        .collect();
    let gated = all
        .iter()
        .enumerate()
        .map(|(n, it)| format!("#[cfg({it})] struct S{n};"));
    let folder = Folder::with(&[("lib.rs", &gated.into_iter().collect::<String>())]);
    for target in targets {
        let mut source = Source::new(folder.path("lib.rs"));
        source.target = target.map(str::to_owned);
        let types = source.read().unwrap().model.types;
        let on = types
            .iter()
            .map(|it| all[it.id[1..].parse::<usize>().unwrap()].clone());
        assert_eq!(
            on.into_iter().collect::<BTreeSet<_>>(),
            options_of(target),
            "{target:?}"
        );
    }
    let error = folder
        .uml("lib.rs --target x86_64-pc-window-msvc")
        .failure();
    assert!(error.contains("Did you mean `x86_64-pc-windows-msvc`?"));
}
