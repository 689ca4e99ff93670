//! Regular expressions, without flags or references to groups.

pub fn matches(text: &str, pattern: &str) -> bool {
    Matcher { text }.any_of(pattern, 0, &mut |end| end == text.len())
}

/// With a `limit` of 0, Java drops the empty strings at the end.
pub fn split_by_pattern(text: &str, pattern: &str, limit: i32) -> Vec<String> {
    let most = if limit > 0 {
        limit as usize - 1
    } else {
        usize::MAX
    };
    let separators = find_all(text, pattern)
        .into_iter()
        .filter(|found| found.end > 0);
    let (mut parts, mut start) = (Vec::new(), 0);
    for separator in separators.take(most) {
        parts.push(text[start..separator.start].to_owned());
        start = separator.end;
    }
    parts.push(text[start..].to_owned());
    while limit == 0 && start > 0 && parts.last().is_some_and(String::is_empty) {
        parts.pop();
    }
    parts
}

/// Replaces the first `count` matches.
pub fn replace_matches(text: &str, pattern: &str, replacement: &str, count: usize) -> String {
    if replacement.contains(['$', '\\']) {
        todo!("a replacement that refers to a group; the regex crate has that");
    }
    let mut result = text.to_owned();
    for found in find_all(text, pattern).into_iter().take(count).rev() {
        result.replace_range(found, replacement);
    }
    result
}

fn find_all(text: &str, pattern: &str) -> Vec<std::ops::Range<usize>> {
    let (mut found, mut start) = (Vec::new(), 0);
    while start <= text.len() {
        let mut next = start + 1;
        if text.is_char_boundary(start) {
            Matcher { text }.any_of(pattern, start, &mut |end| {
                found.push(start..end);
                next = next.max(end);
                true
            });
        }
        start = next;
    }
    found
}

/// Each method matches a part of a pattern at the byte `at`. It gives each place where that can
/// end to `rest`, the best first, until `rest` is content.
struct Matcher<'a> {
    text: &'a str,
}

impl Matcher<'_> {
    fn any_of(&self, pattern: &str, at: usize, rest: &mut dyn FnMut(usize) -> bool) -> bool {
        let (first, others) = pattern.split_at(length_until(pattern, '|'));
        self.all_of(first, at, rest) || !others.is_empty() && self.any_of(&others[1..], at, rest)
    }

    fn all_of(&self, pattern: &str, at: usize, rest: &mut dyn FnMut(usize) -> bool) -> bool {
        if pattern.is_empty() {
            return rest(at);
        }
        let (atom, after) = pattern.split_at(atom_length(pattern));
        let (counts, after) = repetitions(after);
        let (is_lazy, after) = after
            .strip_prefix('?')
            .map_or((false, after), |rest| (true, rest));
        self.repeated(atom, counts, is_lazy, at, &mut |end| {
            self.all_of(after, end, rest)
        })
    }

    fn repeated(
        &self,
        atom: &str,
        (least, most): (usize, usize),
        is_lazy: bool,
        at: usize,
        rest: &mut dyn FnMut(usize) -> bool,
    ) -> bool {
        let counts = (least.saturating_sub(1), most.saturating_sub(1));
        let once_more = |rest: &mut dyn FnMut(usize) -> bool| {
            most > 0
                && self.atom(atom, at, &mut |end| match end > at {
                    true => self.repeated(atom, counts, is_lazy, end, rest),
                    false => rest(end),
                })
        };
        match (least, is_lazy) {
            (0, true) => rest(at) || once_more(rest),
            (0, false) => once_more(rest) || rest(at),
            _ => once_more(rest),
        }
    }

    fn atom(&self, atom: &str, at: usize, rest: &mut dyn FnMut(usize) -> bool) -> bool {
        let (before, after) = self.text.split_at(at);
        let inside = |start: &str| atom.strip_prefix(start)?.strip_suffix(')');
        let is_in_word = |it: char| it.is_alphanumeric() || it == '_';
        if let Some(ahead) = inside("(?=").or(inside("(?!")) {
            self.any_of(ahead, at, &mut |_| true) == atom.starts_with("(?=") && rest(at)
        } else if let Some(behind) = inside("(?<=").or(inside("(?<!")) {
            let mut starts = (0..=at).filter(|&start| self.text.is_char_boundary(start));
            let is_there = starts.any(|start| self.any_of(behind, start, &mut |end| end == at));
            is_there == atom.starts_with("(?<=") && rest(at)
        } else if let Some(group) = inside("(?:").or(inside("(")) {
            self.any_of(group, at, rest)
        } else if atom == "^" {
            at == 0 && rest(at)
        } else if atom == "$" {
            ["", "\n", "\r\n"].contains(&after) && rest(at)
        } else if atom == "\\b" {
            before.ends_with(is_in_word) != after.starts_with(is_in_word) && rest(at)
        } else {
            let next = after
                .chars()
                .next()
                .filter(|&next| atom_accepts(atom, next));
            next.is_some_and(|next| rest(at + next.len_utf8()))
        }
    }
}

