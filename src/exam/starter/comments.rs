//! The comments of a solution. Those that hold code, such as an earlier answer or the Java that
//! `penguin port` could not translate, are taken out. Those that say TODO are hints.

use std::ops::Range;

use crate::exam::syntax::{Edits, whole_lines};
use crate::support::lexer::{Kind, Lexer};

/// Adds to `edits` the removal of each such comment of `source`. Returns the lines of those that
/// `edits` did not remove already.
pub fn remove_code_in_comments(edits: &mut Edits, source: &str) -> Vec<usize> {
    let mut lines = Vec::new();
    for comment in comments_in(source) {
        if source[comment.clone()].lines().any(is_code) && !edits.cover(&comment) {
            lines.push(source[..comment.start].matches('\n').count() + 1);
            edits.replace(whole_lines(source, comment), "");
        }
    }
    lines
}

/// The lines of each TODO comment in `body`, without the marks that make them comments. A comment
/// ends before its first line of code.
pub fn todo_comments(body: &str) -> Vec<String> {
    let text = |line: &str| {
        let line = line.trim().trim_end_matches("*/");
        line.trim_start_matches(['/', '*']).trim().to_owned()
    };
    // Eclipse writes "TODO Auto-generated method stub", which says nothing about the task.
    let starts_hint = |line: &String| {
        let first_word = line.split(|letter: char| !letter.is_alphabetic()).next();
        first_word.is_some_and(|word| word.eq_ignore_ascii_case("todo"))
            && !line.contains("Auto-generated")
    };
    let hints = comments_in(body).into_iter().flat_map(|comment| {
        let lines = body[comment].lines().map(text);
        let lines = lines.skip_while(|line| !starts_hint(line));
        lines.take_while(|line| !is_code(line))
    });
    hints.filter(|line| !line.is_empty()).collect()
}

fn is_code(line: &str) -> bool {
    line.trim_end_matches(['*', '/', ' '])
        .ends_with([';', '{', '}'])
}

/// The comments of `source` other than its docs. Lines that touch are one comment.
fn comments_in(source: &str) -> Vec<Range<usize>> {
    let is_a_doc = |text: &str| {
        let starts = |marks: &[&str]| marks.iter().any(|mark| text.starts_with(mark));
        starts(&["///", "//!", "/**", "/*!"]) && !starts(&["////", "/***"])
    };
    let mut comments: Vec<Range<usize>> = Vec::new();
    for token in
        Lexer::new(source).filter(|token| token.kind == Kind::Comment && !is_a_doc(token.text))
    {
        let touches = |gap: &str| gap.trim().is_empty() && gap.matches('\n').count() < 2;
        match comments.last_mut() {
            Some(last) if touches(&source[last.end..token.start]) => last.end = token.end(),
            _ => comments.push(token.start..token.end()),
        }
    }
    comments
}
