//! What the program does anywhere, which has to be known before any of it is typed.

use super::{called_name, dotted_name};
use crate::java::program::{Import, Program};
use crate::java::syntax::Node;
use crate::port::library;
use crate::port::typing::library::comparators::is_only_a_sign;

#[derive(Default)]
pub struct Anywhere {
    pub redirects_output: bool,
    pub redirects_errors: bool,
    pub asks_for_cause: bool,
    /// Whether it has a `new Integer(..)` or the like, which is not the box that Java keeps for that number.
    pub makes_boxes: bool,
    pub names_assertion_error: bool,
    /// Whether it uses the number that a comparator gives for more than its sign.
    pub reads_comparisons: bool,
    /// Whether it has a character that counts as two in Java.
    pub has_wide_characters: bool,
}

impl Anywhere {
    pub fn in_program(program: &Program) -> Self {
        let mut found = Self::default();
        for unit in program.units.values() {
            let nodes = unit
                .syntax
                .iter()
                .flat_map(|file| file.root().descendants());
            for call in nodes {
                if let Some(stream) = closable_stream(call) {
                    found.redirects_output |= stream == "System.out";
                    found.redirects_errors |= stream == "System.err";
                }
                found.makes_boxes |= call.kind() == "object_creation_expression"
                    && call
                        .field("type")
                        .is_some_and(|class| library::unboxed(class.text()).is_some());
                found.names_assertion_error |=
                    call.kind() == "type_identifier" && call.text() == "AssertionError";
                found.has_wide_characters |= call.kind() == "string_literal"
                    && call.text().chars().any(|letter| letter.len_utf16() > 1);
                match called_name(call) {
                    Some("compare")
                        if call.list("arguments").count() == 2
                            && call.field("object").is_some_and(|object| {
                                library::unboxed(object.text()).is_none()
                            }) =>
                    {
                        found.reads_comparisons |= !is_only_a_sign(call)
                    }
                    Some("setOut") => found.redirects_output |= is_on_system(call, &unit.imports),
                    Some("setErr") => found.redirects_errors |= is_on_system(call, &unit.imports),
                    Some("getCause") => found.asks_for_cause = true,
                    _ => {}
                }
            }
        }
        found
    }
}

/// The stream that `node` closes, or puts into a writer which may close it.
fn closable_stream(node: Node<'_>) -> Option<&str> {
    let stream = match node.kind() {
        "method_invocation" if called_name(node) == Some("close") => node.field("object")?,
        "object_creation_expression" => {
            let class = node.field("type")?.text();
            node.list("arguments")
                .next()
                .filter(|_| class.ends_with("Writer") || class.ends_with("PrintStream"))?
        }
        _ => return None,
    };
    Some(stream.text())
}

fn is_on_system(call: Node<'_>, imports: &[Import]) -> bool {
    let is_from_system = |import: &Import| {
        import.is_static && import.path.iter().take(3).eq(&["java", "lang", "System"])
    };
    match call.field("object") {
        Some(object) => matches!(
            dotted_name(object)[..],
            ["System"] | ["java", "lang", "System"]
        ),
        None => imports.iter().any(is_from_system),
    }
}
