//! The `fn main` that calls a Java `main`.

use crate::port::ir::*;
use crate::port::lower::Context;
use crate::port::rust::{self, Crate, Item, ModuleId, Signature, Type};

impl Context<'_> {
    pub fn programs(&self) -> Crate {
        let methods = self.world.methods.iter();
        methods
            .filter(|(_, method)| method.role == Role::Main)
            .map(|(id, _)| (ModuleId::Program(id), vec![self.program(id)]))
            .collect()
    }

    fn program(&self, id: MethodId) -> Item {
        let call = rust::call(self.function_path(id), self.command_line(id));
        let (result, body) = if self.is_fallible(id) {
            (Type::UNIT.or_error(), call.without_semicolon())
        } else {
            (Type::UNIT, call.with_semicolon())
        };
        Item::function(Signature::new("main", result), vec![body])
    }

    /// The words of the command line, in the form that the method `main` takes them.
    fn command_line(&self, main: MethodId) -> Option<rust::Expr> {
        let ty = &self.world.locals[*self.world.methods[main].parameters.first()?].ty;
        let mut words = rust::call("std::env::args", []).method("skip", [rust::integer(1)]);
        if ty
            .arguments()
            .iter()
            .any(|word| self.facts.is_optional(word))
        {
            words = words.method("map", [rust::path("Some")]);
        }
        words = self.stored_collection(words.inside("Vec::from_iter"), ty);
        words = self.optional_if_needed(words, ty);
        Some(match self.parameter_access(main, 0) {
            Some(access) => words.borrowed(access),
            None => words,
        })
    }
}
