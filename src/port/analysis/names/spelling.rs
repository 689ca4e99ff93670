//! The words of a Java name, in Rust's two styles.

/// The words of `maxHP`, `MAX_HP` or `MaxHp`.
fn words(name: &str) -> Vec<String> {
    let letters: Vec<char> = name.chars().collect();
    let mut words = vec![String::new()];
    for (at, &letter) in letters.iter().enumerate() {
        let is_lower = |at: usize| letters.get(at).is_some_and(|letter| letter.is_lowercase());
        let starts_word = letter.is_uppercase()
            && at > 0
            && (!letters[at - 1].is_uppercase() || is_lower(at + 1));
        if starts_word || !letter.is_alphanumeric() {
            words.push(String::new());
        }
        if let Some(word) = words.last_mut().filter(|_| letter.is_alphanumeric()) {
            word.extend(letter.to_lowercase());
        }
    }
    words.retain(|word| !word.is_empty());
    if words
        .first()
        .is_none_or(|word| word.starts_with(char::is_numeric))
    {
        words.insert(0, "n".to_owned());
    }
    words
}

pub fn snake(name: &str) -> String {
    words(name).join("_")
}

pub fn camel(name: &str) -> String {
    let capitalised = |word: &String| {
        let mut letters = word.chars();
        let first = letters.next().into_iter().flat_map(char::to_uppercase);
        first.chain(letters).collect::<String>()
    };
    words(name).iter().map(capitalised).collect()
}

/// `Shape`, for `IShape`, `AbstractShape` or `ShapeInterface`. Rust does not mark a trait in its name.
pub fn without_marker(name: &str) -> &str {
    let starts_a_word = |rest: &&str| {
        let mut letters = rest.chars();
        letters.next().is_some_and(char::is_uppercase)
            && letters.next().is_some_and(char::is_lowercase)
    };
    let shorter = [
        name.strip_prefix('I'),
        name.strip_prefix("Abstract"),
        name.strip_suffix("Interface"),
    ];
    shorter
        .into_iter()
        .flatten()
        .find(starts_a_word)
        .unwrap_or(name)
}
