//! The project's own files that the exam reuses, embedded so that `penguin` works anywhere.

use std::fs;
use std::path::Path;

use anyhow::Context;

/// A file of this project.
#[derive(Debug, Clone, Copy)]
pub struct Source {
    pub path: &'static str,
    pub text: &'static str,
}

impl Source {
    pub fn file_name(self) -> &'static str {
        self.path.rsplit('/').next().unwrap_or(self.path)
    }
}

macro_rules! embed {
    ($path:literal) => {
        Source {
            path: $path,
            text: include_str!(concat!("../../", $path)),
        }
    };
}

/// The root of the `penguin` module.
pub const MODULE: Source = embed!("src/penguin/mod.rs");

/// The parts of `penguin` that the exam hands out.
pub const GIVEN: [Source; 3] = [
    embed!("src/penguin/advantage.rs"),
    embed!("src/penguin/penguin_type.rs"),
    embed!("src/penguin/util.rs"),
];

/// The parts of `penguin` that the learner writes.
pub const ANSWERS: [Source; 3] = [
    embed!("src/penguin/base.rs"),
    embed!("src/penguin/fighter.rs"),
    embed!("src/penguin/elemental.rs"),
];

/// The rubric's tests.
pub const TESTS: [Source; 8] = [
    embed!("tests/rubric/main.rs"),
    embed!("tests/rubric/casts.rs"),
    embed!("tests/rubric/checks.rs"),
    embed!("tests/rubric/structs.rs"),
    embed!("tests/rubric/penguin_test.rs"),
    embed!("tests/rubric/fighter_penguin_test.rs"),
    embed!("tests/rubric/elemental_penguin_test.rs"),
    embed!("tests/rubric/diagram_test.rs"),
];

/// The methods that the tests call only if an answer has them: see `tests/rubric/casts.rs`.
pub const OPTIONAL_METHODS: [&str; 2] = ["as_fighter_mut", "as_elemental_mut"];

/// The line-by-line game. To the exam it is only text.
pub const GAME: [Source; 6] = [
    embed!("src/games/impact/battle.rs"),
    embed!("src/games/impact/event.rs"),
    embed!("src/games/impact/game.rs"),
    embed!("src/games/impact/hint.rs"),
    embed!("src/games/impact/plain.rs"),
    embed!("src/games/impact/team.rs"),
];

/// The starter's `Cargo.toml`. The grader takes its dependencies and its diagram from here too.
pub const MANIFEST: &str = include_str!("starter/templates/manifest.toml");

/// The starter's `README.md`.
pub const TASK: &str = include_str!("starter/templates/task.md");

/// The starter's `src/lib.rs`, which the grader also puts around a submission.
pub const LIBRARY: &str = include_str!("starter/templates/lib.rs.in");

/// Writes the file `path` under `root`, with the folders on the way to it.
pub fn write(root: &Path, path: &str, contents: impl AsRef<[u8]>) -> anyhow::Result<()> {
    let path = root.join(path);
    fs::create_dir_all(path.parent().unwrap_or(root))
        .and_then(|()| fs::write(&path, contents))
        .with_context(|| format!("cannot write {}", path.display()))
}
