//! What each kind of declaration gives. The comment in each sample states its right answer.

use std::path::Path;

use expect_test::expect;

use crate::fixture::Folder;
use crate::support::{penguin, run};
use crate::{sample, summary, summary_of};

/// The boxes of the PlantUML text: only the line that opens each box, and the lines of its members.
fn boxes(path: &Path) -> String {
    let text = run(penguin(&["uml"]).arg(path), "").success();
    let lines = text
        .lines()
        .filter(|it| it.ends_with('{') || it.starts_with(' '));
    lines
        .map(|it| it.replace("{field} ", "").replace("{method} ", "") + "\n")
        .collect()
}

fn boxes_and_arrows(case: &str) -> String {
    let path = sample("cases").join(case);
    boxes(&path) + &summary(&path)
}

#[test]
fn records() {
    expect![[r#"
        class "Port" as default_Port <<record>> {
          -name: String
        interface "Timed" as default_Timed <<interface>> {
          {abstract} +days(): int
        class "Voyage&#60;T extends Comparable&#60;T&#62;&#62;" as default_Voyage <<record>> {
          -home: Port
          -legs: List<Leg>
          -cargo: T
          -days: int
          {static} ~record: int
          +Voyage(home: Port, legs: List<Leg>, cargo: T, days: int)
        class "Voyage.Leg" as Voyage_Leg <<record>> {
          -miles: int
          -stops: Port[]
        types: Port Timed Voyage Voyage.Leg
        Voyage Association Port home 1
        Voyage Realization Timed
        Voyage Association Voyage.Leg legs *
        Voyage.Leg Association Port stops *
    "#]]
    .assert_eq(&boxes_and_arrows("records"));
}

#[test]
fn sealed_types() {
    expect![[r#"
        class "Berg" as default_Berg {
        class "Floe" as default_Floe {
          ~sealed: int
          ~non: int
          ~permits: int
          ~permits(sealed: int): boolean
        class "Growler" as default_Growler {
        interface "Ice" as default_Ice <<interface>> {
        types: Berg Floe Growler Ice
        Berg Realization Ice
        Floe Realization Ice
        Growler Generalization Berg
    "#]]
    .assert_eq(&boxes_and_arrows("sealed"));
}

#[test]
fn enums_with_bodies() {
    expect![[r#"
        enum "Gait" as default_Gait <<enum>> {
          WADDLE
          SLIDE
          REST
          ~fallback: Pace
          -Gait(given: Pace)
          +speed(): int
        interface "Pace" as default_Pace <<interface>> {
          {abstract} +speed(): int
        class "Slope" as default_Slope {
        types: Gait Pace Slope
        Gait Realization Pace
        Gait Association Pace fallback 1
    "#]]
    .assert_eq(&boxes_and_arrows("enum_bodies"));
}

#[test]
fn lombok_is_warned_of() {
    expect![[r#"
        types: Holder Permit
        Permit Association Holder holder 1
        Permit Association Holder guests *
        warning: the members that Lombok generates are not listed, for Permit. To see them, draw the output of delombok
    "#]].assert_eq(&summary(&sample("cases/lombok")));
    let spring =
        "import org.springframework.beans.factory.annotation.*; class A { @Value(\"a\") int a; }";
    assert_eq!(summary_of(&[spring]), "types: A\n");
}

#[test]
fn members_in_the_notation_of_uml() {
    let source = "
        public abstract class Shape<T extends Number & Comparable<T>> extends JPanel implements Runnable {
            protected int a, b[];
            private static final @Nullable Map<String, ? super T> CACHE = null;
            Shape() {}
            public Shape(final int a, String... names) {}
            public abstract boolean fits(int a);
            public <U> U[] fits(Shape<T> this, U grid[][])[] throws Exception { return null; }
            static { class Local {} }
        }
        interface Sized extends Cloneable { int MAX = 1; int size(); default void log() {} private void f() {} }
        @interface Marked { String[] value() default {}; }";
    expect![[r#"
        interface "Marked" as default_Marked <<annotation>> {
          +value(): String[]
        abstract class "Shape&#60;T extends Number & Comparable&#60;T&#62;&#62;" as default_Shape <<abstract>> <<extends JPanel>> <<implements Runnable>> {
          #a: int
          #b: int[]
          {static} -CACHE: Map<String, ? super T>
          ~Shape()
          +Shape(a: int, names: String...)
          {abstract} +fits(a: int): boolean
          +fits&#60;U>(grid: U[][]): U[][]
        interface "Sized" as default_Sized <<interface>> <<extends Cloneable>> {
          {static} +MAX: int
          {abstract} +size(): int
          +log(): void
          -f(): void
    "#]].assert_eq(&boxes(Folder::with(&[("Shape.java", source)]).root()));
}

#[test]
fn the_newest_syntax() {
    let source = r#"
        import module java.base;
        sealed interface Shape { record Dot(int x) implements Shape {} }
        class Sub extends Thread { Sub(int n) { if (n < 0) throw null; super(); } }
        Shape last;
        void main() {
            var text = """
                } class Ghost { """;
            int n = switch (last) { case Shape.Dot(int x) when x > 0 -> x; case null, default -> 0; };
            for (var _ : List.of()) {}
        }"#;
    expect![[r#"
        types: F0 F0.Shape F0.Shape.Dot F0.Sub
        F0 Association F0.Shape last 1
        F0.Shape.Dot Realization F0.Shape
    "#]]
    .assert_eq(&summary_of(&[
        source,
        "open module app { requires java.sql; }",
    ]));
}

#[test]
fn multiplicities() {
    let source = "
        class Egg {}
        class Box<T> { T one; }
        class Deck<T> extends ArrayList<T> {}
        class Chain<T> { Link<T> first; }
        class Link<T> { T value; Link<T> next; }
        class Nest {
            Egg plain; Egg[][] grid; Optional<Egg> maybe; Map<String, List<? extends Egg>> index;
            Map.Entry<Egg, Egg> pair; Box<Egg> box; Deck<Egg> deck; Chain<Egg> chain;
            Comparator<Egg> order;
        }";
    let text = summary_of(&[source]);
    let to_egg = text
        .lines()
        .filter(|it| it.starts_with("Nest Association Egg"));
    expect![[r#"
        Nest Association Egg plain 1
        Nest Association Egg grid *
        Nest Association Egg maybe 0..1
        Nest Association Egg index *
        Nest Association Egg pair 2
        Nest Association Egg box 1
        Nest Association Egg deck *
        Nest Association Egg chain *
        Nest Association Egg"#]]
    .assert_eq(&to_egg.into_iter().collect::<Vec<_>>().join("\n"));
}
