//! The parts of syn's tree that cannot have a hole in them.

use crate::port::rust::{Access, Literal, Operator, Path, Prefix, Root, Segment, Type};

pub fn literal(tree: &syn::Lit) -> Literal {
    match tree {
        syn::Lit::Bool(tree) => Literal::Boolean(tree.value),
        syn::Lit::Str(tree) => Literal::Text(tree.value()),
        syn::Lit::Char(tree) => Literal::Char(tree.value()),
        syn::Lit::Float(tree) if let Ok(value) = tree.base10_parse() => Literal::F64(value),
        syn::Lit::Int(tree) => match (tree.base10_parse(), tree.suffix()) {
            (Ok(value), "") => Literal::Integer(value),
            (Ok(value), "i64") => Literal::I64(value),
            _ => unknown(tree),
        },
        other => unknown(other),
    }
}

pub fn operator(tree: syn::BinOp) -> Operator {
    match tree {
        syn::BinOp::Add(_) => Operator::Add,
        syn::BinOp::Sub(_) => Operator::Subtract,
        syn::BinOp::Div(_) => Operator::Divide,
        syn::BinOp::Mul(_) => Operator::Multiply,
        syn::BinOp::And(_) => Operator::And,
        syn::BinOp::Or(_) => Operator::Or,
        syn::BinOp::Eq(_) => Operator::Equal,
        syn::BinOp::Ne(_) => Operator::NotEqual,
        syn::BinOp::Lt(_) => Operator::Less,
        syn::BinOp::Le(_) => Operator::LessOrEqual,
        syn::BinOp::Gt(_) => Operator::Greater,
        syn::BinOp::Ge(_) => Operator::GreaterOrEqual,
        other => unknown(other),
    }
}

pub fn prefix(tree: syn::UnOp) -> Prefix {
    match tree {
        syn::UnOp::Not(_) => Prefix::Not,
        syn::UnOp::Neg(_) => Prefix::Negate,
        syn::UnOp::Deref(_) => Prefix::Dereference,
        other => unknown(other),
    }
}

pub fn path(tree: &syn::Path) -> Path {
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

pub fn type_arguments(tree: &syn::AngleBracketedGenericArguments) -> Vec<Type> {
    let argument = |tree: &syn::GenericArgument| match tree {
        syn::GenericArgument::Type(tree) => ty(tree),
        other => unknown(other),
    };
    tree.args.iter().map(argument).collect()
}

pub fn ty(tree: &syn::Type) -> Type {
    match tree {
        syn::Type::Path(tree) => Type::Named(path(&tree.path)),
        syn::Type::Reference(tree) => {
            ty(&tree.elem).borrowed(Access::when(tree.mutability.is_some()))
        }
        syn::Type::Slice(tree) => Type::Slice(Box::new(ty(&tree.elem))),
        syn::Type::Infer(_) => Type::Inferred,
        other => unknown(other),
    }
}

pub fn unknown(syntax: impl std::fmt::Debug) -> ! {
    panic!("a template cannot have {syntax:?}")
}
