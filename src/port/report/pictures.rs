//! The class diagrams of the Java and of the Rust.

use std::path::Path;

use crate::java;
use crate::java::program::Program;
use crate::support::parallel;
use crate::uml;
use crate::uml::{Format, Model, Source, View};

/// A class diagram as a PNG, or `None` if there are too many types for one picture.
pub type Picture = Option<Vec<u8>>;

/// Draws the Java on another thread, while this one does its `work`.
pub fn java_picture_during<R>(program: &Program, work: impl FnOnce() -> R) -> (Picture, R) {
    let draw = || {
        picture(
            &java::diagram::model(program, Path::new("")),
            &View::default(),
        )
    };
    parallel::join(draw, work)
}

/// Draws the crate in `folder`, as its `build.rs` will.
pub fn rust_picture(folder: &Path, has_helpers: bool) -> anyhow::Result<Picture> {
    let mut view = View::default();
    view.exclude.extend(has_helpers.then(|| "java".to_owned()));
    Ok(picture(&Source::new(folder).read()?.model, &view))
}

fn picture(model: &Model, view: &View) -> Picture {
    let rendering = uml::render(model, view, Format::Png).ok()?;
    Some(rendering.bytes)
}
