//! Source and files that are wrong.

use std::fs;

use expect_test::expect;
use penguin_impact::uml::{Source, Warning};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::fixture::Folder;

#[test]
fn the_rest_is_drawn_around_a_broken_module() {
    let folder = Folder::with(&[
        (
            "lib.rs",
            "struct Fine;\nmod broken; mod cut; mod open; mod utf16;\nmod absent;\n#[path = \"lib.rs\"] mod again;",
        ),
        (
            "broken.rs",
            "/// A comment.\nfn f() {\n}\n/* x */ struct 1;",
        ),
        ("cut.rs", "\nstruct Cut\n"),
        ("open.rs", "\nfn f() { (] }"),
    ]);
    folder.write("utf16.rs", b"\xff\xfes\0");
    let run = folder.uml("lib.rs");
    expect![[r#"
        warning: lib.rs:3:5: the module's file absent.rs is missing. Create it, or remove this line
        warning: lib.rs:4:24: the module's file lib.rs would contain itself. Remove this line
        warning: broken.rs:4:16: the file does not parse (expected identifier). `cargo check` gives more detail
        warning: cut.rs:2:11: the file does not parse (unexpected end of input, expected one of: `where`, parentheses, curly braces, `;`). `cargo check` gives more detail
        warning: open.rs:2:11: the file does not parse (a bracket, quote or comment is unmatched, or a character is not Rust). `cargo check` gives more detail
        warning: utf16.rs: the file is not UTF-8, as Rust requires; save it as UTF-8
    "#]].assert_eq(&run.stderr);
    assert!(run.success().contains("Fine"));
    assert_eq!(folder.uml("lib.rs --strict").code, Some(1));
}

#[test]
fn strict_reads_the_bodies_too() {
    let folder = Folder::with(&[("lib.rs", "struct Fine; fn f() { let = ; }")]);
    folder.uml("lib.rs").success();
    assert!(
        folder
            .uml("lib.rs --strict")
            .failure()
            .contains("lib.rs:1:27")
    );
}

#[test]
fn what_is_not_a_crate_is_explained() {
    let folder = Folder::with(&[
        ("notes.txt", "class Main {}"),
        ("bad/Cargo.toml", "[package\n"),
        ("empty/Cargo.toml", "[package]\nname = \"empty\""),
        ("new.json", r#"{"version": 2}"#),
        (
            "stray.json",
            r#"{"version": 1, "types": [], "relations": [{"from": "A", "to": "B", "kind": "dependency"}]}"#,
        ),
    ]);
    let errors = [".", "notes.txt", "bad", "empty", "new.json", "stray.json"]
        .map(|path| folder.uml(path).failure());
    expect![[r#"
        error: .: there is no Cargo.toml here, and no Java; name a project's folder or a source file
        error: notes.txt: this is not Rust or Java; name a project's folder, a Cargo.toml, a .rs or .java file, a zip of Java or a .json model
        error: bad/Cargo.toml:1:9: unclosed table, expected `]`; fix the manifest
        error: empty/Cargo.toml: there is no src/lib.rs or src/main.rs that cargo builds; name the root .rs file
        error: new.json: the model has version 2, not 1; update penguin
        error: stray.json: a relation names "A", which is not among the types; add it
    "#]].assert_eq(&errors.concat());
    assert!(
        folder
            .uml("nowhere.rs")
            .failure()
            .contains("cannot read nowhere.rs")
    );
}

/// For each way to nest: what comes first, what repeats, the middle, what repeats, the end.
const NESTINGS: [[&str; 5]; 14] = [
    ["", "mod a {", "", "}", ""],
    ["type T = ", "(", "u8", ",)", ";"],
    ["type T = ", "Map<u8, ", "u8", ">", ";"],
    ["type T = ", "<", "u8", " as A>::B", ";"],
    ["struct S(", "&", "u8", "", ");"],
    ["type T = ", "fn() -> ", "u8", "", ";"],
    ["use ", "a::", "b", "", ";"],
    ["const C: u8 = ", "-", "1", "", ";"],
    ["const C: u8 = ", "1 + ", "1", "", ";"],
    ["const C: u8 = ", "|a, b| ", "1", "", ";"],
    ["const C: u8 = ", "return ", "1", "", ";"],
    ["const C: u8 = f", "", "", "()", ";"],
    ["const C: u8 = ", "if a {} else ", "{}", "", ";"],
    ["#[cfg(", "not(", "a", ")", ")] struct S;"],
];

#[test]
fn deep_nesting_is_read_or_refused_in_words() {
    let folder = Folder::with(&[]);
    for [start, open, middle, close, end] in NESTINGS {
        for depth in [100, 250, 600, 950, 1950, 100_000] {
            let source = [
                start,
                &open.repeat(depth),
                middle,
                &close.repeat(depth),
                end,
            ]
            .concat();
            folder.write("lib.rs", source);
            match Source::new(folder.path("lib.rs")).read() {
                Ok(_) => assert!(depth < 100_000, "{open}{close}"),
                Err(error) => assert!(
                    depth > 100 && error.to_string().contains("nested too deeply"),
                    "{open}{close}: {error}"
                ),
            }
        }
    }
}

#[test]
fn long_flat_code_is_not_deep() {
    let table = format!("const T: [u8; 9] = [{}];", "1 << 2 | 3, ".repeat(3000));
    let items = "#[derive(Clone)] struct S {} fn f() -> u8 {} ".repeat(3000);
    let folder = Folder::with(&[("lib.rs", &(table + &items))]);
    assert_eq!(folder.model("lib.rs --strict"), "types: S\n");
}

#[test]
fn a_long_chain_of_aliases_is_cut_short() {
    let aliases: String = (0..5000)
        .map(|n| format!("type A{n} = (A{0}, A{0});", n + 1))
        .collect();
    let folder = Folder::with(&[("lib.rs", &format!("struct S(A0); {aliases}"))]);
    assert!(
        folder
            .uml("lib.rs")
            .stderr
            .contains("passes the limit of 256")
    );
}

#[test]
fn mutated_source_never_panics() {
    let original: Vec<char> = include_str!("../../src/penguin/fighter.rs")
        .chars()
        .collect();
    let noise: Vec<char> = "\"'\\/*#{}()<>|r!é\n".chars().collect();
    let folder = Folder::with(&[]);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut refused = 0;
    for _ in 0..300 {
        let mut source = original.clone();
        for _ in 0..rng.random_range(1..6) {
            let at = rng.random_range(0..source.len());
            source[at] = noise[rng.random_range(0..noise.len())];
        }
        folder.write("lib.rs", source.into_iter().collect::<String>());
        refused += usize::from(Source::new(folder.path("lib.rs")).read().is_err());
    }
    assert!((1..300).contains(&refused));
}

#[test]
fn a_confined_reading_stays_in_its_folder() {
    let folder = Folder::with(&[
        ("secret.rs", "struct Secret;"),
        (
            "work/lib.rs",
            "struct Own; #[path = \"../secret.rs\"] mod a; include!(\"../secret.rs\");",
        ),
    ]);
    let mut source = Source::new(folder.path("work/lib.rs"));
    source.confine_to = Some(folder.path("work"));
    let reading = source.read().unwrap();
    assert_eq!(reading.model.types.len(), 1);
    assert!(matches!(
        reading.warnings[..],
        [Warning::Skipped(_), Warning::Skipped(_)]
    ));
}

#[cfg(unix)]
#[test]
fn a_cycle_of_links_ends() {
    let folder = Folder::with(&[("mod.rs", "struct S; mod inner;")]);
    std::os::unix::fs::symlink(folder.root(), folder.path("inner")).unwrap();
    assert!(folder.uml("mod.rs").stderr.contains("would contain itself"));
}

#[test]
fn a_failure_leaves_the_old_file() {
    let folder = Folder::with(&[
        ("good.rs", "struct S;"),
        ("bad.rs", "struct"),
        ("out.puml", "old"),
    ]);
    folder.uml("bad.rs -o out.puml").failure();

    let mut permissions = fs::metadata(folder.path("out.puml")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path("out.puml"), permissions).unwrap();
    assert!(
        folder
            .uml("good.rs -o out.puml")
            .failure()
            .contains("read-only")
    );
    assert_eq!(folder.read("out.puml"), "old");
}

#[test]
fn the_source_is_never_the_output() {
    let folder = Folder::with(&[("lib.rs", "struct S;")]);
    folder.uml("lib.rs --format puml -o lib.rs").failure();
    assert_eq!(folder.read("lib.rs"), "struct S;");
}
