//! Our Mermaid, drawn by each version of the library that `MERMAID_JS` names.

use std::path::{Path, PathBuf};
use std::{env, fs};

use penguin_impact::uml::Format;
use serde::Deserialize;
use tempfile::TempDir;

use crate::chromium::open_in_chromium;
use crate::support::{penguin, run};
use crate::{TITLE, assert_shows, hostile_model, java_model, own_model, render};

/// The arguments of a view, a text that it must show, and how many boxes have a thick outline.
const VIEWS: [(&str, &str, usize); 28] = [
    ("lib.rs --module left", "Same", 0),
    ("lib.rs --focus Note", "Title", 1),
    ("lib.rs --focus Note,Remove --depth 2", "Restore", 2),
    ("lib.rs --focus Title --fan 1", "«folded»", 0),
    ("lib.rs --focus Note --direction in", "Title", 1),
    ("lib.rs --focus Note --stubs outgoing", "Restore", 1),
    ("lib.rs --implementors Remove", "Note", 1),
    ("lib.rs --holders Note", "Title", 1),
    ("lib.rs --overview --key", "1 type", 0),
    ("lib.rs --exclude Title", "Remove", 0),
    ("lib.rs --members none", "Remove", 0),
    ("lib.rs --dependencies", "Remove", 0),
    ("lib.rs --arrows fields", "icon", 0),
    ("lib.rs --public", "icon", 0),
    ("lib.rs --max-members 1", "more", 0),
    ("lib.rs --names-only", "make()", 0),
    ("lib.rs --notation textbook", "«interface", 0),
    ("lib.rs --fields lines", "icon", 0),
    ("lib.rs --frames", "module_note", 0),
    ("lib.rs --left-to-right --theme dark", "Remove", 0),
    ("lib.rs --key", "filled diamond: owns, in a field", 0),
    ("lib.rs --title TITLE", TITLE, 0),
    ("lib.rs --diff old.json", "«added»", 3),
    ("lib.rs --diff old.json --frames --key", "«removed", 3),
    ("old.rs --diff old.json", "Nothing in the design", 0),
    ("Main.java --frames", "package_end_note", 0),
    ("Main.java --focus Remove", "«nested»", 1),
    ("Main.java --notation textbook --key", "«enumeration»", 0),
];

/// What Mermaid made of one diagram.
#[derive(Debug, Deserialize)]
struct Drawn {
    /// The text of its labels, or else Mermaid's error message.
    text: String,
    thick_outlines: usize,
}

#[test]
#[ignore = "needs Chromium and Mermaid"]
fn every_version_draws_every_view_and_keeps_every_character() {
    let models = [hostile_model(), own_model(), java_model()];
    let mut diagrams = diagrams_of_views();
    diagrams.extend(models.iter().map(|model| render(model, Format::Mermaid)));

    for library in libraries() {
        let drawn = draw(&library, &diagrams);
        assert_eq!(drawn.len(), diagrams.len());
        let (of_views, of_models) = drawn.split_at(VIEWS.len());
        let mut wrong = Vec::new();
        for ((args, text, thick_outlines), drawn) in VIEWS.into_iter().zip(of_views) {
            let shown = drawn.text.replace('‹', "<").replace('›', ">");
            let shows_the_text = shown.contains(text) && !shown.starts_with("refused");
            if !shows_the_text || drawn.thick_outlines != thick_outlines {
                wrong.push((args, drawn));
            }
        }
        assert!(wrong.is_empty(), "{library:?}: {wrong:#?}");
        for (model, drawn) in models.iter().zip(of_models) {
            // Mermaid writes a result type after a colon of its own.
            assert_shows(model, &drawn.text, |text| text.replace("->", ":"));
        }
    }
}

fn libraries() -> Vec<PathBuf> {
    let paths = env::var_os("MERMAID_JS").expect("MERMAID_JS names copies of mermaid.min.js");
    env::split_paths(&paths).collect()
}

fn diagrams_of_views() -> Vec<String> {
    let room = TempDir::new().unwrap();
    let source = include_str!("hostile.rs.txt");
    let old = source.replace("pos: (u8, u8),", "");
    for (name, text) in [
        ("lib.rs", source),
        ("old.rs", &(old + "struct Gone; type Id = [u8; 4];")),
        ("Main.java", include_str!("hostile.java.txt")),
    ] {
        fs::write(room.path().join(name), text).unwrap();
    }
    let uml = |args: &str| {
        let words = args.split(' ').map(|word| word.replace("TITLE", TITLE));
        run(penguin(&["uml"]).args(words).current_dir(&room), "").success()
    };
    uml("old.rs -o old.json");
    let diagram = |args| uml(&format!("{args} --format mermaid"));
    VIEWS.iter().map(|(args, ..)| diagram(args)).collect()
}

fn draw(library: &Path, diagrams: &[String]) -> Vec<Drawn> {
    let page = format!(
        r#"<meta charset="utf-8"><body><script src="file://{}"></script>
        <script>const diagrams = {}; {}</script>"#,
        library.display(),
        serde_json::to_string(diagrams).unwrap(),
        include_str!("mermaid.js")
    );
    let shown = open_in_chromium(TempDir::new().unwrap().path(), &page);
    let json = &shown[shown.find('[').unwrap()..=shown.rfind(']').unwrap()];
    serde_json::from_str(json).unwrap()
}
