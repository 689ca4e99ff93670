//! Mermaid's text.

use askama::Template;

use super::Dialect;
use crate::uml::drawing::{Drawing, Edge, EdgeKind, Node, PerNode};
use crate::uml::printable::printable;
use crate::uml::{Member, Warning};

/// Mermaid's own `maxTextSize`, which sites such as GitHub do not raise.
const MAX_LENGTH: usize = 50_000;

pub fn write(drawing: &Drawing) -> String {
    let aliases = super::aliases(drawing);
    Classes { drawing, aliases }.to_string()
}

pub fn length_warning(text: &str) -> Option<Warning> {
    // JavaScript counts a string in UTF-16.
    let length = text.encode_utf16().count();
    (length > MAX_LENGTH).then_some(Warning::TooLongForMermaid {
        length,
        limit: MAX_LENGTH,
    })
}

#[derive(Template)]
#[template(path = "classes.mmd", escape = "none")]
struct Classes<'a> {
    drawing: &'a Drawing,
    aliases: PerNode<String>,
}

impl Classes<'_> {
    fn arrow(&self, edge: &Edge) -> String {
        let dialect = Dialect {
            escape: |text| escape(text, ":;"),
            line_break: "<br>",
            nesting: "--",
        };
        let line = super::arrow(edge, &self.aliases, &dialect);
        // Mermaid has no sign for nesting.
        let label = if edge.kind == EdgeKind::Nesting {
            " : «nested»"
        } else {
            ""
        };
        line + label
    }
}

fn title(node: &Node) -> String {
    escape(&super::full_title(node), "")
}

/// Mermaid shows only one stereotype. Every box gets one, by which our files are recognised.
fn stereotype(node: &Node) -> String {
    match super::stereotypes(node).as_slice() {
        [] => node.kind.keyword().to_owned(),
        words => escape(&words.join(", "), ""),
    }
}

/// Mermaid takes any line with parentheses for a method, and puts its own colon before the result.
fn member(node: &Node, member: &Member) -> String {
    let text = match member.current_call(node.language) {
        Some(call) => {
            let text = |text: &str| escape(&printable(text), "");
            let head = text(&call.head(&member.name));
            let result = call.result.as_ref().map(|it| format!(" {}", text(it)));
            format!(
                "{head}({}){}",
                text(&call.parameter_list()),
                result.unwrap_or_default()
            )
        }
        None => escape(&member.signature, ""),
    };
    let classifier = match (member.is_abstract, member.is_static) {
        (true, _) => "*",
        (false, true) => "$",
        (false, false) => "",
    };
    format!("{}{text}{classifier}", member.mark())
}

/// Replaces by its number each character that Mermaid, its Markdown or HTML would read as syntax.
fn escape(text: &str, also: &str) -> String {
    super::escape(text, "#", |before, character, after| match character {
        '_' => !before.ends_with(char::is_alphanumeric),
        // HTML reads `&copy` as ©, even with no semicolon.
        '&' => !["self", "mut ", "str", "dyn ", "'", "["]
            .iter()
            .any(|safe| after.starts_with(safe)),
        _ => "<>{}()[]~*$#%\"`\\".contains(character) || also.contains(character),
    })
}
