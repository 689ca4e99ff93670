//! Who owns an object in the port, and the flags that change it.

use super::{COUNTER, Ported, in_tests};

#[test]
fn an_object_is_shared_only_when_that_is_asked_or_needed() {
    let owned = Ported::source(COUNTER, &[]).read("src/app.rs");
    assert!(owned.contains("fn add(&mut self)") && !owned.contains("Rc"));

    let shared = Ported::source(COUNTER, &["--share", "Counter"]);
    assert!(shared.read("src/app.rs").contains("count: Cell<i32>"));
    assert_eq!(shared.cargo(&["run"], "").success(), "1\n");
}

#[test]
fn a_driver_that_shares_objects_leaves_their_classes_plain() {
    let project = in_tests("java/courseworks/arena");
    let (ported, outcome) = Ported::try_from(&project, &[]);
    outcome.success();
    let model = ["fighter", "knight", "champion"]
        .map(|name| ported.read(&format!("src/model/{name}.rs")))
        .concat();
    assert!(model.contains("fn attack(&mut self, target: &mut dyn Fighter)"));
    for word in ["Rc", "Weak", "Cell"] {
        assert!(!model.contains(word), "{word} is in {model}");
    }
    let [input, expected] =
        ["main.in", "main.out"].map(|name| std::fs::read_to_string(project.join(name)).unwrap());
    assert_eq!(ported.cargo(&["run"], &input).success(), expected);
}

const DUEL: &str = "import java.util.*;
public class Main {
    static class Cat { int lives = 9; void bite(Cat other) { other.lives--; lives++; } }
    public static void main(String[] args) {
        List<Cat> cats = List.of(new Cat(), new Cat());
        cats.get(0).bite(cats.get(args.length));
        System.out.println(cats.get(0).lives);
    }
}";

#[test]
fn two_items_of_one_list_may_be_the_same_object() {
    let ported = Ported::source(DUEL, &[]);
    assert_eq!(ported.cargo(&["run"], "").success(), "9\n");
    assert_eq!(ported.cargo(&["run", "other"], "").success(), "10\n");
    assert!(!ported.read("README.md").contains("What a `RefCell` checks"));
}

#[test]
fn a_class_that_must_stay_plain_has_its_unproven_calls_listed() {
    let ported = Ported::source(DUEL, &["--own", "Cat"]);
    assert!(
        ported
            .read("src/app.rs")
            .contains("fn bite(&mut self, other: &mut Cat)")
    );
    assert!(ported.read("README.md").contains("\n- Main.java:6\n"));
    assert_eq!(ported.cargo(&["run", "other"], "").success(), "10\n");
}
