//! Which side of each `assert_eq!` in the tests is the expected value. Rust says only `left` and
//! `right`.

use std::collections::BTreeMap;

use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, ExprCall, ItemFn, Macro, Token};

use crate::exam::syntax::{attribute, last_name};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Side {
    Left,
    Right,
}

/// A place is written as a panic gives it, such as `tests/it.rs:7`.
#[derive(Debug, Default)]
pub struct Sides {
    /// The expected side of the assertion at each place, if it shows one.
    assertions: BTreeMap<String, Option<Side>>,
    /// The same for each `#[track_caller]` function, whose panics have the place of its caller.
    helpers: BTreeMap<String, Option<Side>>,
    /// The function that is called at each place. Of several, it is the outermost.
    calls: BTreeMap<String, String>,
}

impl Sides {
    pub fn add_file(&mut self, path: &str, file: &syn::File) {
        Finder { path, sides: self }.visit_file(file);
    }

    fn at(&self, place: &str) -> Option<Side> {
        let of_helper = || self.helpers.get(self.calls.get(place)?);
        *self.assertions.get(place).or_else(of_helper)?
    }

    /// The `message` of a failed assertion, with `yours` and `expected` for `left` and `right`. It
    /// stays as it is if the tests do not show which is which.
    pub fn label(&self, message: &str) -> String {
        let side = message
            .rsplit_once("\nat ")
            .and_then(|(_, place)| self.at(place.trim_end()));
        let (left, right) = match side {
            _ if !message.starts_with("assertion `left == right` failed") => {
                return message.to_owned();
            }
            Some(Side::Left) => ("\nexpected: ", "\n   yours: "),
            Some(Side::Right) => ("\n   yours: ", "\nexpected: "),
            None => return message.to_owned(),
        };
        let message = message.replacen(" `left == right`", "", 1);
        message
            .replacen("\n  left: ", left, 1)
            .replacen("\n right: ", right, 1)
    }
}

struct Finder<'a> {
    path: &'a str,
    sides: &'a mut Sides,
}

impl Finder<'_> {
    fn place(&self, code: &impl Spanned) -> String {
        format!("{}:{}", self.path, code.span().start().line)
    }
}

impl Visit<'_> for Finder<'_> {
    fn visit_macro(&mut self, call: &Macro) {
        if call.path.is_ident("assert_eq") {
            let side = match &arguments_of(call)[..] {
                [left, right, ..] if is_given(left) && !is_given(right) => Some(Side::Left),
                [left, right, ..] if is_given(right) && !is_given(left) => Some(Side::Right),
                _ => None,
            };
            // Two assertions on one line cannot be told apart.
            let known = self
                .sides
                .assertions
                .entry(self.place(call))
                .or_insert(side);
            *known = known.filter(|&known| Some(known) == side);
        }
    }

    fn visit_expr_call(&mut self, call: &ExprCall) {
        if let Expr::Path(function) = &*call.func {
            self.sides
                .calls
                .entry(self.place(call))
                .or_insert(last_name(&function.path));
        }
        visit::visit_expr_call(self, call);
    }

    fn visit_item_fn(&mut self, function: &ItemFn) {
        if attribute(&function.attrs, "track_caller").is_none() {
            return visit::visit_item_fn(self, function);
        }
        let mut own = Sides::default();
        Finder {
            path: self.path,
            sides: &mut own,
        }
        .visit_block(&function.block);
        let agreed = own
            .assertions
            .into_values()
            .reduce(|one, other| one.filter(|_| one == other))
            .flatten();
        let known = self
            .sides
            .helpers
            .entry(function.sig.ident.to_string())
            .or_insert(agreed);
        *known = known.filter(|&known| Some(known) == agreed);
    }
}

fn arguments_of(call: &Macro) -> Vec<Expr> {
    let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
    arguments.into_iter().flatten().collect()
}

/// Whether the test itself gives `value`: it is made of literals and variants, or is called `expected`.
fn is_given(value: &Expr) -> bool {
    match value {
        Expr::Lit(_) => true,
        Expr::Array(array) => array.elems.iter().all(is_given),
        Expr::Tuple(tuple) => tuple.elems.iter().all(is_given),
        Expr::Unary(unary) => is_given(&unary.expr),
        Expr::Reference(reference) => is_given(&reference.expr),
        Expr::MethodCall(call) => matches!(*call.receiver, Expr::Lit(_)) && call.args.is_empty(),
        Expr::Call(call) => is_given(&call.func) && call.args.iter().all(is_given),
        Expr::Macro(call) => {
            call.mac.path.is_ident("vec") && arguments_of(&call.mac).iter().all(is_given)
        }
        Expr::Path(path) => {
            let name = last_name(&path.path);
            // A name in capitals is a constant, which may well be the student's.
            let is_a_variant =
                name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
            is_a_variant || name.starts_with("expected") || name == "want"
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::Sides;

    /// The labels of a failure on `line` of the test with this `body`.
    fn labels(body: &str, line: usize) -> String {
        let mut sides = Sides::default();
        sides.add_file(
            "tests/it.rs",
            &syn::parse_file(&format!("fn test() {{ {body} }}")).unwrap(),
        );
        let message = format!(
            "assertion `left == right` failed\n  left: 1\n right: 2\nat tests/it.rs:{line}"
        );
        let labelled = sides.label(&message);
        labelled
            .lines()
            .skip(1)
            .take(2)
            .map(str::trim)
            .collect::<Vec<_>>()
            .join(", ")
    }

    #[test]
    fn a_side_is_named_only_if_the_tests_show_it() {
        let usual = "assert_eq!(f(), Some(-2));\nassert_eq!(f(), g());";
        assert_eq!(labels(usual, 1), "yours: 1, expected: 2");
        assert_eq!(labels(usual, 2), "left: 1, right: 2");

        let mixed = format!("{usual}\nassert_eq!(expected, lab::LIMIT);");

        assert_eq!(labels(&mixed, 3), "expected: 1, yours: 2");

        let helper = "#[track_caller] fn check(n: u8) { assert_eq!(n, 2); }\ncheck(f());";
        assert_eq!(labels(helper, 2), "yours: 1, expected: 2");
    }
}
