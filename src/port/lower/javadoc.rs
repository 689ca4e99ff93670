//! Javadoc, as the Markdown of Rust's documentation.

use crate::port::analysis::names::snake;

pub fn doc(javadoc: &str) -> String {
    let mut text = javadoc.replace('<', "&lt;").replace("```", "'''");
    for tag in ["{@code ", "{@link "] {
        while let Some((before, rest)) = text.split_once(tag)
            && let Some((code, after)) = rest.split_once('}')
        {
            text = format!("{before}`{}`{after}", code.replace("&lt;", "<"));
        }
    }
    let (description, tags) = split_at_tags(&text);
    let mut paragraphs = vec![description.replace("&lt;p>", "").replace("&lt;/p>", "")];
    let parameters: Vec<String> = tags.iter().filter_map(|tag| parameter(tag)).collect();
    paragraphs.push(parameters.join("\n"));
    paragraphs.extend(tags.iter().filter_map(|tag| paragraph(tag, &description)));
    let paragraphs = paragraphs.iter().map(|paragraph| paragraph.trim());
    let written: Vec<&str> = paragraphs
        .filter(|paragraph| !paragraph.is_empty())
        .collect();
    written.join("\n\n").replace("\n\n\n", "\n\n")
}

/// The text before the first tag such as `@param`, and then each tag with the lines that continue it.
fn split_at_tags(text: &str) -> (String, Vec<String>) {
    let mut parts = vec![String::new()];
    for line in text.lines() {
        match parts.last_mut() {
            Some(part) if !line.starts_with('@') => *part += &format!("\n{line}"),
            _ => parts.push(line.to_owned()),
        }
    }
    (parts.remove(0), parts)
}

/// The first word of `text`, and the rest without the dashes that some authors put before it.
fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let is_filler = |part: &&str| part.trim_matches(['-', ':']).is_empty();
    let filler = rest
        .split_whitespace()
        .next()
        .filter(is_filler)
        .unwrap_or_default();
    (
        word.trim_end_matches(':'),
        rest.trim_start()[filler.len()..].trim(),
    )
}

/// An item of a list, unless the tag says no more than the parameter's name.
fn parameter(tag: &str) -> Option<String> {
    let ("@param", rest) = first_word(tag) else {
        return None;
    };
    let (name, text) = first_word(rest);
    let name = match name.strip_prefix("&lt;") {
        Some(type_parameter) => type_parameter.trim_end_matches('>').to_owned(),
        None => snake(name),
    };
    (!is_said_in(text, &name)).then(|| format!("- `{name}`: {}", text.replace('\n', "\n  ")))
}

fn paragraph(tag: &str, description: &str) -> Option<String> {
    match first_word(tag) {
        ("@param" | "@version", _) => None,
        ("@return" | "@returns", text) => {
            (!is_said_in(text, description)).then(|| format!("Returns {text}"))
        }
        ("@throws" | "@exception", rest) => match first_word(rest) {
            (_, "") => None,
            (name, text) => Some(format!("Fails with `{name}` {text}")),
        },
        (_, "") => None,
        ("@author", name) => Some(format!("Written by {name}")),
        _ => Some(tag.to_owned()),
    }
}

/// Whether each word of `text` is in `other` too, apart from the articles.
fn is_said_in(text: &str, other: &str) -> bool {
    let other = other.to_lowercase();
    let words = text
        .split(|letter: char| !letter.is_alphanumeric())
        .map(str::to_lowercase);
    words
        .filter(|word| !["a", "an", "the"].contains(&word.as_str()))
        .all(|word| other.contains(&word))
}

#[cfg(test)]
mod tests {
    use super::doc;

    #[test]
    fn parameters_become_a_list_with_their_names_in_rust() {
        let javadoc = "Pays.\n@param hourlyRate - in euros,\nbefore tax\n@param name the name\n@param x\n@return what is left";
        assert_eq!(
            doc(javadoc),
            "Pays.\n\n- `hourly_rate`: in euros,\n  before tax\n\nReturns what is left"
        );
    }

    #[test]
    fn a_tag_that_adds_nothing_is_left_out() {
        assert_eq!(
            doc("Returns the age.\n@return the age\n@throws Exception"),
            "Returns the age."
        );
        assert_eq!(doc("@return the age"), "Returns the age");
    }
}
