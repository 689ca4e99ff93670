//! Java that the port has no place for stops the program, and what needs no Rust has a reason.

use crate::Ported;

#[test]
fn java_that_would_vanish_stops_the_program() {
    let cases = [
        ("receiver", "make().twice(1);", "`make()`"),
        (
            "cause",
            "Object o = new IllegalStateException(\"a\", cause());",
            "`cause()`",
        ),
        (
            "constructor",
            "System.out.println(Counted.A);",
            "`Main.made = Main.made + 1;`",
        ),
        (
            "default",
            "System.out.println(Greeting.A.word());",
            "`return \"own\";`",
        ),
    ];
    let arms = cases.map(|(name, code, _)| format!("case {name:?} -> {{ {code} }}"));
    let source = format!(
        "import java.util.*;
        enum Counted {{ A; Counted() {{ Main.made = Main.made + 1; }} }}
        interface Wordy {{ default String word() {{ return \"default\"; }} }}
        enum Greeting implements Wordy {{ A {{ public String word() {{ return \"own\"; }} }} }}
        public class Main {{
            static int made;
            static Main make() {{ made++; return new Main(); }}
            static RuntimeException cause() {{ made++; return new RuntimeException(); }}
            static int twice(int number) {{ return number * 2; }}
            public static void main(String[] args) {{ switch (args[0]) {{ {} }} }}
        }}",
        arms.join("\n")
    );
    let ported = Ported::source(&source, &[]);
    assert_eq!(ported.cargo(&["run", "no-case"], "").success(), "");
    for (name, _, reason) in cases {
        let complaint = ported.cargo(&["run", name], "").stderr;
        let stops = complaint.contains("not yet implemented") && complaint.contains(reason);
        assert!(stops, "{name}: {complaint}");
    }
}

#[test]
fn the_readme_says_why_some_java_needs_no_rust() {
    let ported = Ported::source(
        "import java.util.Scanner;
        class Main {
            static final long serialVersionUID = 1L;
            void read(Scanner input) {
                System.gc();
                try { input.next(); }
                catch (IllegalStateException error) { System.exit(1); }
            }
        }",
        &[],
    );
    let readme = ported.read("README.md");
    for row in [
        "| Main.java:3 | only Java's serialisation reads this field |",
        "| Main.java:5 | this has no effect that the program can see |",
        "| Main.java:7 | nothing in the ported `try` throws what this `catch` takes |",
    ] {
        assert!(readme.contains(row), "{row} in {readme}");
    }
}

#[test]
fn a_gap_is_not_left_for_rustc_to_find() {
    let ported = Ported::source(
        "import java.util.*;
        import java.util.stream.*;
        class Main {
            boolean has(List<Thread> all, Thread one) { return all.contains(one); }
            String rows(List<Thread> rows) {
                return rows.stream().map(row -> \"\" + row).collect(Collectors.joining());
            }
        }",
        &[],
    );
    let readme = ported.read("README.md");
    assert!(readme.contains("Main.has") && readme.contains("Main.rows"));
    assert!(!readme.contains("rustc refused"), "{readme}");
}
