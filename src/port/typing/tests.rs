use expect_test::expect;

use crate::port::tests::java_text::{Passes, check};

const PASSES: Passes = &[];

#[test]
fn an_overload_is_chosen_and_each_conversion_is_written_out() {
    check(
        PASSES,
        r#"class A {
                void f(long n) {}
                void f(String text) {}
                void g(char letter) { f(letter + 1); f("" + letter); }
            }"#,
        expect![[r#"
            class A {
                f(long n) {}
                f(String text) {}
                g(char letter) {
                    this.f(((long) ((int) letter) + 1));
                    this.f("{letter}");
                }
            }
        "#]],
    );
}

#[test]
fn a_statement_that_cannot_be_typed_is_a_gap_and_the_rest_is_kept() {
    check(
        PASSES,
        "class A {
                int f(int n) { java.awt.Toolkit.beep(); return n; }
            }",
        expect![[r#"
            class A {
                f(int n) {
                    todo(`Toolkit.beep` is from a library, and is not ported);
                    return n;
                }
            }
        "#]],
    );
}

#[test]
fn a_name_means_the_nearest_variable_or_field() {
    check(
        PASSES,
        "class A {
                int n; static int k;
                int f(int n) { return n + this.n + k; }
            }",
        expect![[r#"
            class A {
                int n;
                int k;
                f(int n) { return n + this.n + A.k; }
            }
        "#]],
    );
}

#[test]
fn a_case_that_falls_through_gets_a_copy_of_the_next() {
    check(
        PASSES,
        "class A {
                void f(int n) { switch (n) { case 1: n++; case 2: n--; break; default: } }
            }",
        expect![[r#"
            class A {
                f(int n) {
                    switch (n) {
                        case 1 -> {
                            n = previous + 1;
                            n = previous - 1;
                        }
                        case 2 -> { n = previous - 1; }
                        default -> {}
                    }
                }
            }
        "#]],
    );
}

#[test]
fn a_lambda_takes_its_types_from_its_use() {
    check(
        PASSES,
        "import java.util.function.*;
            class A {
                Function<String, Integer> f() { return String::length; }
            }",
        expect![[r#"
            class A {
                f() {
                    return (String it) -> { return it.length(); };
                }
            }
        "#]],
    );
}

#[test]
fn objects_of_unrelated_classes_are_not_equal_if_equals_checks_the_class() {
    check(
        PASSES,
        r#"class Checks { public boolean equals(Object other) { return other instanceof Checks; } }
            class Trusts { public boolean equals(Object other) { /* instanceof */ return true; } }
            class A {
                boolean f(Checks checks) { return checks.equals("text"); }
                boolean g(Trusts trusts) { return trusts.equals("text"); }
            }"#,
        expect![[r#"
            class Checks {
                equals(Checks other) { return other instanceof Checks; }
            }
            class Trusts {
                equals(Trusts other) {
                    // instanceof
                    return true;
                }
            }
            class A {
                f(Checks checks) { return false; }
                g(Trusts trusts) {
                    return Equals(todo(converting this `Trusts` to `Object` is not ported), todo(converting this `String` to `Object` is not ported));
                }
            }
        "#]],
    );
}

#[test]
fn only_a_real_annotation_counts() {
    check(
        PASSES,
        r#"import org.junit.jupiter.api.*;
            class ATest {
                @Test @DisplayName("@AfterAll timeout") void plain() {}
                @Test @Timeout(1) void limited() {}
            }"#,
        expect![[r#"
            class ATest {
                plain() {}
                limited() {
                    // JUnit gives this test a time limit, and `cargo test` does not.
                }
            }
        "#]],
    );
}

#[test]
fn java_that_has_no_place_stops_its_method() {
    check(
        PASSES,
        r#"class A {
                void f() { new RuntimeException("text", new Error(g())); }
                String g() { return ""; }
            }"#,
        expect![[r#"
            class A {
                f() {
                    todo(the port has no place for `new Error(g())`, on line 2);
                }
                g() { return ""; }
            }
        "#]],
    );
}
