//! Which side of each `assert_eq!` in the tests is the expected value. Rust says only `left` and
//! `right`.

use std::collections::BTreeMap;

use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::Visit;
use syn::{Expr, Macro, Token};

use crate::exam::syntax::last_name;
use crate::exam::tree::is_below;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Side {
    Left,
    Right,
}

/// The expected side of each assertion that shows it, by a place such as `tests/it.rs:7`.
#[derive(Debug, Default)]
pub struct Sides(BTreeMap<String, Side>);

impl Sides {
    pub fn add_file(&mut self, path: &str, file: &syn::File) {
        Finder { path, sides: self }.visit_file(file);
    }

    /// The `message` of a failed assertion, with `yours` and `expected` for `left` and `right`. It
    /// stays as it is if the tests do not show which is which.
    pub fn label(&self, message: &str) -> String {
        let place = message
            .rsplit_once("\nat ")
            .map(|(_, place)| place.trim_end());
        let place = place.filter(|place| is_below(place, "tests"));
        let side = place.and_then(|place| self.0.get(place).copied().or(self.usual()));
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

    /// The side on which the teacher always writes the expected value, if there is one.
    fn usual(&self) -> Option<Side> {
        let first = *self.0.values().next()?;
        self.0.values().all(|&side| side == first).then_some(first)
    }
}

struct Finder<'a> {
    path: &'a str,
    sides: &'a mut Sides,
}

impl Visit<'_> for Finder<'_> {
    fn visit_macro(&mut self, call: &Macro) {
        let arguments = arguments_of(call);
        let side = match &arguments[..] {
            _ if !call.path.is_ident("assert_eq") => return,
            [left, right, ..] if is_given(left) && !is_given(right) => Side::Left,
            [left, right, ..] if is_given(right) && !is_given(left) => Side::Right,
            _ => return,
        };
        let place = format!("{}:{}", self.path, call.span().start().line);
        self.sides.0.insert(place, side);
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
        Expr::Call(call) => is_given(&call.func) && call.args.iter().all(is_given),
        Expr::Macro(call) => {
            call.mac.path.is_ident("vec") && arguments_of(&call.mac).iter().all(is_given)
        }
        Expr::Path(path) => {
            let name = last_name(&path.path);
            // A name in capitals is a constant, which may well be the student's.
            let is_a_variant =
                name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
            is_a_variant || name.starts_with("expected")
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
        assert_eq!(labels(usual, 2), "yours: 1, expected: 2");

        let mixed = format!("{usual}\nassert_eq!(expected, lab::LIMIT);");
        assert_eq!(labels(&mixed, 2), "left: 1, right: 2");
        assert_eq!(labels(&mixed, 3), "expected: 1, yours: 2");
    }
}
