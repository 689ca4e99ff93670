//! What each kind of variable in a `macro_rules!` matcher takes from a call.

use proc_macro2::{Ident, Spacing, TokenTree};
use syn::ext::IdentExt;
use syn::parse::ParseStream;

/// To rustc each of these is one token, where proc-macro2 has one for every character.
const OPERATORS: [&str; 25] = [
    "::", "->", "=>", "<-", "==", "!=", "<=", ">=", "&&", "||", "..", "...", "..=", "<<", ">>",
    "+=", "-=", "*=", "/=", "%=", "^=", "&=", "|=", "<<=", ">>=",
];

/// Takes the tokens of one `$name:kind`.
pub fn fragment(kind: &str, input: ParseStream<'_>) -> syn::Result<Vec<TokenTree>> {
    let mut cursor = input.cursor();
    match kind {
        "ident" if input.peek(syn::Token![_]) => Err(input.error("`_` is not a name")),
        "ident" => input.call(Ident::parse_any).map(drop),
        "ty" => input.parse::<syn::Type>().map(drop),
        "path" => input.parse::<syn::Path>().map(drop),
        "item" => input.parse::<syn::Item>().map(drop),
        "vis" => input.parse::<syn::Visibility>().map(drop),
        "meta" => input.parse::<syn::Meta>().map(drop),
        "block" => input.parse::<syn::Block>().map(drop),
        "literal" => input.parse::<syn::Lit>().map(drop),
        "expr" | "expr_2021" | "stmt" => input.parse::<syn::Expr>().map(drop),
        "pat" | "pat_param" => input.call(syn::Pat::parse_multi).map(drop),
        "tt" if !input.peek(syn::Lifetime) => token(input),
        "tt" | "lifetime" => input.parse::<syn::Lifetime>().map(drop),
        _ => Err(input.error("an unknown kind of fragment")),
    }?;
    let mut tokens = Vec::new();
    while cursor < input.cursor()
        && let Some((token, rest)) = cursor.token_tree()
    {
        tokens.push(token);
        cursor = rest;
    }
    Ok(tokens)
}

/// Takes one token as rustc counts them.
fn token(input: ParseStream<'_>) -> syn::Result<()> {
    let mut operator = String::new();
    while let TokenTree::Punct(mark) = input.parse()?
        && mark.spacing() == Spacing::Joint
        && let Some((next, _)) = input.cursor().punct()
    {
        operator.push(mark.as_char());
        if !OPERATORS.contains(&format!("{operator}{next}").as_str()) {
            break;
        }
    }
    Ok(())
}
