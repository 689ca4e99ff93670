//! Telling a call of the program's own method from a call of the library's method of that name.

use super::names::Qualifier;
use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::BodyTyper;

impl<'a> BodyTyper<'a> {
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
            None => self.program.enclosing(self.class).collect(),
            Some(object) => self.class_before_dot(object).into_iter().collect(),
        };
        let has_it = |class| !self.world.candidates(class, name, self.class).is_empty();
        classes.into_iter().any(has_it)
    }

    /// The class that `node` names or is an object of.
    fn class_before_dot(&mut self, node: Node<'a>) -> Option<ClassId> {
        match self.qualifier(node).ok()? {
            Qualifier::Value(value) => value.ty.class().or(self.bound(&value.ty)),
            Qualifier::Class(class) => Some(class),
            Qualifier::Library(_) => None,
        }
    }
}
