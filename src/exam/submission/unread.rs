//! Files that may hold a student's answer, and that the grader does not compile.

use super::files::MOST_SOURCE_BYTES;
use super::kind::Kind;
use super::node::Node;
use super::platform;

/// The path of a file in `node` that answers the assignment, such as `lib_v2.rs` or `lib.rs.txt`.
pub fn rust_in(node: &Node) -> Option<String> {
    let is_an_answer = |file: &Node| {
        let mut bytes = Vec::new();
        file.kind == Kind::File
            && file.name.to_lowercase().contains(".rs")
            && !file.is_hidden()
            && file.copy_to(&mut bytes, MOST_SOURCE_BYTES).is_ok()
            && file.shape.is_answered_by(&String::from_utf8_lossy(&bytes))
    };
    Some(node.descendants().find(is_an_answer)?.origin)
}

/// The path of a file that may be the answer, for a `node` in which none was found.
pub fn instead_of_an_answer(node: &Node) -> Option<String> {
    let inside = node.enter().unwrap_or_else(|_| node.clone());
    let is_typed = |file: &Node| node.is_upload && platform::is_typed(&file.name);
    rust_in(&inside).or_else(|| Some(inside.descendants().find(is_typed)?.origin))
}
