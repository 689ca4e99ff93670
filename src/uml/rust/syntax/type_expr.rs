//! From syn's types, bounds and generics to their outlines.

use syn::{GenericArgument, GenericParam, PathArguments, ReturnType, Type, TypeParamBound};

use super::print::{name, print};
use crate::uml::Multiplicity;
use crate::uml::rust::outline::{Generics, Path, TypeExpr};

const NOTHING: TypeExpr = TypeExpr::Tuple(Vec::new());

pub fn type_expr(syntax: &Type) -> TypeExpr {
    let inner = |syntax| Box::new(type_expr(syntax));
    match syntax {
        Type::Path(syntax) => match &syntax.qself {
            Some(qself) => TypeExpr::Mentioned(vec![type_expr(&qself.ty)]),
            None => named(&syntax.path),
        },
        Type::Reference(syntax) => TypeExpr::Pointer(inner(&syntax.elem), Multiplicity::One),
        Type::Ptr(syntax) => TypeExpr::Pointer(inner(&syntax.elem), Multiplicity::Optional),
        Type::Slice(syntax) => TypeExpr::Repeated(inner(&syntax.elem), Multiplicity::Many),
        Type::Array(syntax) => TypeExpr::Repeated(inner(&syntax.elem), length(&syntax.len)),
        Type::Tuple(syntax) => TypeExpr::Tuple(syntax.elems.iter().map(type_expr).collect()),
        Type::TraitObject(syntax) => TypeExpr::Traits(traits(&syntax.bounds).map(named).collect()),
        Type::ImplTrait(syntax) => TypeExpr::Traits(traits(&syntax.bounds).map(named).collect()),
        Type::FnPtr(syntax) => {
            let inputs = syntax.inputs.iter().map(|input| &input.ty);
            TypeExpr::Mentioned(signature_types(inputs, &syntax.output))
        }
        Type::Paren(syntax) => type_expr(&syntax.elem),
        Type::Group(syntax) => type_expr(&syntax.elem),
        _ => NOTHING,
    }
}

pub fn signature_types<'a>(
    inputs: impl Iterator<Item = &'a Type>,
    output: &'a ReturnType,
) -> Vec<TypeExpr> {
    let output = match output {
        ReturnType::Type(_, output) => Some(output.as_ref()),
        ReturnType::Default => None,
    };
    inputs.chain(output).map(type_expr).collect()
}

fn named(syntax: &syn::Path) -> TypeExpr {
    let arguments = match syntax.segments.last().map(|last| &last.arguments) {
        Some(PathArguments::AngleBracketed(list)) => {
            list.args.iter().filter_map(argument).collect()
        }
        Some(PathArguments::Parenthesized(call)) => {
            let types = signature_types(call.inputs.iter().map(|input| &input.ty), &call.output);
            vec![TypeExpr::Pointer(
                Box::new(TypeExpr::Tuple(types)),
                Multiplicity::Many,
            )]
        }
        Some(PathArguments::None) | None => Vec::new(),
    };
    TypeExpr::Named(path(syntax), arguments)
}

/// Constants keep their place, so that arguments line up with [`Generics::parameters`].
fn argument(syntax: &GenericArgument) -> Option<TypeExpr> {
    match syntax {
        GenericArgument::Lifetime(_) => None,
        GenericArgument::Type(syntax) => Some(type_expr(syntax)),
        GenericArgument::AssocType(binding) => Some(type_expr(&binding.ty)),
        _ => Some(NOTHING),
    }
}

fn length(syntax: &syn::Expr) -> Multiplicity {
    match syntax {
        syn::Expr::Lit(syn::ExprLit {
            lit: syn::Lit::Int(number),
            ..
        }) => number
            .base10_parse()
            .map_or(Multiplicity::Many, Multiplicity::exactly),
        syn::Expr::Path(constant) => Multiplicity::Length(print(constant)),
        _ => Multiplicity::Many,
    }
}

pub fn path(syntax: &syn::Path) -> Path {
    Path {
        is_global: syntax.leading_colon.is_some(),
        segments: syntax
            .segments
            .iter()
            .map(|segment| name(&segment.ident))
            .collect(),
    }
}

pub fn macro_name(call: &syn::Macro) -> String {
    path(&call.path).segments.pop().unwrap_or_default()
}

/// The traits among `bounds`, leaving out lifetimes and `?Sized`.
pub fn traits<'a>(
    bounds: impl IntoIterator<Item = &'a TypeParamBound>,
) -> impl Iterator<Item = &'a syn::Path> {
    bounds.into_iter().filter_map(|bound| match bound {
        TypeParamBound::Trait(bound) if bound.maybe.is_none() => Some(&bound.path),
        _ => None,
    })
}

/// The bounds of a `where` clause on types.
pub fn predicates(syntax: &syn::Generics) -> impl Iterator<Item = &syn::PredicateType> {
    let all = syntax
        .where_clause
        .iter()
        .flat_map(|clause| &clause.predicates);
    all.filter_map(|predicate| match predicate {
        syn::WherePredicate::Type(predicate) => Some(predicate),
        _ => None,
    })
}

pub fn is_self(syntax: &Type) -> bool {
    matches!(syntax, Type::Path(syntax) if syntax.path.is_ident("Self"))
}

pub fn generics(syntax: &syn::Generics) -> Generics {
    let mut generics = Generics {
        text: print(syntax),
        ..Generics::default()
    };
    for parameter in &syntax.params {
        match parameter {
            GenericParam::Type(parameter) => {
                generics.parameters.push(name(&parameter.ident));
                generics.bounds.extend(traits(&parameter.bounds).map(named));
            }
            GenericParam::Const(parameter) => generics.parameters.push(name(&parameter.ident)),
            GenericParam::Lifetime(_) => {}
        }
    }
    for predicate in predicates(syntax).filter(|predicate| !is_self(&predicate.bounded_ty)) {
        generics.bounds.extend(traits(&predicate.bounds).map(named));
    }
    generics
}
