//! Our output, opened by the real PlantUML, Mermaid and Chromium.
//!
//! `cargo test` needs only Rust, so these are ignored there. `.ci/run` installs the programs and
//! runs `cargo test --test viewers -- --ignored`, with `MERMAID_JS` naming an old and a new
//! `mermaid.min.js`, in the way that `PATH` names folders.

#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

mod chromium;
mod class_page;
mod mermaid;
mod site;

use std::fs;
use std::path::Path;
use std::process::Command;

use penguin_impact::java;
use penguin_impact::uml::{self, Format, Model, Source, Theme, View};
use support::run;
use tempfile::NamedTempFile;

const TITLE: &str = "A \"title\": <b>50%</b> #1; {x}";

#[test]
#[ignore = "needs PlantUML"]
fn plantuml_keeps_every_character() {
    for model in [hostile_model(), own_model(), java_model()] {
        let svg = in_plantuml(render(&model, Format::Puml));
        assert_shows(&model, &text_of_svg(&svg), str::to_owned);

        let arrows = render(&model, Format::Puml)
            .lines()
            .filter(|line| !line.starts_with(' ') && (line.contains("--") || line.contains("..")))
            .count();
        assert_eq!(svg.matches("<path ").count(), arrows, "arrows were lost");
    }
}

#[test]
#[ignore = "needs PlantUML"]
fn plantuml_takes_every_style() {
    let (model, mut view) = (hostile_model(), View::default());
    view.style.title = Some(TITLE.to_owned());
    view.style.theme = Theme::Dark;
    (view.style.key, view.style.frames, view.style.left_to_right) = (true, true, true);
    let shown = text_of_svg(&in_plantuml(render_view(&model, &view, Format::Puml)));
    let parts = [TITLE, "filled diamond: owns, in a field", "left\n", "Same"];
    assert!(parts.iter().all(|part| shown.contains(part)), "{shown}");
}

#[test]
fn our_svg_keeps_every_character() {
    let model = hostile_model();
    assert_shows(
        &model,
        &text_of_svg(&render(&model, Format::Svg)),
        str::to_owned,
    );
}

fn hostile_model() -> Model {
    let file = NamedTempFile::with_suffix(".rs").unwrap();
    fs::write(&file, include_str!("hostile.rs.txt")).unwrap();
    Source::new(file.path()).read().unwrap().model
}

fn java_model() -> Model {
    let file = NamedTempFile::with_suffix(".java").unwrap();
    fs::write(&file, include_str!("hostile.java.txt")).unwrap();
    java::read(&Source::new(file.path())).unwrap().model
}

fn own_model() -> Model {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/penguin/mod.rs");
    Source::new(root).read().unwrap().model
}

fn render(model: &Model, format: Format) -> String {
    render_view(model, &View::default(), format)
}

fn render_view(model: &Model, view: &View, format: Format) -> String {
    String::from_utf8(uml::render(model, view, format).unwrap().bytes).unwrap()
}

/// Asserts that every title, member and label is in `shown`, however its lines were broken.
#[track_caller]
fn assert_shows(model: &Model, shown: &str, normalise: fn(&str) -> String) {
    let squeeze = |text: &str| normalise(text).split_whitespace().collect::<String>();
    let titles = model
        .types
        .iter()
        .map(|item| format!("{}{}", item.name(), item.generics));
    let members = model
        .types
        .iter()
        .flat_map(|item| &item.members)
        .map(|member| member.signature.clone());
    let labels = model
        .relations
        .iter()
        .filter_map(|relation| relation.label.clone());
    let lost: Vec<String> = titles
        .chain(members)
        .chain(labels)
        .chain(
            model
                .types
                .iter()
                .filter_map(|item| item.external_superclass.clone()),
        )
        .filter(|text| !squeeze(shown).contains(&squeeze(text)))
        .collect();
    assert!(lost.is_empty(), "lost {lost:#?} from:\n{shown}");
}

fn text_of_svg(svg: &str) -> String {
    let document = roxmltree::Document::parse(svg).unwrap();
    let texts = document
        .descendants()
        .filter(|node| node.has_tag_name("text"));
    texts
        .filter_map(|node| node.text())
        .collect::<Vec<_>>()
        .join("\n")
}

fn in_plantuml(text: String) -> String {
    let mut plantuml = Command::new("plantuml");
    run(plantuml.args(["-pipe", "-tsvg", "-charset", "UTF-8"]), text).success()
}
