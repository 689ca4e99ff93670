//! Mermaid's text.

use std::collections::{HashMap, HashSet};

use askama::Template;

use super::Dialect;
use crate::support::printable::printable;
use crate::uml::drawing::{Drawing, Edge, EdgeKind, Look, Node, PerNode, Row};
use crate::uml::generated::marks;
use crate::uml::picture::colour::{Colour, Rgb};
use crate::uml::{Style, Theme, Warning};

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

    /// The colour of a box's thick outline, if it has one. Mermaid cannot parse a style that starts
    /// with the outline's width, so the colour must come first.
    fn outline(&self, node: &Node) -> Option<Rgb> {
        let of_focus = node.is_focus.then_some(Colour::Blue);
        let colour = node.change.map(Colour::of_change).or(of_focus)?;
        Some(colour.rgb(self.drawing.style.theme))
    }

    /// The name of each module's frame. Before version 11.15 a frame has no label, and shows its
    /// name. The word in front keeps that name from being a keyword, such as `note`.
    fn namespaces(&self) -> HashMap<&str, String> {
        let mut taken: HashSet<String> = self.aliases.values().cloned().collect();
        let mut names = HashMap::new();
        for module in self.drawing.by_frame().into_keys().flatten() {
            let word = self.drawing.language.module();
            let wanted = format!("{word}_{}", super::identifier(module));
            names.insert(module, super::claim(wanted, &mut taken));
        }
        names
    }
}

fn title(node: &Node) -> String {
    escape(&super::full_title(node), "")
}

/// Mermaid shows only one stereotype, so all the words are joined.
fn stereotype(node: &Node) -> Option<String> {
    match super::stereotypes(node).as_slice() {
        [] => (node.look == Look::Fan).then(|| "folded".to_owned()),
        words => Some(escape(&words.join(", "), "")),
    }
}

/// One member's line. Mermaid treats any line with parentheses as a method, so other parentheses
/// are escaped. It also adds its own colon before the result type.
fn row(row: &Row) -> String {
    let text = match &row.call {
        Some((name, call)) => {
            let text = |text: &str| escape(&printable(text), "");
            let result = call.result.as_ref().map(|it| format!(" {}", text(it)));
            let (head, parameters) = (text(&call.head(name)), text(&call.parameter_list()));
            format!("{head}({parameters}){}", result.unwrap_or_default())
        }
        None => escape(&row.text, ""),
    };
    let classifier = match (row.is_abstract, row.is_static) {
        (true, _) => "*",
        (false, true) => "$",
        (false, false) => "",
    };
    format!("{}{text}{}{classifier}", row.mark(), row.tag())
}

/// The YAML that sets the title and the theme, if there is any need of it.
fn front_matter(style: &Style) -> String {
    let spell = |character: char| match character {
        _ if character.is_alphanumeric() || " .,".contains(character) => character.to_string(),
        // Mermaid takes tags out of a title, and has no way to escape them there.
        '<' => "‹".to_owned(),
        '>' => "›".to_owned(),
        _ => format!("\\U{:08x}", u32::from(character)),
    };
    let title = style
        .title
        .iter()
        .map(|it| printable(it).chars().map(spell).collect::<String>());
    let mut lines: String = title.map(|it| format!("title: \"{it}\"\n")).collect();
    if style.theme == Theme::Dark {
        lines += "config:\n  theme: dark\n";
    }
    if lines.is_empty() {
        lines
    } else {
        format!("---\n{lines}---\n")
    }
}

/// Replaces each character that Mermaid, its Markdown or HTML would read as syntax by its numeric
/// code.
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
