mod hidden;
mod task;

use expect_test::{Expect, expect};

use super::{Style, handout};
use crate::exam::tests::{EXAM, assignment};

const POINTS: &str = "[tests]\n'it::one' = 1\n'it::two' = 1\n";

/// Compares the starter's files in `folder`, and its warnings and doubts, with `expected`. The assignment has
/// these `settings` and `files`.
#[track_caller]
fn check(settings: &str, files: &[(&str, &str)], folder: &str, expected: Expect) {
    let starter = assignment(settings, files).unwrap().starter;
    let shown = starter
        .files
        .iter()
        .filter(|(path, _)| path.starts_with(folder));
    let shown = shown.map(|(path, text)| format!("== {path}\n{}", String::from_utf8_lossy(text)));
    let remarks = [&starter.warnings, &starter.doubts].into_iter().flatten();
    let text: String = shown
        .chain(remarks.map(|remark| format!("{remark}\n")))
        .collect();
    expected.assert_eq(&text);
}

#[test]
fn a_body_becomes_a_hint_and_its_example_goes() {
    let source = "\
//! Título.

trait Penguin {
    fn state(&self) -> &State;

    /// The hp.
    ///
    /// It is read like
    /// this:
    ///
    /// ```
    /// # secret
    /// ```
    ///
    /// # Panics
    ///
    /// In these cases:
    /// ```text
    /// never
    /// ```
    fn hp(&self) -> i32 { secret }
}

mod inner {
    /// Adds.
    /// ```
    /// secret
    /// ```
    fn helper(mut n: u8) -> &'static str { /* } */ \"}\" }
    pub fn kept() { stays }
}

// The teacher's own.
#[cfg(test)]
mod tests;
";
    let settings =
        format!("[starter]\nwritten = ['inner::kept']\n{POINTS}[hints]\n'Penguin::hp' = 'look.'");
    check(
        &settings,
        &[("src/lib.rs", source), ("src/tests.rs", "fn secret() {}")],
        "src",
        expect![[r#"
            == src/lib.rs
            //! Título.

            // Delete this line when the last body is written, to see what rustc thinks of your code.
            #![allow(unused_imports, unused_variables, dead_code, unused_mut, reason = "the bodies are not written")]

            trait Penguin {
                fn state(&self) -> &State;

                /// The hp.
                ///
                /// # Panics
                ///
                /// In these cases:
                /// ```text
                /// never
                /// ```
                fn hp(&self) -> i32 {
                    // Hint: look.
                    todo!("Penguin::hp")
                }
            }

            mod inner {
                /// Adds.
                fn helper(mut n: u8) -> &'static str {
                    todo!("helper")
                }
                pub fn kept() { stays }
            }
        "#]],
    );
}

#[test]
fn constants_and_opaque_types_still_compile() {
    let source = "\
const fn half(n: usize) -> usize { n / 2 }
const fn size() -> usize { half(8) }
const fn free() -> usize { 1 }
pub struct Grid([u8; size()]);
impl Shape for Grid {}
fn evens<'a>(all: &'a [u8]) -> Option<impl Iterator<Item = impl Display> + 'a> { secret }
fn adder(n: i32) -> impl Fn(i32) -> i32 { secret }
fn any() -> impl Shape + Clone { secret }
";
    check(
        POINTS,
        &[("src/lib.rs", source)],
        "src",
        expect![[r#"
            == src/lib.rs
            // Delete this line when the last body is written, to see what rustc thinks of your code.
            #![allow(unused_imports, unused_variables, dead_code, reason = "the bodies are not written")]

            const fn half(n: usize) -> usize { n / 2 }
            const fn size() -> usize { half(8) }
            const fn free() -> usize {
                todo!()
            }
            pub struct Grid([u8; size()]);
            impl Shape for Grid {}
            fn evens<'a>(all: &'a [u8]) -> Option<impl Iterator<Item = impl Display> + 'a> {
                // The type is here only so that this compiles. Your answer may have another.
                (|| -> Option<std::iter::Empty<String>> { todo!("evens") })()
            }
            fn adder(n: i32) -> impl Fn(i32) -> i32 {
                // The type is here only so that this compiles. Your answer may have another.
                (|| -> fn(i32) -> i32 { todo!("adder") })()
            }
            fn any() -> impl Shape + Clone {
                // The type is here only so that this compiles. Your answer may have another.
                (|| -> crate::Grid { todo!("any") })()
            }
            the body of `half` cannot be taken out, because rustc runs it to compile a constant; add it to `written` to hand it out
            the body of `size` cannot be taken out, because rustc runs it to compile a constant; add it to `written` to hand it out
        "#]],
    );
}

