//! Reads Java source, with no JDK, for [`uml`](crate::uml) to draw.
//!
//! ```no_run
//! use penguin_impact::java;
//! use penguin_impact::uml::{self, Format, Source, View};
//!
//! let reading = java::read(&Source::new("../Lab3"))?;
//! let picture = uml::render(&reading.model, &View::default(), Format::Png)?;
//! # Ok::<(), uml::Error>(())
//! ```

pub(crate) mod diagram;
pub(crate) mod load;
pub(crate) mod program;
pub(crate) mod project;
pub(crate) mod resolve;
pub(crate) mod syntax;

use crate::support::files::folder_of;
use crate::support::parallel;
use crate::uml::{Error, Reading, Source};
use load::Purpose;
pub use project::{is_java, is_project_root};

/// Reads a project's folder, one `.java` file, or a zip of either.
///
/// A file that does not parse gives a warning, and the parts of it that can be read are kept.
pub fn read(source: &Source) -> Result<Reading, Error> {
    refuse_cargo_options(source)?;
    parallel::with_deep_stack(|| {
        let (program, mut warnings) = load::load(source, Purpose::Diagram)?;
        warnings.extend(diagram::lombok_warning(&program));
        let is_one_file = program.units.values().any(|it| it.path == source.path);
        let folder = if is_one_file {
            folder_of(&source.path)
        } else {
            &source.path
        };
        Ok(Reading {
            model: diagram::model(&program, folder),
            warnings,
            files: program.units.values().map(|it| it.path.clone()).collect(),
        })
    })
}

fn refuse_cargo_options(source: &Source) -> Result<(), Error> {
    let has_features =
        !source.features.is_empty() || source.all_features || source.no_default_features;
    let advice = if source.package.is_some() || source.workspace || !source.packages.is_empty() {
        "-p and --workspace are for cargo's packages. To draw one Java package, use --module"
    } else if has_features
        || source.bin.is_some()
        || source.lib
        || source.target.is_some()
        || !source.cfg.is_empty()
    {
        "binaries, features, cfg options and targets belong to Rust. Leave them out"
    } else {
        return Ok(());
    };
    Err(Error::input(
        &source.path,
        format!("this is Java, and {advice}"),
    ))
}
