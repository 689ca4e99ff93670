//! The text of comments and Javadoc.

use crate::java::syntax::Node;

/// The comments that stand right above a declaration. Code that has been commented out is not among
/// them, and neither is anything before it.
pub fn doc_of(declaration: Node<'_>) -> String {
    let before = std::iter::successors(declaration.previous(), |node| node.previous());
    let starts_line = |comment: &Node<'_>| {
        comment.previous().is_none_or(|other| {
            other.is_comment()
                || other.line().line + other.text().matches('\n').count() < comment.line().line
        })
    };
    let mut comments: Vec<_> = before
        .take_while(|node| node.is_comment() && starts_line(node) && !is_code(*node))
        .map(text_of)
        .collect();
    comments.reverse();
    comments.join("\n")
}

fn is_code(comment: Node<'_>) -> bool {
    let text = text_of(comment);
    let is_statement =
        text.ends_with(';') && (text.contains(['(', '=']) || text.starts_with("private "));
    !comment.text().starts_with("/**") && (is_statement || text == "}" || text.ends_with("\n}"))
}

/// A comment without its slashes and stars.
pub fn text_of(comment: Node<'_>) -> String {
    let text = comment.text().trim_start_matches('/');
    let text = if comment.kind() == "block_comment" {
        text.trim_end_matches('/')
    } else {
        text
    };
    let lines = text
        .lines()
        .map(|line| line.trim().trim_matches('*').trim());
    lines.collect::<Vec<_>>().join("\n").trim().to_owned()
}
