//! PlantUML's text.

use askama::Template;

use super::Dialect;
use crate::support::printable::printable;
use crate::uml::drawing::{Drawing, Edge, Look, Node, PerNode, Row};
use crate::uml::generated::marks;
use crate::uml::{Style, Theme, TypeKind};

/// PlantUML reads these after `<` as the start of a tag, in any case.
const TAGS: [&str; 16] = [
    "back", "code", "color", "del", "font", "img", "latex", "math", "plain", "qrcode", "size",
    "space", "strike", "sub", "sup", "text",
];

const DARK: [&str; 9] = [
    "backgroundColor #0d1117",
    "defaultFontColor #e6edf3",
    "classAttributeFontColor #e6edf3",
    "classBackgroundColor #21262d",
    "classBorderColor #aab4bf",
    "arrowColor #aab4bf",
    "packageBorderColor #aab4bf",
    "legendBackgroundColor #21262d",
    "legendBorderColor #aab4bf",
];

pub fn write(drawing: &Drawing) -> String {
    let aliases = super::aliases(drawing);
    Classes { drawing, aliases }.to_string()
}

#[derive(Template)]
#[template(path = "classes.puml", escape = "none")]
struct Classes<'a> {
    drawing: &'a Drawing,
    aliases: PerNode<String>,
}

impl Classes<'_> {
    fn arrow(&self, edge: &Edge) -> String {
        let dialect = Dialect {
            escape: escape_label,
            line_break: "\\n",
            nesting: "+--",
        };
        super::arrow(edge, &self.aliases, &dialect)
    }
}

fn declaration(node: &Node) -> String {
    let keyword = match node.look {
        Look::AbstractClass => "abstract class",
        // Older versions of PlantUML show no members for an `annotation`.
        Look::Type(TypeKind::Trait | TypeKind::Interface | TypeKind::Annotation) => "interface",
        Look::Type(TypeKind::Enum) => "enum",
        Look::Type(_) | Look::Fan | Look::Group => "class",
    };
    format!("{keyword} \"{}\"", escape_label(&super::full_title(node)))
}

fn stereotype(node: &Node, theme: Theme) -> String {
    let outline = match (node.is_stub, theme) {
        (true, Theme::Light) => " #white ##[dashed]",
        (true, Theme::Dark) => " ##[dashed]",
        _ if node.is_focus || node.change.is_some() => " ##[bold]",
        _ => "",
    };
    let words = super::stereotypes(node).into_iter();
    words
        .map(|word| format!(" <<{}>>", escape_label(word)))
        .collect::<String>()
        + outline
}

fn row(row: &Row) -> String {
    let is_static = if row.is_static { "{static} " } else { "" };
    let is_abstract = if row.is_abstract { "{abstract} " } else { "" };
    format!(
        "{is_static}{is_abstract}{}{}{}",
        row.mark(),
        escape(&row.text),
        row.tag()
    )
}

/// The lines that set the direction, the colours and the title.
fn settings(style: &Style) -> Vec<String> {
    let mut lines: Vec<_> = style
        .left_to_right
        .then(|| "left to right direction".to_owned())
        .into_iter()
        .collect();
    if style.theme == Theme::Dark {
        lines.extend(DARK.map(|setting| format!("skinparam {setting}")));
    }
    lines.extend(
        style
            .title
            .iter()
            .map(|it| format!("title {}", escape_label(&printable(it)))),
    );
    lines
}

/// In a title or on an arrow, PlantUML always reads `<` and `>` as generics or as a direction, so
/// they are escaped too.
fn escape_label(text: &str) -> String {
    escape(text).replace('<', "&#60;").replace('>', "&#62;")
}

/// Replaces each character that PlantUML would read as markup by its numeric code. Other characters
/// are left alone, because people read and edit these files.
fn escape(text: &str) -> String {
    // The numeric codes of `\` and `$` crash older versions of PlantUML. So `\` is doubled instead,
    // and `$`, which is harmless, is left alone.
    super::escape(
        &text.replace('\\', "\\\\"),
        "&#",
        |before, character, after| match character {
            '<' => starts_tag(after),
            '&' => after.starts_with('#'),
            '/' => after.starts_with(['/', '\'']),
            '\'' => after.starts_with('/'),
            '{' => !after.starts_with(' '),
            '*' | '_' | '-' | '[' | '=' => after.starts_with(character),
            '~' | '"' | '%' | '@' => true,
            _ => before.is_empty() && "+#|}!".contains(character),
        },
    )
}

/// Whether `<` followed by `rest` could be a tag such as `<U>`, `<back:red>` or `<&icon>`.
fn starts_tag(rest: &str) -> bool {
    let length = rest
        .find(|c: char| !c.is_alphanumeric())
        .unwrap_or(rest.len());
    let (word, after) = (rest[..length].to_lowercase(), &rest[length..]);
    match word.as_str() {
        "" => !after.starts_with(['(', '[', '\'', '_']),
        "b" | "i" | "s" | "u" | "w" => true,
        _ => TAGS.iter().any(|tag| word.starts_with(tag)),
    }
}
