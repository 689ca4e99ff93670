//! Making untrusted text, such as a student's output, safe to show.

use crate::support::printable::is_unprintable;

/// A message is cut after this many characters.
const LONGEST_MESSAGE: usize = 2000;

/// Cuts untrusted `text` to a readable length, and escapes every character that a terminal would
/// take as a command.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    let mut characters = text.trim_end().chars();
    for character in characters.by_ref().take(LONGEST_MESSAGE) {
        if character != '\n' && is_unprintable(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    if characters.next().is_some() {
        shown.push_str("...");
    }
    shown
}

/// The same as [`printable`], on one line.
pub fn printable_name(name: &str) -> String {
    printable(&name.replace('\n', "\\n"))
}
