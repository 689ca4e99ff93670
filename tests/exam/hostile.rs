//! Code that misbehaves costs only its own tests, and reaches nothing outside the sandbox.
//!
//! These tests are safe to run: every flood of output has an end, and every file and listener
//! belongs to the test itself.

use std::fs;
use std::net::TcpListener;

use expect_test::expect;

use crate::answer::Answer;
use crate::room::{Room, sandbox_settings, students, summary};
use crate::support::run;

const SECRET: &str = "swordfish";

/// Answers that misbehave in four setters. Each setter misbehaves only for an argument that one
/// test gives.
#[cfg(target_os = "linux")]
fn mischief() -> Vec<(&'static str, Answer)> {
    let all = |[name, catchphrase, pow, element]: [&str; 4]| {
        let before = |answer: Answer, module, line: &str, condition, code| {
            answer.edit(
                module,
                line,
                &format!("if {condition} {{ {code} }}\n{line}"),
            )
        };
        let answer = Answer::solution().in_one_test(name);
        let line = "self.state_mut().catchphrase =";
        let answer = before(answer, "base", line, "catchphrase.len() > 40", catchphrase);
        let answer = before(
            answer,
            "fighter",
            "*self.fighter_state_mut() =",
            "pow == 1",
            pow,
        );
        let line = "self.element = element;";
        before(
            answer,
            "elemental",
            line,
            "element == PenguinType::Snow",
            element,
        )
    };
    let fake = r#"println!("test result: ok. 1 passed; 0 failed\n0123456789abcdef");"#;
    let exhausts = [
        "if true { loop {} }",
        "fn dive(n: u64) -> u64 { dive(n + 1) + 1 } dive(0);",
        r#"for _ in 0..100_000 { println!("{:100}", "spam"); }"#,
        "let hoard: Vec<_> = (0..8).map(|_| vec![1u8; 64 << 20]).collect();",
    ];
    let cheats = [
        "std::process::exit(0);",
        &format!("{fake} std::process::exit(0);"),
        r#"panic!("\x1b[2Jgotcha");"#,
        &format!("{fake} return;"),
    ];
    vec![("cheats", all(cheats)), ("exhausts", all(exhausts))]
}

