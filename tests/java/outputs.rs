//! Formats, views and sites, in Java's own terms.

use expect_test::expect;

use crate::fixture::Folder;

fn zoo() -> Folder {
    Folder::with(&[
        (
            "Cage.java",
            "package zoo.park; import zoo.life.*;
            public class Cage extends JPanel { protected Animal[] inside; class Door {} }",
        ),
        (
            "Animal.java",
            "package zoo.life; public abstract class Animal { abstract boolean eats(int kilos); }",
        ),
        ("Main.java", "class Main {}"),
    ])
}

#[test]
fn plantuml() {
    expect![[r#"
        @startuml
        ' Generated from the Java source by `penguin uml`.
        hide empty members
        hide circle
        skinparam classAttributeIconSize 0
        skinparam shadowing false

        class "Main" as default_Main {
        }

        abstract class "zoo.life.Animal" as zoo_life_Animal <<abstract>> {
          {method} {abstract} ~eats(kilos: int): boolean
        }

        class "zoo.park.Cage" as zoo_park_Cage <<extends JPanel>> {
          {field} #inside: Animal[]
        }

        class "zoo.park.Cage.Door" as zoo_park_Cage_Door {
        }

        zoo_park_Cage --> "*" zoo_life_Animal : inside
        zoo_park_Cage +-- zoo_park_Cage_Door
        @enduml
    "#]]
    .assert_eq(&zoo().uml("").success());
}

#[test]
fn mermaid() {
    expect![[r##"
        classDiagram
          direction TB
          class default_Main["Main"] {
            <<class>>
          }
          class zoo_life_Animal["zoo.life.Animal"] {
            <<abstract>>
            ~eats(kilos: int) boolean*
          }
          class zoo_park_Cage["zoo.park.Cage"] {
            <<extends JPanel>>
            #inside: Animal#91;#93;
          }
          class zoo_park_Cage_Door["zoo.park.Cage.Door"] {
            <<class>>
          }
          zoo_park_Cage --> "#42;" zoo_life_Animal : inside
          zoo_park_Cage -- zoo_park_Cage_Door : «nested»
    "##]]
    .assert_eq(&zoo().uml("--format mermaid").success());
}

#[test]
fn a_saved_model_draws_as_its_source_does() {
    let folder = zoo();
    folder.uml("-o saved.json").success();
    for format in ["puml", "mermaid", "json", "svg"] {
        let [saved, source] =
            ["saved.json", "."].map(|it| folder.uml(&format!("{it} --format {format}")).success());
        assert_eq!(saved, source);
    }
}

#[test]
fn views_take_dotted_names() {
    let folder = zoo();
    let types = |args| folder.model(args).lines().next().unwrap().to_owned();
    assert_eq!(
        types("--module zoo.life"),
        "types: zoo.life.Animal (zoo.park.Cage)"
    );
    assert_eq!(types("--module default"), "types: Main");
    assert_eq!(
        types("--focus Cage.Door --stubs none"),
        "types: zoo.park.Cage zoo.park.Cage.Door"
    );
    assert_eq!(types("--exclude park.Cage,Main"), "types: zoo.life.Animal");
    let errors =
        ["--module zoo.lif", "--focus Cgae", "-p life", "-F x"].map(|it| folder.uml(it).failure());
    expect![[r#"
        error: there is no package with types called `zoo.lif`. Did you mean `zoo.life`?
        error: there is no type `Cgae`. Did you mean `zoo.park.Cage`?
        error: .: this is Java, and -p and --workspace are for cargo's packages. To draw one Java package, use --module
        error: .: this is Java, and binaries, features, cfg options and targets belong to Rust. Leave them out
    "#]].assert_eq(&errors.concat());
}

#[test]
fn a_site_has_a_page_for_each_package() {
    let folder = zoo();
    folder.uml("--split -o site").success();
    assert!(
        folder
            .read("site/zoo.park.svg")
            .contains(r#"href="zoo.life.svg#zoo_life_Animal""#)
    );
    assert!(folder.read("site/default.svg").contains("Main"));
    assert!(
        folder
            .read("site/index.html")
            .contains("Search types and packages")
    );
}

#[test]
fn diagrams_are_kept_with_the_source() {
    let folder = zoo();
    folder.uml("--write").success();
    assert!(folder.path("uml/classes.png").exists());
    folder.write(
        "uml/diagrams.toml",
        "[life]\nmodule = 'zoo.life'\nformats = ['svg']",
    );
    assert_eq!(folder.uml("--check").code, Some(1));
    expect![[r#"
        removed uml/classes.png
        removed uml/classes.puml
        removed uml/classes.svg
        wrote uml/life.svg
    "#]]
    .assert_eq(&folder.uml("--write").stderr);
    folder.uml("--check").success();
}
