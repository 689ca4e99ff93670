use expect_test::expect;

use crate::port::tests::java_text::{Passes, check};

const PASSES: Passes = &[super::desugar];

#[test]
fn a_block_that_only_fills_a_field_is_part_of_its_first_value() {
    check(
        PASSES,
        "class A {
                static int unset;
                static final int[] SQUARES;
                static { SQUARES = new int[2]; SQUARES[1] = 1; }
            }",
        expect![[r#"
            class A {
                int unset;
                Array SQUARES;
                unset() { return 0; }
                SQUARES() {
                    Array SQUARES;
                    SQUARES = new Array(2);
                    SQUARES[1] = 1;
                    return SQUARES;
                }
            }
        "#]],
    );
}

#[test]
fn code_that_can_be_seen_runs_before_each_use() {
    check(
        PASSES,
        r#"class Loud {
                static final int LIMIT = 3;
                static int count = 1;
                static { System.out.print("hello"); }
                static void call() {}
            }
            class User {
                void use() { Loud.count = Loud.LIMIT; new Loud(); }
            }"#,
        expect![[r#"
            class Loud {
                int LIMIT;
                int count;
                boolean isStarted;
                LIMIT() { return 3; }
                count() { return 0; }
                call() { Loud.startClass(); }
                isStarted() { return false; }
                startClass() {
                    if (Loud.isStarted) { return; }
                    Loud.isStarted = true;
                    Loud.count = 1;
                    { print("hello"); }
                }
            }
            class User {
                use() {
                    (Loud.startClass(); Loud.count = Loud.LIMIT);
                    (Loud.startClass(); new Loud());
                }
            }
        "#]],
    );
}

#[test]
fn a_class_that_starts_another_needs_a_start_too() {
    check(
        PASSES,
        r#"class Loud { static { System.out.print("hello"); } }
            class Keeper { static final Loud KEPT = new Loud(); }"#,
        expect![[r#"
            class Loud {
                boolean isStarted;
                isStarted() { return false; }
                startClass() {
                    if (Loud.isStarted) { return; }
                    Loud.isStarted = true;
                    { print("hello"); }
                }
            }
            class Keeper {
                Loud KEPT;
                boolean isStarted;
                KEPT() { return null; }
                isStarted() { return false; }
                startClass() {
                    if (Keeper.isStarted) { return; }
                    Keeper.isStarted = true;
                    Keeper.KEPT = (Loud.startClass(); new Loud());
                }
            }
        "#]],
    );
}
