use std::fs;
use std::io::{Cursor, Write};

use expect_test::{Expect, expect};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Submission, find};

type Tree = Vec<(String, Vec<u8>)>;

/// Empty files at these paths, which are separated by commas.
fn tree(paths: &str) -> Tree {
    paths
        .split(", ")
        .map(|path| (path.to_owned(), Vec::new()))
        .collect()
}

/// A zip called `name` that holds `files`.
fn zip(name: &str, files: Tree) -> Tree {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        let options = SimpleFileOptions::default();
        match path.split_once(" -> ") {
            Some((link, target)) => zip.add_symlink(link, target, options).unwrap(),
            None => zip.start_file(path, options).unwrap(),
        }
        if !bytes.is_empty() {
            zip.write_all(&bytes).unwrap();
        }
    }
    vec![(name.to_owned(), zip.finish().unwrap().into_inner())]
}

fn answer(name: &str) -> Tree {
    zip(name, tree("src/penguin/mod.rs"))
}

/// Describes what is found in the file or folder at the top of `files`.
fn found(files: &Tree) -> String {
    found_in(files, &[files[0].0.split('/').next().unwrap()])
}

/// Writes `files`, and describes what is found in `paths`.
fn found_in(files: &Tree, paths: &[&str]) -> String {
    let root = tempfile::tempdir().unwrap();
    for (path, bytes) in files {
        let path = root.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let paths: Vec<_> = paths.iter().map(|path| root.path().join(path)).collect();
    find(&paths).unwrap().iter().map(describe).collect()
}

fn describe(submission: &Submission) -> String {
    let twin = submission.twin.as_ref().map_or("", |_| " (twin)");
    let outcome = match &submission.files {
        Ok(files) => files
            .iter()
            .map(|(path, _)| path)
            .collect::<Vec<_>>()
            .join(" "),
        Err(problem) => format!("{}: {problem}", problem.status.label()),
    };
    format!("{}{twin}: {outcome}\n", submission.id)
}

fn check(parts: &[Tree], expected: Expect) {
    expected.assert_eq(&found(&parts.concat()));
}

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
        "rust/src/penguin/mod.rs, rust/src/penguin/penguin_type.rs, java/src/penguin/A.java",
    ] {
        let expected = "42: src/penguin/mod.rs src/penguin/penguin_type.rs\n";
        assert_eq!(found(&zip("42_Q3.zip", tree(paths))), expected, "{paths}");
    }
}