/// The least and the most that the start of `pattern` allows of the atom before it, and the rest.
fn repetitions(pattern: &str) -> ((usize, usize), &str) {
    if let Some((counts, rest)) = pattern
        .strip_prefix('{')
        .and_then(|after| after.split_once('}'))
    {
        let (least, most) = counts.split_once(',').unwrap_or((counts, counts));
        return (
            (
                least.parse().unwrap_or(0),
                most.parse().unwrap_or(usize::MAX),
            ),
            rest,
        );
    }
    match pattern.chars().next() {
        Some('?') => ((0, 1), &pattern[1..]),
        Some('*') => ((0, usize::MAX), &pattern[1..]),
        Some('+') => ((1, usize::MAX), &pattern[1..]),
        _ => ((1, 1), pattern),
    }
}

/// The bytes of the atoms that come before `mark`, or before the end.
fn length_until(pattern: &str, mark: char) -> usize {
    let mut length = 0;
    while length < pattern.len() && !pattern[length..].starts_with(mark) {
        length += match mark {
            ']' => character_length(&pattern[length..]),
            _ => atom_length(&pattern[length..]),
        };
    }
    length
}

/// The bytes of the first character, escape, class or group of `pattern`.
fn atom_length(pattern: &str) -> usize {
    let length = match pattern.chars().next() {
        Some('[') => length_until(&pattern[1..], ']') + 2,
        Some('(') => length_until(&pattern[1..], ')') + 2,
        _ => character_length(pattern),
    };
    if length > pattern.len() {
        todo!("Java throws a PatternSyntaxException for {pattern}");
    }
    length
}

/// The bytes of the first character or escape of `pattern`.
fn character_length(pattern: &str) -> usize {
    match pattern.find('}').filter(|_| pattern.starts_with("\\p{")) {
        Some(end) => end + 1,
        None => {
            let count = if pattern.starts_with('\\') { 2 } else { 1 };
            pattern.chars().take(count).map(char::len_utf8).sum()
        }
    }
}

fn atom_accepts(atom: &str, character: char) -> bool {
    match atom {
        "." => !"\n\r\u{85}\u{2028}\u{2029}".contains(character),
        "\\d" => character.is_ascii_digit(),
        "\\s" => " \t\n\u{b}\u{c}\r".contains(character),
        "\\w" => character.is_ascii_alphanumeric() || character == '_',
        "\\D" | "\\S" | "\\W" => !atom_accepts(&atom.to_lowercase(), character),
        "\\n" => character == '\n',
        "\\r" => character == '\r',
        "\\t" => character == '\t',
        "\\p{Alpha}" => character.is_ascii_alphabetic(),
        "\\p{Punct}" => character.is_ascii_punctuation(),
        _ if is_unknown(atom) => todo!("`{atom}` in a regular expression; the regex crate has it"),
        _ if atom.starts_with("[^") => !class_accepts(&atom[2..atom.len() - 1], character),
        _ if atom.starts_with('[') => class_accepts(&atom[1..atom.len() - 1], character),
        _ => atom.ends_with(character),
    }
}

/// A repetition with nothing before it is what is left of a flag or of a possessive repetition.
fn is_unknown(atom: &str) -> bool {
    match atom.strip_prefix('\\') {
        Some(escaped) => escaped.starts_with(char::is_alphanumeric),
        None if atom.starts_with('[') => {
            atom.contains("&&") || atom[1..].replace("\\[", "").contains('[')
        }
        None => ["?", "*", "+", "{"].contains(&atom),
    }
}

fn class_accepts(members: &str, character: char) -> bool {
    if members.is_empty() {
        return false;
    }
    let (first, rest) = members.split_at(character_length(members));
    let is_a_class = first.starts_with('\\') && first.ends_with(char::is_alphabetic);
    let (is_accepted, rest) = match rest
        .strip_prefix('-')
        .filter(|rest| !rest.is_empty() && !is_a_class)
    {
        Some(rest) => {
            let (last, rest) = rest.split_at(character_length(rest));
            (
                (first.chars().last()..=last.chars().last()).contains(&Some(character)),
                rest,
            )
        }
        None if !first.starts_with('\\') => (first.starts_with(character), rest),
        None => (atom_accepts(first, character), rest),
    };
    is_accepted || class_accepts(rest, character)
}
