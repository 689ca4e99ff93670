//! Telling a call of the program's own method from a call of the library's method of that name.

use super::names::Qualifier;
use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::Typer;

impl<'a> Typer<'a> {
    /// Whether `call` is of one of the program's own methods, although the library may have a method
    /// of the same name.
    pub fn is_own_call(&mut self, call: Node<'a>) -> bool {
        let name = call.field("name").map_or("", Node::text);
        if !self
            .world
            .methods
            .values()
            .any(|method| method.name == name)
        {
            return false;
        }
        let classes: Vec<ClassId> = match call.field("object") {
            None => self.program.enclosing(self.body().class).collect(),
            Some(object) => self.class_before_dot(object).into_iter().collect(),
        };
        let has_it = |class| !self.candidates(class, name).is_empty();
        classes.into_iter().any(has_it)
    }

    /// The class that `node` names or is an object of. `node` is typed only to find that out, so its
    /// variables do not count as used.
    fn class_before_dot(&mut self, node: Node<'a>) -> Option<ClassId> {
        let uses: Vec<usize> = self.world.locals.values().map(|local| local.uses).collect();
        let qualifier = self.qualifier(node);
        for (local, uses) in self.world.locals.values_mut().zip(uses) {
            local.uses = uses;
        }
        match qualifier.ok()? {
            Qualifier::Value(value) => value.ty.class().or(self.bound(&value.ty)),
            Qualifier::Class(class) => Some(class),
            Qualifier::Library(_) => None,
        }
    }
}
