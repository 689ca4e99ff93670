//! Text from outside, made safe to show.

/// Whether a terminal or a browser would treat this character as a command, or an XML reader would
/// refuse it.
pub fn is_unprintable(character: char) -> bool {
    let ends_a_line = matches!(character, '\u{2028}' | '\u{2029}');
    let turns_text = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let breaks_xml = matches!(character, '\u{fffe}' | '\u{ffff}');
    character.is_control() || ends_a_line || turns_text || breaks_xml
}

/// `text` on one line, with a space for each unprintable character.
pub fn printable(text: &str) -> String {
    text.replace(is_unprintable, " ")
}
