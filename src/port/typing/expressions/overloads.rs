//! The choice among overloads, and the type arguments of the one that is chosen.

use super::arguments::Argument;
use super::conversions::Boxing;
use super::lambdas::parameter_names;
use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library;
use crate::port::typing::called_name;
use crate::port::typing::types::is_named;
use crate::port::typing::{BodyTyper, Typed};

impl<'a> BodyTyper<'a> {
    /// Picks an overload in Java's three rounds. Returns it, its arguments and its type arguments.
    pub fn choose(
        &mut self,
        candidates: &[MethodId],
        owner: &Ty,
        name: &str,
        arguments: &[Argument<'a>],
        hint: Option<&Ty>,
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
            let fitting: Vec<_> = with_types
                .filter(|(id, types)| {
                    fits(types) && !self.takes_iterable_for_collection(*id, arguments)
                })
                .collect();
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
                return self.pass(*id, owner, types, arguments, is_spread, hint);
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
            Argument::Waiting(node) => self.may_be_a(*node, ty),
        }
    }

    fn pass(
        &mut self,
        id: MethodId,
        owner: &Ty,
        types: &[Ty],
        arguments: &[Argument<'a>],
        is_spread: bool,
        hint: Option<&Ty>,
    ) -> Typed<(MethodId, Vec<Expr>, Vec<Ty>)> {
        let parameters = self.world.methods[id].type_parameters.clone();
        let result = self
            .world
            .signature_for(id, owner)
            .pop()
            .expect("the result comes last");
        let inferred = self.infer(
            &parameters,
            types,
            arguments,
            hint.map(|hint| (&result, hint)),
        );
        let pairs = arguments.iter().zip(types);
        let mut values: Vec<_> = pairs
            .map(|(argument, ty)| {
                match argument {
                    // `append` takes a `CharSequence`, and reads it at once.
                    Argument::Typed(builder)
                        if builder.ty.lib() == Some(Lib::Builder)
                            && ty.is_text()
                            && self.world.methods[id].name == "append" =>
                    {
                        let text = self.call_on(builder.clone(), "toString", &[], None)?;
                        self.convert(text, ty)
                    }
                    _ => self.argument_as(argument, &ty.substitute(&parameters, &inferred)),
                }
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

    /// Whether `node`, whose type depends on its place, can be a `ty`.
    fn may_be_a(&self, node: Node<'_>, ty: &Ty) -> bool {
        let class = node
            .field("object")
            .or(node.field("type"))
            .map_or("", Node::text);
        let class = class.split('<').next().unwrap_or_default();
        let made = match (class, called_name(node).unwrap_or_default()) {
            ("Arrays", _)
            | ("Stream", "builder")
            | ("Collections", "emptyList" | "singletonList" | "nCopies") => Some(Lib::List),
            ("Map", "entry") => Some(Lib::Entry),
            _ => library::type_named(class).map(|(lib, _)| lib),
        };
        match (&ty.kind, made) {
            (Kind::Primitive(_) | Kind::Text, _) => false,
            (Kind::Library(lib, ..), Some(made)) => {
                *lib == made
                    || lib.is_list() && made.is_list()
                    || *lib == Lib::Collection && made == Lib::Set
            }
            (Kind::Class(..), Some(_)) => self.is_any_object(ty),
            (Kind::Library(lib, ..), None) if node.kind() == "lambda_expression" => {
                *lib == Lib::Function && ty.arguments().len() == parameter_names(node).len() + 1
            }
            _ => true,
        }
    }

    /// Whether the method `id` would get an object of the program's that is only `Iterable`, where it wants a `Collection`.
    fn takes_iterable_for_collection(&self, id: MethodId, arguments: &[Argument<'_>]) -> bool {
        let parameters = self
            .sources
            .methods
            .get(&id)
            .into_iter()
            .flat_map(|source| &source.parameters);
        parameters.zip(arguments).any(|(parameter, argument)| {
            is_named(&parameter.of_type, "Collection")
                && matches!(argument, Argument::Typed(value)
            if value.ty.class().is_some() && self.contents_of(value).is_none())
        })
    }
}
