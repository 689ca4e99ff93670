//! Which of one student's files count.

use expect_test::expect;

use super::{EXAM, Search, answer, answers, check, found, tree, zip};

#[test]
fn every_way_of_zipping_gives_the_same_files() {
    for paths in [
        "src/penguin/mod.rs, src/penguin/penguin_type.rs",
        "./src/penguin/mod.rs, ./src/penguin/penguin_type.rs, Cargo.toml, build.rs, src/lib.rs",
        "a b/ข้อสอบ/src/penguin/mod.rs, a b/ข้อสอบ/src/penguin/penguin_type.rs, shots/1.png",
        r"x\src\, x\src\penguin\mod.rs, x\src\penguin\penguin_type.rs",
        "x, x/src/penguin/mod.rs, x/src/penguin/penguin_type.rs, x/target/src/penguin/mod.rs",
        "penguin/mod.rs, penguin/penguin_type.rs, penguin/.DS_Store, penguin/._mod.rs",
        "penguin/mod.rs, penguin/penguin_type.rs, __MACOSX/penguin/mod.rs, target/a/penguin.rs",
        "mod.rs, penguin_type.rs",
        "SRC/Penguin/mod.rs, SRC/Penguin/penguin_type.rs",
        "src/mod.rs, src/penguin_type.rs",
        "rust/src/penguin/mod.rs, rust/src/penguin/penguin_type.rs, java/src/penguin/A.java",
    ] {
        let expected = "42: src/penguin/mod.rs src/penguin/penguin_type.rs\n";
        let found = found(&zip("42_Q3.zip", tree(paths)));
        let (rows, _warnings) = found.split_once("left out").unwrap_or((&found, ""));
        assert_eq!(rows, expected, "{paths}");
    }
}

