//! What stays behind with a hidden test.

use expect_test::expect;

use super::{POINTS, check};
use crate::exam::tests::assignment;

const ONE_HIDDEN: &str = "[tests]\n'it::one' = 1\n'it::two' = { hidden = true }\n";

#[test]
fn a_hidden_test_takes_along_all_that_only_it_uses() {
    let files = [
        (
            "tests/it.rs",
            "\
mod common;
use common::{ANSWERS, shared};

#[test]
fn one() { shared(); }

// It checks the corner.
#[test]
fn two() { shared(); oracle(include_str!(\"common/expected.txt\")); }

fn oracle(_: &str) { println!(\"{ANSWERS:?}\"); }

mod more {
    #[test]
    fn two() {}
}
",
        ),
        (
            "tests/common/mod.rs",
            "pub const ANSWERS: [u8; 1] = [42];\n\npub fn shared() {}\n",
        ),
        ("tests/common/expected.txt", "42"),
        ("tests/secret/main.rs", "mod part;"),
        ("tests/secret/part.rs", "#[test] fn three() {}"),
    ];
    let settings = "[tests]\n'it::one' = 1\n'it::two' = { hidden = true }\n'it::more::two' = 1\n'part::three' = { hidden = true }";
    check(
        settings,
        &files,
        "tests",
        expect![[r#"
        == tests/common/mod.rs

        pub fn shared() {}
        == tests/it.rs
        mod common;
        use common::{ shared};

        #[test]
        fn one() { shared(); }

        mod more {
            #[test]
            fn two() {}
        }
    "#]],
    );
}

#[test]
fn a_hidden_tests_data_stays_behind_however_its_path_is_made() {
    let tests = r#"
fn case(name: &str) { read(format!("tests/cases/{name}.in")); }
#[test]
fn one() { include_str!("shown/input.txt"); case("easy"); }
#[test]
fn two() { include_str!("kept/input.txt"); case("hard"); read_dir("tests/more"); }
"#;
    let mut files = vec![("tests/it.rs", tests)];
    files.extend(
        [
            "tests/shown/input.txt",
            "tests/kept/input.txt",
            "tests/cases/easy.in",
            "tests/cases/hard.in",
            "tests/cases/third.in",
            "tests/more/1.txt",
            "tests/it.rs.orig",
            "src/lib.rs~",
        ]
        .map(|path| (path, "")),
    );
    let settings = format!("[starter]\nwithheld = ['tests/*/third.in']\n{ONE_HIDDEN}");
    let starter = assignment(&settings, &files).unwrap().starter;
    let paths = starter.files.paths().filter(|it| it.contains('/'));
    let lines = paths.map(str::to_owned).chain(starter.doubts.clone());
    expect![[r#"
        src/lib.rs
        tests/it.rs
        tests/shown/input.txt
        the source does not say whether a visible or a hidden test reads tests/cases/easy.in, tests/cases/hard.in; list each file under `whole` to hand it out, or under `withheld` to keep it
    "#]].assert_eq(&lines.map(|it| it + "\n").collect::<String>());
}

#[test]
fn a_hidden_tests_values_stay_behind_wherever_they_are_written() {
    let tests = "\
// About the file.

struct Case;
impl Case {
    fn open() -> u8 { 1 }
    fn closed() -> u8 { 99 }
}
fn expected() -> u8 { 99 }
thread_local! { static SEEN: u8 = 99; }

#[test]
fn one() { let expected = Case::open(); }

// The answer is 99.

#[test]
fn two() { Case::closed(); expected(); SEEN.get(); }
";
    let library = "/// Adds.\n///\n///     assert_eq!(add(), 99);\npub const ADD: u8 = 1;\n";
    let files = [("tests/it.rs", tests), ("src/lib.rs", library)];
    check(
        ONE_HIDDEN,
        &files,
        "src",
        expect![[r#"
        == src/lib.rs
        /// Adds.
        ///
        pub const ADD: u8 = 1;
    "#]],
    );
    check(
        ONE_HIDDEN,
        &files,
        "tests",
        expect![[r#"
        == tests/it.rs
        // About the file.

        struct Case;
        impl Case {
            fn open() -> u8 { 1 }
        }

        #[test]
        fn one() { let expected = Case::open(); }
    "#]],
    );
}

#[test]
fn the_manifest_names_no_target_that_stays_behind() {
    let manifest = "[package]\nname = 'lab'\n[[example]]\nname = 'demo'\n[[test]]\nname = 'it'\n";
    let files = [("Cargo.toml", manifest), ("examples/demo.rs", "")];
    check(
        POINTS,
        &files,
        "Cargo.toml",
        expect![[r#"
        == Cargo.toml
        [package]
        name = 'lab'
        [[test]]
        name = 'it'
    "#]],
    );
}

#[test]
fn a_hidden_tests_helper_stays_behind_even_if_a_visible_one_has_its_name() {
    let tests = "\
use lab::double;
mod easy { pub const TABLE: u8 = 1; pub const SHARED: u8 = 1; }
mod hard { pub const TABLE: u8 = 90210; }
const CASES: u8 = 1;
struct Fixture;
impl Fixture {
    fn new() -> u32 { 90210 }
    fn open(&self) {}
}
fn unused() -> u32 { 90210 }

// fn old() { check(90210); }

#[test]
fn one() { double(CASES + easy::TABLE); String::new(); Fixture.open(); lab::halve(); }

mod secret {
    const CASES: u32 = 90210;
    fn double() -> u32 { 90210 }
    fn halve() -> u32 { 90210 }
    #[test]
    fn two() { CASES; double(); halve(); super::Fixture::new(); super::hard::TABLE; }
    // It gives 90210.
}
";
    let settings = "[tests]\n'it::one' = 1\n'it::secret::two' = { points = 1, hidden = true }";
    check(
        settings,
        &[("tests/it.rs", tests)],
        "tests",
        expect![[r#"
        == tests/it.rs
        use lab::double;
        mod easy { pub const TABLE: u8 = 1;  }
        const CASES: u8 = 1;
        struct Fixture;
        impl Fixture {
            fn open(&self) {}
        }


        #[test]
        fn one() { double(CASES + easy::TABLE); String::new(); Fixture.open(); lab::halve(); }
    "#]],
    );
}
