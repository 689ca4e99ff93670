//! From syn's types, bounds and generics to their outlines.

use std::sync::Arc;

use proc_macro2::{TokenStream, TokenTree};
use syn::{GenericArgument, GenericParam, PathArguments, ReturnType, Type, TypeParamBound};

use super::print::{name, print};
use super::skim::TYPE_KEYWORDS;
use crate::uml::rust::outline::Compound::{self, Array, Mention, Slice, Traits, Tuple};
use crate::uml::rust::outline::{
    Generics, MacroCall, Named, Parameter, Path, Projection, Syntax, TypeExpr,
};
use crate::uml::{Multiplicity, Position};

pub fn type_expr(syntax: &Type) -> TypeExpr {
    let around = |compound, inner| TypeExpr::Compound(compound, vec![type_expr(inner)]);
    match syntax {
        Type::Path(syntax) => match &syntax.qself {
            Some(qself) => projection(qself, &syntax.path),
            None => TypeExpr::Named(named(&syntax.path)),
        },
        Type::Reference(syntax) => around(
            pointer(Multiplicity::One, syntax.mutability.is_some()),
            &syntax.elem,
        ),
        Type::Ptr(syntax) => {
            let is_mut = matches!(syntax.mutability, syn::PointerMutability::Mut(_));
            around(pointer(Multiplicity::Optional, is_mut), &syntax.elem)
        }
        Type::Slice(syntax) => around(Slice, &syntax.elem),
        Type::Array(syntax) => {
            TypeExpr::Compound(Array, vec![type_expr(&syntax.elem), constant(&syntax.len)])
        }
        Type::Tuple(syntax) => {
            TypeExpr::Compound(Tuple, syntax.elems.iter().map(type_expr).collect())
        }
        Type::TraitObject(syntax) => TypeExpr::Compound(Traits, bounds(&syntax.bounds).collect()),
        Type::ImplTrait(syntax) => TypeExpr::Compound(Traits, bounds(&syntax.bounds).collect()),
        Type::FnPtr(syntax) => {
            let inputs = syntax.inputs.iter().map(|input| &input.ty);
            TypeExpr::Compound(Mention, signature_types(inputs, &syntax.output))
        }
        Type::Macro(syntax) => TypeExpr::Macro(Box::new(macro_call(
            &syntax.mac,
            Syntax::Type(Arc::default()),
        ))),
        Type::Paren(syntax) => type_expr(&syntax.elem),
        Type::Group(syntax) => type_expr(&syntax.elem),
        _ => TypeExpr::Compound(Mention, Vec::new()),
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

/// Converts `<A as m::T>::Out`. syn gives the subject `A`, the path `m::T::Out`, and the position
/// in that path at which the trait ends.
fn projection(qself: &syn::QSelf, path: &syn::Path) -> TypeExpr {
    let segments: Vec<_> = path.segments.iter().collect();
    let (of_trait, names) = segments.split_at(qself.position);
    let is_global = path.leading_colon.is_some();
    let mut of_trait = (!of_trait.is_empty()).then(|| named_by(is_global, of_trait));
    names.iter().fold(type_expr(&qself.ty), |subject, segment| {
        TypeExpr::Projection(Box::new(Projection {
            subject,
            of_trait: of_trait.take(),
            name: name(&segment.ident),
            arguments: named_by(false, &[segment]).arguments,
        }))
    })
}

pub fn named(syntax: &syn::Path) -> Named {
    named_by(
        syntax.leading_colon.is_some(),
        &syntax.segments.iter().collect::<Vec<_>>(),
    )
}

fn named_by(is_global: bool, segments: &[&syn::PathSegment]) -> Named {
    let (mut arguments, mut bindings) = (Vec::new(), Vec::new());
    match segments.last().map(|last| &last.arguments) {
        Some(PathArguments::AngleBracketed(list)) => {
            for argument in &list.args {
                match argument {
                    GenericArgument::Type(it) => arguments.push(type_expr(it)),
                    GenericArgument::Const(it) => arguments.push(constant(it)),
                    GenericArgument::AssocType(it) => bindings.push(type_expr(&it.ty)),
                    _ => {}
                }
            }
        }
        Some(PathArguments::Parenthesized(call)) => {
            let types = signature_types(call.inputs.iter().map(|input| &input.ty), &call.output);
            arguments.push(TypeExpr::Compound(
                pointer(Multiplicity::Many, false),
                types,
            ));
        }
        Some(PathArguments::None) | None => {}
    }
    let segments = segments.iter().map(|it| name(&it.ident)).collect();
    Named {
        path: Path {
            is_global,
            segments,
        },
        arguments,
        bindings,
    }
}

fn pointer(count: Multiplicity, is_mut: bool) -> Compound {
    Compound::Pointer { count, is_mut }
}

fn constant(syntax: &syn::Expr) -> TypeExpr {
    TypeExpr::Constant(match syntax {
        syn::Expr::Lit(syn::ExprLit {
            lit: syn::Lit::Int(number),
            ..
        }) => number.base10_digits().to_owned(),
        syn::Expr::Block(block) if let [syn::Stmt::Expr(only, None)] = &block.block.stmts[..] => {
            return constant(only);
        }
        other => print(other),
    })
}

pub fn macro_call(call: &syn::Macro, stands_for: Syntax) -> MacroCall {
    MacroCall {
        path: named(&call.path).path,
        input: call.tokens.to_string(),
        stands_for,
        position: position(call.bang_token.span),
        declared: declared_in(call.tokens.clone()),
    }
}

fn declared_in(tokens: TokenStream) -> Vec<(String, usize)> {
    let (mut found, mut follows_keyword) = (Vec::new(), false);
    for token in tokens {
        match &token {
            TokenTree::Ident(it) if follows_keyword => {
                found.push((name(it), it.span().start().line))
            }
            TokenTree::Group(group) => found.extend(declared_in(group.stream())),
            _ => {}
        }
        follows_keyword =
            matches!(&token, TokenTree::Ident(it) if TYPE_KEYWORDS.iter().any(|word| it == word));
    }
    found
}

pub fn position(span: proc_macro2::Span) -> Position {
    let start = span.start();
    Position {
        line: start.line,
        column: start.column + 1,
    }
}

/// The traits among `bounds`, leaving out lifetimes and `?Sized`.
pub fn traits<'a>(
    bounds: impl IntoIterator<Item = &'a TypeParamBound>,
) -> impl Iterator<Item = Named> {
    bounds.into_iter().filter_map(|bound| match bound {
        TypeParamBound::Trait(bound) if bound.maybe.is_none() => Some(named(&bound.path)),
        _ => None,
    })
}

fn bounds<'a>(
    bounds: impl IntoIterator<Item = &'a TypeParamBound>,
) -> impl Iterator<Item = TypeExpr> {
    traits(bounds).map(TypeExpr::Named)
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
        let (ident, default) = match parameter {
            GenericParam::Type(it) => {
                generics.bounds.extend(bounds(&it.bounds));
                (&it.ident, it.default.as_ref().map(|(_, it)| type_expr(it)))
            }
            GenericParam::Const(it) => (&it.ident, it.default.as_ref().map(|(_, it)| constant(it))),
            GenericParam::Lifetime(_) => continue,
        };
        generics.parameters.push(Parameter {
            name: name(ident),
            default,
            traits: traits_of(parameter, syntax),
        });
    }
    for predicate in predicates(syntax).filter(|predicate| !is_self(&predicate.bounded_ty)) {
        generics.bounds.extend(bounds(&predicate.bounds));
    }
    generics
}

fn traits_of(parameter: &GenericParam, all: &syn::Generics) -> Vec<Path> {
    let GenericParam::Type(parameter) = parameter else {
        return Vec::new();
    };
    let is_about_it = |predicate: &&syn::PredicateType| matches!(&predicate.bounded_ty, Type::Path(it) if it.path.is_ident(&parameter.ident));
    let later = predicates(all)
        .filter(is_about_it)
        .flat_map(|it| &it.bounds);
    traits(parameter.bounds.iter().chain(later))
        .map(|it| it.path)
        .collect()
}
