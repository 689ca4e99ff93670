//! Converts Javadoc to Markdown. Only the parts that a type's description needs are handled.

/// The Markdown for each HTML tag. Other tags are left out.
const TAGS: [(&str, &str); 9] = [
    ("p", "\n\n"),
    ("br", "\n"),
    ("li", "\n\n- "),
    ("pre", "\n\n```\n"),
    ("/pre", "\n```\n\n"),
    ("code", "`"),
    ("/code", "`"),
    ("tt", "`"),
    ("/tt", "`"),
];
/// The other tags that old Javadoc often writes in capitals.
const IN_CAPITALS: [&str; 6] = ["B", "I", "EM", "STRONG", "OL", "UL"];

/// The description in `comment`, which ends where a tag such as `@author` starts a line.
pub fn markdown(comment: &str) -> String {
    let inside = comment
        .trim_start_matches(['/', '*'])
        .trim_end_matches(['/', '*']);
    let lines = inside.lines().map(|line| {
        let line = line.trim_start().trim_start_matches('*');
        line.strip_prefix(' ').unwrap_or(line)
    });
    let lines = lines.take_while(|line| !line.trim_start().starts_with('@'));
    let description = lines.into_iter().collect::<Vec<_>>().join("\n");

    let (mut text, mut rest, mut is_in_block) = (String::new(), description.as_str(), false);
    while let Some(at) = rest.find(['{', '<']) {
        text += &unescape(&rest[..at]);
        rest = &rest[at..];
        if let Some((inside, after)) = inline_tag(rest) {
            let quote = if is_in_block { "" } else { "`" };
            text.extend([quote, inside, quote]);
            rest = after;
        } else if let Some((name, after)) = html_tag(&text, rest) {
            let known = TAGS.iter().find(|(tag, _)| tag.eq_ignore_ascii_case(name));
            let markdown = known.map_or("", |(_, it)| it);
            is_in_block ^= markdown.contains("```");
            text += if is_in_block && markdown == "`" {
                ""
            } else {
                markdown
            };
            rest = after;
        } else {
            text += &rest[..1];
            rest = &rest[1..];
        }
    }
    text + &unescape(rest)
}

/// If `text` starts with a tag such as `{@link Egg}`, returns `Egg` and the text after the tag.
fn inline_tag(text: &str) -> Option<(&str, &str)> {
    let tag = text.strip_prefix("{@")?;
    let rest = tag.trim_start_matches(char::is_alphabetic);
    let mut depth = 1;
    let end = rest.find(|character| {
        depth += i32::from(character == '{') - i32::from(character == '}');
        depth == 0
    });
    // A tag that is never closed takes all the remaining text, so that no text is searched twice.
    let (inside, after) = end.map_or((rest, ""), |end| (&rest[..end], &rest[end + 1..]));
    let label = tag
        .starts_with("link")
        .then(|| label_of(inside.trim()))
        .flatten();
    Some((
        label.unwrap_or(inside).trim().trim_start_matches('#'),
        after,
    ))
}

/// The words after the target of a link, as in `Egg#hatch(int, int) hatching`.
fn label_of(link: &str) -> Option<&str> {
    let first_word = link.split(char::is_whitespace).next()?;
    let end = if first_word.contains('(') {
        link.find(')')? + 1
    } else {
        first_word.len()
    };
    Some(&link[end..]).filter(|it| !it.is_empty())
}

/// The name of the HTML tag at the start of `text`, and the text after the tag. The `<Egg>` of
/// `List<Egg>` does not count as a tag, and nor does a `<B>` with a name just `before` it.
fn html_tag<'a>(before: &str, text: &'a str) -> Option<(&'a str, &'a str)> {
    let rest = text.strip_prefix('<')?;
    let (tag, after) = rest.split_at(rest.find(['<', '>'])?);
    let name = tag.split([' ', '\n']).next()?.trim_end_matches('/');
    let is_known = TAGS.iter().any(|(it, _)| it.eq_ignore_ascii_case(name));
    let is_name = name.starts_with(|it: char| it == '/' || it.is_ascii_lowercase());
    let is_in_capitals = IN_CAPITALS.contains(&name) && !before.ends_with(char::is_alphanumeric);
    Some((name, after.strip_prefix('>')?)).filter(|_| is_known || is_name || is_in_capitals)
}

fn unescape(text: &str) -> String {
    let text = text.replace("&lt;", "<").replace("&gt;", ">");
    text.replace("&nbsp;", " ").replace("&amp;", "&")
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_tag_in_capitals_is_told_from_a_type_argument() {
        let comment = "/** <B>Note:</B> a Box<B> of <T> */";
        assert_eq!(super::markdown(comment).trim(), "Note: a Box<B> of <T>");
    }

    #[test]
    fn a_link_shows_its_label_if_it_has_one() {
        let comment = "/** {@link Egg}, {@link #lay(int, int)}, {@link Egg#hatch(int, int) hatch} {@code a b} */";
        assert_eq!(
            super::markdown(comment).trim(),
            "`Egg`, `lay(int, int)`, `hatch` `a b`"
        );
    }
}
