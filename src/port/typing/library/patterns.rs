//! Patterns that are so simple that their port needs no regular expression.

use crate::port::ir::*;
use crate::port::typing::expressions::arguments::Argument;

/// The row of `String` and the arguments that do the same as the call `name`, if there are any.
pub fn without_pattern<'a>(
    name: &str,
    arguments: &[Argument<'a>],
) -> Option<(&'static str, Vec<Argument<'a>>)> {
    let texts: Vec<&str> = arguments.iter().map(literal_text).collect::<Option<_>>()?;
    let (row, texts) = match (name, &texts[..]) {
        ("split", [r"\s+"]) => ("SplitAtSpaces", Vec::new()),
        ("split", [pattern]) => ("SplitAt", vec![only_match(pattern)?]),
        ("replaceAll", [pattern, replacement]) if !replacement.contains(['$', '\\']) => (
            "replace",
            vec![only_match(pattern)?, (*replacement).to_owned()],
        ),
        _ => return None,
    };
    let argument = |text| Argument::Typed(ExprKind::Literal(Literal::Text(text)).typed(Ty::TEXT));
    Some((row, texts.into_iter().map(argument).collect()))
}

fn literal_text<'v>(argument: &'v Argument<'_>) -> Option<&'v str> {
    match argument {
        Argument::Typed(value) if let Some(Literal::Text(text)) = value.literal() => Some(text),
        _ => None,
    }
}

/// The one text that `pattern` matches, if there is only one and it is not empty.
fn only_match(pattern: &str) -> Option<String> {
    let (mut text, mut rest) = (String::new(), pattern.chars());
    while let Some(next) = rest.next() {
        text.push(match next {
            '\\' => match rest.next()? {
                'n' => '\n',
                't' => '\t',
                escaped => Some(escaped).filter(char::is_ascii_punctuation)?,
            },
            _ if ".[]{}()*+?^$|".contains(next) => return None,
            _ => next,
        });
    }
    (!text.is_empty()).then_some(text)
}
