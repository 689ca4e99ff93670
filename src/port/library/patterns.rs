//! Which regular expressions the helper `matches` understands.

/// Whether `pattern` has only characters, classes and greedy repetitions: no groups, alternatives
/// or anchors.
pub fn is_plain(pattern: &str) -> bool {
    let (mut characters, mut is_in_class, mut is_repeated) = (pattern.chars(), false, true);
    while let Some(character) = characters.next() {
        let repeats = !is_in_class && "?*+".contains(character);
        match character {
            '\\' if !characters
                .next()
                .is_some_and(|it| "dDsSwW".contains(it) || it.is_ascii_punctuation()) =>
            {
                return false;
            }
            '[' | '&' if is_in_class => return false,
            '[' => is_in_class = true,
            ']' => is_in_class = false,
            '(' | ')' | '|' | '^' | '$' | '{' if !is_in_class => return false,
            _ if repeats && is_repeated => return false,
            _ => {}
        }
        is_repeated = repeats;
    }
    !is_in_class
}
