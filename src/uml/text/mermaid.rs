//! Mermaid's text.

use askama::Template;

use crate::uml::drawing::{Drawing, Edge, Node};
use crate::uml::{Member, MemberKind, Warning};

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
    aliases: Vec<String>,
}

impl Classes<'_> {
    fn arrow(&self, edge: &Edge) -> String {
        super::arrow(edge, &self.aliases, |text| escape(text, ":;"), "<br>")
    }
}

fn title(node: &Node) -> String {
    escape(&super::full_title(node), "")
}

/// Mermaid takes any line with parentheses for a method, and puts its own colon before the result.
fn member(member: &Member) -> String {
    let text = match split_method(&member.signature).filter(|_| member.kind == MemberKind::Method) {
        Some((name, inputs, output)) => {
            let output = escape(&output.replacen(" -> ", " ", 1), "");
            format!("{}({}){output}", escape(name, ""), escape(inputs, ""))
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

/// What comes before, inside and after the parentheses around a method's parameters.
fn split_method(signature: &str) -> Option<(&str, &str, &str)> {
    let (mut depth, mut open) = (0, None);
    for (at, character) in signature.char_indices() {
        match character {
            '(' if depth == 0 => (depth, open) = (1, Some(at)),
            ')' if depth == 1
                && let Some(open) = open =>
            {
                return Some((
                    &signature[..open],
                    &signature[open + 1..at],
                    &signature[at + 1..],
                ));
            }
            '(' | '<' => depth += 1,
            '>' if signature[..at].ends_with('-') => {}
            ')' | '>' => depth -= 1,
            _ => {}
        }
    }
    None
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