#[test]
fn only_known_files_are_handed_out() {
    let files = [
        ("README.md", "answers"),
        ("examples/solved.rs", ""),
        ("data/words.txt", ""),
    ];
    let lab = assignment(&format!("[starter]\nwhole = ['data']\n{POINTS}"), &files).unwrap();
    let paths = lab.starter.files.paths().collect::<Vec<_>>().join(" ");
    assert_eq!(
        paths,
        ".gitignore Cargo.toml README.md data/words.txt src/lib.rs tests/it.rs"
    );
    let files = handout(&lab, Style::Guided).unwrap();
    assert!(files.text("README.md").unwrap().starts_with("# Lab"));
}

#[test]
fn each_body_of_the_exam_has_a_hint() {
    for (path, text) in EXAM.starter.files.sources() {
        assert_eq!(
            text.matches("todo!(").count(),
            text.matches("// Hint: ").count(),
            "{path}"
        );
    }
}

#[test]
fn no_starter_gives_an_answer_away() {
    let answers = [
        "hp.clamp(0",
        "saturating_mul(2)",
        "(Fire, Snow)",
        "pow.max(0)",
        "self.base.state()",
    ];
    let bare = handout(&EXAM, Style::Bare).unwrap();
    for answer in answers {
        assert!(EXAM.files.sources().any(|(_, text)| text.contains(answer)));
        for (path, text) in EXAM.starter.files.sources().chain(bare.sources()) {
            assert!(!text.contains(answer), "{path} has `{answer}`");
            assert!(!text.contains("```"), "{path} has an example");
        }
    }
}

#[test]
fn the_starter_has_this_projects_versions_of_the_two_dependencies() {
    let (ours, manifest) = (
        include_str!("../../../../Cargo.toml"),
        EXAM.files.text("Cargo.toml"),
    );
    let (_, section) = manifest.unwrap().split_once("[dependencies]\n").unwrap();
    let lines: Vec<&str> = section
        .lines()
        .take_while(|line| !line.is_empty())
        .collect();
    assert_eq!(lines.len(), 2);
    assert!(lines.iter().all(|line| ours.contains(line)), "{lines:?}");
}

