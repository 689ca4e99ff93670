//! Values of types that are not ported. Every use of one stops, so the program may make it and pass it around.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::{BodyTyper, Typed, dotted_name};

const REASON: &str = "this makes an object of a library that is not ported; each use of it stops";

impl<'a> BodyTyper<'a> {
    /// The value that `node` gives a field of the type `ty`.
    pub fn first_value_as(&mut self, node: Node<'a>, ty: &Ty) -> Typed {
        let value = self.expression(node, Some(ty));
        if value.is_err()
            && matches!(ty.kind, Kind::Unknown(_))
            && self.involves_only_the_library(node)
        {
            self.omit(node, REASON);
            return Ok(placeholder(ty));
        }
        value
    }

    /// Whether `node` is made of constants and of calls of the library, so that it does the same each time.
    fn involves_only_the_library(&mut self, node: Node<'a>) -> bool {
        let is_known = match node.kind() {
            "class_literal" | "this" => return true,
            "method_invocation" => {
                let mut parts = node
                    .field("object")
                    .into_iter()
                    .chain(node.list("arguments"));
                return !self.is_own_call(node)
                    && parts.all(|part| self.involves_only_the_library(part));
            }
            "object_creation_expression" => {
                let is_foreign = node.field("type").is_some_and(|ty| {
                    self.written_type(ty)
                        .is_ok_and(|ty| matches!(ty.kind, Kind::Unknown(_)))
                });
                return is_foreign
                    && node.child("class_body").is_none()
                    && node
                        .list("arguments")
                        .all(|part| self.involves_only_the_library(part));
            }
            "identifier" | "field_access" => {
                return !dotted_name(node).is_empty()
                    && self
                        .expression(node, None)
                        .map_or(true, |value| match value.kind {
                            ExprKind::Static(field) => self.world.fields[field].is_final,
                            _ => value.literal().is_some(),
                        });
            }
            kind => {
                kind.ends_with("_literal")
                    || matches!(
                        kind,
                        "true" | "false" | "binary_expression" | "unary_expression"
                    )
            }
        };
        is_known
            && (node.kind().ends_with("_literal")
                || node
                    .children()
                    .all(|part| self.involves_only_the_library(part)))
    }

    /// A constant such as `Color.RED`, if the program has places of that type.
    pub fn unported_constant(&self, path: &[String]) -> Option<Expr> {
        let [.., class, name] = path else { return None };
        let mut types = self.world.fields.values().map(|field| &field.ty);
        let ty = types.find(|ty| matches!(&ty.kind, Kind::Unknown(own) if own == class))?;
        (*name == name.to_uppercase()).then(|| placeholder(ty))
    }

    /// `object` as an interface of a library that its class implements.
    pub fn as_unported(&self, object: Expr, interface: &Ty) -> Expr {
        let steps = (!object.is_plain()).then(|| self.implied(StmtKind::Expr(object)));
        placeholder(interface).after(steps.into_iter().collect())
    }

    /// Whether `class` implements the interface `name` of a library.
    pub fn implements_unported(&self, class: ClassId, name: &str) -> bool {
        let declared = |ancestor: ClassId| &self.program.classes[ancestor].declared.interfaces;
        self.world
            .ancestors(class)
            .into_iter()
            .flat_map(declared)
            .any(|interface| interface.name() == name)
    }
}

fn placeholder(ty: &Ty) -> Expr {
    ExprKind::Literal(Literal::Object).typed(ty.non_null())
}
