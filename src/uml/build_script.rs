//! Keeping a package's `uml` folder current from its `build.rs`.

use std::collections::HashSet;
use std::fmt::Display;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use super::drawing::Drawing;
use super::settings::{Output, Plan};
use super::{Error, Format, Reading, Source, Warning, parallel};

/// Writes the diagrams of `[package.metadata.uml]` into `uml/`. This is a whole `build.rs`:
///
/// ```no_run
/// fn main() {
///     penguin_impact::uml::build(option_env!("CARGO_PRIMARY_PACKAGE"));
/// }
/// ```
///
/// Only the script itself can see that variable, which cargo sets for the package that the user
/// is building. Nothing is written for a dependency, a packaged crate or an install from git.
///
/// It never fails the build. A problem, such as a syntax error, is a warning and the old files
/// stay, so that rustc's own error is what the user reads.
#[allow(clippy::needless_doctest_main, reason = "the example is a whole file")]
pub fn build(primary_package: Option<&str>) {
    println!("cargo::rerun-if-changed=Cargo.toml");
    let folder = |variable| env::var_os(variable).map(PathBuf::from);
    let (Some(root), Some(scratch)) = (folder("CARGO_MANIFEST_DIR"), folder("OUT_DIR")) else {
        return;
    };
    if primary_package.is_none() || !is_working_checkout(&root) {
        return;
    }
    if let Err(error) = refresh(&root, &scratch.join("uml-record")) {
        // Which file will mend it is unknown, and a file that is never there reruns the script.
        watch(&scratch.join("retry"));
        warn(format_args!("the diagrams were left as they are: {error}"));
    }
}

/// Cargo leaves these marks in what it packages, and in the git checkouts of its cache.
fn is_working_checkout(root: &Path) -> bool {
    !root.join("Cargo.toml.orig").exists()
        && !root.ancestors().any(|f| f.join(".cargo-ok").exists())
}

fn refresh(root: &Path, record_path: &Path) -> Result<(), Error> {
    let record = Record::load(record_path);
    let mut source = Source::new(root);
    source.check_bodies = true;
    source.last_checked = modified(record_path);
    let plan = Plan::new(&source)?;

    for warning in plan.readings.iter().flat_map(|reading| &reading.warnings) {
        if let Warning::Skipped(fault) = warning {
            return Err(Error::Input(fault.clone()));
        }
    }
    let inputs = plan.readings.iter().flat_map(|reading| &reading.files);
    for path in inputs.chain(plan.outputs.iter().map(|output| &output.path)) {
        watch(path);
    }

    // Most edits change no type at all, and then no view needs to be worked out.
    if overall_fingerprint(&plan, root).is_some_and(|now| record.0.contains(&now)) {
        record.save(record_path);
        return Ok(());
    }

    let mut fingerprints = parallel::map(&plan.outputs, |output| {
        let before = fingerprint(&plan, output);
        if before.is_some_and(|before| record.0.contains(&before)) {
            return before;
        }
        redraw(&plan, output, root)
            .inspect_err(|error| warn(error))
            .ok()?;
        fingerprint(&plan, output)
    });
    if fingerprints.contains(&None) {
        watch(&record_path.with_file_name("retry"));
    } else {
        fingerprints.push(overall_fingerprint(&plan, root));
    }
    Record(fingerprints.into_iter().flatten().collect()).save(record_path);
    Ok(())
}

fn redraw(plan: &Plan, output: &Output, root: &Path) -> Result<(), Error> {
    let generated = plan.render(output)?;
    generated.warnings.iter().for_each(warn);
    for file in generated.files {
        // The file is watched, so that it comes back if deleted. Dated now, it would look edited,
        // and the next build would run this script again.
        if file.write()?
            && let Some(earlier) = modified(&root.join("Cargo.toml"))
            && let Ok(written) = fs::File::options().write(true).open(&file.path)
        {
            written.set_modified(earlier).ok();
        }
    }
    Ok(())
}

/// The fingerprints of the outputs that were current after the last run.
struct Record(HashSet<u64>);

impl Record {
    fn load(path: &Path) -> Self {
        let text = fs::read_to_string(path).unwrap_or_default();
        Self(text.lines().filter_map(|line| line.parse().ok()).collect())
    }

    /// A record that cannot be saved costs only time.
    fn save(&self, path: &Path) {
        let lines: Vec<String> = self.0.iter().map(u64::to_string).collect();
        fs::write(path, lines.join("\n")).ok();
    }
}

/// Changes with any type, with the settings, with the program that draws, and with any output.
fn overall_fingerprint(plan: &Plan, root: &Path) -> Option<u64> {
    let mut hasher = DefaultHasher::new();
    for Reading { model, .. } in &plan.readings {
        (&model.types, &model.relations).hash(&mut hasher);
    }
    fs::read(root.join("Cargo.toml")).ok()?.hash(&mut hasher);
    modified(&env::current_exe().ok()?).hash(&mut hasher);
    for output in &plan.outputs {
        fs::read(&output.path).ok()?.hash(&mut hasher);
    }
    Some(hasher.finish())
}

/// Changes with what is to be drawn, with the program that draws it, and with the file on disk.
fn fingerprint(plan: &Plan, output: &Output) -> Option<u64> {
    let part = output
        .view
        .apply(&plan.readings[output.reading].model)
        .ok()?;
    let mut hasher = DefaultHasher::new();
    match output.format {
        Format::Json => (&part.types, &part.relations).hash(&mut hasher),
        _ => Drawing::new(&part, &output.view).hash(&mut hasher),
    }
    (output.format, modified(&env::current_exe().ok()?)).hash(&mut hasher);
    fs::read(&output.path).ok()?.hash(&mut hasher);
    Some(hasher.finish())
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path)
        .and_then(|metadata| metadata.modified())
        .ok()
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", one_line(path.display()));
}

fn warn(message: impl Display) {
    println!("cargo::warning={}", one_line(message));
}

/// Cargo would read a second line as another instruction.
fn one_line(text: impl Display) -> String {
    text.to_string().replace(['\n', '\r'], " ")
}
