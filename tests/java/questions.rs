//! Asking a Java project what implements what, and what has changed.

use expect_test::expect;
use penguin_impact::java;
use penguin_impact::uml::Source;

use crate::fixture::Folder;

const STORE: &str = "package shop;
/**
 * Keeps a {@link Cart}, as a <b>List&lt;Cart&gt;</b>. It may forget.
 * @author Someone
 */
@Deprecated
public interface Store {
    /** Not about a type. */
    int SIZE = 1;
    abstract class Base implements Store, Comparable<Base> {}
}";
const CART: &str = "package shop.cart;
import shop.Store;
public class Cart<S extends Store> { private S store; }
class Disk extends Store.Base { public static class Block {} }";

fn shop() -> Folder {
    Folder::with(&[
        ("src/shop/Store.java", STORE),
        ("src/shop/cart/Cart.java", CART),
    ])
}

#[test]
fn implementors_holders_and_public_types_are_listed_with_their_places() {
    let folder = shop();
    let answer = |args| {
        format!(
            "$ {args}\n{}",
            folder.uml(&format!("{args} --format list")).success()
        )
    };
    let questions = [
        "--implementors Store",
        "--implementors Comparable",
        "--holders Store",
        "--public",
        "--overview",
    ];
    expect![[r#"
        $ --implementors Store
        interface shop.Store  src/shop/Store.java:7
          abstract class shop.Store.Base  src/shop/Store.java:10
          class shop.cart.Disk  src/shop/cart/Cart.java:4
        $ --implementors Comparable
        interface Comparable
          abstract class shop.Store.Base  src/shop/Store.java:10
          class shop.cart.Disk  src/shop/cart/Cart.java:4
        $ --holders Store
        interface shop.Store  src/shop/Store.java:7
          class shop.cart.Cart { store }  src/shop/cart/Cart.java:3
        $ --public
        interface shop.Store  src/shop/Store.java:7
        abstract class shop.Store.Base  src/shop/Store.java:10
        class shop.cart.Cart  src/shop/cart/Cart.java:3
        $ --overview
        package shop: 2 types
        package shop.cart: 3 types
          uses shop: 2
    "#]]
    .assert_eq(&questions.map(answer).concat());
}

#[test]
fn a_type_has_the_first_sentence_of_its_javadoc() {
    let model = java::read(&Source::new(shop().root())).unwrap().model;
    let docs: Vec<_> = model
        .types
        .iter()
        .filter_map(|it| it.docs.as_deref())
        .collect();
    assert_eq!(docs, ["Keeps a `Cart`, as a List<Cart>."]);
}

#[test]
fn a_change_has_a_line() {
    let folder = shop();
    folder.uml("-o old.json").success();
    folder.write(
        "src/shop/cart/Cart.java",
        CART.replace("private", "protected")
            .replace("extends Store.Base", ""),
    );
    expect![[r#"
        changed  shop.cart.Cart: field `private store: S` became `protected store: S`
        removed  shop.cart.Disk: extends shop.Store.Base
    "#]]
    .assert_eq(&folder.uml("--diff old.json").success());
}

#[test]
fn what_no_box_shows_is_compared_too() {
    let folder = Folder::with(&[(
        "Main.java",
        "class Main { int count; void run() throws B, A {} void stop() {} }
        record Point(int x, int y) {}
        interface Shape {}
        class Base<T> {} class Sub extends Base<String> {}",
    )]);
    folder.uml("-o old.json").success();
    folder.write(
        "Main.java",
        "final class Main { final int count = 0; void run() throws A, B {} void stop() throws A {} }
        record Point(int y, int x) {}
        sealed interface Shape {}
        class Base<T> {} class Sub extends Base<Integer> {}",
    );
    expect![[r#"
        changed  Main: `restricted class Main` became `restricted final class Main`
        changed  Main: field `restricted count: int` became `restricted final count: int`
        changed  Main: method `restricted stop(): void` became `restricted stop(): void throws A`
        changed  Point: `restricted record Point (x, y)` became `restricted record Point (y, x)`
        changed  Shape: `restricted interface Shape` became `restricted sealed interface Shape`
        changed  Sub: `Base<String>` became `Base<Integer>`
    "#]]
    .assert_eq(&folder.uml("--diff old.json").success());
}

#[test]
fn what_a_sealed_type_permits_is_compared() {
    let sources = |clause: &str| {
        format!(
            "sealed interface Shape {clause} {{}}
            record Dot() implements Shape {{}} record Line() implements Shape {{}}"
        )
    };
    let folder = Folder::with(&[("Shape.java", &sources("permits Line, Dot"))]);
    folder.uml("-o old.json").success();
    for (clause, expected) in [
        ("permits Dot, Line", ""),
        ("", ""),
        (
            "permits Dot, other.Arc",
            "removed  Shape: permits Line\nadded    Shape: permits Arc\n",
        ),
    ] {
        folder.write("Shape.java", sources(clause));
        assert_eq!(folder.uml("--diff old.json").success(), expected);
    }
}
