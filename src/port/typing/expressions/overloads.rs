//! The choice among overloads, and the type arguments of the one that is chosen.

use super::arguments::Argument;
use super::conversions::Boxing;
use crate::port::ir::*;
use crate::port::typing::{BodyTyper, Typed};

impl<'a> BodyTyper<'a> {
    /// Picks an overload in Java's three rounds. Returns it, its arguments and its type arguments.
    pub fn choose(
        &mut self,
        candidates: &[MethodId],
        owner: &Ty,
        name: &str,
        arguments: &[Argument<'a>],
    ) -> Typed<(MethodId, Vec<Expr>, Vec<Ty>)> {
        for (boxing, is_spread) in [
            (Boxing::Forbidden, false),
            (Boxing::Allowed, false),
            (Boxing::Allowed, true),
        ] {
            let with_types = candidates.iter().filter_map(|&id| {
                Some((
                    id,
                    self.parameter_types(id, owner, is_spread.then_some(arguments.len()))?,
                ))
            });
            let fits = |types: &[Ty]| {
                types.len() == arguments.len()
                    && arguments
                        .iter()
                        .zip(types)
                        .all(|(argument, ty)| self.fits(argument, ty, boxing))
            };
            let fitting: Vec<_> = with_types.filter(|(_, types)| fits(types)).collect();
            let is_below = |ours: &[Ty], theirs: &[Ty]| {
                ours.iter()
                    .zip(theirs)
                    .all(|(a, b)| self.is_assignable(a, b, Boxing::Allowed))
            };
            let mut best = fitting
                .iter()
                .filter(|(_, ours)| fitting.iter().all(|(_, theirs)| is_below(ours, theirs)));
            if let Some((id, types)) = best.next() {
                // The port treats some different types of the library as the same, so it may see a
                // tie where Java sees none.
                let class_of = |id: MethodId| self.world.methods[id].class;
                let is_tied = best.any(|(other, _)| class_of(*other) == class_of(*id));
                if is_tied
                    || fitting.len() > 1
                        && arguments.iter().any(|argument| self.is_narrowed(argument))
                {
                    return Err(Topic::Overloads
                        .gap(format!("it is not certain which `{name}` Java calls here")));
                }
                return self.pass(*id, owner, types, arguments, is_spread);
            }
        }
        Err(Topic::Overloads.gap(format!("no `{name}` was found that takes these arguments")))
    }

    fn is_narrowed(&self, argument: &Argument<'_>) -> bool {
        matches!(argument, Argument::Typed(value)
            if value.local().is_some_and(|local| self.narrowed.contains(&local)))
    }

    /// The types of the method's parameters. If `spread` is given, the variadic parameter is
    /// repeated until there are that many types.
    fn parameter_types(&self, id: MethodId, owner: &Ty, spread: Option<usize>) -> Option<Vec<Ty>> {
        let method = &self.world.methods[id];
        let mut types: Vec<_> = method
            .parameters
            .iter()
            .map(|&local| {
                self.world
                    .member_type(&self.world.locals[local].ty, owner, method.class)
            })
            .collect();
        if let Some(count) = spread {
            let item = types
                .pop()
                .filter(|_| method.is_variadic)?
                .arguments()
                .first()?
                .clone();
            types.resize(count.max(types.len()), item);
        }
        Some(types)
    }

    pub fn fits(&self, argument: &Argument<'_>, ty: &Ty, boxing: Boxing) -> bool {
        match argument {
            Argument::Typed(value) => self.is_assignable(&value.ty, ty, boxing),
            Argument::Waiting(_) => ty.primitive().is_none() && !ty.is_text(),
        }
    }

    fn pass(
        &mut self,
        id: MethodId,
        owner: &Ty,
        types: &[Ty],
        arguments: &[Argument<'a>],
        is_spread: bool,
    ) -> Typed<(MethodId, Vec<Expr>, Vec<Ty>)> {
        let parameters = self.world.methods[id].type_parameters.clone();
        let inferred = infer(&parameters, types, arguments)?;
        let pairs = arguments.iter().zip(types);
        let mut values: Vec<_> = pairs
            .map(|(argument, ty)| {
                self.argument_as(argument, &ty.substitute(&parameters, &inferred))
            })
            .collect::<Typed<_>>()?;
        if is_spread
            && let Some(mut declared) = self.parameter_types(id, owner, None)
            && let Some(array) = declared.pop()
        {
            let items = values.split_off(declared.len());
            let array = array.substitute(&parameters, &inferred);
            values.push(
                ExprKind::Convert(Box::new(ExprKind::Items(items).typed(array.non_null())))
                    .typed(array),
            );
        }
        Ok((id, values, inferred))
    }
}

/// Infers the type argument for each of `parameters`, by matching the declared `types` against the
/// types of the `arguments`.
pub fn infer(
    parameters: &[TypeParameter],
    types: &[Ty],
    arguments: &[Argument<'_>],
) -> Typed<Vec<Ty>> {
    fn find(name: &str, pattern: &Ty, actual: &Ty) -> Option<Ty> {
        match &pattern.kind {
            Kind::Parameter(own) if own == name && !matches!(actual.kind, Kind::Null) => {
                Some(actual.non_null())
            }
            _ => pattern
                .arguments()
                .iter()
                .zip(actual.arguments())
                .find_map(|(a, b)| find(name, a, b)),
        }
    }
    let argument_for = |TypeParameter { name, .. }: &TypeParameter| {
        let found = types
            .iter()
            .zip(arguments)
            .find_map(|(pattern, argument)| match argument {
                Argument::Typed(value) => find(name, pattern, &value.ty),
                Argument::Waiting(_) => None,
            });
        found.ok_or_else(|| {
            Topic::Overloads.gap(format!("the arguments do not show what `{name}` is"))
        })
    };
    parameters.iter().map(argument_for).collect()
}
