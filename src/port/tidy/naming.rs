//! Names for the variables that a pass declares.

use std::collections::BTreeSet;

use crate::port::rust::{Expr, Provider};

#[rustfmt::skip]
const KEYWORDS: [&str; 51] = [
    "abstract", "as", "async", "await", "become", "box", "break", "const", "continue", "crate", "do",
    "dyn", "else", "enum", "extern", "false", "final", "fn", "for", "gen", "if", "impl", "in", "let",
    "loop", "macro", "match", "mod", "move", "mut", "override", "priv", "pub", "ref", "return",
    "self", "static", "struct", "super", "trait", "true", "try", "type", "typeof", "unsafe",
    "unsized", "use", "virtual", "where", "while", "yield",
];

/// What the source of `value` is called, such as `heroes` for `self.heroes.borrow().iter()`.
pub fn source_name(value: &Expr) -> Option<&str> {
    match value {
        Expr::Variable(name) | Expr::Field(_, name) => Some(name),
        Expr::MethodCall(receiver, method, _) => match method.provider {
            Provider::Library => source_name(receiver),
            _ => Some(&method.segment.name),
        },
        Expr::Prefix(_, inner) | Expr::Try(inner) | Expr::Cast(inner, _) => source_name(inner),
        _ => source_name(value.inside_braces()?),
    }
}

/// The name for one item of the collection with this name, if English gives one.
pub fn singular(collection: &str) -> Option<String> {
    #[rustfmt::skip]
    const ENDINGS: [(&str, &str); 10] = [
        ("s_list", ""), ("_list", ""), ("children", "child"), ("ies", "y"), ("sses", "ss"),
        ("ches", "ch"), ("shes", "sh"), ("xes", "x"), ("roes", "ro"), ("s", ""),
    ];
    if ["ss", "us", "is"]
        .iter()
        .any(|ending| collection.ends_with(ending))
    {
        return None;
    }
    ENDINGS.iter().find_map(|(plural, singular)| {
        Some(format!("{}{singular}", collection.strip_suffix(plural)?))
    })
}

/// The first of the `choices` that is a possible name, and is not `taken`. Failing that, it is the
/// `fallback`, with a number if need be.
pub fn free_name(
    choices: impl IntoIterator<Item = String>,
    fallback: &str,
    taken: &BTreeSet<String>,
) -> String {
    let numbered = (2..).map(|number| format!("{fallback}_{number}"));
    let is_possible = |name: &String| {
        name.starts_with(char::is_lowercase)
            && !name.ends_with('_')
            && !KEYWORDS.contains(&name.as_str())
            && !taken.contains(name)
    };
    let mut names = choices
        .into_iter()
        .chain([fallback.to_owned()])
        .chain(numbered);
    names.find(is_possible).expect("the numbers never run out")
}
