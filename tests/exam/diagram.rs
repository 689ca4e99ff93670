//! The diagram's two points.

use expect_test::expect;

use crate::answer::Answer;
use crate::room::{Room, summary};

const OURS: &str = "uml/penguin.png";

/// One grey pixel, as another program would save it.
fn foreign_png() -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::new(&mut bytes, 1, 1).write_header().unwrap();
    writer.write_image_data(&[128]).unwrap();
    writer.finish().unwrap();
    bytes
}

/// The smallest JPG: one grey pixel, with one code in each of its Huffman tables.
fn foreign_jpg() -> Vec<u8> {
    let quantisation = [b"\xff\xdb\0\x43\0".as_slice(), &[1; 64]].concat();
    let frame = b"\xff\xc0\0\x0b\x08\0\x01\0\x01\x01\x01\x11\0".to_vec();
    let huffman = |table| [[0xff, 0xc4, 0, 20, table, 1].as_slice(), &[0; 16]].concat();
    let scan = b"\xff\xda\0\x08\x01\x01\0\0\x3f\0\x3f\xff\xd9".to_vec();
    [
        vec![0xff, 0xd8],
        quantisation,
        frame,
        huffman(0),
        huffman(0x10),
        scan,
    ]
    .concat()
}

#[test]
fn it_takes_a_picture_that_decodes_and_source_with_the_hierarchy() {
    // These answers stop compiling at once, which is quick, and leaves only the diagram's points.
    let drawn = || Answer::solution().declaring(r#"compile_error!("unfinished");"#);
    let undrawn = || drawn().without(OURS);
    let ours = drawn().0[OURS].clone();
    let nested = format!(
        "type Deep = {}u8{};",
        "(".repeat(100_000),
        ",)".repeat(100_000)
    );

    let room = Room::with_class([
        ("ours", drawn()),
        (
            "ours in src",
            undrawn().with("src/penguin/penguin.png", ours.clone()),
        ),
        ("ours and a photo", drawn().with("uml/a.png", foreign_png())),
        (
            "stale",
            drawn().with("uml/penguin.puml", "@startuml\n@enduml\n"),
        ),
        ("foreign png", undrawn().with("uml/mine.PNG", foreign_png())),
        (
            "foreign jpg",
            undrawn().with("src/penguin/uml.jpg", foreign_jpg()),
        ),
        ("none", undrawn().with("docs/penguin.png", ours.clone())),
        ("cut png", drawn().with(OURS, &ours[..ours.len() / 2])),
        (
            "cut jpg",
            undrawn().with("uml/a.jpg", &foreign_jpg()[..100]),
        ),
        ("text", drawn().with(OURS, "a diagram")),
        (
            "flat",
            drawn().edit("elemental", "Elemental: Fighter", "Elemental: Penguin"),
        ),
        (
            "no impl",
            drawn().edit("fighter", "impl Fighter for", "impl"),
        ),
        ("too deep", drawn().with("src/penguin/mod.rs", nested)),
    ]);
    let mut class = room.grade("class");
    for student in &mut class {
        student.error.take().expect("it does not compile");
    }
    expect![""].assert_eq(&summary(&class));
}

#[test]
fn a_hierarchy_outside_the_submission_earns_nothing() {
    let room = Room::with_class([("honest", Answer::solution())]);
    let theirs = room.path("class/honest/src/penguin/mod.rs");
    let borrowed = format!("#[path = {theirs:?}] mod theirs; pub use theirs::*;");
    Answer::solution()
        .with("src/penguin/mod.rs", borrowed)
        .save(&room.path("copycat"));
    expect![""].assert_eq(&summary(&room.grade("copycat --sandbox never")));
}