#[test]
fn only_the_module_and_the_diagram_are_copied() {
    let paths = "j.doe/src/penguin.rs, j.doe/src/penguin/a/b.rs, j.doe/src/main.rs, \
                 j.doe/uml/a.JPG, j.doe/uml/notes.txt, j.doe/tests/rubric/main.rs";
    check(
        &[tree(paths), answer("j.doe/7_Q3.zip")],
        expect![[r#"
            7: src/penguin/mod.rs
            j.doe: src/penguin/a/b.rs src/penguin.rs uml/a.JPG
            left out of the grading: j.doe/src/penguin/a/b.rs
            left out of the grading: j.doe/uml/notes.txt
        "#]],
    );
}

#[test]
fn a_file_named_penguin_is_not_the_modules_folder() {
    check(
        &[tree("al/src/penguin, al/src/penguin.rs")],
        expect![[r#"
        al: src/penguin.rs
        left out of the grading: al/src/penguin
    "#]],
    );
}

#[test]
fn the_edited_files_alone_are_an_answer() {
    check(
        &[
            zip(
                "c/1.zip",
                tree("base.rs, Fighter.rs, a.png, report.pdf, notes.rar"),
            ),
            zip("c/2.zip", tree("penguin/elemental.rs, UML/a.png")),
            zip(
                "c/3.zip",
                tree("mine/base.rs, mine/base/helper.rs, mine/uml/a.png"),
            ),
            zip("c/4.zip", tree("src/base.rs, src/lib.rs, uml/a.png")),
        ],
        expect![[r#"
            1: src/penguin/Fighter.rs src/penguin/a.png src/penguin/base.rs
            1/notes: not-a-zip: notes.rar is not a zip; hand in the zip that `penguin exam pack` writes
            2: src/penguin/elemental.rs uml/a.png
            3: src/penguin/base/helper.rs src/penguin/base.rs uml/a.png
            4: src/penguin/base.rs src/penguin/lib.rs uml/a.png
            left out of the grading: c/1.zip/report.pdf
            left out of the grading: c/3.zip/mine/base/helper.rs
        "#]],
    );
}

#[test]
fn a_stray_source_file_is_one_more_piece_of_work() {
    check(
        &[answers("c/al.zip, c/bo/"), tree("c/base.rs")],
        expect![[r#"
            al: src/penguin/mod.rs
            bo: src/penguin/mod.rs
            c: src/penguin/base.rs
        "#]],
    );
    check(
        &[answers("c/1_Q3.zip"), tree("c/base.rs")],
        expect![[r#"
            1: src/penguin/mod.rs
            c: src/penguin/base.rs
        "#]],
    );
}

#[test]
fn every_file_that_is_left_out_is_named() {
    let many: Vec<String> = (0..11).map(|n| format!("c/1/photos/{n}.jpg")).collect();
    check(
        &[
            answers("c/1/exam/, c/2/2_Q3.zip, c/.3.zip, c/vendor/"),
            tree("c/index.html, c/.DS_Store, c/__MACOSX/._1, c/2/2_Q3.pdf, c/2/notes.rar"),
            tree("c/1/docs/a.pdf, c/1/exam/diagram.png, c/1/exam/src/helper.rs"),
            tree("c/1/exam/Cargo.toml, c/1/exam/tests/a.rs, c/1/exam/.git/HEAD"),
            tree(&many.join(", ")),
        ],
        expect![[r#"
            1: src/penguin/mod.rs
            2: not-a-zip: 2_Q3.pdf is not a zip; hand in the zip that `penguin exam pack` writes
            2: src/penguin/mod.rs
            2/notes: not-a-zip: notes.rar is not a zip; hand in the zip that `penguin exam pack` writes
            left out of the grading: c/.3.zip
            left out of the grading: c/1/docs
            left out of the grading: c/1/exam/diagram.png
            left out of the grading: c/1/exam/src/helper.rs
            left out of the grading: c/1/photos
            left out of the grading: c/index.html
            left out of the grading: c/vendor
        "#]],
    );
}

#[test]
fn a_file_in_the_module_that_no_source_names_is_left_out() {
    let root = br#"mod helper; const _: &str = include_str!("Notes.txt");"#;
    for folder in ["al", "al/src/penguin"] {
        let names = [
            "base.rs",
            "base (1).rs",
            "helper.rs",
            "notes.txt",
            "report.pdf",
        ];
        let mut files = tree(&names.map(|name| format!("{folder}/{name}")).join(", "));
        files.push((format!("{folder}/mod.rs"), root.to_vec()));
        let found = found(&files);
        let warnings: Vec<&str> = found.lines().skip(1).collect();
        let left_out = |name| format!("left out of the grading: {folder}/{name}");
        assert_eq!(warnings, ["base (1).rs", "report.pdf"].map(left_out));
    }
}

#[test]
fn an_answer_in_a_file_that_is_not_compiled_is_noticed() {
    let unread = |others: &str, (path, text): (&str, &str)| {
        let root = tempfile::tempdir().unwrap();
        let files = [tree(others), vec![(path.to_owned(), text.into())]].concat();
        let (name, bytes) = zip("1.zip", files).remove(0);
        std::fs::write(root.path().join(name), bytes).unwrap();
        let found = Search::new(&EXAM.shape).find(&[root.path().to_owned()]);
        found.unwrap().submissions[0].clues.unread.clone()
    };
    for (others, path) in [
        ("report.pdf", "answer.rs"),
        ("base.rs, fighter.rs", "fighter_final.rs"),
        ("src/penguin/fighter.rs", "fighter_v2.rs"),
        ("src/penguin/fighter.rs", "src/penguin/fighter (1).rs"),
        ("src/penguin/fighter.rs", "src/penguin/fighter.rs.txt"),
        ("src/penguin/fighter.rs", "src/penguin/main.rs"),
        ("src/penguin/fighter.rs", "src/penguin/src/fighter.rs"),
        ("src/penguin/fighter.rs", "new/answer.rs"),
    ] {
        let found = unread(others, (path, "struct FighterPenguin;"));
        assert!(found.is_some_and(|found| found.ends_with(path)), "{path}");
        assert_eq!(unread(others, (path, "fn main() {}")), None, "{path}");
    }
}
