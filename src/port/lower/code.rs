//! Pieces of Rust source, and the parentheses that they need inside others.

pub use super::scanning::words;
use super::scanning::{is_character, without_literals};
use crate::port::ir::BinaryOp;
use crate::uml::printable::printable;

/// The precedence of a piece of code, from the loosest to the tightest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Binding {
    /// A block, an `if`, a closure or an assignment.
    Loose,
    Or,
    And,
    Comparison,
    BitOr,
    BitXor,
    BitAnd,
    Shift,
    Sum,
    Product,
    Cast,
    Prefix,
    Atom,
}

impl Binding {
    pub fn of_operator(symbol: &str) -> Option<Self> {
        Some(match symbol {
            "||" => Self::Or,
            "&&" => Self::And,
            "==" | "!=" | "<" | "<=" | ">" | ">=" => Self::Comparison,
            "|" => Self::BitOr,
            "^" => Self::BitXor,
            "&" => Self::BitAnd,
            "<<" | ">>" => Self::Shift,
            "+" | "-" => Self::Sum,
            "*" | "/" | "%" => Self::Product,
            "as" => Self::Cast,
            "=" => Self::Loose,
            _ => return None,
        })
    }

    /// The precedence of `code`. Its binary operators are found by the space on each side, which
    /// generated code always has.
    pub fn of(code: &str) -> Self {
        if ["{", "|", "'", "if ", "match ", "move "]
            .iter()
            .any(|it| code.starts_with(it))
            && !is_character(code)
        {
            return Self::Loose;
        }
        let start = if code.starts_with(['&', '*', '-', '!']) {
            Self::Prefix
        } else {
            Self::Atom
        };
        outside_brackets(code)
            .split(' ')
            .skip(1)
            .filter_map(Self::of_operator)
            .fold(start, Self::min)
    }
}

/// `code` without what is inside its brackets and literals.
fn outside_brackets(code: &str) -> String {
    let (mut depth, mut output) = (0, String::new());
    for character in without_literals(code).chars() {
        match character {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ if depth == 0 => output.push(character),
            _ => {}
        }
    }
    output
}

/// `code`, in parentheses if its precedence is lower than `needed`.
pub fn at_least(needed: Binding, code: &str) -> String {
    if Binding::of(code) < needed {
        format!("({code})")
    } else {
        code.to_owned()
    }
}

pub fn prefixed(prefix: &str, code: &str) -> String {
    format!("{prefix}{}", at_least(Binding::Prefix, code))
}

pub fn cast(code: &str, ty: &str) -> String {
    format!("{} as {ty}", at_least(Binding::Cast, code))
}

/// `code` as the receiver of a method call. A leading `&` or `*` is dropped, because the dot
/// borrows and dereferences by itself.
pub fn receiver(code: &str) -> String {
    let bare = code
        .trim_start_matches("&mut ")
        .trim_start_matches(['&', '*']);
    at_least(
        Binding::Atom,
        if Binding::of(code) == Binding::Prefix {
            bare
        } else {
            code
        },
    )
}

pub fn method(code: &str, call: &str) -> String {
    format!("{}.{call}", receiver(code))
}

pub fn binary(left: &str, op: BinaryOp, right: &str) -> String {
    let symbol = op.symbol();
    let own = Binding::of_operator(symbol).unwrap_or(Binding::Shift);
    let is_bitwise = (Binding::BitOr..=Binding::Shift).contains(&own);
    let side = |code: &str, is_left: bool| {
        let inner = Binding::of(code);
        // After `as i32`, a `<` would start a list of type arguments.
        let ends_in_cast =
            is_left && symbol.starts_with('<') && outside_brackets(code).contains(" as ");
        let is_mixed = is_bitwise && inner != own && inner < Binding::Cast;
        let is_tied =
            inner == own && (own == Binding::Comparison || !is_left && own > Binding::And);
        if inner < own || is_tied || ends_in_cast || is_mixed {
            format!("({code})")
        } else {
            code.to_owned()
        }
    };
    format!("{} {symbol} {}", side(left, true), side(right, false))
}

pub fn not(code: &str) -> String {
    match code {
        "true" => "false".to_owned(),
        "false" => "true".to_owned(),
        _ if let Some(inner) = code.strip_prefix('!')
            && Binding::of(code) == Binding::Prefix =>
        {
            inner.to_owned()
        }
        _ if let Some(value) = code.strip_suffix(".is_none()")
            && Binding::of(code) == Binding::Atom =>
        {
            format!("{value}.is_some()")
        }
        _ if let Some(value) = code.strip_suffix(".is_some()")
            && Binding::of(code) == Binding::Atom =>
        {
            format!("{value}.is_none()")
        }
        _ => prefixed("!", code),
    }
}

/// `value`, after the statements in `setup`.
pub fn after(setup: &[String], value: &str) -> String {
    match setup {
        [] => value.to_owned(),
        _ => format!("{{\n{}\n{value}\n}}", setup.join("\n")),
    }
}

/// Whether `code` is one `if` with its `else`s, and nothing after that.
pub fn is_one_if(code: &str) -> bool {
    let outside = outside_brackets(code);
    outside.starts_with("if ") && !outside.contains(['\n', ';'])
}

pub fn is_name(code: &str) -> bool {
    code.starts_with(char::is_alphabetic)
        && code.chars().all(|it| it.is_alphanumeric() || it == '_')
}

/// `text` as lines of a comment that start with `mark`.
pub fn comment(mark: &str, text: &str) -> String {
    let line = |line: &str| {
        format!("{mark} {}", printable(&line.replace('\t', "    ")))
            .trim_end()
            .to_owned()
            + "\n"
    };
    text.lines().map(line).collect()
}

/// Javadoc as Rust's documentation.
pub fn doc(javadoc: &str) -> String {
    let mut text = javadoc.replace('<', "&lt;").replace("```", "'''");
    for tag in ["{@code ", "{@link "] {
        while let Some((before, rest)) = text.split_once(tag)
            && let Some((code, after)) = rest.split_once('}')
        {
            text = format!("{before}`{}`{after}", code.replace("&lt;", "<"));
        }
    }
    let line = |line: &str| match Vec::from_iter(line.splitn(3, ' '))[..] {
        ["@param", name, rest] => format!("\n`{name}`: {rest}"),
        ["@return", ..] => format!("\nReturns{}", &line["@return".len()..]),
        ["@throws", name, rest] => format!("\nFails with `{name}` {rest}"),
        _ => line.to_owned(),
    };
    comment(
        "///",
        Vec::from_iter(text.lines().map(line))
            .join("\n")
            .replace("\n\n\n", "\n\n")
            .trim(),
    )
}
