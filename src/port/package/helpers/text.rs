//! Strings and characters.

use super::exceptions::unknown_message;
/// Java counts a string in UTF-16 units, and Rust in bytes.
pub fn length(text: &str) -> i32 {
    text.encode_utf16().count() as i32
}

pub fn char_at(text: &str, at: i32) -> char {
    match text.encode_utf16().nth(at as usize) {
        Some(unit) => to_char(unit.into()),
        // Java words it in another way for a string that it cannot store in one byte for each character.
        None if text.chars().any(|letter| letter > '\u{ff}') => panic!(
            "StringIndexOutOfBoundsException: index {at}, length {}",
            length(text)
        ),
        None => panic!("StringIndexOutOfBoundsException: String index out of range: {at}"),
    }
}

pub fn chars(text: &str) -> Vec<char> {
    text.encode_utf16()
        .map(|unit| to_char(unit.into()))
        .collect()
}

/// Java's `(char)`, which keeps 16 bits.
pub fn to_char(code: i32) -> char {
    char::from_u32(code as u32 & 0xffff)
        .unwrap_or_else(|| todo!("a `char` of Rust cannot hold half of a character"))
}

pub fn substring(text: &str, begin: i32, end: i32) -> String {
    let units: Vec<u16> = text.encode_utf16().collect();
    let Some(part) = units.get(begin as usize..end as usize) else {
        panic!(
            "StringIndexOutOfBoundsException: begin {begin}, end {end}, length {}",
            units.len()
        );
    };
    String::from_utf16(part)
        .unwrap_or_else(|_| todo!("a `String` of Rust cannot hold half of a character"))
}

pub fn substring_from(text: &str, begin: i32) -> String {
    substring(text, begin, length(text))
}

pub fn index_of(text: &str, sought: &str, from: i32) -> i32 {
    let from = from.clamp(0, length(text));
    let rest = substring_from(text, from);
    rest.find(sought)
        .map_or(-1, |at| from + length(&rest[..at]))
}

pub fn last_index_of(text: &str, sought: &str) -> i32 {
    text.rfind(sought).map_or(-1, |at| length(&text[..at]))
}

/// Java's `compareTo`, which gives the first difference and not only its sign.
pub fn compare_text(a: &str, b: &str) -> i32 {
    let mut pairs = a.encode_utf16().zip(b.encode_utf16());
    pairs
        .find(|(a, b)| a != b)
        .map_or(length(a) - length(b), |(a, b)| i32::from(a) - i32::from(b))
}

pub fn equals_ignoring_case(a: &str, b: &str) -> bool {
    let fold = |letter| to_lower(to_upper(letter));
    a.chars().map(fold).eq(b.chars().map(fold))
}

/// Java trims spaces and control characters, and no other white space.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|character| character <= ' ')
}

pub fn is_whitespace(character: char) -> bool {
    let keeps_words_together = matches!(character, '\u{85}' | '\u{a0}' | '\u{2007}' | '\u{202f}');
    character.is_whitespace() && !keeps_words_together || matches!(character, '\u{1c}'..='\u{1f}')
}

pub fn is_digit(character: char) -> bool {
    if character.is_numeric() && !character.is_ascii() {
        todo!("Rust's library cannot tell whether {character} is a decimal digit");
    }
    character.is_ascii_digit()
}

pub fn is_letter(character: char) -> bool {
    if character.is_alphabetic() && !character.is_lowercase() && !character.is_uppercase() {
        todo!("Rust's library cannot tell whether {character} is a letter or a mark");
    }
    character.is_alphabetic()
}

pub fn is_letter_or_digit(character: char) -> bool {
    is_letter(character) || is_digit(character)
}

/// A letter whose capital is two letters stays as it is.
pub fn to_upper(letter: char) -> char {
    match letter.to_uppercase().collect::<Vec<_>>()[..] {
        [capital] => capital,
        _ => letter,
    }
}

pub fn to_lower(letter: char) -> char {
    letter.to_lowercase().next().unwrap_or(letter)
}

/// Java drops the empty strings at the end.
pub fn split(text: &str, separator: &str) -> Vec<String> {
    let mut parts: Vec<String> = text.split(separator).map(str::to_owned).collect();
    while !text.is_empty() && parts.last().is_some_and(String::is_empty) {
        parts.pop();
    }
    parts
}

pub fn maybe_equals_ignoring_case(text: &str, other: Option<&str>) -> bool {
    other.is_some_and(|other| equals_ignoring_case(text, other))
}

