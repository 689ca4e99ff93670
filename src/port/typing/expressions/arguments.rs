//! The arguments of a call, some of which can be typed only when an overload has been chosen.

use super::creation::is_diamond;
use super::lambdas::is_identity;
use super::names::Qualifier;
use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::{BodyTyper, Typed};

/// An argument. If its type depends on the parameter, as a lambda's does, it stays a syntax node
/// until an overload is chosen.
#[derive(Clone)]
pub enum Argument<'a> {
    Typed(Expr),
    Waiting(Node<'a>),
}

impl<'a> BodyTyper<'a> {
    pub fn arguments(&mut self, nodes: &[Node<'a>]) -> Typed<Vec<Argument<'a>>> {
        let argument = |&node: &Node<'a>| match self.needs_hint(node)
            && self.class_declared_at(node).is_none()
        {
            true => Ok(Argument::Waiting(node)),
            false => self.expression(node, None).map(Argument::Typed),
        };
        nodes.iter().map(argument).collect()
    }

    pub fn argument_as(&mut self, argument: &Argument<'a>, ty: &Ty) -> Typed {
        let value = self.finished(argument, Some(ty))?;
        self.convert(value, ty)
    }

    pub fn finished(&mut self, argument: &Argument<'a>, hint: Option<&Ty>) -> Typed {
        match argument {
            Argument::Typed(value) => Ok(value.clone()),
            Argument::Waiting(node) => self.expression(*node, hint),
        }
    }

    /// Whether the type of `node` depends on what it is used for.
    pub fn needs_hint(&mut self, node: Node<'a>) -> bool {
        let text = |name| node.field(name).map_or("", Node::text);
        match node.kind() {
            "lambda_expression" | "method_reference" => true,
            "ternary_expression" | "parenthesized_expression" => node
                .children()
                .any(|part| !part.is_field("condition") && self.needs_hint(part)),
            "object_creation_expression" => is_diamond(node) || node.child("class_body").is_some(),
            "method_invocation" if node.field("type_arguments").is_some() => {
                self.builds_comparator(node)
            }
            "method_invocation" => {
                let object = match node.field("object") {
                    Some(object) => object.text().to_owned(),
                    None => self.library_of(node).unwrap_or_default(),
                };
                let is_factory = matches!(
                    (object.trim_start_matches("java.util."), text("name")),
                    ("Assertions" | "MapEntry", "entry")
                        | ("List" | "Set" | "Map" | "Optional", _)
                        | ("Predicate", "not")
                        | ("Stream", "empty" | "builder")
                        | ("Arrays", "asList")
                        | (
                            "Collections",
                            "reverseOrder"
                                | "singletonList"
                                | "singleton"
                                | "singletonMap"
                                | "nCopies"
                        )
                        | (
                            "Collections",
                            "emptyList" | "emptySet" | "emptyMap" | "emptyIterator"
                        )
                );
                // A generic method with no arguments has only the expected type to go by.
                let is_open =
                    node.list("arguments").next().is_none() && self.calls_generic_method(node);
                is_factory || is_open || self.builds_comparator(node) || is_identity(node)
            }
            _ => false,
        }
    }

    /// The class of a library from which the method of `call` is imported.
    fn library_of(&mut self, call: Node<'a>) -> Option<String> {
        if self.is_own_call(call) {
            return None;
        }
        let mut owners = self.static_imports(call.field("name")?.text()).into_iter();
        owners.find_map(|owner| match owner {
            Qualifier::Library(mut path) => path.pop().filter(|class| class != "Assert"),
            _ => None,
        })
    }

    fn calls_generic_method(&self, call: Node<'a>) -> bool {
        let name = call.field("name").map_or("", Node::text);
        let mut namesakes = self
            .world
            .methods
            .values()
            .filter(|method| method.name == name)
            .peekable();
        namesakes.peek().is_some()
            && namesakes.all(|method| method.is_static && !method.type_parameters.is_empty())
    }

    /// The type of a call such as `List.<Integer>of()`, which writes the type arguments of its result.
    pub fn written_result(&mut self, call: Node<'a>) -> Typed<Option<Ty>> {
        let written = call
            .list("type_arguments")
            .map(|argument| self.written_type(argument));
        let arguments: Vec<Ty> = written.collect::<Typed<_>>()?;
        Ok(
            match (call.field("object").map_or("", Node::text), arguments.len()) {
                ("Arrays" | "Collections" | "List" | "Set" | "Stream", 1) => {
                    Some(self.world.library_type(Lib::List, arguments))
                }
                ("Collections" | "Map", 2) => Some(self.world.library_type(Lib::Map, arguments)),
                ("Optional", 1) => Some(self.world.library_type(Lib::Optional, arguments)),
                _ => None,
            },
        )
    }
}