#[test]
fn a_file_that_no_source_names_stays_behind() {
    let library = r#"mod r#type; mod outer { mod inner; } #[path = "odd/placed.rs"] mod other;
const WORDS: &str = include_str!("words.txt");
fn table() -> &'static str { include_str!("table.txt") }
"#;
    let tests = r#"#[test] fn one() { read_dir("tests/cases"); } #[test] fn two() {}"#;
    let mut files = vec![
        ("src/lib.rs", library),
        ("src/odd/placed.rs", "mod below;"),
        ("src/old.rs", "not even Rust ("),
        ("tests/it.rs", tests),
    ];
    let empty = "src/type.rs src/outer/inner.rs src/odd/below.rs src/words.txt src/table.txt \
                 src/Lab.java src/odd/inner.rs tests/cases/1.txt tests/old/type.rs tests/key.md";
    files.extend(empty.split_whitespace().map(|path| (path, "")));

    let starter = assignment(POINTS, &files).unwrap().starter;
    let paths = starter.files.paths().filter(|path| path.contains('/'));
    let remarks = starter.warnings.iter().chain(&starter.doubts);
    let lines: Vec<&str> = paths.chain(remarks.map(String::as_str)).collect();
    expect![[r#"
        src/lib.rs
        src/odd/below.rs
        src/odd/placed.rs
        src/outer/inner.rs
        src/type.rs
        src/words.txt
        tests/cases/1.txt
        tests/it.rs
        src/Lab.java is not handed out, because no source names it; if students need it, list it under `whole`
        src/odd/inner.rs is not handed out, because no source names it; if students need it, list it under `whole`
        src/old.rs is not handed out, because no source names it; if students need it, list it under `whole`
        tests/old/type.rs is not handed out, because no source names it; if students need it, list it under `whole`
        tests/key.md is not handed out, because no source names it; if students need it, list it under `whole`
        only the solution's own code names src/table.txt; list it under `whole` to hand it out, or under `withheld` to keep it"#]].assert_eq(&lines.join("\n"));
}

#[test]
fn code_outside_a_function_is_blanked_or_in_doubt() {
    let source = "\
static TWICE: fn(u8) -> u8 = |n| secret(n);
static TABLE: LazyLock<Vec<u8>> = LazyLock::new(|| { (0..9).map(|n| secret(n)).collect() });
static KEPT: fn() = || stays();
const NESTED: fn() = { fn inner() { secret } inner };
impl Grid {
    const RULES: [fn() -> u8; 2] = [|| secret, || -> u8 { secret }];
    fn after() { secret }
}
thread_local! { static LOCAL: Box<dyn Fn()> = Box::new(|| secret); }
macro_rules! getter { ($name:ident) => { fn $name() { stays } }; }
macro_rules! setter { ($name:ident) => { fn $name() { stays } }; }
lazy_static! { static ref OLD: fn() = || stays; }
";
    let settings = format!("[starter]\nwritten = ['KEPT', 'setter']\n{POINTS}");
    check(
        &settings,
        &[("src/lib.rs", source)],
        "src",
        expect![[r#"
        == src/lib.rs
        // Delete this line when the last body is written, to see what rustc thinks of your code.
        #![allow(unused_imports, unused_variables, dead_code, reason = "the bodies are not written")]

        static TWICE: fn(u8) -> u8 = |n| { todo!("TWICE") };
        static TABLE: LazyLock<Vec<u8>> = LazyLock::new(|| { todo!("TABLE") });
        static KEPT: fn() = || stays();
        const NESTED: fn() = { fn inner() {
            todo!("inner")
        } inner };
        impl Grid {
            const RULES: [fn() -> u8; 2] = [|| { todo!("RULES") }, || -> u8 { todo!("RULES") }];
            fn after() {
                todo!("Grid::after")
            }
        }
        thread_local! { static LOCAL: Box<dyn Fn()> = Box::new(|| { todo!("LOCAL") }); }
        macro_rules! getter { ($name:ident) => { fn $name() { stays } }; }
        macro_rules! setter { ($name:ident) => { fn $name() { stays } }; }
        lazy_static! { static ref OLD: fn() = || stays; }
        src/lib.rs:10: the code in this macro cannot be taken out; move it out of the macro, or add `getter` to `written` to hand it out
        src/lib.rs:12: the code in this macro cannot be taken out; move it out of the macro, or add `lazy_static` to `written` to hand it out
    "#]],
    );
}

#[test]
fn a_comment_that_holds_code_stays_behind() {
    let source = "\
// About the shapes, and nothing else.

// This does not compile yet:
// pub fn area(&self) -> i32 {
//     // return side * side;
//     todo!()
// }

/* int old() {

   return 4 * side;
} */
/// Docs may end in a semicolon;
pub struct Square; // TODO: add a side.
pub const SIDE: u8 = 1; // was side(2);
const TEXT: &str = \"
// not a comment;
\";
fn inside() {
    // secret();
}
";
    check(
        POINTS,
        &[("src/lib.rs", source)],
        "src",
        expect![[r#"
            == src/lib.rs
            // Delete this line when the last body is written, to see what rustc thinks of your code.
            #![allow(unused_imports, unused_variables, dead_code, reason = "the bodies are not written")]

            // About the shapes, and nothing else.


            /// Docs may end in a semicolon;
            pub struct Square; // TODO: add a side.
            pub const SIDE: u8 = 1; 
            const TEXT: &str = "
            // not a comment;
            ";
            fn inside() {
                todo!("inside")
            }
            src/lib.rs:3: this comment is not handed out, because it holds code
            src/lib.rs:9: this comment is not handed out, because it holds code
            src/lib.rs:15: this comment is not handed out, because it holds code
        "#]],
    );
}
