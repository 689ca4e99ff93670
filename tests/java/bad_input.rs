//! Source that is wrong, or that is saved in an unusual way.

use std::fs;

use encoding_rs::{GBK, SHIFT_JIS, WINDOWS_874, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use expect_test::expect;
use penguin_impact::java;
use penguin_impact::uml::Source;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::fixture::Folder;
use crate::layouts::zipped;
use crate::{sample, summary, summary_of};

const NEST: &str = "\
class Nest {
    Egg first;
    void sit(int days) {
        if (days > 0) {
            warm();
        }
    }
    private Egg last;
}
class Egg {}
";

#[test]
fn a_slip_is_located_and_the_rest_is_drawn() {
    let whole = summary_of(&[NEST]);
    let slips = [
        ("warm();", "warm()"),
        ("warm();", "warm(\"open);"),
        ("> 0) {", "> 0)"),
        ("        }\n", ""),
        ("    }\n    private", "    private"),
        ("Egg first;", "Egg first"),
        ("int days)", "int days"),
        ("Egg first;", "Egg first = new Egg(\"open);"),
        ("    }\n    private", "    }\n    }\n    private"),
        ("int days) {", "int days)"),
        ("class Nest {", "class Nest"),
        ("void sit", "sit"),
        ("Egg first;", "Egg first; System.out.println(\"Egg\");"),
        ("class Egg {}", "class Egg {"),
        ("class Egg {}", "class Egg {}}"),
    ];
    let warnings = slips.map(|(right, wrong)| {
        let text = summary_of(&[&NEST.replace(right, wrong)]);
        let (drawn, warning) = text.split_once("warning: ").expect(wrong);
        assert_eq!(drawn, whole, "with {wrong:?}");
        warning.to_owned()
    });
    expect![[r#"
        /F0.java:5:13: the file does not parse (`warm()` is unexpected). Fix it; javac gives more detail
        /F0.java:5:18: the file does not parse (this quote is never closed). Fix it; javac gives more detail
        /F0.java:3:5: the file does not parse (the braces of this member do not match). Fix it; javac gives more detail
        /F0.java:3:5: the file does not parse (the braces of this member do not match). Fix it; javac gives more detail
        /F0.java:3:5: the file does not parse (the braces of this member do not match). Fix it; javac gives more detail
        /F0.java:2:14: the file does not parse (`;` is missing). Fix it; javac gives more detail
        /F0.java:3:22: the file does not parse (`)` is missing). Fix it; javac gives more detail
        /F0.java:2:25: the file does not parse (this quote is never closed). Fix it; javac gives more detail
        /F0.java:8:5: the file does not parse (this `}` closes nothing). Fix it; javac gives more detail
        /F0.java:4:9: the file does not parse (a `{` is missing). Fix it; javac gives more detail
        /F0.java:2:5: the file does not parse (a `{` is missing). Fix it; javac gives more detail
        /F0.java:3:1: the file does not parse (this method has no result type). Fix it; javac gives more detail
        /F0.java:2:34: the file does not parse (`("Egg");` is unexpected). Fix it; javac gives more detail
        /F0.java:10:12: the file does not parse (`}` is missing). Fix it; javac gives more detail
        /F0.java:10:13: the file does not parse (`}` is unexpected). Fix it; javac gives more detail
    "#]].assert_eq(&warnings.concat());
}

#[test]
fn members_that_a_slip_has_cut_off_are_kept() {
    expect![[r#"
        types: A B
        A Association B late 1
        B Association A owner 1
        warning: /F0.java:3:1: the file does not parse (this member is outside its class). Fix it; javac gives more detail
        warning: /F1.java:3:5: the file does not parse (a `;` is missing). Fix it; javac gives more detail
    "#]].assert_eq(&summary_of(&[
        "class A {\n}\n    B late;\n",
        "enum B {\n    RED, GREEN\n    private A owner;\n}",
    ]));
}

#[test]
fn strict_refuses_a_slip() {
    let folder = Folder::with(&[("Nest.java", &NEST.replace("warm();", "warm()"))]);
    folder.uml("").success();
    folder.uml("--strict").failure();
}

#[test]
fn latin_1_and_escapes() {
    let mut source = Source::new(sample("cases/encoding"));
    source.encoding = Some("iso-8859-1".to_owned());
    expect![[r#"
        types: Hafen Möwe
        Hafen Association Möwe gäste *
        Hafen Association Möwe erste 1
    "#]]
    .assert_eq(&crate::fixture::summary(
        &java::read(&source).unwrap().model,
    ));
}

#[test]
fn every_way_of_saving_gives_the_same_model() {
    let source = "// A nest.\nclass Möwe {\n  Möwe nächste;\n}\n";
    let folder = Folder::with(&[]);
    let with_mark = format!("\u{feff}{}", source.replace('\n', "\r\n"));
    for bytes in [
        with_mark
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
        with_mark
            .encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect(),
        with_mark.into_bytes(),
        source.replace('\n', "\r").into_bytes(),
        [source.as_bytes(), b"// caf\xe9\n\x1a"].concat(),
    ] {
        folder.write("A.java", bytes);
        assert_eq!(summary(folder.root()), summary_of(&[source]));
    }
}

#[test]
fn a_code_page_is_needed_only_for_a_name() {
    for (encoding, comment, name) in [
        (WINDOWS_1252, "Une classe très simple", "Élève"),
        (WINDOWS_1250, "Příliš žluťoučký kůň", "Účet"),
        (WINDOWS_1251, "Этот класс хранит данные студента", "Студент"),
        (WINDOWS_874, "คลาสนี้เก็บข้อมูลของนักเรียน", "นก"),
        (SHIFT_JIS, "これは学生の情報を表すクラスです", "成績表"),
        (GBK, "这个类保存学生的信息", "学生"),
    ] {
        let folder = Folder::with(&[]);
        let source =
            format!("/* {comment} */ class {name} {{ String s = \"{name}\"; }} class Z {{}}");
        folder.write("A.java", encoding.encode(&source).0);
        let named = folder.model(&format!("--encoding {}", encoding.name()));
        assert_eq!(named, format!("types: Z {name}\n"));
        let run = folder.uml("");
        assert_eq!(run.code, Some(1));
        assert!(run.stderr.contains("A.java:1:") && run.stderr.contains("--encoding"));

        let source = format!("/* {comment} */ class Z {{ String s = \"{name} \"; }}");
        folder.write("A.java", encoding.encode(&source).0);
        assert_eq!(folder.model(""), "types: Z\n");
    }
}

#[test]
fn a_named_encoding_reads_utf16_and_never_garbles_utf8() {
    let (folder, source) = (Folder::with(&[]), "class A {}");
    folder.write(
        "A.java",
        source
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    );
    assert!(folder.uml("").stderr.contains("--encoding"));
    assert_eq!(folder.model("--encoding utf-16le"), "types: A\n");

    folder.write(
        "A.java",
        ["class Möwe {}".as_bytes(), b"// caf\xe9"].concat(),
    );
    assert!(
        folder
            .uml("--encoding windows-1252")
            .stderr
            .contains("save the file in one encoding")
    );
}

#[test]
fn two_classes_of_one_name_and_a_cycle() {
    expect![[r#"
        types: A B C C.Part
        A Generalization B
        C Generalization C.Part
        warning: /F1.java:1:1: `A` is already declared in /F0.java, so this one is left out. Rename one, or name the folder of just one project
        warning: /F0.java:2:1: `B` inherits from itself through `A`, so that arrow is left out. Break the cycle
    "#]].assert_eq(&summary_of(&[
        "class A extends B {}\nclass B extends A { Part p; }\nclass C extends C.Part { class Part {} }",
        "class A { int other; }",
    ]));
}

#[test]
fn what_is_no_project_is_explained() {
    let folder = Folder::with(&[
        ("junk/A.java", "%PDF-1.4 ]]"),
        ("tests/A.java", "import org.junit.*; class ATest {}"),
        ("tests/B.java", "import org.junit.*; class BTest {}"),
        ("cut.zip", "PK"),
    ]);
    folder.write("classes.zip", zipped(&[("A.class", "")]));
    folder.write("huge.zip", zipped(&[("A.java", &" ".repeat(9 << 20))]));
    let paths = [
        "junk",
        "tests",
        "cut.zip",
        "classes.zip",
        "huge.zip",
        "junk --encoding windoze",
    ];
    expect![[r#"
        error: junk/A.java:1:1: the file does not parse (`%PDF-1.4 ]]` is unexpected). Fix it; javac gives more detail
        error: tests: there are only tests here; add --tests to draw them
        error: cut.zip: the zip cannot be read (invalid Zip archive: Could not find EOCD). Unpack it, and name the folder
        error: classes.zip: there is no .java file in it; name a project with its source
        error: huge.zip/A.java: the file is over the limit of 8 MiB; split it
        error: there is no encoding `windoze`. Choose from `big5`, `euc-kr`, `gbk`, `iso-8859-1`, `shift_jis`, `utf-8`, `windows-1250`, `windows-1251`, `windows-1252`, `windows-874`
    "#]].assert_eq(&paths.map(|it| folder.uml(it).failure()).concat());
}

#[test]
fn deep_nesting_is_read_or_refused_in_words() {
    let folder = Folder::with(&[]);
    for [start, open, middle, close, end] in [
        ["", "class A {", "", "}", ""],
        ["class A { ", "List<", "A", ">", " a; }"],
        ["class A { int", "", "", "[]", " a; }"],
        ["class A { int a", "", "", "[]", "; }"],
        ["class A { ", "a.", "A", "", " a; }"],
        ["import ", "a.", "A", "", "; class A {}"],
    ] {
        for depth in [100, 400] {
            let parts = [
                start,
                &open.repeat(depth),
                middle,
                &close.repeat(depth),
                end,
            ];
            folder.write("A.java", parts.concat());
            let error = java::read(&Source::new(folder.root())).err();
            let is_refused = error.is_some_and(|it| it.to_string().contains("limit of 256"));
            assert_eq!(is_refused, depth > 256, "{open}{close}");
        }
    }
    let long = format!(
        "class A {{ int a = {}1; void f() {}{} }}",
        "1 + ".repeat(5000),
        "{".repeat(5000),
        "}".repeat(5000)
    );
    assert_eq!(summary_of(&[&long]), "types: A\n");
}

#[test]
fn a_long_chain_of_supertypes_ends_in_words() {
    let chain = (0..1000).map(|n| format!("class C{n} extends C{}.In {{}}", n + 1));
    let text = summary_of(&[
        &chain.into_iter().collect::<String>(),
        "class Z { class In {} }",
    ]);
    assert!(text.contains("limit of 256 steps"));
}

#[test]
fn mutated_source_never_panics() {
    let original = fs::read(sample("cases/enum_bodies/Gait.java")).unwrap();
    let noise = b"\"'\\/*{}()<>@;.u\xe9\n";
    let folder = Folder::with(&[]);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut clean = 0;
    for _ in 0..300 {
        let mut source = original.clone();
        for _ in 0..rng.random_range(1..4) {
            let at = rng.random_range(0..source.len());
            source[at] = noise[rng.random_range(0..noise.len())];
        }
        folder.write("A.java", source);
        let reading = java::read(&Source::new(folder.root()));
        clean += usize::from(reading.is_ok_and(|it| it.warnings.is_empty()));
    }
    assert!((1..300).contains(&clean));
}
