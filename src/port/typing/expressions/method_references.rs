//! `object::method` and `Class::method`.

use super::arguments::Argument;
use super::names::Qualifier;
use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::{BodyTyper, Typed, dotted_name, first_child, unsupported};

impl<'a> BodyTyper<'a> {
    /// The `object` of `object::method`, unless that is a variable or `this`.
    pub(super) fn bound_object(&mut self, node: Node<'a>) -> Option<Expr> {
        let object = node
            .children()
            .next()
            .filter(|_| node.kind() == "method_reference")?;
        let is_named = object.kind().ends_with("type_identifier")
            || object.text() == "System.out"
            || self.find_local(object.text()).is_some();
        match self.qualifier(Some(object).filter(|_| !is_named)?).ok()? {
            Qualifier::Value(value) if !value.is_this() => Some(value),
            _ => None,
        }
    }

    pub(super) fn apply_reference(
        &mut self,
        node: Node<'a>,
        inputs: &[LocalId],
        hint: Option<&Ty>,
    ) -> Typed {
        let (object, name) = (
            first_child(node)?,
            node.tokens().last().map_or("", Node::text),
        );
        let arguments = self.read_all(inputs);
        let on_first = |this: &mut Self| match arguments.split_first() {
            Some((Argument::Typed(receiver), rest)) => {
                this.call_on(receiver.clone(), name, rest, hint)
            }
            _ => Err(unsupported(node)),
        };
        if object.text() == "System.out"
            && let ("println" | "print", [Argument::Typed(only)]) = (name, arguments.as_slice())
        {
            let mut pieces = self.pieces(only.clone());
            pieces.extend((name == "println").then(|| Piece::Text("\n".to_owned())));
            return self.print(pieces, false);
        }
        let qualifier = match object.kind() {
            "generic_type" => self.type_or_package(
                dotted_name(first_child(object)?)
                    .into_iter()
                    .map(str::to_owned)
                    .collect(),
            ),
            "type_identifier" | "scoped_type_identifier" => {
                self.type_or_package(dotted_name(object).into_iter().map(str::to_owned).collect())
            }
            _ => self.qualifier(object)?,
        };
        match qualifier {
            Qualifier::Class(class) if name == "new" => {
                let ty = Ty::plain(Kind::Class(class, self.diamond(class, hint, &arguments)));
                self.construct(ty, &arguments)
            }
            Qualifier::Class(class) => self
                .static_call(class, name, &arguments, hint)
                .or_else(|_| on_first(self)),
            Qualifier::Library(path) if name == "new" => {
                self.new_library_object(&path[path.len() - 1], Ty::VOID, &arguments, hint)
            }
            Qualifier::Library(path) => self
                .static_library_call_with(&path[path.len() - 1], name, &arguments, hint)
                .or_else(|_| on_first(self)),
            Qualifier::Value(receiver) if receiver.is_plain() => {
                self.call_on(receiver, name, &arguments, hint)
            }
            // Java evaluates the object once, but the port would evaluate it for each call.
            Qualifier::Value(_) => Err(Topic::Order.gap("put this object in a variable first")),
        }
    }
}
