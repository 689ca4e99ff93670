//! How a diagram looks, and a diagram inside a Markdown file.

use expect_test::expect;

use crate::fixture::{Folder, manifest};

const SHAPES: &str = "
pub mod shapes {
    pub trait Shape: std::fmt::Display { fn area(&self) -> f64; }
    pub struct Square { corner: crate::Point, side: f64 }
    impl Shape for Square {}
    impl Square { pub fn grow(&mut self, by: f64) {} pub fn turn(&self) {} pub fn flip(&self) {} }
}
pub struct Point;
";

fn shapes() -> Folder {
    Folder::with(&[("Cargo.toml", &manifest("")), ("src/lib.rs", SHAPES)])
}

/// The top left corner of the box of each type in an SVG, from left to right.
fn boxes(svg: &str) -> Vec<(String, f32, f32)> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let place = |group: roxmltree::Node<'_, '_>| {
        let rect = group.children().find(|it| it.has_tag_name("rect"))?;
        let number = |name| rect.attribute(name)?.parse::<f32>().ok();
        Some((
            group.attribute("id")?.to_owned(),
            number("x")?,
            number("y")?,
        ))
    };
    let mut boxes: Vec<_> = document.descendants().filter_map(place).collect();
    boxes.sort_by(|a, b| a.1.total_cmp(&b.1));
    boxes
}

