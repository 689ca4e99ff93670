//! What cannot be read, and what is refused.

use expect_test::expect;

use super::{Tree, answer, check, tree, zip};

#[test]
fn what_cannot_be_graded_gets_a_row_with_the_cause() {
    let mut cut = answer("c/cut.zip");
    cut[0].1.truncate(40);
    check(
        &[
            cut,
            vec![("c/renamed.zip".to_owned(), b"Rar!\x1a\x07".to_vec())],
            tree("c/rar_Q3.rar, c/pdf_Q3.pdf, c/absent/notes.txt, c/stray/notes.rar"),
            answer("c/stray/4_Q3.zip"),
            zip("c/java.zip", tree("src/penguin/Penguin.java")),
            answer("c/twin_Q3.zip"),
            answer("c/Twin.zip"),
        ],
        expect![[r#"
            4: src/penguin/mod.rs
            Twin: src/penguin/mod.rs
            absent: no-source: there is no Rust source in a folder src/penguin
            cut: unreadable: the zip is corrupt (invalid Zip archive: Could not find EOCD); hand in the zip that `penguin exam pack` writes
            java: java-source: Penguin.java is Java; this exam is answered in Rust
            rar: not-a-zip: rar_Q3.rar is not a zip; hand in the zip that `penguin exam pack` writes
            renamed: not-a-zip: renamed.zip is not a zip but a RAR archive; hand in the zip that `penguin exam pack` writes
            stray/notes: not-a-zip: notes.rar is not a zip; hand in the zip that `penguin exam pack` writes
            twin: src/penguin/mod.rs
            left out of the grading: c/pdf_Q3.pdf
        "#]],
    );
}

#[test]
fn escapes_links_and_excess_are_refused() {
    let large = |path: &str, mib: usize| vec![(path.to_owned(), vec![0; (mib << 20) + 1])];
    let many = |pattern: &str, count| -> Tree {
        (0..count)
            .flat_map(|n: u32| tree(&pattern.replace('#', &n.to_string())))
            .collect()
    };
    let nested = (0..5).fold(answer("a.zip"), |inner, _| zip("a.zip", inner));
    check(
        &[
            zip("c/up.zip", tree("src/penguin/mod.rs, src/../../evil.rs")),
            zip("c/back.zip", tree(r"src/penguin/mod.rs, ..\evil.rs")),
            zip("c/root.zip", tree("src/penguin/mod.rs, /evil.rs")),
            zip("c/drive.zip", tree(r"src/penguin/mod.rs, C:\evil.rs")),
            zip("c/link.zip", tree("src/penguin/mod.rs -> ../../other.rs")),
            zip("c/linked folder.zip", tree("src -> ../other/src")),
            zip("c/source.zip", large("src/penguin/mod.rs", 1)),
            zip("c/files.zip", many("src/penguin/#.rs", 201)),
            zip("c/copies.zip", many("#/src/penguin/mod.rs", 501)),
            many("c/al_1_assignsubmission_file/#/src/penguin/mod.rs", 5),
            zip("c/nested.zip", nested),
            zip("c/deep.zip", tree(&"a/".repeat(33))),
            zip("c/entries.zip", many(&"#/".repeat(32), 6251)),
            tree("c/picture/src/penguin/mod.rs"),
            large("c/picture/uml/a.png", 32),
        ],
        expect![[r#"
            al_1_assignsubmission_file: refused: it holds over 4 answers; hand in one
            back: refused: a path leads out of the zip: ../evil.rs
            copies: refused: it holds over 500 answers; if it is a class, grade that zip by itself
            deep: refused: a path is over the limit of 32 folders deep: a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/
            drive: refused: a path leads out of the zip: C:/evil.rs
            entries: refused: the zip is over the limit of 200000 entries; leave out `target`
            files: refused: src/penguin/99.rs takes the submission over the limit of 200 files; leave out what is not needed
            link: refused: mod.rs is a link; hand in the real files
            linked folder: refused: src is a link; hand in the real files
            nested: refused: zips are nested over the limit of 5 deep
            picture: refused: uml/a.png takes the submission over the limit of 32 MiB; leave out what is not needed
            root: refused: a path leads out of the zip: /evil.rs
            source: refused: src/penguin/mod.rs takes the submission over the limit of 1 MiB of Rust source; leave out what is not needed
            up: refused: a path leads out of the zip: src/../../evil.rs
        "#]],
    );
}

#[cfg(unix)]
#[test]
fn a_link_on_disk_is_not_followed() {
    use std::fs;

    use super::{Search, describe};

    let root = tempfile::tempdir().unwrap();
    let module = root.path().join("al/src/penguin");
    fs::create_dir_all(&module).unwrap();
    fs::write(root.path().join("other.rs"), "").unwrap();
    std::os::unix::fs::symlink(root.path().join("other.rs"), module.join("mod.rs")).unwrap();
    expect![[r#"
        al: refused: mod.rs is a link; hand in the real files
    "#]]
    .assert_eq(&describe(
        &Search::new(&crate::exam::tests::EXAM.shape)
            .find(&[root.path().join("al")])
            .unwrap()
            .submissions[0],
    ));
}
