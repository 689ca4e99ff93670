//! File names that are not UTF-8.
//!
//! Windows writes a zip's names in the code page of its language, and does not say which that is.

use std::char::REPLACEMENT_CHARACTER;
use std::str::FromStr;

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
    Other(&'static Encoding),
}

/// The file name `name` as text. A name that is UTF-8 stays as it is.
///
/// With no `code_page`, each other byte becomes U+FFFD and its number, so that two names stay apart.
pub fn decode_name(name: &[u8], code_page: Option<CodePage>) -> String {
    if let Some(code_page) = code_page.filter(|_| str::from_utf8(name).is_err()) {
        return code_page.decode(name);
    }
    let mut text = String::new();
    for chunk in name.utf8_chunks() {
        text += chunk.valid();
        text.extend(
            chunk
                .invalid()
                .iter()
                .map(|byte| format!("{REPLACEMENT_CHARACTER}{byte:02x}")),
        );
    }
    text
}

impl CodePage {
    pub fn decode(self, bytes: &[u8]) -> String {
        match self {
            Self::Western => bytes.iter().map(|&byte| western(byte)).collect(),
            Self::Other(encoding) => encoding.decode(bytes).0.into_owned(),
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
            Some(&(_, encoding)) => Ok(Self::Other(encoding)),
            None if matches!(text, "437" | "850") => Ok(Self::Western),
            None => {
                let numbers = ENCODINGS.map(|(number, _)| number.to_string()).join(", ");
                Err(format!("the code pages are 437, 850, {numbers}"))
            }
        }
    }
}

fn western(byte: u8) -> char {
    let upper = byte.checked_sub(128);
    let letter = upper.and_then(|place| WESTERN.chars().nth(place.into()));
    letter.unwrap_or(byte.into())
}
