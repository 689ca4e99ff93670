//! Turns syn's tree into ours, with a value in each hole. It knows only the syntax that our templates
//! and our tests use.

use syn::punctuated::Punctuated;

use super::leaves::{literal, operator, path, prefix, ty, type_arguments, unknown};
use super::{MARK, Values, arguments_of};
use crate::port::rust::{
    Access, Expr, Macro, Operator, Piece, Provider, Radix, Specification, closure,
};

pub struct Filler<'a>(pub &'a Values<'a>);

impl Filler<'_> {
    pub fn expression(&self, tree: &syn::Expr) -> Expr {
        let boxed = |inner: &syn::Expr| Box::new(self.expression(inner));
        match tree {
            syn::Expr::Lit(tree) => Expr::Literal(literal(&tree.lit)),
            syn::Expr::Path(tree) => self.name(&tree.path),
            syn::Expr::Paren(tree) => self.expression(&tree.expr),
            syn::Expr::Field(tree) => match &tree.member {
                syn::Member::Named(name) => Expr::Field(boxed(&tree.base), name.to_string()),
                syn::Member::Unnamed(at) => Expr::Field(boxed(&tree.base), at.index.to_string()),
            },
            syn::Expr::Index(tree) => Expr::Index(boxed(&tree.expr), boxed(&tree.index)),
            syn::Expr::Call(tree) => Expr::Call(boxed(&tree.func), self.all(&tree.args)),
            syn::Expr::MethodCall(tree) => {
                let mut method = Provider::Library.method(&tree.method.to_string());
                method.segment.arguments = tree.turbofish.iter().flat_map(type_arguments).collect();
                Expr::MethodCall(boxed(&tree.receiver), method, self.all(&tree.args))
            }
            syn::Expr::Reference(tree) => {
                let access = Access::when(tree.mutability.is_some());
                self.expression(&tree.expr).borrowed(access)
            }
            syn::Expr::Unary(tree) => Expr::Prefix(prefix(tree.op), boxed(&tree.expr)),
            syn::Expr::Cast(tree) => Expr::Cast(boxed(&tree.expr), ty(&tree.ty)),
            syn::Expr::Assign(tree) => Expr::Assign(boxed(&tree.left), None, boxed(&tree.right)),
            syn::Expr::Binary(tree) => {
                let (left, right) = (boxed(&tree.left), boxed(&tree.right));
                match tree.op {
                    syn::BinOp::AddAssign(_) => Expr::Assign(left, Some(Operator::Add), right),
                    other => Expr::Binary(left, operator(other), right),
                }
            }
            syn::Expr::Range(tree) => Expr::Range {
                start: tree.start.as_deref().map(boxed),
                end: tree.end.as_deref().map(boxed),
                is_inclusive: matches!(tree.limits, syn::RangeLimits::Closed(_)),
            },
            syn::Expr::Tuple(tree) => Expr::Tuple(self.all(&tree.elems)),
            syn::Expr::Array(tree) => Expr::Array(self.all(&tree.elems)),
            syn::Expr::Macro(tree) => self.macro_call(&tree.mac),
            syn::Expr::Closure(tree) => {
                let parameters = tree.inputs.iter().map(|input| self.pattern(input));
                closure(parameters, self.expression(&tree.body))
            }
            other => self.control_flow(other),
        }
    }

    fn all(&self, trees: &Punctuated<syn::Expr, syn::Token![,]>) -> Vec<Expr> {
        trees.iter().map(|tree| self.expression(tree)).collect()
    }

    /// A hole, a variable or a path.
    fn name(&self, tree: &syn::Path) -> Expr {
        let written = path(tree);
        let (first, rest) = (&written.segments[0].name, &written.segments[1..]);
        match first.strip_prefix(MARK).map(|hole| self.0[hole].clone()) {
            Some(Expr::Path(mut start)) => {
                start.segments.extend_from_slice(rest);
                Expr::Path(start)
            }
            Some(value) => value,
            None if rest.is_empty() && first.starts_with(char::is_lowercase) => {
                Expr::Variable(self.free_name(first))
            }
            None => Expr::Path(written),
        }
    }

    /// The name for a variable of the template. It differs from every variable in the values.
    pub fn free_name(&self, name: &str) -> String {
        if self.0.values().any(|value| value.mentions(name)) {
            self.free_name(&format!("own_{name}"))
        } else {
            name.to_owned()
        }
    }

    pub fn macro_call(&self, tree: &syn::Macro) -> Expr {
        let arguments = self.all(&arguments_of(tree));
        match path(&tree.path).last_name() {
            "vec" => Expr::Vec(arguments),
            "assert_eq" => Expr::Macro(Macro::AssertEq, arguments, Vec::new()),
            "format" => Macro::Format.of(pieces(&arguments)),
            "println" => Macro::Println.of(pieces(&arguments)),
            "eprintln" => Macro::Eprintln.of(pieces(&arguments)),
            other => unknown(other),
        }
    }
}

/// The pieces of a format string such as `{} is {:x}`, from that string and its values.
fn pieces(arguments: &[Expr]) -> Vec<Piece> {
    let format = arguments[0].as_text().unwrap_or_else(|| unknown(arguments));
    // The texts and the placeholders take turns.
    let (mut values, parts) = (arguments[1..].iter(), format.split(['{', '}']));
    let piece = |(position, part): (usize, &str)| {
        let radix = match part {
            _ if position.is_multiple_of(2) => return (!part.is_empty()).then(|| part.into()),
            "" => None,
            ":b" => Some(Radix::Binary),
            ":x" => Some(Radix::LowerHex),
            other => unknown(other),
        };
        let plain = Specification::default();
        Some(Piece::Value(
            values.next()?.clone(),
            Specification { radix, ..plain },
        ))
    };
    parts.enumerate().filter_map(piece).collect()
}
