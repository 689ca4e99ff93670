//! Text from outside, made safe to show. The rest of the crate uses this too.

/// `text` on one line, with a space for each character that a terminal or a page would obey.
pub fn printable(text: &str) -> String {
    let is_unprintable = |c: char| c.is_control() || "\u{2028}\u{2029}\u{fffe}\u{ffff}".contains(c);
    text.replace(is_unprintable, " ")
}
