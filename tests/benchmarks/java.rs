//! The speed of reading Java, compared with javac on the JDK's own source, and how it scales.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::measure::{Report, measure};
use crate::support::penguin;
use crate::support::sources::unpack_jdk_module;

pub fn run(report: &mut Report) {
    let scratch = TempDir::new().unwrap();
    let courseworks = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/java/courseworks");
    for name in ["laundry", "parking", "canteen", "football", "spreadsheet"] {
        let cost = measure(
            11,
            penguin(&["uml", "--format", "png"]).arg(courseworks.join(name)),
        );
        report.under(&format!("{name}, source to PNG"), cost.seconds, "s", 0.1);
    }

    let [small, large] = [200, 2000].map(|packages| {
        let folder = generated_project(scratch.path(), packages);
        measure(
            5,
            penguin(&["uml", "--strict", "--format", "json"]).arg(folder),
        )
        .seconds
    });
    report.under(
        "ten times the source takes",
        large / small,
        "times as long",
        13.0,
    );

    match unpack_jdk_module("java.base", scratch.path()) {
        Ok(files) => beside_javac(report, scratch.path(), &files),
        Err(error) => println!("  there is no source of the JDK to compare on: {error}"),
    }
}

fn beside_javac(report: &mut Report, scratch: &Path, files: &[PathBuf]) {
    let module = scratch.join("java.base");
    let ours = measure(7, penguin(&["uml", "--format", "json"]).arg(&module));
    report.figure("java.base, source to JSON", ours.seconds, "s");
    report.under("java.base, memory", ours.megabytes, "MB", 500.0);

    // When it only runs an annotation processor, javac stops after it has read the declarations.
    let processor = "@javax.annotation.processing.SupportedAnnotationTypes(\"*\")
        public class Idle extends javax.annotation.processing.AbstractProcessor {
            public boolean process(java.util.Set<? extends javax.lang.model.element.TypeElement> a,
                                   javax.annotation.processing.RoundEnvironment r) { return false; }
        }";
    fs::write(scratch.join("Idle.java"), processor).unwrap();
    measure(
        1,
        Command::new("javac").arg("Idle.java").current_dir(scratch),
    );
    let list = files.iter().map(|file| format!("{}\n", file.display()));
    fs::write(scratch.join("files"), list.into_iter().collect::<String>()).unwrap();

    let mut javac = Command::new("javac");
    javac.args([
        "-proc:only",
        "-implicit:none",
        "-processor",
        "Idle",
        "-processorpath",
        ".",
    ]);
    javac.args([
        "-encoding",
        "UTF-8",
        "--patch-module",
        "java.base=java.base",
        "@files",
    ]);
    let theirs = measure(3, javac.current_dir(scratch));
    report.figure("java.base, javac enters it", theirs.seconds, "s");
    report.figure("java.base, javac's memory", theirs.megabytes, "MB");
    report.at_least(
        "java.base, ours is",
        theirs.seconds / ours.seconds,
        "times faster",
        5.0,
    );
}

/// Packages of ten classes, each of which extends and holds one of the package before.
fn generated_project(scratch: &Path, packages: usize) -> PathBuf {
    let folder = scratch.join(format!("generated-{packages}"));
    fs::create_dir(&folder).unwrap();
    for package in 1..=packages {
        let before = package - 1;
        let class = |n| {
            format!(
                "public class C{package}x{n} extends C{before}x{n} {{
                    java.util.List<C{before}x{n}> held;
                    int size() {{ return held.size(); }}
                }}\n"
            )
        };
        let classes: String = (0..10).map(class).collect();
        let text = format!("package p{package};\nimport p{before}.*;\n{classes}");
        fs::write(folder.join(format!("P{package}.java")), text).unwrap();
    }
    folder
}
