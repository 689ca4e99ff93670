//! `penguin port`: each test ports some Java, and then runs the Rust.

#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

mod accounting;
#[cfg(unix)]
mod interrupt;
mod layout;
mod ownership;
mod random;
mod traps;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use support::{Run, penguin, run};
use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

/// A temporary folder, with a ported crate in `crate_name`.
struct Ported(TempDir);

impl Ported {
    fn try_from(java: &Path, flags: &[&str]) -> (Self, Run) {
        let ported = Self(TempDir::new().unwrap());
        let outcome = run(
            penguin(&["port", "-o"])
                .arg(ported.path(""))
                .arg(java)
                .args(flags),
            "",
        );
        (ported, outcome)
    }

    fn try_source(source: &str, flags: &[&str]) -> (Self, Run) {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("Main.java"), source).unwrap();
        Self::try_from(folder.path(), flags)
    }

    fn source(source: &str, flags: &[&str]) -> Self {
        let (ported, outcome) = Self::try_source(source, flags);
        outcome.success();
        ported
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join("crate_name").join(file)
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let root = self.path("");
        let entries = WalkDir::new(&root).into_iter().map(Result::unwrap);
        let paths = entries.map(DirEntry::into_path).filter(|it| it.is_file());
        paths
            .map(|it| {
                (
                    it.strip_prefix(&root).unwrap().to_owned(),
                    fs::read(&it).unwrap(),
                )
            })
            .collect()
    }

    fn cargo(&self, arguments: &[&str], input: &str) -> Run {
        let mut cargo = Command::new("cargo");
        cargo
            .args(["--offline", "--quiet"])
            .args(arguments)
            .current_dir(self.path(""));
        run(cargo.env_remove("CARGO_TARGET_DIR"), input)
    }
}

fn in_tests(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests")
        .join(path)
}

const COUNTER: &str = "
    public class Main {
        static class Counter { int count; void add() { count++; } }
        public static void main(String[] args) {
            Counter counter = new Counter();
            counter.add();
            System.out.println(counter.count);
        }
    }";

#[test]
fn a_coursework_passes_its_tests_and_plays_its_session() {
    let project = in_tests("java/courseworks/football");
    let (ported, outcome) = Ported::try_from(&project, &[]);
    assert!(
        outcome
            .success()
            .contains("Tests: 17. Places left to port by hand: 0.")
    );
    assert!(
        ported
            .cargo(&["test"], "")
            .success()
            .contains("17 passed; 0 failed")
    );

    let [input, expected] =
        ["main.in", "main.out"].map(|it| fs::read_to_string(project.join(it)).unwrap());
    assert_eq!(ported.cargo(&["run"], &input).success(), expected);
    for picture in ["uml/java.png", "uml/rust.png"] {
        assert!(
            fs::read(ported.path(picture))
                .unwrap()
                .starts_with(b"\x89PNG")
        );
    }
}

#[test]
fn a_second_reader_of_the_keyboard_starts_at_the_next_line() {
    let java = "import java.util.Scanner;
        public class Main {
            public static void main(String[] args) {
                int age = new Scanner(System.in).nextInt();
                String name = new Scanner(System.in).nextLine();
                System.out.println(name + \" is \" + age);
            }
        }";
    let outcome = Ported::source(java, &[]).cargo(&["run"], "7\nPebble\n");
    assert_eq!(outcome.success(), "Pebble is 7\n");
}

#[test]
fn the_same_java_gives_the_same_bytes() {
    let project = in_tests("java/courseworks/canteen");
    let [first, second] = [(); 2].map(|()| Ported::try_from(&project, &[]).0.files());
    assert!(first.len() > 10);
    assert!(first == second);
}

#[test]
fn an_unknown_library_costs_only_the_rest_of_its_block() {
    let ported = Ported::source(
        r#"public class Main {
            static int twice(int type) { return type * 2; }
            public static void main(String[] args) {
                System.out.println(twice(21) + " </pre><script>");
                new Thread().start();
            }
        }"#,
        &[],
    );
    let outcome = ported.cargo(&["run"], "");
    assert_eq!(outcome.stdout, "42 </pre><script>\n");
    assert!(
        outcome
            .stderr
            .contains("not yet implemented: `Thread` is from a library")
    );
    assert!(
        ported
            .read("src/app.rs")
            .contains("// new Thread().start();")
    );
    assert!(
        ported
            .read("README.md")
            .contains("| Main.main | Main.java:5 |")
    );
    assert!(!ported.read("port.html").contains("<script>"));
}

