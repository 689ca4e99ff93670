//! The text formats.

pub mod json;
pub mod mermaid;
pub mod plantuml;

use std::collections::HashSet;

use super::RelationKind;
use super::drawing::{Drawing, Edge, Node, PerNode};
use super::model::ItemPath;

/// `text` in ASCII letters, digits and underscores.
pub fn identifier(text: &str) -> String {
    let spell = |c: char| match c {
        'a'..='z' | 'A'..='Z' | '0'..='9' | '_' => c.to_string(),
        _ => format!("u{:x}", u32::from(c)),
    };
    ItemPath::parse(text)
        .names
        .join("_")
        .chars()
        .map(spell)
        .collect()
}

/// A name for each node, made from its path, so that a new type makes a small diff.
fn aliases(drawing: &Drawing) -> PerNode<String> {
    let mut taken = HashSet::new();
    let mut alias = |node: &Node| {
        // A bare name could be a keyword, such as PlantUML's `Remove`.
        let is_bare = ItemPath::parse(&node.id).names.len() < 2;
        let prefix = if is_bare { "crate_" } else { "" };
        let mut alias = format!("{prefix}{}", identifier(&node.id));
        while !taken.insert(alias.clone()) {
            alias.push('_');
        }
        alias
    };
    drawing
        .nodes
        .iter()
        .map(|(id, node)| (id, alias(node)))
        .collect()
}

/// The title, behind its module where that is needed.
fn full_title(node: &Node) -> String {
    match &node.module {
        Some(module) => format!("{module}::{}", node.title),
        None => node.title.clone(),
    }
}

/// A line such as `Hand *--> "*" Card : cards`, which both languages write the same way.
///
/// Both put the left end on top, so a parent goes on the left.
fn arrow(
    edge: &Edge,
    aliases: &PerNode<String>,
    escape: fn(&str) -> String,
    line_break: &str,
) -> String {
    let (from, to) = (&aliases[edge.from], &aliases[edge.to]);
    let (left, arrow, right) = match edge.kind {
        RelationKind::Generalization => (to, "<|--", from),
        RelationKind::Realization => (to, "<|..", from),
        RelationKind::Composition => (from, "*-->", to),
        RelationKind::Aggregation => (from, "o-->", to),
        RelationKind::Association => (from, "-->", to),
        RelationKind::Dependency => (from, "..>", to),
    };
    let mut line = match &edge.multiplicity {
        Some(count) => format!("{left} {arrow} \"{}\" {right}", escape(count)),
        None => format!("{left} {arrow} {right}"),
    };
    if !edge.label.is_empty() {
        let lines: Vec<String> = edge.label.iter().map(|line| escape(line)).collect();
        line = format!("{line} : {}", lines.join(line_break));
    }
    line
}

/// Writes a character as `prefix`, its number and `;` if it is markup, given what surrounds it.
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