#[test]
fn a_textbook_has_its_own_words_and_shows_a_field_once() {
    let folder = shapes();
    let text = |args| {
        folder
            .uml(args)
            .success()
            .split_once("\n\n")
            .unwrap()
            .1
            .to_owned()
    };
    expect![[r#"
        class "Point" as crate_Point {
        }

        interface "Shape" as shapes_Shape <<interface>> <<requires Display>> {
          {method} {abstract} +area(): f64
        }

        class "Square" as shapes_Square {
          {field} -side: f64
          {method} +grow(by: f64)
          {method} +turn()
          {method} +flip()
        }

        shapes_Square *--> "1" crate_Point : corner
        shapes_Shape <|.. shapes_Square
        @enduml
    "#]]
    .assert_eq(&text("--notation textbook"));
    expect![[r#"
        class "Point" as crate_Point <<struct>> {
        }

        interface "Shape" as shapes_Shape <<trait>> <<requires Display>> {
          {method} {abstract} +area()
        }

        class "Square" as shapes_Square <<struct>> ##[bold] {
          {field} -corner
          {field} … 1 more
          {method} +grow()
          {method} +turn()
          {method} … 1 more
        }

        shapes_Shape <|.. shapes_Square
        @enduml
    "#]]
    .assert_eq(&text(
        "--focus Square --fields lines --names-only --max-members 3",
    ));
}

#[test]
fn siblings_stand_in_one_row_in_the_order_of_the_source() {
    let names = [
        "Zed", "Mid", "Ant", "Yak", "Bee", "Owl", "Cat", "Elk", "Gnu",
    ];
    let structs = names.map(|name| format!("struct {name}; impl Beast for {name} {{}}\n"));
    let folder = Folder::with(&[("lib.rs", &format!("trait Beast {{}}\n{}", structs.concat()))]);
    let mut row = boxes(&folder.uml("lib.rs --format svg").success());
    row.retain(|(id, ..)| id != "Beast");
    assert_eq!(
        row.iter().map(|(id, ..)| id.as_str()).collect::<Vec<_>>(),
        names
    );
    assert!(row.iter().all(|&(.., y)| y == row[0].2));

    let column = boxes(&folder.uml("lib.rs --format svg --left-to-right").success());
    assert!(column[0].0 == "Beast" && column[2..].iter().all(|it| it.1 == column[1].1));
}

#[test]
fn a_fan_of_dozens_folds_into_a_box_that_counts_it() {
    let holders: String = (0..300)
        .map(|n| format!("struct H{n}(Id); struct Far{n}(H{n});"))
        .collect();
    let folder = Folder::with(&[("lib.rs", &format!("struct Id(Raw); struct Raw; {holders}"))]);
    let svg = folder.uml("lib.rs --focus Id --format svg").success();
    assert!(svg.contains(">300 holders<") && !svg.contains("Far"));
    assert_eq!(boxes(&svg).len(), 3);
    assert_eq!(
        svg.matches("stroke-width: 3").count(),
        1,
        "the focus stands out"
    );
    assert_eq!(
        folder.uml("lib.rs --holders Id").success().lines().count(),
        301
    );
}

#[test]
fn a_title_a_key_frames_and_a_theme_show_and_such_files_are_known_as_ours() {
    let folder = shapes();
    let settings = "[all]\nformats = ['svg', 'png', 'puml', 'mermaid']\ntitle = 'A <b> title'
        key = true\nframes = true\ntheme = 'dark'\nleft-to-right = true";
    folder.write("uml/diagrams.toml", settings);
    folder.uml("--write").success();
    let svg = folder.read("uml/all.svg");
    for part in [
        ">A &#60;b&#62; title<",
        ">owns, in a field<",
        ">shapes<",
        r##"fill="#0d1117""##,
    ] {
        assert!(svg.contains(part), "{part}");
    }
    folder.write("uml/diagrams.toml", settings.replace("dark", "light"));
    assert_eq!(folder.uml("--write").stderr.matches("wrote").count(), 4);
}

#[test]
fn a_marked_block_is_kept_current_and_the_rest_of_its_file_is_kept_as_it_is() {
    let folder = shapes();
    let listed = |name| {
        format!(
            "[{name}]\nfocus = '{name}'\ndepth = 0\nstubs = 'none'\nmembers = 'none'\nmarkdown = 'README.md'\n"
        )
    };
    folder.write("uml/diagrams.toml", listed("Point") + &listed("Shape"));
    let marks = |name| format!("<!-- penguin uml: {name} -->\nold\n<!-- /penguin uml -->\n");
    folder.write("README.md", marks("Point"));
    assert!(
        folder
            .uml("--write")
            .failure()
            .contains("add a line `<!-- penguin uml: Shape -->`")
    );

    let page = format!(
        "# Shop\n````\n{}````\n{}Text.\n{}",
        marks("Point"),
        marks("Point"),
        marks("Shape")
    );
    folder.write("README.md", page.replace('\n', "\r\n"));
    let stale = folder.uml("--check");
    let removed = stale
        .stdout
        .lines()
        .filter(|it| it.starts_with('-') && !it.starts_with("---"));
    assert_eq!(removed.into_iter().collect::<Vec<_>>(), ["-old", "-old"]);
    stale.failure();
    folder.uml("--write").success();
    folder.uml("--check").success();
    let written = folder.read("README.md");
    assert_eq!(
        written.matches('\n').count(),
        written.matches("\r\n").count()
    );
    expect![[r##"
        # Shop
        ````
        <!-- penguin uml: Point -->
        old
        <!-- /penguin uml -->
        ````
        <!-- penguin uml: Point -->
        ```mermaid
        classDiagram
          %% Generated by `penguin uml`.
          direction TB
          class crate_Point["Point"] {
            <<struct>>
          }
        ```
        <!-- /penguin uml -->
        Text.
        <!-- penguin uml: Shape -->
        ```mermaid
        classDiagram
          %% Generated by `penguin uml`.
          direction TB
          class shapes_Shape["Shape"] {
            <<trait>>
          }
        ```
        <!-- /penguin uml -->
    "##]]
    .assert_eq(&written.replace('\r', ""));
}

#[test]
fn every_real_mark_is_filled_and_no_example_is() {
    let folder = shapes();
    folder.write("uml/diagrams.toml", "[all]\nmarkdown = 'README.md'\n");
    let marks = "<!-- penguin uml: all -->\n<!-- /penguin uml -->\n";
    let example = "    <!-- penguin uml: all -->\n    <!-- /penguin uml -->\n";
    let fence_in_a_list = "* ```sh\n  ls\n  ```\n";
    folder.write(
        "README.md",
        [example, fence_in_a_list, marks, marks].join("\n"),
    );
    folder.uml("--write").success();
    let written = folder.read("README.md");
    assert!(written.starts_with(example));
    assert_eq!(written.matches("```mermaid").count(), 2);
}
