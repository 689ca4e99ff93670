//! What the targets share. Each target passes if it neither panics, nor hangs, nor uses up memory.

use std::fs;

use penguin_impact::uml::{self, Error, Format, Reading, Source, View};

/// Saves `bytes` as a file called `name`, and gives that file to `work`.
pub fn with_file<T>(name: &str, bytes: &[u8], work: impl FnOnce(&Source) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(name);
    fs::write(&file, bytes).unwrap();
    let mut source = Source::new(file);
    // Made-up source may name any file of this machine as a module.
    source.confine_to = Some(folder.path().to_owned());
    work(&source)
}

/// Bad source may be refused. But whatever was read must be a model that can be written.
pub fn check(reading: Result<Reading, Error>) {
    if let Ok(reading) = reading {
        uml::render(&reading.model, &View::default(), Format::Puml).unwrap();
    }
}