#[test]
fn what_rust_would_do_differently_stops_the_program() {
    let cases = [
        (
            "remove",
            "List<Integer> l = new ArrayList<>(List.of(1, 2, 3)); for (Integer n : l) l.remove(n);",
        ),
        (
            "stale",
            "Map<Integer, Integer> m = new TreeMap<>(); for (int n : m.values()) m.put(0, n);",
        ),
        (
            "array",
            "System.out.println(List.of(new int[1], new int[2]).contains(new int[1]));",
        ),
        (
            "queue",
            "System.out.println(new ArrayDeque<Integer>().equals(new ArrayDeque<Integer>()));",
        ),
        (
            "format",
            "List<Integer> l = new ArrayList<>(List.of(1, 2)); System.out.printf(\"%s %s\", l, l.remove(0));",
        ),
        (
            "count",
            "System.out.println(List.of(1).stream().map(n -> { System.out.println(n); return n; }).count());",
        ),
        (
            "sort",
            "new ArrayList<>(List.of(1, 2)).sort((a, b) -> { System.out.println(a); return a - b; });",
        ),
        (
            "entry",
            "Map<Integer, Integer> m = new TreeMap<>(); m.put(1, 1); List<Map.Entry<Integer, Integer>> l = new ArrayList<>(m.entrySet()); m.put(1, 2); System.out.println(l);",
        ),
        (
            "iterator",
            "List<Integer> l = new ArrayList<>(); Iterator<Integer> i = l.iterator(); i.remove();",
        ),
        (
            "linked",
            "List<Integer> l = new LinkedList<>(List.of(1, 2)); l.removeIf(n -> n < l.size());",
        ),
        (
            "unsorted",
            "List<Integer> l = new ArrayList<>(List.of(1, 2)); l.sort((a, b) -> a * l.size() - l.get(0));",
        ),
        ("cast", "Object o = 5; System.out.println((Double) o);"),
        (
            "number",
            "Object o = 5; System.out.println(o instanceof Number);",
        ),
        ("hook", "Unique l = new Unique(); l.addAll(List.of(1, 1));"),
        (
            "swapped",
            "List<Integer> l = new ArrayList<>(List.of(1, 2)); for (int n : l) { l.remove(0); l.add(n); }",
        ),
        ("erased", "String[] all = new Erased<String>().items;"),
        (
            "tied",
            "Set<String> s = new TreeSet<>(Comparator.comparing(String::length)); s.removeAll(List.of(\"A\"));",
        ),
        (
            "unhashed",
            "System.out.println(List.of(new Unhashed(), new Unhashed()).stream().distinct().count());",
        ),
        (
            "next",
            "Map<Integer, Integer> m = new TreeMap<>(); m.put(1, 1); Map.Entry<Integer, Integer> e = m.entrySet().iterator().next(); m.put(1, 2); System.out.println(e.getValue());",
        ),
        (
            "start",
            "try { System.out.println(Broken.size); } catch (NumberFormatException error) { }",
        ),
        (
            "halfway",
            "List<Integer> l = new ArrayList<>(List.of(1, 0)); try { l.replaceAll(n -> 8 / n); } catch (ArithmeticException error) { System.out.println(l); }",
        ),
        ("constant", "System.out.println(Loud.A);"),
        ("identity", "System.out.println(args[0] == \"identity\");"),
        (
            "view",
            "List<Integer> l = new ArrayList<>(List.of(1, 2)); l.subList(0, 1).clear();",
        ),
    ];
    let arms = cases
        .map(|(name, code)| format!("case {name:?} -> {{ {code} }}"))
        .join("\n");
    let ported = Ported::source(
        &format!(
            "import java.util.*;
            class Unique extends HashSet<Integer> {{ public boolean add(Integer n) {{ return n > 1 && super.add(n); }} }}
            class Erased<T> {{ T[] items = (T[]) new Object[1]; }}
            class Unhashed {{ public boolean equals(Object other) {{ return other instanceof Unhashed; }} }}
            class Broken {{ static int size = Integer.parseInt(\"x\"); }}
            enum Loud {{ A; Loud() {{ System.out.println(1); }} }}
            public class Main {{ public static void main(String[] args) {{ switch (args[0]) {{ {arms} }} }} }}"
        ),
        &[],
    );
    assert_eq!(ported.cargo(&["run", "no-case"], "").success(), "");
    for (name, _) in cases {
        let complaint = ported.cargo(&["run", name], "").stderr;
        assert!(
            complaint.contains("not yet implemented"),
            "{name}: {complaint}"
        );
    }
}

#[test]
fn a_skeleton_has_the_signatures_and_the_java() {
    let code = Ported::source(COUNTER, &["--skeleton"]).read("src/app.rs");
    assert!(code.contains("fn add(&mut self)") && code.contains("// void add() { count++; }"));
    assert_eq!(code.matches("todo!(").count(), 2);
}

#[test]
fn bad_input_leaves_nothing_behind() {
    let cases: [(&str, &[&str], &str); 3] = [
        (
            "class Main {\n void f() { int x = ; }\n}",
            &[],
            "Main.java:2:",
        ),
        (COUNTER, &["--own", "Countr"], "no class called `Countr`"),
        (
            COUNTER,
            &["--own", "Counter", "--share", "Counter"],
            "only one of them",
        ),
    ];
    for (source, flags, complaint) in cases {
        let (ported, outcome) = Ported::try_source(source, flags);
        assert!(outcome.failure().contains(complaint), "{complaint}");
        assert!(!ported.path("").exists());
    }
}

#[test]
fn a_folder_with_files_is_refused() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("notes.txt"), "mine").unwrap();
    let outcome = run(
        penguin(&["port", "-o"])
            .arg(folder.path())
            .arg(in_tests("port/traps")),
        "",
    );
    assert!(outcome.failure().contains("already has files"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn each_gap_is_listed_with_the_section_on_its_subject() {
    let ported = Ported::source(
        "import java.util.*;
        class Bag {
            Object thing;
            Bag copy() throws CloneNotSupportedException { return (Bag) super.clone(); }
            void walk(List<String> names) { names.listIterator(); }
        }",
        &[],
    );
    let readme = ported.read("README.md");
    for (subject, section) in [
        ("the field Bag.thing", "06-casts.md#other-casts"),
        ("Bag.copy", "07-copies.md#clone"),
        ("Bag.walk", "12-collections.md#lists"),
    ] {
        let is_its_row = |row: &str| row.contains(subject) && row.contains(section);
        assert!(readme.lines().any(is_its_row), "{subject} in {readme}");
    }
}

#[test]
fn a_gap_calls_a_boxed_number_by_its_class() {
    let source = "class Bag { boolean same(Double a, Double b) { return a == b; } }";
    let code = Ported::source(source, &[]).read("src/bag.rs");
    assert!(code.contains("whether two `Double`s are"), "{code}");
}

#[test]
fn sorting_a_list_of_another_library_is_a_gap() {
    let source = "import javafx.collections.ObservableList;
        class Board {
            ObservableList<String> names;
            void order() { java.util.Collections.sort(names); }
        }";
    let code = Ported::source(source, &[]).read("src/board.rs");
    assert!(
        code.contains("`Collections.sort` is not ported for the type `ObservableList`"),
        "{code}"
    );
}
