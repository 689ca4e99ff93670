//! Where the code goes, and what explains it.

use std::fs;

use tempfile::TempDir;

use crate::Ported;

#[rustfmt::skip]
const DUEL: [(&str, &str); 5] = [
    ("Main.java", "package demo; class Main { public static void main(String[] words) { System.out.println(0); } }"),
    ("Hero.java", "package hero; public class Hero { protected String title; public int power() { return 1; } }"),
    ("a/Warrior.java", "package hero; public class Warrior extends Hero {
        @Override public int power() { return super.power() + 1; } }"),
    ("b/Warrior.java", "package enemy; public class Warrior { public int power() { return 7; } }"),
    ("Duel.java", "package game; import hero.*; class Duel { public static void main(String[] words) {
        Hero hero = new Warrior();
        System.out.println(hero.power() + new enemy.Warrior().power()); } }"),
];

fn duel() -> Ported {
    let folder = TempDir::new().unwrap();
    for (path, text) in DUEL {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let (ported, outcome) = Ported::try_from(folder.path(), &[]);
    outcome.success();
    ported
}

#[test]
fn paths_are_short_and_cargo_runs_the_real_program() {
    let ported = duel();
    assert!(ported.read("src/hero/mod.rs").contains("pub trait Hero"));
    let duel = ported.read("src/game/duel.rs");
    for import in [
        "use crate::enemy::Warrior as EnemyWarrior;",
        "use crate::hero::{Hero, Warrior as HeroWarrior};",
    ] {
        assert!(duel.contains(import), "{import} in {duel}");
    }
    let outcome = ported.cargo(&["run"], "");
    assert_eq!(outcome.stderr, "");
    assert_eq!(outcome.success(), "9\n");
}

#[test]
fn the_page_shows_headers_and_gives_reasons() {
    let page = duel().read("port.html");
    for text in [
        "public class Warrior extends Hero {",
        "protected String title;",
        "impl Hero for Warrior {",
        "a subclass calls it through super",
        "The cause is at Warrior.java:2",
        "The field title is an Option",
    ] {
        assert!(page.contains(text), "{text} in {page}");
    }
}

#[test]
fn a_file_that_the_program_names_comes_along_and_no_other() {
    let java = r#"import java.io.*;
        public class Main {
            public static void main(String[] args) throws IOException {
                BufferedReader reader = new BufferedReader(new FileReader("levels/" + 1 + ".txt"));
                String line;
                while ((line = reader.readLine()) != null) System.out.println(line);
            }
        }"#;
    let project = TempDir::new().unwrap();
    for (path, text) in [
        ("src/Main.java", java),
        ("levels/1.txt", "ice\n"),
        ("answers.txt", "42"),
    ] {
        let path = project.path().join("Lab").join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let (ported, outcome) = Ported::try_from(project.path(), &[]);
    outcome.success();
    assert_eq!(ported.cargo(&["run"], "").success(), "ice\n");
    assert!(
        ported
            .read("src/app.rs")
            .contains("while let Some(line) = reader.read_line()")
    );
    assert!(ported.read("README.md").contains("## Data files"));
    assert!(!ported.path("answers.txt").exists());
}
