//! Turns syn's tree into ours, with a value in each hole. It knows only the syntax that our templates
//! use.

use syn::punctuated::Punctuated;

use super::{MARK, Values, arguments_of};
use crate::port::rust::{
    Access, Expr, Literal, Macro, Operator, Path, Pattern, Piece, Prefix, Provider, Radix, Root,
    Segment, Specification, Stmt, Type, block, closure,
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
                    syn::BinOp::Add(_) => Expr::Binary(left, Operator::Add, right),
                    syn::BinOp::Sub(_) => Expr::Binary(left, Operator::Subtract, right),
                    syn::BinOp::Eq(_) => Expr::Binary(left, Operator::Equal, right),
                    syn::BinOp::AddAssign(_) => Expr::Assign(left, Some(Operator::Add), right),
                    other => unknown(other),
                }
            }
            syn::Expr::Range(tree) => Expr::Range {
                start: tree.start.as_deref().map(boxed),
                end: tree.end.as_deref().map(boxed),
                is_inclusive: matches!(tree.limits, syn::RangeLimits::Closed(_)),
            },
            syn::Expr::Tuple(tree) => Expr::Tuple(self.all(&tree.elems)),
            syn::Expr::Array(tree) => Expr::Array(self.all(&tree.elems)),
            syn::Expr::Macro(tree) => self.format(&tree.mac),
            syn::Expr::Closure(tree) => {
                let parameters = tree.inputs.iter().map(|input| self.pattern(input));
                closure(parameters, self.expression(&tree.body))
            }
            syn::Expr::Block(tree) => {
                let statements = tree.block.stmts.iter();
                block(statements.map(|tree| self.statement(tree)).collect())
            }
            other => unknown(other),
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
    fn free_name(&self, name: &str) -> String {
        if self.0.values().any(|value| value.mentions(name)) {
            self.free_name(&format!("own_{name}"))
        } else {
            name.to_owned()
        }
    }

    fn pattern(&self, tree: &syn::Pat) -> Pattern {
        match tree {
            syn::Pat::Ident(tree) => {
                let name = self.free_name(&tree.ident.to_string());
                Pattern::mutable_if(tree.mutability.is_some(), &name)
            }
            syn::Pat::Tuple(tree) => {
                Pattern::Tuple(tree.elems.iter().map(|part| self.pattern(part)).collect())
            }
            other => unknown(other),
        }
    }

    fn statement(&self, tree: &syn::Stmt) -> Stmt {
        match tree {
            syn::Stmt::Local(tree) => {
                let value = tree.init.as_ref().map(|init| self.expression(&init.expr));
                Stmt::declare(self.pattern(&tree.pat), None, value)
            }
            syn::Stmt::Expr(tree, Some(_)) => self.expression(tree).with_semicolon(),
            syn::Stmt::Expr(tree, None) => self.expression(tree).without_semicolon(),
            other => unknown(other),
        }
    }

    /// A macro whose format string has only placeholders, such as `{}{:x}`.
    fn format(&self, tree: &syn::Macro) -> Expr {
        let name = match &tree.path {
            name if name.is_ident("format") => Macro::Format,
            name if name.is_ident("eprintln") => Macro::Eprintln,
            other => unknown(other),
        };
        let mut arguments = self.all(&arguments_of(tree)).into_iter();
        let Some(Expr::Literal(Literal::Text(placeholders))) = arguments.next() else {
            unknown(tree)
        };
        let piece = |(placeholder, value)| {
            let radix = match placeholder {
                "{}" => None,
                "{:b}" => Some(Radix::Binary),
                "{:x}" => Some(Radix::LowerHex),
                other => unknown(other),
            };
            let plain = Specification::default();
            Piece::Value(value, Specification { radix, ..plain })
        };
        name.of(placeholders.split_inclusive('}').zip(arguments).map(piece))
    }
}

fn literal(tree: &syn::Lit) -> Literal {
    match tree {
        syn::Lit::Bool(tree) => Literal::Boolean(tree.value),
        syn::Lit::Str(tree) => Literal::Text(tree.value()),
        syn::Lit::Int(tree) => match (tree.base10_parse(), tree.suffix()) {
            (Ok(value), "") => Literal::Integer(value),
            (Ok(value), "i64") => Literal::I64(value),
            _ => unknown(tree),
        },
        other => unknown(other),
    }
}

fn prefix(tree: syn::UnOp) -> Prefix {
    match tree {
        syn::UnOp::Not(_) => Prefix::Not,
        syn::UnOp::Neg(_) => Prefix::Negate,
        syn::UnOp::Deref(_) => Prefix::Dereference,
        other => unknown(other),
    }
}

fn path(tree: &syn::Path) -> Path {
    let segment = |tree: &syn::PathSegment| Segment {
        name: tree.ident.to_string(),
        arguments: match &tree.arguments {
            syn::PathArguments::AngleBracketed(arguments) => type_arguments(arguments),
            _ => Vec::new(),
        },
    };
    let segments: Vec<Segment> = tree.segments.iter().map(segment).collect();
    Path {
        root: Root::of_known(&segments[0].name),
        segments,
    }
}

fn type_arguments(tree: &syn::AngleBracketedGenericArguments) -> Vec<Type> {
    let argument = |tree: &syn::GenericArgument| match tree {
        syn::GenericArgument::Type(tree) => ty(tree),
        other => unknown(other),
    };
    tree.args.iter().map(argument).collect()
}

fn ty(tree: &syn::Type) -> Type {
    match tree {
        syn::Type::Path(tree) => Type::Named(path(&tree.path)),
        syn::Type::Infer(_) => Type::Inferred,
        other => unknown(other),
    }
}

fn unknown(syntax: impl std::fmt::Debug) -> ! {
    panic!("a template cannot have {syntax:?}")
}
