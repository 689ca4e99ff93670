//! The output formats.

use std::fs;
use std::io::Cursor;

use expect_test::expect;
use penguin_impact::uml::{self, Format, Source, View};
use serde_json::Value;

use crate::fixture::Folder;

fn shelter() -> Folder {
    Folder::with(&[(
        "lib.rs",
        "pub trait Animal: Debug { const LEGS: u8; fn name(&self) -> &str; fn speak(&self) {} }
         pub trait Pet: Animal {}
         impl dyn Pet { pub fn stroke(&mut self) {} }
         pub struct Dog<T> { pub(crate) toy: T, mood: Mood, past: Vec<Mood> }
         impl<T> Dog<T> { pub fn swap<U>(mut a: Vec<U>, (b, c): (u8, u8)) -> Option<&Self> {} }
         impl<T> Animal for Dog<T> { fn name(&self) -> &str {} fn speak(&self) {} }
         impl<T> Pet for Dog<T> {}
         enum Mood { Calm, Hungry(u8), Playful { since: u8 } }",
    )])
}

#[test]
fn plantuml_is_the_default() {
    expect![[r#"
        @startuml
        ' Generated from the Rust source by `penguin uml`.
        hide empty members
        hide circle
        skinparam classAttributeIconSize 0
        skinparam shadowing false

        interface "Animal" as crate_Animal <<trait>> <<requires Debug>> {
          {field} {static} {abstract} +LEGS: u8
          {method} {abstract} +name(&self) -> &str
          {method} +speak(&self)
        }

        class "Dog&#60;T&#62;" as crate_Dog <<struct>> {
          {field} ~toy: T
          {field} -mood: Mood
          {field} -past: Vec<Mood>
          {method} {static} +swap&#60;U>(a: Vec&#60;U>, _: (u8, u8)) -> Option&#60;&Self>
          {method} +speak(&self)
        }

        enum "Mood" as crate_Mood <<enum>> {
          {field} Calm
          {field} Hungry(u8)
          {field} Playful { since: u8 }
        }

        interface "Pet" as crate_Pet <<trait>> {
          {method} +stroke(&mut self)
        }

        crate_Dog *--> crate_Mood : mood [1]\npast [*]
        crate_Pet <|.. crate_Dog
        crate_Animal <|-- crate_Pet
        @enduml
    "#]]
    .assert_eq(&shelter().uml("lib.rs").success());
}

#[test]
fn mermaid() {
    expect![[r#"
        classDiagram
          direction TB
          class crate_Animal["Animal"] {
            <<trait, requires Debug>>
            +LEGS: u8*
            +name(&self) &str*
            +speak(&self)
          }
          class crate_Dog["Dog#60;T#62;"] {
            <<struct>>
            ~toy: T
            -mood: Mood
            -past: Vec#60;Mood#62;
            +swap#60;U#62;(a: Vec#60;U#62;, #95;: #40;u8, u8#41;) Option#60;#38;Self#62;$
            +speak(&self)
          }
          class crate_Mood["Mood"] {
            <<enum>>
            Calm
            Hungry#40;u8#41;
            Playful #123; since: u8 #125;
          }
          class crate_Pet["Pet"] {
            <<trait>>
            +stroke(&mut self)
          }
          crate_Dog *--> crate_Mood : mood #91;1#93;<br>past #91;#42;#93;
          crate_Pet <|.. crate_Dog
          crate_Animal <|-- crate_Pet
    "#]]
    .assert_eq(&shelter().uml("lib.rs --format mermaid").success());
}

/// Users keep these files, so this one must open in every release.
const VERSION_1: &str = include_str!("model-v1.json");

#[test]
fn json_is_written_as_version_1() {
    /// Whether `new` is `old`, perhaps with more keys.
    fn extends(new: &Value, old: &Value) -> bool {
        match (new, old) {
            (Value::Object(_), Value::Object(old)) => {
                old.iter().all(|(key, it)| extends(&new[key], it))
            }
            (Value::Array(new), Value::Array(old)) => {
                new.len() == old.len() && new.iter().zip(old).all(|(a, b)| extends(a, b))
            }
            _ => new == old,
        }
    }
    let json = shelter().uml("lib.rs --format json").success();
    let [new, old] = [&json, VERSION_1].map(|text| serde_json::from_str(text).unwrap());
    assert!(extends(&new, &old), "{json}");
    expect![[r#"{"generics":"<U>","parameters":[{"name":"a","type":"Vec<U>"},{"name":"_","type":"(u8, u8)"}],"result":"Option<&Self>"}"#]].assert_eq(&new["types"][1]["members"][3]["call"].to_string());
}

#[test]
fn a_saved_model_draws_as_its_source_does() {
    let folder = shelter();
    folder.write("saved.json", VERSION_1);
    let saved_again = folder.uml("saved.json --format json").success();
    let mark = "  \"generator\": \"penguin uml\",\n";
    assert_eq!(saved_again.replace(mark, ""), VERSION_1);
    for format in ["puml", "mermaid", "svg"] {
        let [saved, source] = ["saved.json", "lib.rs"]
            .map(|path| folder.uml(&format!("{path} --format {format}")).success());
        assert_eq!(saved, source);
    }
}

#[test]
fn the_extension_picks_the_format() {
    let folder = shelter();
    for (file, start) in [
        ("a.mmd", "classDiagram"),
        ("b/c.SVG", "<svg"),
        ("d.json", "{"),
    ] {
        assert_eq!(folder.uml(&format!("lib.rs -o {file}")).success(), "");
        assert!(folder.read(file).starts_with(start));
    }
    expect![[r#"
        error: a.pdf has no known extension; use .puml, .mmd, .json, .svg or .png, or add --format
    "#]]
    .assert_eq(&folder.uml("lib.rs -o a.pdf").failure());
}

#[test]
fn a_png_is_inked_and_the_same_every_time() {
    let folder = shelter();
    let [first, second] = ["a.png", "b.png"].map(|file| {
        folder.uml(&format!("lib.rs -o {file}")).success();
        fs::read(folder.path(file)).unwrap()
    });
    assert!(first == second);

    let mut decoder = png::Decoder::new(Cursor::new(first));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    let inked = pixels.chunks(4).filter(|pixel| pixel[0] < 100).count();
    assert!(
        (1..20).contains(&(inked * 100 / (pixels.len() / 4))),
        "{inked} dark pixels"
    );
}

#[test]
fn text_stays_text_in_pages() {
    let model = r#"{"version": 1, "relations": [], "types": [
        {"id": "../<b>\"::<script>", "kind": "struct", "generics": "\u0001&"}]}"#;
    let folder = Folder::with(&[("odd.json", model)]);
    folder.uml("odd.json --split -o site").success();
    let files: Vec<_> = fs::read_dir(folder.path("site")).unwrap().collect();
    assert_eq!(files.len(), 3);
    for file in files {
        let page = fs::read_to_string(file.unwrap().path()).unwrap();
        assert!(page.contains("&#60;script&#62;"), "{page}");
        assert!(!page.contains("<b>") && !page.contains('\u{1}'), "{page}");
    }
}

#[test]
fn a_missing_glyph_is_warned_of() {
    let folder = Folder::with(&[("lib.rs", "struct 企鹅 { café: u8 }")]);
    expect![[r#"
        warning: the built-in font has no glyph for 企鹅. A PNG shows boxes there; an SVG uses the viewer's fonts
    "#]].assert_eq(&folder.uml("lib.rs -o a.png").stderr);
}

#[test]
fn an_empty_view_writes_no_picture() {
    let folder = Folder::with(&[("lib.rs", "struct Egg;")]);
    for file in ["a.png", "a.svg"] {
        let error = folder
            .uml(&format!("lib.rs --exclude Egg -o {file}"))
            .failure();
        assert!(error.contains("no picture was written"));
        assert!(!folder.path(file).exists());
    }
}

#[test]
fn mermaid_too_long_to_draw_is_warned_of() {
    let source = |count| String::from_iter((0..count).map(|n| format!("struct S{n};")));
    let folder = Folder::with(&[("short.rs", &source(900)), ("long.rs", &source(1200))]);
    assert_eq!(folder.uml("short.rs --format mermaid").stderr, "");
    assert!(
        folder
            .uml("long.rs --format mermaid")
            .stderr
            .contains("no more than 50000")
    );
}

#[test]
fn a_model_opens_as_powershell_saves_it() {
    let folder = Folder::with(&[]);
    let text = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    folder.write(
        "saved.json",
        Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)),
    );
    assert_eq!(folder.model("saved.json"), shelter().model("lib.rs"));
}

#[test]
fn a_dangling_relation_is_an_error() {
    let mut model = Source::new(shelter().path("lib.rs")).read().unwrap().model;
    model.types.retain(|item| item.id != "Mood");
    let error = uml::render(&model, &View::default(), Format::Svg).unwrap_err();
    assert!(
        error
            .to_string()
            .contains("\"Mood\", which is not among the types")
    );
    assert!(uml::render_site(&model, &View::default(), "site".as_ref()).is_err());
}
