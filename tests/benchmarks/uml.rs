//! The speed of `penguin uml` on published crates, compared with PlantUML and syn, and how it
//! scales.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use penguin_impact::uml::Source;
use tempfile::TempDir;

use crate::measure::{Report, measure, time};
use crate::support::penguin;
use crate::support::sources::published;

pub fn run(report: &mut Report) {
    let scratch = TempDir::new().unwrap();
    let hierarchy = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/penguin/mod.rs");
    let small = ["--exclude", "Advantage,PenguinType,FighterState"];
    beside_plantuml(report, scratch.path(), &hierarchy, &small, 15.0);
    let large = ["--module", "hir", "--stubs", "none"];
    beside_plantuml(
        report,
        scratch.path(),
        &published("regex-syntax", "0.8.12"),
        &large,
        40.0,
    );

    on_sqlparser(report, scratch.path());
    let mut site = penguin(&["uml", "--all-features", "--split", "-o"]);
    site.args([scratch.path().join("tokio"), published("tokio", "1.55.0")]);
    report.under(
        "tokio with every feature, --split",
        measure(5, &mut site).seconds,
        "s",
        1.0,
    );

    let [small, large] = [100, 1000].map(|modules| {
        let root = generated_crate(scratch.path(), modules);
        measure(5, penguin(&["uml", "--format", "json"]).arg(root)).seconds
    });
    report.under(
        "ten times the source takes",
        large / small,
        "times as long",
        13.0,
    );
}

fn beside_plantuml(report: &mut Report, scratch: &Path, source: &Path, view: &[&str], target: f64) {
    let command = |format| {
        let mut command = penguin(&["uml", "--format", format]);
        command.arg(source).args(view);
        command
    };
    let text = String::from_utf8(command("puml").output().unwrap().stdout).unwrap();
    let types = text.lines().filter(|line| line.ends_with('{')).count();
    let ours = measure(11, &mut command("png"));
    report.figure(&format!("{types} types, source to PNG"), ours.seconds, "s");
    report.under(
        &format!("{types} types, memory"),
        ours.megabytes,
        "MB",
        100.0,
    );

    let mut plantuml = Command::new("plantuml");
    if plantuml.arg("-version").output().is_err() {
        return println!("  PlantUML is not installed, so there is nothing to compare with");
    }
    fs::write(scratch.join("same.puml"), text).unwrap();
    let mut plantuml = Command::new("plantuml");
    // Without this, PlantUML crops a large picture, and so does less work.
    plantuml.env("PLANTUML_LIMIT_SIZE", "16384");
    let theirs = measure(5, plantuml.arg(scratch.join("same.puml")));
    report.figure(
        &format!("{types} types, PlantUML with Graphviz"),
        theirs.seconds,
        "s",
    );
    report.at_least(
        &format!("{types} types, ours is"),
        theirs.seconds / ours.seconds,
        "times faster",
        target,
    );
}

fn on_sqlparser(report: &mut Report, scratch: &Path) {
    let sqlparser = published("sqlparser", "0.64.0");
    let site = measure(
        5,
        penguin(&["uml", "--split", "-o"]).args([&scratch.join("site"), &sqlparser]),
    );
    report.under("sqlparser, --split", site.seconds, "s", 5.0);
    report.under("sqlparser, --split, memory", site.megabytes, "MB", 500.0);
    let json = measure(11, penguin(&["uml", "--format", "json"]).arg(&sqlparser));

    let files = Source::new(&sqlparser).read().unwrap().files;
    let texts: Vec<String> = files
        .iter()
        .map(|file| fs::read_to_string(file).unwrap())
        .collect();
    let syn = time(11, || {
        assert!(texts.iter().all(|text| syn::parse_file(text).is_ok()))
    });
    report.figure("sqlparser, one thread of syn::parse_file", syn, "s");
    report.figure("sqlparser, source to JSON", json.seconds, "s");
    report.at_least(
        "sqlparser, ours is",
        syn / json.seconds,
        "times faster",
        1.0,
    );
}

/// Modules of ten structs, each of which holds one of the module before, through a glob.
fn generated_crate(scratch: &Path, modules: usize) -> PathBuf {
    let mut root = String::new();
    for module in 1..=modules {
        let before = module - 1;
        let item = |n| {
            let name = format!("S{module}x{n}");
            format!(
                "pub struct {name} {{ held: Vec<S{before}x{n}> }}\nimpl {name} {{ fn len(&self) -> usize {{ self.held.len() }} }}\n"
            )
        };
        let text = format!(
            "use crate::m{before}::*;\n{}",
            (0..10).map(item).collect::<String>()
        );
        fs::write(scratch.join(format!("m{module}.rs")), text).unwrap();
        root += &format!("mod m{module};\n");
    }
    fs::write(scratch.join("lib.rs"), root).unwrap();
    scratch.join("lib.rs")
}
