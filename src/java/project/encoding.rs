//! From the bytes of a source file to its text.

use encoding_rs::Encoding;

use crate::support::text::with_plain_lines;
use crate::uml::Error;

const SUGGESTED: [&str; 10] = [
    "utf-8",
    "iso-8859-1",
    "windows-1250",
    "windows-1251",
    "windows-1252",
    "windows-874",
    "gbk",
    "big5",
    "shift_jis",
    "euc-kr",
];

/// The encoding that has this `name`.
pub fn named(name: &str) -> Result<&'static Encoding, Error> {
    // Java's own names for code pages, `MS874` and `Cp874`, are not all standard ones.
    let number = name.trim_start_matches(|letter: char| !letter.is_ascii_digit());
    let labels = [
        name.to_owned(),
        format!("windows-{number}"),
        format!("ms{number}"),
    ];
    let found = labels
        .iter()
        .find_map(|label| Encoding::for_label_no_replacement(label.as_bytes()));
    found.ok_or_else(|| Error::unknown("encoding", name, SUGGESTED))
}

/// The text of `bytes`, and whether it has a U+FFFD or a NUL because they are in another encoding.
pub fn decode(bytes: &[u8], encoding: &'static Encoding) -> (String, bool) {
    let (text, _, has_errors) = encoding.decode(bytes);
    let is_garbled = has_errors || text.contains('\0');
    (with_plain_lines(text.into_owned()), is_garbled)
}

/// Replaces escapes such as `\u00f6`, which Java allows anywhere, even in a name.
pub fn unescape(mut text: String) -> String {
    // DOS ended a file with this character, and javac still allows it.
    text.truncate(text.trim_end_matches('\u{1a}').len());
    if !text.contains("\\u") {
        return text;
    }
    let (mut output, mut rest) = (String::new(), text.as_str());
    while let Some(at) = rest.find('\\') {
        output += &rest[..at];
        rest = &rest[at..];
        if let Some((character, after)) = escaped_character(rest) {
            output.push(character);
            rest = after;
        } else {
            // In `\\u`, the second backslash starts no escape.
            let length = if rest.starts_with("\\\\") { 2 } else { 1 };
            output += &rest[..length];
            rest = &rest[length..];
        }
    }
    output + rest
}

/// If `text` starts with an escape, or with two that form a surrogate pair, returns their character
/// and the text after them.
///
/// Control characters other than a tab or a newline stay escaped, because they can only be inside a
/// literal or a comment.
fn escaped_character(text: &str) -> Option<(char, &str)> {
    let (first, rest) = escaped_unit(text)?;
    let second = escaped_unit(rest).filter(|_| (0xd800..0xdc00).contains(&first));
    let units = [first].into_iter().chain(second.map(|(unit, _)| unit));
    let character = char::decode_utf16(units).next()?.ok()?;
    let is_plain = !character.is_control() || "\t\n".contains(character);
    is_plain.then_some((character, second.map_or(rest, |(_, after)| after)))
}

fn escaped_unit(text: &str) -> Option<(u16, &str)> {
    let (digits, rest) = text
        .strip_prefix("\\u")?
        .trim_start_matches('u')
        .split_at_checked(4)?;
    Some((u16::from_str_radix(digits, 16).ok()?, rest))
}

#[cfg(test)]
mod tests {
    #[test]
    fn escapes_are_replaced_as_javac_replaces_them() {
        let check = |text: &str, expected| assert_eq!(super::unescape(text.to_owned()), expected);
        check(r"M\u00f6we \uuu0041", "Möwe A");
        check(r"\\u0041 \\\u0041", r"\\u0041 \\A");
        check(
            r"\ud83d\udc27 '\ud83d' '\u0000' c:\users",
            r"🐧 '\ud83d' '\u0000' c:\users",
        );
    }
}
