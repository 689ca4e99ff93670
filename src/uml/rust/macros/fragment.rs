//! What each kind of variable in a `macro_rules!` matcher takes from a call.

use proc_macro2::{Ident, Spacing, TokenTree};
use syn::parse::ParseStream;

use super::opaque;

/// rustc treats each of these operators as one token, but proc-macro2 has a token for each
/// character.
const OPERATORS: [&str; 25] = [
    "::", "->", "=>", "<-", "==", "!=", "<=", ">=", "&&", "||", "..", "...", "..=", "<<", ">>",
    "+=", "-=", "*=", "/=", "%=", "^=", "&=", "|=", "<<=", ">>=",
];

/// Takes the tokens of one `$name:kind`.
pub fn fragment(kind: &Ident, input: ParseStream<'_>) -> syn::Result<Vec<TokenTree>> {
    let wanted = kind.to_string();
    if matches!(wanted.as_str(), "tt" | "ident" | "lifetime") {
        let tokens = token(input)?;
        return match (wanted.as_str(), tokens.as_slice()) {
            ("tt", _) | ("lifetime", [TokenTree::Punct(_), TokenTree::Ident(_)]) => Ok(tokens),
            ("ident", [TokenTree::Ident(name)]) if name != "_" => Ok(tokens),
            _ => Err(input.error("another kind of token")),
        };
    }
    let forwarded = input
        .cursor()
        .token_tree()
        .and_then(|(next, _)| opaque::kind_of(&next));
    let tokens = match (wanted.as_str(), forwarded.as_deref()) {
        ("vis", Some("vis")) => token(input)?,
        ("vis", Some(_)) => Vec::new(),
        (_, Some(first)) if !may_begin(&wanted, first) => {
            return Err(input.error("another kind of fragment"));
        }
        _ => syntax(&wanted, input)?,
    };
    Ok(vec![opaque::seal(kind, tokens)])
}

/// Whether a fragment of the kind `wanted` may begin with a fragment of the kind `first` that
/// another macro has passed on.
fn may_begin(wanted: &str, first: &str) -> bool {
    let is_expression = matches!(first, "expr" | "expr_2021" | "literal");
    match wanted {
        "ty" | "path" => matches!(first, "ty" | "path"),
        "meta" => matches!(first, "ty" | "path" | "meta"),
        "literal" => is_expression,
        "expr" | "expr_2021" => is_expression || matches!(first, "path" | "block"),
        "pat" | "pat_param" => is_expression || matches!(first, "pat" | "pat_param" | "path"),
        "block" => first == "block",
        _ => true,
    }
}

/// Parses the syntax of this `kind`, and returns the tokens that it took.
fn syntax(kind: &str, input: ParseStream<'_>) -> syn::Result<Vec<TokenTree>> {
    let mut cursor = input.cursor();
    match kind {
        "ty" => input.parse::<syn::Type>().map(drop),
        "path" => input.parse::<syn::Path>().map(drop),
        "item" => input.parse::<syn::Item>().map(drop),
        "vis" => input.parse::<syn::Visibility>().map(drop),
        "meta" => input.parse::<syn::Meta>().map(drop),
        "block" => input.parse::<syn::Block>().map(drop),
        "literal" => input.parse::<syn::Lit>().map(drop),
        "stmt" if input.fork().parse::<syn::Item>().is_ok() => input.parse::<syn::Item>().map(drop),
        "expr_2021" if input.peek(syn::Token![_]) || input.peek(syn::Token![const]) => {
            Err(input.error("not an expression in this edition"))
        }
        "expr" | "expr_2021" | "stmt" => input.parse::<syn::Expr>().map(drop),
        "pat" => input
            .call(syn::Pat::parse_multi_with_leading_vert)
            .map(drop),
        "pat_param" => input.call(syn::Pat::parse_single).map(drop),
        _ => Err(input.error("an unknown kind of fragment")),
    }?;
    let mut tokens = Vec::new();
    while cursor < input.cursor()
        && let Some((token, rest)) = cursor.token_tree()
    {
        tokens.push(token);
        cursor = rest;
    }
    if cursor != input.cursor() {
        return Err(input.error("only a part of a forwarded fragment"));
    }
    Ok(tokens)
}

/// Takes one token as rustc counts them: a group, a lifetime or an operator is one.
pub fn token(input: ParseStream<'_>) -> syn::Result<Vec<TokenTree>> {
    let mut parts = vec![input.parse()?];
    while let Some(TokenTree::Punct(mark)) = parts.last()
        && mark.spacing() == Spacing::Joint
        && let Some((next, _)) = input.cursor().token_tree()
        && (mark.as_char() == '\'' || continues_operator(&parts, &next))
    {
        parts.push(input.parse()?);
    }
    Ok(parts)
}

fn continues_operator(start: &[TokenTree], next: &TokenTree) -> bool {
    matches!(next, TokenTree::Punct(_))
        && OPERATORS.contains(&format!("{}{next}", spelling(start)).as_str())
}

/// The text of what [`token`] took.
pub fn spelling(token: &[TokenTree]) -> String {
    token.iter().map(TokenTree::to_string).collect()
}
