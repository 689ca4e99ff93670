//! Looking into generated code, without being misled by its strings and comments.

/// Whether `code` starts with a character literal such as `'a'`, and not with a label such as
/// `'outer`.
pub fn is_character(code: &str) -> bool {
    code.starts_with("'\\") || code.starts_with('\'') && code.chars().nth(2) == Some('\'')
}

/// Splits `code` into words, literals, comments and single characters. Nothing is dropped, so
/// joining them gives `code` again.
fn tokens(mut code: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = code.chars().next()?;
        let mut length = first.len_utf8();
        if code.starts_with("//") {
            length = code.find('\n').unwrap_or(code.len());
        } else if first == '"' || is_character(code) {
            let bytes = code.as_bytes();
            while length < bytes.len() && bytes[length] != bytes[0] {
                length += if bytes[length] == b'\\' { 2 } else { 1 };
            }
            length = code.len().min(length + 1);
        } else if is_in_word(first) {
            length = code.find(|it| !is_in_word(it)).unwrap_or(code.len());
        }
        let token;
        (token, code) = code.split_at(length);
        Some(token)
    })
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// `code` with a `0` for each string and character, and without its comments.
pub fn without_literals(code: &str) -> String {
    let tokens = tokens(code).filter(|it| !it.starts_with("//"));
    tokens
        .map(|it| {
            if it.starts_with('"') || is_character(it) {
                "0"
            } else {
                it
            }
        })
        .collect()
}

/// The names and keywords in `code`.
pub fn words(code: &str) -> Vec<String> {
    tokens(code)
        .filter(|it| it.starts_with(is_in_word))
        .map(str::to_owned)
        .collect()
}

/// The first two names of each path in `code`.
pub fn paths(code: &str) -> Vec<(String, String)> {
    let tokens = Vec::from_iter([" "].into_iter().chain(tokens(code)));
    let path = |window: &[&str]| match window {
        [before, module, ":", ":", name] if *before != ":" => {
            Some(((*module).to_owned(), (*name).to_owned()))
        }
        _ => None,
    };
    tokens.windows(5).filter_map(path).collect()
}

/// `code` as it is written inside `module`, where its items need no path.
pub fn without_prefix(code: &str, module: &str) -> String {
    let tokens = Vec::from_iter(tokens(code));
    // The path must stay if a variable has the same name, because the variable would hide the
    // function.
    let is_variable = |name: &str| {
        tokens
            .windows(3)
            .any(|it| it[1] == name && ![":", "."].contains(&it[0]) && it[2] != "(")
    };
    let (mut output, mut rest) = (String::new(), tokens.as_slice());
    while let [first, others @ ..] = rest {
        rest = others;
        match others {
            [":", ":", name, ..] if *first == module && !output.ends_with(':') => {
                output += if name.starts_with(char::is_lowercase) && is_variable(name) {
                    "self::"
                } else {
                    ""
                };
                rest = &others[2..];
            }
            _ => output += first,
        }
    }
    output
}
