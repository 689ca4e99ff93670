//! The text formats.

pub mod json;
pub mod list;
pub mod mermaid;
pub mod plantuml;

use std::collections::HashSet;

use super::Change;
use super::drawing::{Drawing, Edge, EdgeKind, Node, PerNode};
use super::model::ItemPath;

/// `text` in ASCII letters, digits and underscores.
pub fn identifier(text: &str) -> String {
    let spell = |c: char| match c {
        'a'..='z' | 'A'..='Z' | '0'..='9' | '_' => c.to_string(),
        _ => format!("u{:x}", u32::from(c)),
    };
    ItemPath::parse_any(text)
        .names
        .join("_")
        .chars()
        .map(spell)
        .collect()
}

/// A name for each node. It is made from the node's path and not from a counter, so that adding a
/// type changes few lines.
fn aliases(drawing: &Drawing) -> PerNode<String> {
    let mut taken = HashSet::new();
    let mut alias = |node: &Node| {
        // A bare name could be a keyword, such as PlantUML's `Remove`.
        let is_bare = ItemPath::parse(&node.id, node.language).names.len() < 2;
        let mut alias = identifier(&node.id);
        if is_bare {
            alias = format!("{}_{alias}", node.language.root());
        }
        claim(alias, &mut taken)
    };
    drawing
        .nodes
        .iter()
        .map(|(id, node)| (id, alias(node)))
        .collect()
}

/// Adds `name` to the `taken` names, with as many underscores after it as make it a new one.
fn claim(mut name: String, taken: &mut HashSet<String>) -> String {
    while !taken.insert(name.clone()) {
        name.push('_');
    }
    name
}

/// The title, with its module in front where that is needed.
fn full_title(node: &Node) -> String {
    match &node.module {
        Some(module) => format!("{module}{}{}", node.language.separator(), node.title),
        None => node.title.clone(),
    }
}

/// How PlantUML's arrows differ from Mermaid's.
struct Dialect {
    escape: fn(&str) -> String,
    line_break: &'static str,
    nesting: &'static str,
}

/// The words for a box's guillemets: its change, its kind, and the remarks of its heading.
fn stereotypes(node: &Node) -> Vec<&str> {
    let words = node
        .change
        .map(Change::word)
        .into_iter()
        .chain(node.stereotype);
    words
        .chain(node.remarks.iter().map(String::as_str))
        .collect()
}

/// The lines of a key, for a format that cannot draw its arrows there.
fn key(drawing: &Drawing) -> Vec<String> {
    let line = |(kind, meaning)| {
        let look = match kind {
            EdgeKind::Generalization => "solid line to a triangle",
            EdgeKind::Realization => "dashed line to a triangle",
            EdgeKind::Nesting => "line without an arrow",
            EdgeKind::Composition => "filled diamond",
            EdgeKind::Aggregation => "hollow diamond",
            EdgeKind::Association => "solid arrow",
            EdgeKind::Dependency => "dashed arrow",
        };
        format!("{look}: {meaning}")
    };
    let meanings = drawing.meanings().into_iter().filter(|_| drawing.style.key);
    meanings.map(line).chain(drawing.caption.clone()).collect()
}

/// A line such as `Hand *--> "*" Card : cards`, which both languages write the same way.
///
/// Both put the left end on top, so a parent goes on the left.
fn arrow(edge: &Edge, aliases: &PerNode<String>, dialect: &Dialect) -> String {
    let escape = dialect.escape;
    let (from, to) = (&aliases[edge.from], &aliases[edge.to]);
    let (left, arrow, right) = match edge.kind {
        EdgeKind::Generalization => (to, "<|--", from),
        EdgeKind::Realization => (to, "<|..", from),
        EdgeKind::Nesting => (from, dialect.nesting, to),
        EdgeKind::Composition => (from, "*-->", to),
        EdgeKind::Aggregation => (from, "o-->", to),
        EdgeKind::Association => (from, "-->", to),
        EdgeKind::Dependency => (from, "..>", to),
    };
    let mut line = match &edge.multiplicity {
        Some(count) => format!("{left} {arrow} \"{}\" {right}", escape(count)),
        None => format!("{left} {arrow} {right}"),
    };
    if !edge.label.is_empty() {
        let lines: Vec<String> = edge.label.iter().map(|line| escape(line)).collect();
        line = format!("{line} : {}", lines.join(dialect.line_break));
    }
    line
}

/// Replaces each character for which `is_markup` is true by `prefix`, its number and `;`.
/// `is_markup` also gets the text before and after the character.
fn escape(text: &str, prefix: &str, is_markup: impl Fn(&str, char, &str) -> bool) -> String {
    let mut escaped = String::new();
    for (at, character) in text.char_indices() {
        if is_markup(&text[..at], character, &text[at + character.len_utf8()..]) {
            escaped += &format!("{prefix}{};", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped
}
