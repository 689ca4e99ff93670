//! Finding ids and names in a path, as whole words.

use std::collections::{BTreeSet, HashMap};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// No id or name has more words than this.
const MOST_WORDS: usize = 8;

/// The students whom one id or name may mean, by their indices in the roster.
pub type Mention = BTreeSet<usize>;

/// Each way to write an id or a name, with the students who have it.
#[derive(Debug, Default)]
pub struct Index(HashMap<String, Mention>);

impl Index {
    /// Adds an id, a user name or an address. The part of an address before its `@` counts too.
    pub fn add_id(&mut self, id: &str, seat: usize) {
        let user = id.split_once('@').map(|(user, _)| user);
        for form in [id, &key(id)].into_iter().chain(user) {
            self.add(&words(form), seat);
        }
    }

    /// Adds a full name, with its given name first or last.
    pub fn add_name(&mut self, name: &str, seat: usize) {
        for words in rotations(name) {
            self.add(&words, seat);
        }
    }

    fn add(&mut self, words: &[String], seat: usize) {
        for form in [words.join(" "), words.concat()] {
            if !form.is_empty() {
                self.0.entry(form).or_default().insert(seat);
            }
        }
    }

    /// The students whose id or name is all of `text`.
    pub fn exactly(&self, text: &str) -> Option<&Mention> {
        [text, &key(text)]
            .into_iter()
            .find_map(|form| self.0.get(&words(form).join(" ")))
    }

    /// For each id or name in `text`, the students who have it.
    pub fn mentions(&self, text: &str) -> Vec<Mention> {
        let phrases = self.phrases(text);
        phrases
            .iter()
            .map(|phrase| self.0[phrase].clone())
            .collect()
    }

    /// Each id or name among the words of `text`. `Ann Lee` does not count inside `Mary Ann Lee`.
    pub fn phrases(&self, text: &str) -> Vec<String> {
        let words = words(text);
        let (mut phrases, mut covered) = (Vec::new(), 0);
        for start in 0..words.len() {
            // A short number after another word counts something, as in `Lab 1` or `CS 101`.
            let is_a_count =
                |phrase: &str| start > 0 && phrase.parse::<u16>().is_ok_and(|number| number < 1000);
            let ends = start.max(covered) + 1..=words.len().min(start + MOST_WORDS);
            let mut longest_first = ends.rev().map(|end| (end, words[start..end].join(" ")));
            let found = longest_first
                .find(|(_, phrase)| self.0.contains_key(phrase) && !is_a_count(phrase));
            if let Some((end, phrase)) = found {
                phrases.push(phrase);
                covered = end;
            }
        }
        phrases
    }
}

/// The students whom all of `mentions` may mean. There are none if nobody is mentioned.
pub fn common(mentions: &[Mention]) -> Mention {
    let common = mentions.iter().cloned().reduce(|all, next| &all & &next);
    common.unwrap_or_default()
}

/// The words of `text` in lower case, without apostrophes, Latin accents, or the zeros at the start
/// of a number. People and programs leave all of those out.
pub fn words(text: &str) -> Vec<String> {
    let is_dropped = |c: &char| matches!(c, '\'' | '’' | '\u{300}'..='\u{36f}');
    let text: String = text
        .to_lowercase()
        .nfkd()
        .filter(|c| !is_dropped(c))
        .collect();
    let words = text.split(|c: char| !c.is_alphanumeric() && !is_combining_mark(c));
    let tidy = |word: &str| {
        word.parse::<u128>()
            .map_or(word.to_owned(), |number| number.to_string())
    };
    words.filter(|word| !word.is_empty()).map(tidy).collect()
}

/// Whether `word` could be an id of the same kind as `id`: it begins in the same way, and has its
/// digits in the same places.
pub fn are_alike(word: &str, id: &str) -> bool {
    let digits = |text: &str| text.chars().map(char::is_numeric).collect::<Vec<_>>();
    id.matches(char::is_numeric).count() >= 4
        && digits(word) == digits(id)
        && word.chars().take(2).eq(id.chars().take(2))
}

/// The words of `name`, starting with each of them in turn.
pub fn rotations(name: &str) -> Vec<Vec<String>> {
    let words = words(name);
    let from = |start| [&words[start..], &words[..start]].concat();
    (0..words.len()).map(from).collect()
}

/// A form of `id` that is equal for all its spellings. A spreadsheet drops the zeros at the start
/// of a number, and may group its digits.
pub fn key(id: &str) -> String {
    let id = without_decimals(id.trim());
    let digits = id.replace([',', '.', ' ', '\u{a0}', '\u{202f}'], "");
    digits
        .parse::<u128>()
        .map_or(id.to_lowercase(), |number| number.to_string())
}

/// `id` without the decimals that a spreadsheet may add, as when it writes 6501 as `6501.0` or
/// `6501,00`.
pub fn without_decimals(id: &str) -> &str {
    match id.split_once(['.', ',']) {
        Some((whole, "0" | "00")) if whole.parse::<u64>().is_ok() => whole,
        _ => id,
    }
}
