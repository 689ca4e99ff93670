//! Evaluates `#[cfg]` and `#[cfg_attr]` as a debug build on this machine would.

use std::collections::BTreeSet;
use std::env::consts::{ARCH, FAMILY, OS};

use syn::parse::ParseStream;
use syn::punctuated::Punctuated;
use syn::{Attribute, Expr, ExprLit, Lit, LitBool, Meta, Token};

use super::print;

/// What is set, beyond what describes this machine.
#[derive(Debug)]
pub struct Cfg {
    features: Features,
    /// Each as `name` or `key=value`.
    options: BTreeSet<String>,
}

/// The features that are on.
#[derive(Debug)]
pub enum Features {
    These(BTreeSet<String>),
    /// For a lone file, which has no manifest to list them.
    Every,
}

impl Cfg {
    /// `options` are written as for rustc's `--cfg`, but need no quotes.
    pub fn new(features: Features, options: &[String]) -> Self {
        let normalise = |option: &String| match option.split_once('=') {
            Some((key, value)) => format!("{}={}", key.trim(), value.trim().trim_matches('"')),
            None => option.trim().to_owned(),
        };
        Self {
            features,
            options: options.iter().map(normalise).collect(),
        }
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
        let meta = self.in_force(attributes, "path").into_iter().next()?;
        match &meta.require_name_value().ok()?.value {
            Expr::Lit(ExprLit {
                lit: Lit::Str(path),
                ..
            }) => Some(path.value()),
            _ => None,
        }
    }

    /// The attributes called `name`, including those that a true `cfg_attr` carries.
    fn in_force(&self, attributes: &[Attribute], name: &str) -> Vec<Meta> {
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
            return Ok(self.has(&name, &value) || self.options.contains(&format!("{name}={value}")));
        }
        if !input.peek(syn::token::Paren) {
            return Ok(name == FAMILY
                || name == "debug_assertions"
                || self.options.contains(&name));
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

    fn has(&self, key: &str, value: &str) -> bool {
        match (key, value) {
            ("feature", _) => match &self.features {
                Features::These(features) => features.contains(value),
                Features::Every => true,
            },
            ("target_os", _) => value == OS,
            ("target_arch", _) => value == ARCH,
            ("target_family", _) => value == FAMILY,
            ("target_pointer_width", _) => value == usize::BITS.to_string(),
            ("target_endian", "little") => cfg!(target_endian = "little"),
            ("target_endian", "big") => cfg!(target_endian = "big"),
            ("target_env", "gnu") => cfg!(target_env = "gnu"),
            ("target_env", "musl") => cfg!(target_env = "musl"),
            ("target_env", "msvc") => cfg!(target_env = "msvc"),
            ("target_vendor", "apple") => cfg!(target_vendor = "apple"),
            ("target_vendor", "pc") => cfg!(target_vendor = "pc"),
            ("target_vendor", "unknown") => cfg!(target_vendor = "unknown"),
            ("target_feature", "fxsr" | "sse" | "sse2") => cfg!(target_feature = "sse2"),
            ("target_abi", "") => cfg!(target_abi = ""),
            ("target_feature", "neon") => cfg!(target_feature = "neon"),
            ("target_has_atomic", "8" | "16" | "32" | "64" | "ptr") | ("panic", "unwind") => true,
            _ => false,
        }
    }
}
