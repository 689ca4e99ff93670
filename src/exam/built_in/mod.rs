//! The Penguin Impact exam, as an assignment like any other. Its files are this project's own,
//! embedded so that `penguin` works anywhere.

use super::assignment::Assignment;

/// The path that a file has both in this project and in the exam's crate, and its text.
macro_rules! embed {
    ($path:literal) => {
        ($path, include_str!(concat!("../../../", $path)))
    };
}

/// Like `embed!`, for a file of the line-by-line game. The file is included only as text, so this
/// module does not depend on the game's code.
macro_rules! embed_game {
    ($folder:literal, $name:literal) => {
        (
            concat!("src/impact/", $name),
            include_str!(concat!("../../games/impact/", $folder, "/", $name)),
        )
    };
}

const FILES: &[(&str, &str)] = &[
    ("assignment.toml", include_str!("assignment.toml")),
    ("Cargo.toml", include_str!("manifest.toml")),
    ("README.md", include_str!("task.md")),
    ("build.rs", include_str!("build.rs.in")),
    ("examples/scratch.rs", include_str!("scratch.rs.in")),
    ("src/lib.rs", include_str!("lib.rs.in")),
    ("src/main.rs", include_str!("main.rs.in")),
    ("src/impact/mod.rs", include_str!("impact.rs.in")),
    embed_game!("rules", "battle.rs"),
    embed_game!("rules", "event.rs"),
    embed_game!("rules", "game.rs"),
    embed_game!("rules", "hint.rs"),
    embed_game!("view", "plain.rs"),
    embed_game!("rules", "team.rs"),
    embed!("src/penguin/mod.rs"),
    embed!("src/penguin/advantage.rs"),
    embed!("src/penguin/penguin_type.rs"),
    embed!("src/penguin/util.rs"),
    embed!("src/penguin/base.rs"),
    embed!("src/penguin/fighter.rs"),
    embed!("src/penguin/elemental.rs"),
    embed!("tests/rubric/main.rs"),
    embed!("tests/rubric/casts.rs"),
    embed!("tests/rubric/checks.rs"),
    embed!("tests/rubric/structs.rs"),
    embed!("tests/rubric/penguin_test.rs"),
    embed!("tests/rubric/fighter_penguin_test.rs"),
    embed!("tests/rubric/elemental_penguin_test.rs"),
    embed!("tests/rubric/diagram_test.rs"),
];

pub fn penguin_impact() -> anyhow::Result<Assignment> {
    let exam = Assignment::new(FILES.iter().copied().collect(), None)?;
    Ok(Assignment {
        is_built_in: true,
        ..exam
    })
}