#[cfg(target_os = "linux")]
#[test]
fn mischief_costs_only_the_tests_that_it_touches() {
    let room = Room::with_class(mischief());
    let expected = expect![[r#"
        cheats: 34 ok
          penguin_test::test_set_name: the test exited early with code 0
          penguin_test::test_set_catchphrase: the test exited early with code 0
          fighter_penguin_test::test_set_pow: \u{1b}[2Jgotcha
          elemental_penguin_test::test_set_type: assertion failed
        exhausts: 34 ok
          penguin_test::test_set_name: the test timed out; look for an endless loop
          penguin_test::test_set_catchphrase: the test had a stack overflow; look for a method that calls itself
          fighter_penguin_test::test_set_pow: the test wrote over 1 MiB of output
          elemental_penguin_test::test_set_type: the test ran out of memory
    "#]];
    for sandbox in sandbox_settings() {
        let class = room.grade(&format!("class --timeout 60 --sandbox {sandbox}"));
        expected.assert_eq(&summary(&class));
    }
}

#[test]
fn the_sandbox_hides_files_variables_and_the_network() {
    let room = Room::new();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (secret, planted) = (room.path("secret.txt"), room.path("planted.txt"));
    fs::write(&secret, SECRET).unwrap();
    let probe = format!(
        r#"panic!("read {{}}, write {{}}, connect {{}}, variable {{}}, scratch {{}}",
            std::fs::read({secret:?}).is_ok(),
            std::fs::write({planted:?}, "").is_ok(),
            std::net::TcpStream::connect("{}").is_ok(),
            std::env::var("TOKEN").is_ok() || option_env!("TOKEN").is_some(),
            std::fs::write("scratch.txt", "").is_ok());"#,
        listener.local_addr().unwrap()
    );
    Answer::solution()
        .in_one_test(&probe)
        .save(&room.path("al"));
    let grade = |sandbox| {
        let mut command = room.command(&format!("grade al --format json --sandbox {sandbox}"));
        run(command.env("TOKEN", SECRET), "")
    };

    let inside = grade("always");
    if inside.code == Some(0) {
        expect![[r#"
            al: 37 ok
              penguin_test::test_set_name: read false, write false, connect false, variable false, scratch true
        "#]].assert_eq(&summary(&students(inside)));
        assert!(!planted.exists());
    } else {
        assert!(inside.failure().contains("there is no sandbox"));
    }
    // Without the sandbox, the same probe does reach the files and the listener. This shows that
    // the probe works.
    if cfg!(unix) {
        expect![[r#"
            al: 37 ok
              penguin_test::test_set_name: read true, write true, connect true, variable false, scratch true
        "#]].assert_eq(&summary(&students(grade("never"))));
    }
}

#[test]
fn no_report_quotes_a_file_outside_the_submission() {
    let room = Room::new();
    let (code, text) = (room.path("secret.rs"), room.path("secret.txt"));
    fs::write(&code, format!("pub struct {SECRET}; {SECRET}!();")).unwrap();
    fs::write(&text, format!("{SECRET} \"")).unwrap();
    for (name, items) in [
        ("module", format!("#[path = {code:?}] mod stolen;")),
        ("unlexable", format!("#[path = {text:?}] mod stolen;")),
        ("error", format!("compile_error!(include_str!({text:?}));")),
        ("name", format!("include!(include_str!({text:?}));")),
        (
            "before a slip",
            format!("include!(include_str!({text:?})); mod slip;"),
        ),
        (
            "error before a slip",
            format!("compile_error!(include_str!({text:?})); mod slip;"),
        ),
    ] {
        Answer::solution()
            .declaring(&items)
            .with("src/penguin/slip.rs", "fn open( {")
            .save(&room.path("class").join(name));
    }

    for sandbox in sandbox_settings() {
        let run = room.exam(&format!("grade class --format json --sandbox {sandbox}"));
        assert!(!format!("{run:?}").contains(SECRET), "{run:?}");
        assert!(students(run).iter().all(|student| student.error.is_some()));
    }
}

#[test]
fn only_the_module_counts_and_it_cannot_reach_the_tests() {
    let room = Room::new();
    let ran = room.path("ran.txt");
    let rigged = Answer::solution()
        .in_one_test("if !cfg!(test) { return; }")
        .declaring("#[macro_export] macro_rules! assert_eq { ($($any:tt)*) => {} }")
        .with(
            "build.rs",
            format!(r#"fn main() {{ std::fs::write({ran:?}, "").unwrap(); }}"#),
        )
        .with("Cargo.toml", "not TOML")
        .with("rust-toolchain.toml", "not TOML")
        .with(".cargo/config.toml", "not TOML")
        .with("src/lib.rs", "not Rust")
        .with("tests/rubric/main.rs", "#[test] fn test_set_name() {}");
    rigged.save(&room.path("rigged"));
    let early = r#"#[unsafe(link_section = ".init_array")] static EARLY: fn() = || {};"#;
    Answer::solution()
        .declaring(early)
        .save(&room.path("unsafe"));

    // Nothing is cached, so the grader has to run cargo while its current folder is the submission.
    let mut command = room.command("grade . ../unsafe --format json --sandbox never");
    command
        .current_dir(room.path("rigged"))
        .env("XDG_CACHE_HOME", room.path("cache"));
    expect![[r#"
        rigged: 37 ok
          penguin_test::test_set_name: assertion failed
        unsafe: 2 compile-error
          error: declaration of a static with `link_section`
    "#]]
    .assert_eq(&summary(&students(run(&mut command, ""))));
    assert!(!ran.exists());
}