#[test]
fn only_the_module_and_the_diagram_are_copied() {
    let paths = "j.doe/src/penguin.rs, j.doe/src/penguin/a/b.rs, j.doe/src/main.rs, \
                 j.doe/uml/a.JPG, j.doe/uml/notes.txt, j.doe/tests/rubric/main.rs";
    check(
        &[tree(paths), answer("j.doe/7_Q3.zip")],
        expect![[r#"
        j.doe: src/penguin/a/b.rs src/penguin.rs uml/a.JPG
    "#]],
    );
}

#[test]
fn an_id_is_the_name_less_its_extension_and_suffix() {
    for (name, id) in [
        ("42_Q3.ZIP", "42"),
        ("42_q3 (1).zip", "42"),
        ("42_Q3-2.zip.zip", "42"),
        ("สมชาย ใจดี_Q3.zip", "สมชาย ใจดี"),
        ("j.doe.zip", "j.doe"),
        ("a_Q30.zip", "a_Q30"),
        ("_Q3.zip", "_Q3"),
    ] {
        assert_eq!(found(&answer(name)), format!("{id}: src/penguin/mod.rs\n"));
    }
}

#[test]
fn a_class_reads_the_same_however_it_is_delivered() {
    let zips = [answer("1_Q3.zip"), answer("bo.zip"), tree("index.html")].concat();
    let folders = tree("1_Q3/src/penguin/mod.rs, bo/exam/src/penguin/mod.rs");
    let uploads = [
        answer("Al_9_assignsubmission_file/1_Q3.zip"),
        answer("bo/final.zip"),
    ]
    .concat();
    for class in [zips, folders, uploads] {
        let under = |folder: &str| -> Tree {
            let moved = class
                .iter()
                .map(|(path, bytes)| (format!("{folder}/{path}"), bytes.clone()));
            moved.collect()
        };
        for delivery in [
            under("class"),
            under("Midterm_Q3"),
            zip("class.zip", class.clone()),
            zip("download.zip", zip("class.zip", under("term 1"))),
        ] {
            assert_eq!(
                found(&delivery),
                "1: src/penguin/mod.rs\nbo: src/penguin/mod.rs\n"
            );
        }
    }
}

#[test]
fn sections_and_classes_of_one_keep_their_students_ids() {
    let sections = ["c/am/1_Q3.zip", "c/am/2_Q3.zip", "c/pm/3_Q3.zip"].map(answer);
    check(
        &sections,
        expect![[r#"
        1: src/penguin/mod.rs
        2: src/penguin/mod.rs
        3: src/penguin/mod.rs
    "#]],
    );
    check(
        &[answer("class/al.zip")],
        expect![[r#"
        al: src/penguin/mod.rs
    "#]],
    );
}

#[test]
fn a_lone_students_folder_keeps_its_id_if_it_looks_like_one() {
    for (class, id) in [
        (tree("class/6501/exam/src/penguin/mod.rs"), "6501"),
        (answer("class/6501/final.zip"), "6501"),
        (
            answer("class/Al_9_assignsubmission_file/final.zip"),
            "Al_9_assignsubmission_file",
        ),
    ] {
        assert_eq!(found(&class), format!("{id}: src/penguin/mod.rs\n"));
    }
}

#[test]
fn a_moodle_class_with_one_answer_has_a_row_for_everybody() {
    check(
        &[
            answer("c/Al_9_assignsubmission_file/1_Q3.zip"),
            tree("c/Bo_8_assignsubmission_file/answer.pdf"),
        ],
        expect![[r#"
            1: src/penguin/mod.rs
            Bo_8_assignsubmission_file: no-source: there is no Rust source in a folder src/penguin
        "#]],
    );
}

#[test]
fn students_named_one_by_one_have_the_ids_that_they_have_in_the_class() {
    let class = [
        "c/al/final.zip",
        "c/bo/final.zip",
        "c/cy/3_Q3.zip",
        "c/4_Q3/5_Q3.zip",
    ]
    .map(answer)
    .concat();
    assert_eq!(
        found_in(&class, &["c/al", "c/bo", "c/cy", "c/4_Q3"]),
        found(&class)
    );
}

#[test]
fn a_student_cannot_hand_in_under_another_id() {
    let forged = zip(
        "c/1_Q3.zip",
        [answer("2_Q3.zip"), answer("3_Q3.zip")].concat(),
    );
    check(
        &[forged, answer("c/2_Q3.zip")],
        expect![[r#"
        1 (twin): src/penguin/mod.rs
        1 (twin): src/penguin/mod.rs
        2: src/penguin/mod.rs
    "#]],
    );
}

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
            Twin (twin): src/penguin/mod.rs
            absent: no-source: there is no Rust source in a folder src/penguin
            cut: unreadable: the zip is corrupt (invalid Zip archive: Could not find EOCD); hand in the zip that `penguin exam pack` writes
            java: java-source: Penguin.java is Java; this exam is answered in Rust
            pdf: not-a-zip: pdf_Q3.pdf is not a zip; hand in the zip that `penguin exam pack` writes
            rar: not-a-zip: rar_Q3.rar is not a zip; hand in the zip that `penguin exam pack` writes
            renamed: not-a-zip: renamed.zip is not a zip but a RAR archive; hand in the zip that `penguin exam pack` writes
            twin (twin): src/penguin/mod.rs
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
    let nested = (0..3).fold(answer("a.zip"), |inner, _| zip("a.zip", inner));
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
            zip("c/copies.zip", many("#/src/penguin/mod.rs", 5)),
            zip("c/nested.zip", nested),
            zip("c/deep.zip", tree(&"a/".repeat(33))),
            zip("c/entries.zip", many(&"#/".repeat(32), 6251)),
            tree("c/picture/src/penguin/mod.rs"),
            large("c/picture/uml/a.png", 32),
        ],
        expect![[r#"
            back: refused: a path leads out of the zip: ../evil.rs
            copies: refused: the zip holds over 4 answers; if it is a class, grade it by its own name
            deep: refused: a path is over the limit of 32 folders deep: a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/
            drive: refused: a path leads out of the zip: C:/evil.rs
            entries: refused: the zip is over the limit of 200000 entries; leave out `target`
            files: refused: src/penguin/99.rs takes the submission over the limit of 200 files; leave out what is not needed
            link: refused: mod.rs is a link; hand in the real files
            linked folder: refused: src is a link; hand in the real files
            nested: refused: zips are nested over the limit of 3 deep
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
    let root = tempfile::tempdir().unwrap();
    let module = root.path().join("al/src/penguin");
    fs::create_dir_all(&module).unwrap();
    fs::write(root.path().join("other.rs"), "").unwrap();
    std::os::unix::fs::symlink(root.path().join("other.rs"), module.join("mod.rs")).unwrap();
    expect![[r#"
        al: refused: mod.rs is a link; hand in the real files
    "#]]
    .assert_eq(&describe(&find(&[root.path().join("al")]).unwrap()[0]));
}
