use std::collections::BTreeSet;

use crate::port::analysis::Facts;
use crate::port::desugar::desugar;
use crate::port::tests::java_text::{self, typed};
use expect_test::expect;

/// Checks the names of the fields, variables and results that need an `Option`.
#[track_caller]
fn check(members: &str, expected: &[&str]) {
    let mut world = typed(&format!("class Node {{ Node next; int size; {members} }}"));
    desugar(&mut world);
    let facts = Facts::new(world);
    let world = &facts.world;
    let fields = world.fields.values().map(|field| (&field.name, &field.ty));
    let locals = world.locals.values().map(|local| (&local.name, &local.ty));
    let results = world
        .methods
        .values()
        .map(|method| (&method.name, &method.result));
    let optional: BTreeSet<&str> = (fields.chain(locals).chain(results))
        .filter(|(name, ty)| facts.is_optional(ty) && *name != "next")
        .map(|(name, _)| name.as_str())
        .collect();
    assert_eq!(optional, expected.iter().copied().collect(), "{members}");
}

#[test]
fn a_field_that_was_tested_assigned_or_dereferenced_is_not_null() {
    check("void f() { Node a = next; }", &["a"]);
    check(
        "void f() { if (next != null) { Node a = next; } else { Node b = next; } }",
        &["b"],
    );
    check("void f() { next = new Node(); Node a = next; }", &[]);
    check("void f() { size = next.size; Node a = next; }", &[]);
    check(
        "void f() { if (size > 0 || next != null) { Node a = next; } }",
        &["a"],
    );
}

#[test]
fn a_check_lasts_until_something_may_store_a_null() {
    check(
        "void clear() { next = null; }
         void grow() { size++; }
         void f() { if (next == null) return; grow(); Node a = next; clear(); Node b = next; }",
        &["b"],
    );
    check(
        "void f(Node other) { if (next != null) { other.next = null; Node a = next; } }",
        &["a"],
    );
    check(
        "void f() { next = this; while (size > 0) { Node a = next; next = null; } }",
        &["a"],
    );
    check(
        "void f() { next = this; Runnable later = () -> { Node a = next; }; }",
        &["a"],
    );
    check(
        "void f() { try { size = next.size; } catch (Exception e) { } Node a = next; }",
        &["a"],
    );
}

#[test]
fn a_loop_ends_when_its_condition_is_false() {
    check(
        "Node f() { Node a = null; while (a == null) a = next; return a; }",
        &["a"],
    );
    check(
        "Node f() { Node a = null; while (a == null) { if (size > 0) break; a = next; } return a; }",
        &["a", "f"],
    );
}

#[test]
fn a_lazily_made_singleton_is_never_null() {
    check(
        "static Node only;
         static Node get() { if (only == null) only = new Node(); return only; }",
        &["only"],
    );
}

#[test]
fn a_return_after_a_switch_over_every_constant_gives_no_null() {
    check(
        "enum Side { LEFT }
         Node f(Side side) { switch (side) { case LEFT: return this; } return null; }",
        &[],
    );
}

#[test]
fn a_parameter_that_every_version_dereferences_first_is_checked_by_the_caller() {
    check(
        "int f(Node a) { int twice = size * 2; return a.size + twice; }
         static class Sub extends Node { int f(Node b) { return size > 0 ? b.size : super.f(b); } }
         void g() { f(next); }",
        &[],
    );
    check(
        "int f(Node a) { return a.size; }
         static class Sub extends Node { int f(Node b) { return 0; } }
         void g() { f(next); }",
        &["a", "b"],
    );
    check(
        "int f(Node a) { size++; return a.size; } void g() { f(next); }",
        &["a"],
    );
    check(
        "int f(Node a) { return a.size; } void g() { f(null); }",
        &["a"],
    );
}

#[test]
fn a_static_field_needs_no_option_if_its_first_null_can_only_throw() {
    check(
        "static Node root; void set() { root = this; } int f() { return root.size; }",
        &[],
    );
    check(
        "static Node root; void set() { root = this; } Node f() { return root; }",
        &["root", "f"],
    );
    check(
        "static Node root;
         static void set() { root = new Node(); }
         static void use() { Node a = root; }
         public static void main(String[] args) { set(); use(); }",
        &[],
    );
    check(
        "static Node root;
         static void set() { root = new Node(); }
         static void use() { Node a = root; }
         public static void main(String[] args) { use(); set(); }",
        &["root", "a"],
    );
}

#[test]
fn an_array_holds_a_null_only_if_it_has_room_for_one() {
    check(
        "void f(String[] all) { for (String a : java.util.Arrays.copyOf(all, all.length)) {} }",
        &[],
    );
    check(
        "void f(String[] all) { for (String a : java.util.Arrays.copyOf(all, 9)) {} }",
        &["a"],
    );
    check(
        "void f() { for (Node a : new Node[0]) {} for (Node b : new Node[1]) {} }",
        &["b"],
    );
}

#[test]
fn a_variable_is_unwrapped_once_where_java_would_throw() {
    java_text::check(
        &[super::desugar],
        "class Node {
            Node next; int size;
            int f() { Node a = next; size++; size += a.size; return a.size; }
        }",
        expect![[r#"
            class Node {
                Node next;
                int size;
                f() {
                    Node a = this.next;
                    this.size = previous + 1;
                    Node a = a;
                    this.size = previous + a.size;
                    return a.size;
                }
            }
        "#]],
    );
}
