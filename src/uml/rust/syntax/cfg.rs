//! Evaluates `#[cfg]` and `#[cfg_attr]`.

use std::collections::BTreeSet;

use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::{Attribute, Expr, ExprLit, Lit, LitBool, Meta, Token};

use super::print;

/// The options that are set.
#[derive(Debug, Default)]
pub struct Cfg {
    /// Each name with its value, if it has one.
    options: BTreeSet<(String, Option<String>)>,
    /// Whether every feature counts as on. This is `--all-features` for a single file, which has no
    /// manifest to list its features.
    pub has_every_feature: bool,
}

impl Cfg {
    pub fn set(&mut self, name: &str, value: Option<&str>) {
        self.options
            .insert((name.to_owned(), value.map(str::to_owned)));
    }

    /// Sets an option that is written as for rustc's `--cfg`. Its value needs no quotes.
    pub fn set_from_flag(&mut self, option: &str) {
        match option.split_once('=') {
            Some((key, value)) => self.set(key.trim(), Some(value.trim().trim_matches('"'))),
            None => self.set(option.trim(), None),
        }
    }

    /// Whether a condition such as `all(unix, feature = "std")` holds.
    pub fn holds(&self, condition: &str) -> bool {
        let parser = |input: ParseStream<'_>| self.predicate(input);
        parser.parse_str(condition).unwrap_or(false)
    }

    /// Whether an item with these attributes is compiled.
    pub fn keeps(&self, attributes: &[Attribute]) -> bool {
        self.in_force(attributes, "cfg").iter().all(|meta| {
            let list = meta.require_list();
            list.and_then(|list| list.parse_args_with(|input: ParseStream<'_>| self.list(input)))
                .is_ok_and(|results| !results.contains(&false))
        })
    }

    /// The value of `#[path = "..."]`.
    pub fn path(&self, attributes: &[Attribute]) -> Option<String> {
        text_of(&self.attribute(attributes, "path")?)
    }

    /// The first attribute called `name` that is in force.
    pub fn attribute(&self, attributes: &[Attribute], name: &str) -> Option<Meta> {
        self.in_force(attributes, name).into_iter().next()
    }

    /// The attributes called `name`, including those that a true `cfg_attr` carries.
    pub fn in_force(&self, attributes: &[Attribute], name: &str) -> Vec<Meta> {
        let mut found = Vec::new();
        for attribute in attributes {
            self.collect(&attribute.meta, name, &mut found);
        }
        found
    }

    fn collect(&self, meta: &Meta, name: &str, found: &mut Vec<Meta>) {
        if meta.path().is_ident(name) {
            found.push(meta.clone());
        } else if let Meta::List(list) = meta
            && list.path.is_ident("cfg_attr")
            && let Ok((true, carried)) = list.parse_args_with(|input: ParseStream<'_>| {
                let holds = self.predicate(input)?;
                input.parse::<Token![,]>()?;
                Ok((
                    holds,
                    Punctuated::<Meta, Token![,]>::parse_terminated(input)?,
                ))
            })
        {
            for meta in &carried {
                self.collect(meta, name, found);
            }
        }
    }

    fn list(&self, input: ParseStream<'_>) -> syn::Result<Vec<bool>> {
        let mut results = Vec::new();
        while !input.is_empty() {
            results.push(self.predicate(input)?);
            input.parse::<Option<Token![,]>>()?;
        }
        Ok(results)
    }

    /// Reads and evaluates one predicate, such as `all(unix, feature = "std")`.
    pub fn predicate(&self, input: ParseStream<'_>) -> syn::Result<bool> {
        if input.peek(LitBool) {
            return Ok(input.parse::<LitBool>()?.value);
        }
        let name = print::name(&input.parse()?);
        if input.peek(Token![=]) && !input.peek(Token![=>]) {
            input.parse::<Token![=]>()?;
            let value = input.parse::<syn::LitStr>()?.value();
            let is_any_feature = self.has_every_feature && name == "feature";
            return Ok(is_any_feature || self.options.contains(&(name, Some(value))));
        }
        if !input.peek(syn::token::Paren) {
            return Ok(self.options.contains(&(name, None)));
        }
        let inside;
        syn::parenthesized!(inside in input);
        let results = self.list(&inside)?;
        Ok(match name.as_str() {
            "all" => !results.contains(&false),
            "any" => results.contains(&true),
            "not" => results == [false],
            _ => false,
        })
    }
}

/// The text of `name = "text"`.
pub fn text_of(meta: &Meta) -> Option<String> {
    match meta {
        Meta::NameValue(syn::MetaNameValue {
            value:
                Expr::Lit(ExprLit {
                    lit: Lit::Str(text),
                    ..
                }),
            ..
        }) => Some(text.value()),
        _ => None,
    }
}
