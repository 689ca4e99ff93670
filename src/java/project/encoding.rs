//! From the bytes of a source file to its text.

use std::sync::OnceLock;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, WINDOWS_1252};

use super::SourceFile;
use crate::uml::files::read::{decode_unicode, with_plain_lines};
use crate::uml::{Error, Warning};

/// The guess reads no further files once it has seen this many bytes outside ASCII.
const ENOUGH_TO_GUESS: usize = 10_000;

/// The encoding of the files that are not Unicode. The whole project has one encoding, so that a
/// name is decoded in the same way in every file.
pub struct CodePage<'a> {
    files: &'a [SourceFile],
    named: Option<&'static Encoding>,
    guessed: OnceLock<&'static Encoding>,
}

impl<'a> CodePage<'a> {
    pub fn new(name: Option<&str>, files: &'a [SourceFile]) -> Result<Self, Error> {
        let known = [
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
        let find = |name: &str| {
            // Java's own names for code pages, `MS874` and `Cp874`, are not all standard ones.
            let number = name.trim_start_matches(|it: char| !it.is_ascii_digit());
            let labels = [
                name.to_owned(),
                format!("windows-{number}"),
                format!("ms{number}"),
            ];
            let found = labels
                .iter()
                .find_map(|it| Encoding::for_label_no_replacement(it.as_bytes()));
            found.ok_or_else(|| Error::unknown("encoding", name, known))
        };
        Ok(Self {
            files,
            named: name.map(find).transpose()?,
            guessed: OnceLock::new(),
        })
    }

    pub fn decode(&self, bytes: Vec<u8>) -> String {
        let text = match (decode_unicode(bytes), self.named) {
            (Ok(text), _) => text,
            (Err(bytes), Some(named)) => named.decode(&bytes).0.into_owned(),
            (Err(bytes), None) if is_mostly_utf8(&bytes) => {
                encoding_rs::UTF_8.decode(&bytes).0.into_owned()
            }
            (Err(bytes), None) => self.guess().decode(&bytes).0.into_owned(),
        };
        with_plain_lines(text)
    }

    /// A warning, if the encoding was guessed. A guess of Latin-1 is nearly always right, so it
    /// gives no warning.
    pub fn doubt(&self) -> Option<Warning> {
        let guessed = self.guessed.get().filter(|&&it| it != WINDOWS_1252)?;
        Some(Warning::GuessedEncoding(guessed.name().to_owned()))
    }

    fn guess(&self) -> &'static Encoding {
        self.guessed.get_or_init(|| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            let contents = self.files.iter().filter_map(|file| file.read().ok());
            let mut seen = 0;
            for bytes in contents.filter_map(|it| decode_unicode(it).err()) {
                if seen < ENOUGH_TO_GUESS && !is_mostly_utf8(&bytes) {
                    seen += bytes.iter().filter(|byte| !byte.is_ascii()).count();
                    detector.feed(&bytes, false);
                    detector.feed(b"\n", false);
                }
            }
            detector.guess(None, Utf8Detection::Deny)
        })
    }
}

/// Whether this is UTF-8 into which a few other bytes have been pasted.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut right, mut wrong) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        right += chunk.valid().chars().filter(|it| !it.is_ascii()).count();
        wrong += chunk.invalid().len();
    }
    right >= wrong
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
