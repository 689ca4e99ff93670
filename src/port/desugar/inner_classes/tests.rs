use expect_test::expect;

use crate::port::tests::java_text::{Passes, check};

const PASSES: Passes = &[crate::port::desugar::constructors::desugar, super::desugar];

#[test]
fn only_a_class_that_uses_its_outer_object_holds_it() {
    check(
        PASSES,
        "class A {
                int n;
                class Middle { class Deep { int get() { return n; } } }
                class Alone {}
                void make() { new Middle(); new Alone(); }
            }",
        expect![[r#"
            class A {
                int n;
                make() {
                    new Middle(this);
                    new Alone();
                }
            }
            class Middle {
                A $outer;
                new(A $outer) { this.$outer = $outer; }
            }
            class Deep {
                Middle $outer;
                get() { return this.$outer.$outer.n; }
                new(Middle $outer) { this.$outer = $outer; }
            }
            class Alone {}
        "#]],
    );
}

#[test]
fn a_variable_is_captured_by_each_class_that_passes_it_on() {
    check(
        PASSES,
        "class A {
                static void f(int n, int unused) {
                    class Holder { int get() { return n; } }
                    class Maker { Holder make() { return new Holder(); } }
                    new Maker();
                }
            }",
        expect![[r#"
            class A {
                f(int n, int unused) { new Maker(n); }
            }
            class Holder {
                int n;
                get() { return this.n; }
                new(int n) { this.n = n; }
            }
            class Maker {
                int n;
                make() { return new Holder(this.n); }
                new(int n) { this.n = n; }
            }
        "#]],
    );
}

#[test]
fn a_subclass_passes_its_outer_object_up() {
    check(
        PASSES,
        "class A {
                int n;
                class Base { int get() { return n; } }
                class Sub extends Base { Sub() { this(1); } Sub(int k) {} }
            }",
        expect![[r#"
            class A { int n; }
            class Base {
                A $outer;
                get() { return this.$outer.n; }
                new(A $outer) { this.$outer = $outer; }
            }
            class Sub {
                A $outer;
                Sub(A $outer) { Sub.init($outer, 1); }
                Sub(A $outer, int k) {
                    this.$outer = $outer;
                    Base.init($outer);
                }
            }
        "#]],
    );
}
