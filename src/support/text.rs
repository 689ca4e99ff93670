//! From the bytes of a text file to a string, whichever editor saved it.

/// The text of `bytes`, if they are UTF-8, or UTF-16 with a byte order mark.
pub fn decode_unicode(bytes: &[u8]) -> Option<String> {
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
    // UTF-16 with no mark can be valid UTF-8, in which every second character is a NUL.
    (!has_errors && !text.contains('\0')).then(|| text.into_owned())
}

/// `text` with `\n` for every line ending.
pub fn with_plain_lines(text: String) -> String {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text
    }
}
