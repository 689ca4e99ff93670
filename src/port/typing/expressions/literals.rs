//! Numbers, characters and strings as they are written.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::{Typed, unsupported};

pub fn literal(node: Node<'_>) -> Typed {
    let text = node.text();
    let digits = text.replace('_', "").to_lowercase();
    let (value, ty) = match node.kind() {
        "true" | "false" => return Ok(Expr::boolean(text == "true")),
        "string_literal" => (string(text).map(Literal::Text), Ty::TEXT),
        "character_literal" => {
            let value = unescape(&text[1..text.len() - 1]).and_then(|text| text.chars().next());
            (value.map(Literal::Char), Ty::of(Primitive::Char))
        }
        "decimal_floating_point_literal" => match digits.strip_suffix('f') {
            Some(digits) => (
                digits
                    .parse::<f32>()
                    .ok()
                    .map(|number| Literal::Floating(number.into())),
                Ty::of(Primitive::Float),
            ),
            None => (
                digits
                    .trim_end_matches('d')
                    .parse()
                    .ok()
                    .map(Literal::Floating),
                Ty::of(Primitive::Double),
            ),
        },
        _ => match digits.strip_suffix('l') {
            Some(digits) => (
                unsigned(digits).map(|number| Literal::Integer(number.cast_signed())),
                Ty::of(Primitive::Long),
            ),
            // `0xffffffff` is -1, and the digits of `-2147483648` wrap to the same value.
            None => (
                unsigned(&digits).map(|number| Literal::Integer((number as i32).into())),
                Ty::INT,
            ),
        },
    };
    Ok(ExprKind::Literal(value.ok_or_else(|| unsupported(node))?).typed(ty))
}

fn unsigned(digits: &str) -> Option<u64> {
    let (digits, radix) = match digits.split_at_checked(2) {
        Some(("0x", rest)) => (rest, 16),
        Some(("0b", rest)) => (rest, 2),
        _ if digits.starts_with('0') => (digits, 8),
        _ => (digits, 10),
    };
    u64::from_str_radix(digits, radix).ok()
}

fn string(text: &str) -> Option<String> {
    let Some(block) = text.strip_prefix("\"\"\"") else {
        return unescape(&text[1..text.len() - 1]);
    };
    // A text block loses the indentation that all its lines share. The line of the closing quotes
    // counts too, even if it is blank.
    let lines: Vec<_> = block.strip_suffix("\"\"\"")?.split('\n').skip(1).collect();
    let counted = lines
        .iter()
        .filter(|line| !line.trim().is_empty())
        .chain(lines.last());
    let indent = counted
        .map(|line| line.len() - line.trim_start().len())
        .min()?;
    let lines = lines
        .iter()
        .map(|line| line.get(indent..).unwrap_or("").trim_end());
    unescape(&lines.collect::<Vec<_>>().join("\n"))
}

/// Replaces the escapes in `text`. Returns `None` for half of a surrogate pair, which a Rust string
/// cannot hold.
fn unescape(text: &str) -> Option<String> {
    let (mut output, mut rest) = (String::new(), text);
    while let Some((plain, escape)) = rest.split_once('\\') {
        output += plain;
        let first = escape.chars().next()?;
        let most_octal = if first <= '3' { 3 } else { 2 };
        let octal = escape
            .bytes()
            .take(most_octal)
            .take_while(|byte| (b'0'..=b'7').contains(byte))
            .count();
        let (character, length) = match first {
            'u' => (
                char::from_u32(u32::from_str_radix(escape.get(1..5)?, 16).ok()?)?,
                5,
            ),
            _ if octal > 0 => (
                char::from_u32(u32::from_str_radix(&escape[..octal], 8).ok()?)?,
                octal,
            ),
            'n' => ('\n', 1),
            't' => ('\t', 1),
            'r' => ('\r', 1),
            'b' => ('\u{8}', 1),
            'f' => ('\u{c}', 1),
            's' => (' ', 1),
            other => (other, other.len_utf8()),
        };
        // A backslash at the end of a line joins it to the next.
        output.extend((first != '\n').then_some(character));
        rest = &escape[length..];
    }
    Some(output + rest)
}
