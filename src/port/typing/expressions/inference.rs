//! The type arguments of a generic method or constructor, where the Java does not write them.

use super::arguments::Argument;
use super::lambdas::body_of;
use crate::port::ir::*;
use crate::port::typing::BodyTyper;

/// What has been found for each type parameter.
struct Found<'a> {
    parameters: &'a [TypeParameter],
    arguments: Vec<Option<Ty>>,
}

impl<'a> BodyTyper<'a> {
    /// The type argument for each of the `parameters`. `types` are the declared types of the `arguments`, and
    /// `result` has the declared type of the result and the type that is expected of it.
    pub fn infer(
        &mut self,
        parameters: &[TypeParameter],
        types: &[Ty],
        arguments: &[Argument<'a>],
        result: Option<(&Ty, &Ty)>,
    ) -> Vec<Ty> {
        if parameters.is_empty() {
            return Vec::new();
        }
        let mut found = Found {
            parameters,
            arguments: vec![None; parameters.len()],
        };
        let typed = types
            .iter()
            .zip(arguments)
            .filter_map(|(pattern, argument)| match argument {
                Argument::Typed(value) => Some((pattern, &value.ty)),
                Argument::Waiting(_) => None,
            });
        // A `List<T>` says exactly what `T` is. A plain `T` may be given a subclass.
        let is_exact = |(pattern, _): &(&Ty, &Ty)| !matches!(pattern.kind, Kind::Parameter(_));
        let (exact, loose): (Vec<_>, Vec<_>) = typed.partition(is_exact);
        for (pattern, actual) in exact.into_iter().chain(result.filter(is_exact)) {
            self.match_types(pattern, actual, &mut found);
        }
        for &(pattern, actual) in &loose {
            let others = loose.iter().filter(|(other, _)| other.is_same(pattern));
            let common = others.fold(actual.clone(), |common, (_, other)| {
                self.common_type(&common, other).unwrap_or(common)
            });
            let expected = result.filter(|(declared, expected)| {
                declared.is_same(pattern)
                    && expected.class().is_some()
                    && !self.is_any_object(expected)
            });
            self.match_types(
                pattern,
                expected.map_or(&common, |(_, expected)| expected),
                &mut found,
            );
        }
        for is_function_wanted in [false, true] {
            for (pattern, argument) in types.iter().zip(arguments) {
                self.match_waiting(pattern, argument, is_function_wanted, &mut found);
            }
        }
        if let Some((pattern, expected)) = result.filter(|(_, expected)| !expected.is_void()) {
            self.match_types(pattern, expected, &mut found);
        }
        found
            .arguments
            .into_iter()
            .map(|ty| ty.unwrap_or_else(|| self.any_object().non_null()))
            .collect()
    }

    /// Types an `argument` on trial, if it has been waiting and its `pattern` has an unknown in it.
    fn match_waiting(
        &mut self,
        pattern: &Ty,
        argument: &Argument<'a>,
        is_function_wanted: bool,
        found: &mut Found<'_>,
    ) {
        let Argument::Waiting(node) = argument else {
            return;
        };
        let is_function = body_of(*node).is_some() || node.kind() == "method_reference";
        if is_function != is_function_wanted || !found.is_open(pattern) {
            return;
        }
        let signature = match pattern
            .class()
            .and_then(|class| self.world.only_abstract_method(class))
        {
            Some(method) => self.world.signature_for(method, pattern),
            None => pattern.arguments().to_vec(),
        };
        match signature.split_last() {
            Some((_, inputs)) if is_function && inputs.iter().any(|input| found.is_open(input)) => {
            }
            Some((result, inputs)) if is_function => {
                let inputs: Vec<Ty> = inputs.iter().map(|input| found.filled(input)).collect();
                if let Ok(lambda) = self.closure(argument, &inputs, None) {
                    self.match_types(result, &lambda.ty.arguments()[inputs.len()], found);
                }
            }
            _ if node.list("arguments").next().is_some()
                && let Ok(value) = self.expression(*node, None) =>
            {
                self.match_types(pattern, &value.ty, found)
            }
            _ => {}
        }
    }

    fn match_types(&self, pattern: &Ty, actual: &Ty, found: &mut Found<'_>) {
        let (mut patterns, mut actuals) =
            (pattern.arguments().to_vec(), actual.arguments().to_vec());
        match (&pattern.kind, &actual.kind) {
            (_, Kind::Null) => {}
            (Kind::Parameter(name), _) if let Some(position) = found.position(name) => {
                found.arguments[position].get_or_insert(actual.non_null());
            }
            (Kind::Class(declared, _), Kind::Class(given, _)) => {
                actuals = self
                    .world
                    .arguments_as(*given, &actuals, *declared)
                    .unwrap_or(actuals);
                patterns = self
                    .world
                    .arguments_as(*declared, &patterns, *given)
                    .unwrap_or(patterns);
            }
            (Kind::Library(..), Kind::Class(given, _)) => {
                let interfaces = &self.world.classes[*given].library_interfaces;
                let same = interfaces
                    .iter()
                    .find(|(_, interface)| interface.lib() == pattern.lib());
                actuals = same.map_or(actuals, |(_, interface)| {
                    self.world
                        .member_type(interface, actual, *given)
                        .arguments()
                        .to_vec()
                });
            }
            _ => {}
        }
        for (pattern, actual) in patterns.iter().zip(&actuals) {
            self.match_types(pattern, actual, found);
        }
    }
}

impl Found<'_> {
    fn position(&self, name: &str) -> Option<usize> {
        self.parameters
            .iter()
            .position(|parameter| parameter.name == name)
    }

    /// Whether `ty` has a type parameter for which nothing has been found.
    fn is_open(&self, ty: &Ty) -> bool {
        ty.parts().into_iter().any(|part| {
            matches!(&part.kind, Kind::Parameter(name)
            if self.position(name).is_some_and(|position| self.arguments[position].is_none()))
        })
    }

    fn filled(&self, ty: &Ty) -> Ty {
        let arguments: Vec<Ty> = self
            .arguments
            .iter()
            .map(|argument| argument.clone().unwrap_or(Ty::VOID))
            .collect();
        ty.substitute(self.parameters, &arguments)
    }
}
