//! Macros: which one a call means, and what the call stands for.

mod fragment;
pub mod known;
mod matcher;
pub mod opaque;
mod pattern;
pub mod scope;
mod writer;

use proc_macro2::TokenTree;

use super::manifest::Edition;

/// The source that the `macro_rules!` macro with these `rules` makes of `input`.
pub fn expand(rules: &str, input: &str, edition: Edition) -> Option<String> {
    let input = opaque::read(input)?;
    let mut groups = opaque::read(rules)?
        .into_iter()
        .filter_map(|token| match token {
            TokenTree::Group(group) => Some(group.stream()),
            _ => None,
        });
    while let (Some(matcher), Some(template)) = (groups.next(), groups.next()) {
        let matcher = pattern::parse(matcher, pattern::Side::Matcher(edition))?;
        if let Some(bindings) = matcher::bind(&matcher, input.clone()) {
            let template = pattern::parse(template, pattern::Side::Template)?;
            return writer::fill_in(&template, &bindings).map(opaque::write);
        }
    }
    None
}
