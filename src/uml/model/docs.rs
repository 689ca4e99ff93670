//! The docs of a type.

/// A full stop after one of these does not end a sentence.
const ABBREVIATIONS: [&str; 5] = ["e.g", "i.e", "etc", "vs", "cf"];

/// The first sentence of some Markdown, on one line.
pub fn first_sentence(docs: &str) -> Option<String> {
    let is_prose =
        |line: &&str| !line.is_empty() && !line.starts_with("# ") && !line.starts_with("```");
    let lines = docs.lines().map(str::trim);
    let lines = lines.skip_while(|line| line.is_empty() || line.starts_with("# "));
    let words = lines.take_while(is_prose).flat_map(str::split_whitespace);

    let (mut sentence, mut is_in_code) = (Vec::new(), false);
    for word in words {
        sentence.push(word);
        is_in_code ^= word.matches('`').count() % 2 == 1;
        let before_stop = word.strip_suffix(['.', '!', '?']).filter(|_| !is_in_code);
        if before_stop.is_some_and(|it| !ABBREVIATIONS.contains(&it.trim_start_matches('('))) {
            break;
        }
    }
    (!sentence.is_empty()).then(|| sentence.join(" "))
}
