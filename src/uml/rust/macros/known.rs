//! Macros from outside the crate whose meaning is known without their definitions.

use proc_macro2::{Group, TokenStream};
use syn::Token;
use syn::parse::{ParseStream, Parser};

use crate::uml::rust::syntax::cfg::Cfg;

pub enum Meaning {
    /// The call stands for this source.
    Source(String),
    /// The call stands for the file at this path.
    File(String),
    Unknown,
}

/// Macros that are known to declare no types.
const WITHOUT_TYPES: [&str; 4] = [
    "thread_local",
    "compile_error",
    "impl_downcast",
    "clone_trait_object",
];

pub fn is_known(name: &str) -> bool {
    matches!(name, "include" | "cfg_if" | "cfg_select") || WITHOUT_TYPES.contains(&name)
}

pub fn meaning(cfg: &Cfg, name: &str, input: &str) -> Meaning {
    let known = match name {
        "include" => syn::parse_str(input).map(|path: syn::LitStr| Meaning::File(path.value())),
        "cfg_if" => (|input: ParseStream<'_>| cfg_if(cfg, input))
            .parse_str(input)
            .map(Meaning::Source),
        "cfg_select" => (|input: ParseStream<'_>| cfg_select(cfg, input))
            .parse_str(input)
            .map(Meaning::Source),
        _ if WITHOUT_TYPES.contains(&name) => Ok(Meaning::Source(String::new())),
        _ => return Meaning::Unknown,
    };
    known.unwrap_or(Meaning::Unknown)
}

/// `if #[cfg(a)] { ... } else if #[cfg(b)] { ... } else { ... }`
fn cfg_if(cfg: &Cfg, input: ParseStream<'_>) -> syn::Result<String> {
    first_that_holds(input, |input| {
        input.parse::<Option<Token![else]>>()?;
        input.parse::<Option<Token![if]>>()?;
        Ok(cfg.keeps(&input.call(syn::Attribute::parse_outer)?))
    })
}

/// `a => { ... } b => { ... } _ => { ... }`
fn cfg_select(cfg: &Cfg, input: ParseStream<'_>) -> syn::Result<String> {
    first_that_holds(input, |input| {
        let holds = input.parse::<Option<Token![_]>>()?.is_some() || cfg.predicate(input)?;
        input.parse::<Token![=>]>()?;
        Ok(holds)
    })
}

/// Reads pairs of a condition and a block, and returns the first block whose condition holds.
fn first_that_holds(
    input: ParseStream<'_>,
    condition: impl Fn(ParseStream<'_>) -> syn::Result<bool>,
) -> syn::Result<String> {
    while !input.is_empty() {
        let (holds, block) = (condition(input)?, input.parse::<Group>()?);
        if holds {
            input.parse::<TokenStream>()?;
            return Ok(block.stream().to_string());
        }
        input.parse::<Option<Token![,]>>()?;
    }
    Ok(String::new())
}