/// `split("\\s+")`. A space at the start gives an empty first word.
pub fn split_at_spaces(text: &str) -> Vec<String> {
    let is_space = |letter: char| letter.is_ascii_whitespace() || letter == '\u{b}';
    let mut words: Vec<String> = text
        .split(is_space)
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect();
    if text.is_empty() || text.starts_with(is_space) && !words.is_empty() {
        words.insert(0, String::new());
    }
    words
}

/// The `text` of a `StringBuilder`, which must have the positions from `start` to `end`.
pub fn in_range(text: &str, start: i32, end: i32) -> &str {
    let is_inside = 0 <= start && start <= end && end <= length(text);
    assert!(
        is_inside,
        "StringIndexOutOfBoundsException: {}",
        unknown_message("a bad position")
    );
    text
}

pub fn builder_char_at(text: &str, at: i32) -> char {
    char_at(in_range(text, at, at + 1), at)
}

pub fn builder_substring(text: &str, start: i32, end: Option<i32>) -> String {
    let end = end.unwrap_or(length(text));
    substring(in_range(text, start, end), start, end)
}

/// `new String(codePoints, start, count)`
pub fn from_code_points(codes: impl Iterator<Item = i32>, start: i32, count: i32) -> String {
    let letters: Vec<char> = codes.map(from_code_point).collect();
    in_range(&" ".repeat(letters.len()), start, start + count);
    letters[start as usize..][..count as usize].iter().collect()
}

/// `replace`, for a `sought` text that may be empty.
pub fn replace_text(text: &str, sought: &str, replacement: &str) -> String {
    if sought.is_empty() && text.chars().any(|letter| letter.len_utf16() > 1) {
        todo!("Java puts the replacement between the two halves of a character");
    }
    text.replace(sought, replacement)
}

pub fn replace_range(text: &mut String, start: i32, end: i32, replacement: &str) {
    let end = end.min(length(text));
    in_range(text, start, end);
    let (before, replaced) = (substring(text, 0, start), substring(text, start, end));
    text.replace_range(before.len()..before.len() + replaced.len(), replacement);
}

pub fn set_char_at(text: &mut String, at: i32, character: char) {
    in_range(text, at, at + 1);
    replace_range(text, at, at + 1, &character.to_string());
}

pub fn insert(text: &mut String, at: i32, inserted: &str) {
    replace_range(text, at, at, inserted);
}

pub fn reverse(text: &mut String) {
    *text = text.chars().rev().collect();
}

pub fn set_length(text: &mut String, wanted: i32) {
    in_range(text, wanted.min(0), 0);
    let padding = "\0".repeat((wanted - length(text)).max(0) as usize);
    *text = substring(&format!("{text}{padding}"), 0, wanted);
}

pub fn delete_char_at(text: &mut String, at: i32) {
    in_range(text, at, at + 1);
    replace_range(text, at, at + 1, "");
}

/// `==` on two strings that may have been made while the program runs.
pub fn same_text(a: Option<String>, b: Option<String>) -> bool {
    if a == b && a.is_some() {
        todo!("`==` asks whether two equal strings are one object; `equals` may be what was meant");
    }
    a == b
}

pub fn lines(text: &str) -> Vec<String> {
    text.replace("\r\n", "\n")
        .split_terminator(['\r', '\n'])
        .map(str::to_owned)
        .collect()
}

pub fn from_code_point(code: i32) -> char {
    char::from_u32(code as u32)
        .unwrap_or_else(|| todo!("a `char` of Rust cannot hold the code point {code}"))
}

pub fn digit(character: char, radix: i32) -> i32 {
    if !character.is_ascii() && character.is_alphanumeric() {
        todo!("Java also reads the digits of other scripts");
    }
    let value = character.to_digit(36).map_or(-1, |value| value as i32);
    if (2..=36).contains(&radix) && value < radix {
        value
    } else {
        -1
    }
}

pub fn for_digit(digit: i32, radix: i32) -> char {
    let is_digit = (2..=36).contains(&radix) && (0..radix).contains(&digit);
    char::from_digit(digit as u32, 36)
        .filter(|_| is_digit)
        .unwrap_or('\0')
}

pub fn repeat(text: &str, count: i32) -> String {
    assert!(
        count >= 0,
        "IllegalArgumentException: count is negative: {count}"
    );
    text.repeat(count as usize)
}
