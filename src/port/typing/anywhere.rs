//! What the program does anywhere, which has to be known before any of it is typed.

use crate::java::program::Program;
use crate::java::syntax::Node;

pub struct Anywhere {
    pub redirects_output: bool,
    pub redirects_errors: bool,
    pub asks_for_cause: bool,
}

impl Anywhere {
    pub fn in_program(program: &Program) -> Self {
        // A call with no object may be of a method that is imported from `System`.
        let is_on_system = |call: Node<'_>, file: &str| match call.field("object") {
            Some(object) => matches!(object.text(), "System" | "java.lang.System"),
            None => file.contains("java.lang.System."),
        };
        Self {
            redirects_output: calls(program, "setOut", is_on_system),
            redirects_errors: calls(program, "setErr", is_on_system),
            asks_for_cause: calls(program, "getCause", |_, _| true),
        }
    }
}

/// Whether the program has a call of the method `name` that `is_meant`, given the text of its file.
fn calls(program: &Program, name: &str, is_meant: impl Fn(Node<'_>, &str) -> bool) -> bool {
    let mut files = program
        .units
        .values()
        .filter_map(|unit| unit.syntax.as_ref());
    files.any(|file| {
        let is_it = |node: Node<'_>| {
            node.kind() == "method_invocation"
                && node
                    .field("name")
                    .is_some_and(|called| called.text() == name)
                && is_meant(node, &file.text)
        };
        file.text.contains(name) && file.root().descendants().any(is_it)
    })
}
