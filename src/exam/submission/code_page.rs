//! File names that are not UTF-8.
//!
//! Windows writes a zip's names in the code page of its language, and does not say which that is.

use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The characters for the bytes from 128 up in code page 850, which encoding_rs lacks. Code page
/// 437 has its accented letters in the same places, so this table serves for both.
const WESTERN: &str = "\
    ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐\
    └┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{ad}±‗¾¶§÷¸°¨·¹³²■\u{a0}";

static ENCODINGS: [(u16, &Encoding); 15] = [
    (866, encoding_rs::IBM866),
    (874, encoding_rs::WINDOWS_874),
    (932, encoding_rs::SHIFT_JIS),
    (936, encoding_rs::GBK),
    (949, encoding_rs::EUC_KR),
    (950, encoding_rs::BIG5),
    (1250, encoding_rs::WINDOWS_1250),
    (1251, encoding_rs::WINDOWS_1251),
    (1252, encoding_rs::WINDOWS_1252),
    (1253, encoding_rs::WINDOWS_1253),
    (1254, encoding_rs::WINDOWS_1254),
    (1255, encoding_rs::WINDOWS_1255),
    (1256, encoding_rs::WINDOWS_1256),
    (1257, encoding_rs::WINDOWS_1257),
    (1258, encoding_rs::WINDOWS_1258),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CodePage {
    /// Code page 850, or 437.
    Western,
    Other(u16, &'static Encoding),
}

/// How the names in one place are read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Decoder {
    /// No name has needed a code page yet.
    Undecided,
    Named(CodePage),
    Guessed(CodePage),
}

impl Decoder {
    /// The decoder for a folder or a zip with these `names`. `self` is the decoder of the place
    /// around it, and is kept if it has a code page already.
    pub fn for_names<'a>(self, names: impl IntoIterator<Item = &'a [u8]>) -> Self {
        match self {
            Self::Undecided => CodePage::guess(names.into_iter()).map_or(self, Self::Guessed),
            Self::Named(_) | Self::Guessed(_) => self,
        }
    }

    pub fn decode(self, name: &[u8]) -> String {
        match self {
            Self::Undecided => String::from_utf8_lossy(name).into_owned(),
            Self::Named(code_page) | Self::Guessed(code_page) => code_page.decode(name),
        }
    }
}

impl CodePage {
    /// The code page that best suits those of `names` that are not UTF-8, if there are any.
    fn guess<'a>(names: impl Iterator<Item = &'a [u8]>) -> Option<Self> {
        // Only a word with a byte outside ASCII helps to guess the code page. A repeated word
        // counts once.
        let mut words: Vec<&[u8]> = names
            .filter(|name| str::from_utf8(name).is_err())
            .flat_map(|name| name.split(|&byte| byte < b'@'))
            .filter(|word| !word.is_ascii())
            .collect();
        words.sort();
        words.dedup();
        if words.is_empty() {
            return None;
        }
        let text = words.join(&b' ');
        if is_western(&text) {
            return Some(Self::Western);
        }

        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&text, true);
        let guess = detector.guess(None, Utf8Detection::Deny);
        let known = ENCODINGS.iter().find(|(_, encoding)| *encoding == guess);
        Some(known.map_or(Self::Western, |&(number, encoding)| {
            Self::Other(number, encoding)
        }))
    }

    /// `name` as text. A name that is UTF-8 stays as it is.
    pub fn decode(self, name: &[u8]) -> String {
        match (str::from_utf8(name), self) {
            (Ok(name), _) => name.to_owned(),
            (Err(_), Self::Western) => name.iter().map(|&byte| western(byte)).collect(),
            (Err(_), Self::Other(_, encoding)) => {
                encoding.decode_without_bom_handling(name).0.into_owned()
            }
        }
    }

    pub fn number(self) -> u16 {
        match self {
            Self::Western => 850,
            Self::Other(number, _) => number,
        }
    }
}

impl FromStr for CodePage {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match ENCODINGS
            .iter()
            .find(|(number, _)| number.to_string() == text)
        {
            Some(&(number, encoding)) => Ok(Self::Other(number, encoding)),
            None if matches!(text, "437" | "850") => Ok(Self::Western),
            None => {
                let numbers = ENCODINGS.map(|(number, _)| number.to_string()).join(", ");
                Err(format!("the code pages are 437, 850, {numbers}"))
            }
        }
    }
}

/// Whether `text` reads in code page 850 as Latin words, a few of whose letters have accents.
fn is_western(text: &[u8]) -> bool {
    let foreign = text.iter().filter(|byte| !byte.is_ascii()).count();
    let plain = text
        .iter()
        .filter(|byte| byte.is_ascii_alphabetic())
        .count();
    let letters: Vec<char> = text.iter().map(|&byte| western(byte)).collect();
    let is_misplaced_capital =
        |pair: &[char]| pair[0].is_lowercase() && pair[1].is_uppercase() && !pair[1].is_ascii();
    foreign < plain
        && letters.iter().all(|c| c.is_ascii() || c.is_alphabetic())
        && !letters.windows(2).any(is_misplaced_capital)
}

fn western(byte: u8) -> char {
    let upper = byte.checked_sub(128);
    let letter = upper.and_then(|place| WESTERN.chars().nth(place.into()));
    letter.unwrap_or(byte.into())
}
