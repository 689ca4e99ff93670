use expect_test::expect;

use super::super::{Style, handout};
use crate::exam::assignment::Assignment;
use crate::exam::tests::assignment;

const LIBRARY: &str = "\
pub mod text;

pub trait Shape {
    /// The area.
    fn area(&self) -> u32;
}

pub struct Square(u32);

impl Square {
    /// A side of 0 becomes 1.
    pub fn new(mut side: u32) -> Self {
        // TODO: see `max`.
        side = side.max(1);
        Self(side)
    }
}

impl Shape for Square {
    fn area(&self) -> u32 { self.0 * self.0 }
}

pub fn total(shapes: &[&dyn Shape]) -> u32 { shapes.iter().map(|shape| shape.area()).sum() }
";
const TESTS: &str = "\
#[test] fn one() { assert_eq!(lab::total(&[&lab::Square::new(2)]), 4); }
#[test] fn two() { lab::Square::new(0); }
";

fn lab(to_write: &str) -> anyhow::Result<Assignment> {
    let settings = format!(
        "task = 'TASK.md'\nstarter.to_write = [{to_write}]\n[tests]\n'it::one' = 2\n'it::two' = 1"
    );
    let files = [
        ("TASK.md", "# Shapes\r\n\r\nMeasure them.\r\n"),
        ("src/lib.rs", LIBRARY),
        (
            "src/text.rs",
            "pub fn title() -> &'static str { \"Shapes\" }",
        ),
        ("tests/it.rs", TESTS),
    ];
    assignment(&settings, &files)
}

/// The part of the README that lists what to write.
fn what_to_write(style: Style) -> String {
    let files = handout(&lab("'Shape', 'Square'").unwrap(), style).unwrap();
    let readme = files.text("README.md").unwrap();
    assert!(readme.starts_with("# Shapes\n\nMeasure them.\n\n## How to work"));
    readme
        .split_once("## What to write\n")
        .unwrap()
        .1
        .to_owned()
}

#[test]
fn to_write_names_a_module_a_type_or_a_function() {
    let blanked = |to_write| {
        let bodies = lab(to_write).unwrap().starter.blanked;
        bodies.into_iter().map(|body| body.name).collect::<Vec<_>>()
    };
    assert_eq!(blanked("'text'"), ["title"]);
    assert_eq!(blanked("'Square'"), ["Square::new", "Square::area"]);
    assert_eq!(blanked("'Square::new', 'total'"), ["Square::new", "total"]);
    assert!(lab("'Square'").unwrap().settings.is_fixed("src/text.rs"));
    assert!(lab("'Sqare'").unwrap_err().to_string().contains("`Square`"));
}

#[test]
fn the_steps_begin_with_the_test_that_needs_least() {
    expect![[r#"

        Write the body of each of these functions, in place of its `todo!()`.

        ### Step 1

        In `src/lib.rs`:

        ```rust
        impl Square {
            /// A side of 0 becomes 1.
            // TODO: see `max`.
            pub fn new(side: u32) -> Self;
        }
        ```

        Now these tests can pass:

        - `it::two`, for 1 point

        ### Step 2

        In `src/lib.rs`:

        ```rust
        impl Shape for Square {
            fn area(&self) -> u32;
        }
        ```

        Now these tests can pass:

        - `it::one`, for 2 points

        ## Points

        | What | Points |
        |---|---|
        | `it::one` | 2 |
        | `it::two` | 1 |

        That is 3 points in all.
    "#]]
    .assert_eq(&what_to_write(Style::Guided));
}

#[test]
fn a_bare_task_does_not_say_who_implements_what() {
    expect![[r#"

        The design is yours: you choose the fields, and which type has which trait. The tests and the provided code need
        these names and signatures.

        In `src/lib.rs`:

        ```rust
        pub trait Shape {
            /// The area.
            fn area(&self) -> u32;
        }

        pub struct Square { /* fields of your choice */ }

        impl Square {
            /// A side of 0 becomes 1.
            // TODO: see `max`.
            pub fn new(side: u32) -> Self;
        }
        ```


        ## Points

        | What | Points |
        |---|---|
        | `it::one` | 2 |
        | `it::two` | 1 |

        That is 3 points in all.
    "#]].assert_eq(&what_to_write(Style::Bare));
}
