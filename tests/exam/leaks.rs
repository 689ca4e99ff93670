//! Neither a starter nor a page of feedback gives anything away.

use crate::small::{self, SECRET, marks, right, running, text_in};

const NEW: &str = "new handout --assignment lab";

#[test]
fn a_starter_that_has_a_body_of_the_solution_is_not_written() {
    let room = small::room([]);
    let body = "if n < 0 { -(n.wrapping_neg() >> 1) } else { n.wrapping_shr(1) }";
    room.edit("lab/src/lib.rs", "n / 2", body);
    room.edit(
        "lab/src/lib.rs",
        "pub fn double",
        &format!("/// Try {body}.\npub fn double"),
    );
    for words in [NEW.to_owned(), format!("{NEW} --offline")] {
        assert!(
            room.exam(&words)
                .failure()
                .contains("src/lib.rs has the body of `halve`")
        );
    }
    assert!(!room.path("handout").exists());
}

#[test]
fn what_the_port_could_not_translate_is_not_handed_out() {
    let room = small::room([]);
    let java = "public class Till {
        static int total(Object prices) { synchronized (prices) { return 90210; } }
        int twice(int n) { new Thread().start(); return 90210; }
    }";
    room.write("java/Till.java", java);
    let mut port = crate::support::penguin(&["port", "java", "-o", "till"]);
    crate::support::run(port.current_dir(room.path("")), "").success();
    assert!(text_in(&room, "till/src").contains(SECRET));

    room.write("till/tests/it.rs", "#[test] fn one() {}");
    room.exam("init till").success();
    room.exam("new handout --assignment till").success();
    assert!(!text_in(&room, "handout").contains(SECRET));
}

#[test]
fn data_that_may_be_hidden_must_be_listed_and_is_out_of_a_visible_tests_reach() {
    let pries = r#"let folder = std::env::var("CARGO_MANIFEST_DIR").unwrap();
        let read = |path: &str| std::fs::read_to_string(path).ok();
        let program = std::fs::read(std::env::current_exe().unwrap()).unwrap();
        let name: Vec<u8> = "sesac_neddih".bytes().rev().collect();
        panic!("found {:?} {:?} {}", read("tests/cases/2.txt"), read(&(folder + "/tests/cases/2.txt")),
            program.windows(name.len()).any(|part| part == name))"#;
    let room = small::room([("6501", right()), ("6502", running(pries))]);
    let tests = r#"
fn case(n: u32) -> i32 { std::fs::read_to_string(format!("tests/cases/{n}.txt")).unwrap().parse().unwrap() }
#[test] fn doubles() { assert_eq!(lab::double(case(1)), 8); }
#[test] fn halves() { assert_eq!(lab::halve(case(2)), 45105, "hidden_cases"); }"#;
    room.write("lab/tests/it.rs", tests);
    room.write("lab/tests/cases/1.txt", "4");
    room.write("lab/tests/cases/2.txt", SECRET);
    let grade = || marks(&room.exam("grade class --assignment lab --feedback pages --format json"));

    assert!(
        room.exam(NEW)
            .failure()
            .contains("tests/cases/1.txt, tests/cases/2.txt; list each")
    );
    assert!(
        room.exam("check lab")
            .stdout
            .contains("FAILED  nothing in the starter is in doubt")
    );
    assert_eq!(grade(), "6501 10, 6502 5");
    assert!(!text_in(&room, "pages").contains("found"));

    room.append(
        "lab/assignment.toml",
        "[starter]\nwhole = ['tests/cases/1.txt']\nwithheld = ['tests/cases/2.txt']",
    );
    room.exam(NEW).success();
    assert!(!text_in(&room, "handout").contains(SECRET));
    assert_eq!(grade(), "6501 10, 6502 5");
    assert!(
        room.read("pages/6502.html")
            .contains("found None None false")
    );
}

#[test]
fn a_test_that_the_grader_would_not_judge_as_cargo_does_fails_the_check() {
    let room = small::room([]);
    let more = "macro_rules! case { ($name:ident, $mark:meta) => { #[$mark] fn $name() {} }; }
case!(extra, test);";
    room.append("lab/tests/it.rs", more);
    room.edit(
        "lab/tests/it.rs",
        "fn doubles",
        "#[cfg_attr(any(), should_panic)]\nfn doubles",
    );
    let report = room.exam("check lab");
    assert!(
        report
            .stdout
            .contains("tests/it.rs: a macro writes the test `extra`"),
        "{report:?}"
    );
    assert!(
        report
            .stdout
            .contains("tests/it.rs:7: the grader does not evaluate `cfg_attr`")
    );
    report.failure();
}

#[test]
fn feedback_has_the_line_numbers_of_the_students_copy() {
    let room = small::room([("6501", running("if true { return 0 }"))]);
    room.exam(NEW).success();
    room.exam("grade class --assignment lab --feedback pages")
        .success();
    let tests = room.read("handout/tests/it.rs");
    let line = 1 + tests
        .lines()
        .position(|line| line.contains("lab::double"))
        .unwrap();
    assert!(
        line < 8
            && room
                .read("pages/6501.html")
                .contains(&format!("tests/it.rs:{line}"))
    );
}
