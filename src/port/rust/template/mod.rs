//! Trees with holes. A template is written as Rust, with a `$name` for each hole.
//!
//! It is parsed before it is filled, so a value never needs parentheses of its own, and a variable
//! of the template never hides a variable of a value.

mod control;
mod filler;
#[cfg(test)]
mod items;
mod leaves;

use std::collections::BTreeMap;

use syn::punctuated::Punctuated;
use syn::visit::Visit;

use super::Expr;
use filler::Filler;
#[cfg(test)]
pub use items::parse_items;

/// What stands for `$` while a template is parsed, since Rust allows no `$` in a name.
const MARK: &str = "hole_";

pub struct Template {
    tree: syn::Expr,
    /// The name of each hole, in the order in which they are written.
    holes: Vec<String>,
    borrows_first: bool,
}

/// The value for each hole, by its name. A hole at the start of a longer path needs a path.
pub type Values<'a> = BTreeMap<&'a str, Expr>;

impl Template {
    /// Panics if `text` is not an expression. A test parses and fills each of our templates.
    pub fn parse(text: &str) -> Self {
        let tree = syn::parse_str(&text.replace('$', MARK))
            .unwrap_or_else(|error| panic!("the template `{text}` does not parse: {error}"));
        let mut survey = Survey::default();
        survey.visit_expr(&tree);
        Self {
            tree,
            holes: survey.holes,
            borrows_first: survey.borrows_first,
        }
    }

    /// The name of each hole. A name comes as often as the template uses it.
    pub fn holes(&self) -> impl Iterator<Item = &str> {
        self.holes.iter().map(String::as_str)
    }

    /// Whether it has a `&mut` or an index. Unlike the dot of a method call, those borrow their place
    /// before the arguments that follow are evaluated.
    pub fn borrows_first(&self) -> bool {
        self.borrows_first
    }

    pub fn fill(&self, values: &Values<'_>) -> Expr {
        Filler(values).expression(&self.tree)
    }
}

#[derive(Default)]
struct Survey {
    holes: Vec<String>,
    borrows_first: bool,
}

impl Visit<'_> for Survey {
    fn visit_ident(&mut self, name: &syn::Ident) {
        let name = name.to_string();
        self.holes
            .extend(name.strip_prefix(MARK).map(str::to_owned));
    }

    fn visit_expr(&mut self, tree: &syn::Expr) {
        self.borrows_first |= match tree {
            syn::Expr::Reference(reference) => reference.mutability.is_some(),
            other => matches!(other, syn::Expr::Index(_)),
        };
        syn::visit::visit_expr(self, tree);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        for argument in &arguments_of(call) {
            self.visit_expr(argument);
        }
    }
}

fn arguments_of(call: &syn::Macro) -> Punctuated<syn::Expr, syn::Token![,]> {
    call.parse_body_with(Punctuated::parse_terminated)
        .expect("the arguments of a macro are expressions")
}
