//! Takes the HTML that only formats text, such as a `<div>`, out of Markdown.
//!
//! This is for looks, and not for safety. A tag that is left, such as the `<Egg>` of `Vec<Egg>`, is
//! escaped later.

use pulldown_cmark::{Event, Parser, Tag};

/// The elements that are replaced by their contents, with a paragraph's break at each end.
const BLOCKS: &str = "blockquote center dd details div dl dt h1 h2 h3 h4 h5 h6 hr li ol p pre \
                      section summary table tbody thead tr ul";
/// The elements that are replaced by their contents.
const SPANS: &str = "a b code em font i img kbd small span strong sub sup tt u var";

/// Code is not touched, because the parser says where the HTML is.
pub fn without_formatting(markdown: &str) -> String {
    let (mut result, mut copied) = (String::new(), 0);
    for (event, range) in Parser::new(markdown).into_offset_iter() {
        if matches!(event, Event::InlineHtml(_) | Event::Start(Tag::HtmlBlock)) {
            result += &markdown[copied..range.start];
            copied = range.end;
            result += &unindented(&text_of(&markdown[range]));
        }
    }
    result + &markdown[copied..]
}

/// `html` without its comments, styles, scripts and formatting tags.
fn text_of(html: &str) -> String {
    let (mut text, mut rest) = (String::new(), html);
    while let Some((before, tag)) = rest.split_once('<') {
        let mut words = tag.trim_start_matches('/').split([' ', '\n', '/', '>']);
        let name = words.next().unwrap_or_default();
        let is_among = |names: &str| names.split(' ').any(|known| known == name);
        let (end, replacement) = match name {
            _ if name.starts_with("!--") => ("-->", ""),
            "style" => ("</style>", ""),
            "script" => ("</script>", ""),
            "br" | "td" | "th" => (">", " "),
            _ if is_among(BLOCKS) => (">", "\n\n"),
            _ if is_among(SPANS) => (">", ""),
            _ => ("", "<"),
        };
        let Some((_, after)) = tag.split_once(end) else {
            break;
        };
        text.extend([before, replacement]);
        rest = after;
    }
    text + rest
}

/// Markdown would take an indented line for code. The first line is kept as it is, because it
/// continues the text before it.
fn unindented(text: &str) -> String {
    let mut lines: Vec<&str> = text.split('\n').collect();
    for line in &mut lines[1..] {
        *line = line.trim_start();
    }
    lines.join("\n")
}
