//! Javadoc, as the Markdown of Rust's documentation.

pub fn doc(javadoc: &str) -> String {
    let mut text = javadoc.replace('<', "&lt;").replace("```", "'''");
    for tag in ["{@code ", "{@link "] {
        while let Some((before, rest)) = text.split_once(tag)
            && let Some((code, after)) = rest.split_once('}')
        {
            text = format!("{before}`{}`{after}", code.replace("&lt;", "<"));
        }
    }
    let lines: Vec<String> = text.lines().map(without_tag).collect();
    lines.join("\n").replace("\n\n\n", "\n\n").trim().to_owned()
}

/// A line that starts with a tag such as `@param` becomes a paragraph.
fn without_tag(line: &str) -> String {
    let words: Vec<&str> = line.splitn(3, ' ').collect();
    match words[..] {
        ["@param", name, rest] => format!("\n`{name}`: {rest}"),
        ["@return", ..] => format!("\nReturns{}", &line["@return".len()..]),
        ["@throws", name, rest] => format!("\nFails with `{name}` {rest}"),
        _ => line.to_owned(),
    }
}
