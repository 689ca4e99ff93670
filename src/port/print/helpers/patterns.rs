//! The simplest regular expressions: characters, classes and greedy repetitions.

pub fn matches(text: &str, pattern: &str) -> bool {
    match_length(text, pattern, true).is_some()
}

pub fn split(text: &str, pattern: &str) -> Vec<String> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for found in find_all(text, pattern)
        .into_iter()
        .filter(|found| found.end > 0)
    {
        parts.push(text[start..found.start].to_owned());
        start = found.end;
    }
    parts.push(text[start..].to_owned());
    // Java drops the empty strings at the end, unless nothing was found.
    while start > 0 && parts.last().is_some_and(String::is_empty) {
        parts.pop();
    }
    parts
}

pub fn replace_all(text: &str, pattern: &str, replacement: &str) -> String {
    if replacement.contains(['$', '\\']) {
        todo!("a replacement that refers to a group");
    }
    let mut result = text.to_owned();
    for found in find_all(text, pattern).into_iter().rev() {
        result.replace_range(found, replacement);
    }
    result
}

fn find_all(text: &str, pattern: &str) -> Vec<std::ops::Range<usize>> {
    let (mut found, mut at) = (Vec::new(), 0);
    while at <= text.len() {
        let length = text
            .get(at..)
            .and_then(|rest| match_length(rest, pattern, false));
        found.extend(length.map(|length| at..at + length));
        at += length.unwrap_or(0).max(1);
    }
    found
}

/// How many bytes at the start of `text` match. If `is_whole`, that must be all of them.
fn match_length(text: &str, pattern: &str, is_whole: bool) -> Option<usize> {
    if pattern.is_empty() {
        return (text.is_empty() || !is_whole).then_some(0);
    }
    let (atom, rest) = pattern.split_at(atom_length(pattern));
    let (least, most, rest) = match rest.chars().next() {
        Some('?') => (0, 1, &rest[1..]),
        Some('*') => (0, usize::MAX, &rest[1..]),
        Some('+') => (1, usize::MAX, &rest[1..]),
        _ => (1, 1, rest),
    };
    let taken = text
        .char_indices()
        .take(most)
        .take_while(|&(_, it)| atom_accepts(atom, it));
    let ends = [0]
        .into_iter()
        .chain(taken.map(|(at, it)| at + it.len_utf8()));
    let mut longest_first = Vec::from_iter(ends.skip(least)).into_iter().rev();
    longest_first.find_map(|end| Some(end + match_length(&text[end..], rest, is_whole)?))
}

/// The bytes of the first character, escape or class of `pattern`.
fn atom_length(pattern: &str) -> usize {
    match pattern.chars().next() {
        Some('\\') => 2,
        Some('[') => {
            let mut length = 1;
            while !pattern[length..].starts_with(']') {
                length += atom_length(&pattern[length..]);
            }
            length + 1
        }
        first => first.map_or(0, char::len_utf8),
    }
}

fn atom_accepts(atom: &str, character: char) -> bool {
    match atom {
        "." => !"\n\r\u{85}\u{2028}\u{2029}".contains(character),
        "\\d" => character.is_ascii_digit(),
        "\\s" => " \t\n\u{b}\u{c}\r".contains(character),
        "\\w" => character.is_ascii_alphanumeric() || character == '_',
        "\\D" | "\\S" | "\\W" => !atom_accepts(&atom.to_lowercase(), character),
        _ if atom.starts_with("[^") => !class_accepts(&atom[2..atom.len() - 1], character),
        _ if atom.starts_with('[') => class_accepts(&atom[1..atom.len() - 1], character),
        _ => atom.ends_with(character),
    }
}

fn class_accepts(members: &str, character: char) -> bool {
    if members.is_empty() {
        return false;
    }
    let (first, rest) = members.split_at(atom_length(members));
    let (is_accepted, rest) = match rest.strip_prefix('-').filter(|rest| !rest.is_empty()) {
        Some(rest) => {
            let (last, rest) = rest.split_at(atom_length(rest));
            (
                (first.chars().last()..=last.chars().last()).contains(&Some(character)),
                rest,
            )
        }
        None if first == "." => (character == '.', rest),
        None => (atom_accepts(first, character), rest),
    };
    is_accepted || class_accepts(rest, character)
}
