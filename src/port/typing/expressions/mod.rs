//! Expressions, other than calls, operators and assignments.

mod adapters;
pub mod arguments;
mod assignments;
mod calls;
mod casts;
pub mod class_objects;
pub mod conversions;
mod creation;
pub mod equality;
mod hashes;
mod inference;
mod inherited_calls;
pub mod lambdas;
pub mod literals;
mod local_classes;
mod method_references;
pub mod names;
mod objects;
pub mod operators;
mod overloads;
mod own_calls;
mod unported;

use super::{BodyTyper, Typed, first_child, part, unsupported};
use crate::java::syntax::{Node, type_of};
use crate::port::ir::*;
use class_objects::is_class_object;
use literals::literal;
use names::Qualifier;

impl<'a> BodyTyper<'a> {
    /// Types an expression. `hint` is the type that the value will be converted to. A lambda or a
    /// `<>` needs the hint to find its own type.
    pub fn expression(&mut self, node: Node<'a>, hint: Option<&Ty>) -> Typed {
        let value = self.expression_by_kind(node, hint)?;
        self.note_typed(node, &value);
        Ok(value)
    }

    fn expression_by_kind(&mut self, node: Node<'a>, hint: Option<&Ty>) -> Typed {
        match node.kind() {
            "parenthesized_expression" => self.expression(first_child(node)?, hint),
            "null_literal" => Ok(self.null()),
            "true" | "false" => literal(node),
            "class_literal" => self.class_object(node),
            "method_invocation" if is_class_object(node) => self.class_object(node),
            kind if kind.ends_with("_literal") => literal(node),
            "this" => self.this(),
            "identifier" | "field_access" => match self.qualifier(node)? {
                Qualifier::Value(value) => Ok(value),
                Qualifier::Library(path) if let Some(constant) = self.unported_constant(&path) => {
                    Ok(constant)
                }
                _ => Err(unknown(node.text())),
            },
            "array_access" => self.element(node),
            "array_creation_expression" => self.new_array(node, hint),
            "array_initializer" => {
                self.items(node.children(), hint.ok_or_else(|| unsupported(node))?)
            }
            "method_invocation" => self.call(node, hint),
            "object_creation_expression" => self.new_object(node, hint),
            "unary_expression" => self.unary(node),
            "binary_expression" => self.binary(node),
            "assignment_expression" => self.assignment_expression(node),
            "update_expression" => self.step(node),
            "ternary_expression" => self.conditional(node, hint),
            "switch_expression" => self.switch_expression(node, hint),
            "cast_expression" => self.cast(node),
            "instanceof_expression" => self.instance_of(node),
            "lambda_expression" | "method_reference" => self.function_value(node, hint),
            _ => Err(unsupported(node)),
        }
    }

    pub fn expression_as(&mut self, node: Node<'a>, ty: &Ty) -> Typed {
        let value = self.expression(node, Some(ty))?;
        self.convert(value, ty)
    }

    pub fn null(&mut self) -> Expr {
        ExprKind::Literal(Literal::Null).typed(self.world.nullable(Kind::Null, self.origin))
    }

    /// The type that `node` spells.
    pub fn written_type(&mut self, node: Node<'_>) -> Typed<Ty> {
        let written = type_of(node).ok_or_else(|| unsupported(node))?;
        Ok(self.types().ty(&written))
    }

    /// `element` inside as many arrays as the `declarator` has `[]`.
    pub fn with_dimensions(&mut self, element: Ty, declarator: Node<'_>) -> Ty {
        let count = declarator.field("dimensions").map_or(0, brackets_in);
        (0..count).fold(element, |inner, _| {
            self.world.library_type(Lib::Array, vec![inner])
        })
    }

    fn element(&mut self, node: Node<'a>) -> Typed {
        let array = self.expression(part(node, "array")?, None)?;
        self.check_real_array(&array)?;
        let index = self.expression_as(part(node, "index")?, &Ty::INT)?;
        let ty = array
            .ty
            .arguments()
            .first()
            .ok_or_else(|| unknown(self.world.describe(&array.ty)))?
            .clone();
        Ok(ExprKind::Index(Box::new(array), Box::new(index)).typed(ty))
    }

    fn new_array(&mut self, node: Node<'a>, hint: Option<&Ty>) -> Typed {
        let mut ty = self.written_type(part(node, "type")?)?;
        // In `Animal[] all = new Dog[2]` and `(T[]) new Object[2]`, the array is made directly with
        // the type that it is stored as.
        let made_for = ty.class().filter(|_| !self.is_any_object(&ty));
        let arrays = std::iter::successors(hint, |array| {
            array
                .arguments()
                .first()
                .filter(|_| array.lib() == Some(Lib::Array))
        });
        if let Some(item) = arrays.skip(1).last()
            && (ty.class().is_some() && item.class().is_some()
                || matches!(ty.kind, Kind::Unknown(_))
                || self.is_any_object(&ty)
                || ty
                    .arguments()
                    .iter()
                    .any(|argument| self.is_any_object(argument)))
        {
            ty = self.world.reference(item.kind.clone());
        }
        // `new Dog[0]` has no element that could be null.
        if let [only] = node.fields("dimensions")[..]
            && only.children().map(Node::text).eq(["0"])
            && ty.null.is_some()
        {
            let array = self.world.library_type(Lib::Array, vec![ty]);
            return Ok(ExprKind::Items(Vec::new()).typed(array));
        }
        let mut lengths = Vec::new();
        for dimension in node.fields("dimensions").into_iter().rev() {
            let count = match dimension.kind() {
                "dimensions_expr" => {
                    // The elements of the last dimension that is given a length start as null,
                    // unless they are primitives.
                    if lengths.is_empty() {
                        self.world.flows.add_null(ty.null, self.origin);
                    }
                    lengths.insert(0, self.expression_as(first_child(dimension)?, &Ty::INT)?);
                    1
                }
                _ => brackets_in(dimension),
            };
            ty = (0..count).fold(ty, |inner, _| {
                self.world.library_type(Lib::Array, vec![inner])
            });
        }
        if let (Some(class), Some(group)) = (made_for, ty.group()) {
            self.world
                .flows
                .facts_mut(group)
                .element_classes
                .push(class);
        }
        match node.field("value") {
            Some(items) => self.items(items.children(), &ty),
            None => Ok(ExprKind::NewArray(lengths).typed(ty)),
        }
    }

    /// An array or a list of the type `ty`, with these items.
    pub fn items(&mut self, nodes: impl Iterator<Item = Node<'a>>, ty: &Ty) -> Typed {
        let item = ty
            .arguments()
            .first()
            .ok_or_else(|| unknown(self.world.describe(ty)))?;
        let items = nodes
            .map(|node| self.expression_as(node, item))
            .collect::<Typed<_>>()?;
        Ok(ExprKind::Items(items).typed(ty.non_null()))
    }

    pub fn conditional(&mut self, node: Node<'a>, hint: Option<&Ty>) -> Typed {
        let condition = self.expression_as(part(node, "condition")?, &Ty::BOOLEAN)?;
        let then = self.expression(part(node, "consequence")?, hint)?;
        let otherwise = self.expression(part(node, "alternative")?, hint)?;
        let is_small = |branch: &Expr| {
            matches!(branch.literal(), Some(Literal::Integer(0..128)))
                && branch.ty.is(Primitive::Int)
        };
        let is_narrow = |branch: &Expr| {
            branch
                .ty
                .primitive()
                .is_some_and(|primitive| matches!(primitive.width(), Some(1 | 2)))
        };
        // The type of a library's result does not tell whether that is boxed.
        let is_unboxed = |branch: &Expr| {
            branch.ty.null.is_none() && !matches!(branch.kind, ExprKind::Library(_))
        };
        let unboxes = then.ty.primitive().is_some()
            && then.ty.is_same(&otherwise.ty)
            && (is_unboxed(&then) || is_unboxed(&otherwise));
        let ty = match hint {
            _ if unboxes => then.ty.non_null(),
            Some(hint) if hint.class().is_some() || self.is_any_object(hint) => {
                self.world.reference(hint.kind.clone())
            }
            // `flag ? 'a' : 0` is a `char`.
            _ if is_narrow(&then) && is_small(&otherwise) => then.ty.non_null(),
            _ if is_narrow(&otherwise) && is_small(&then) => otherwise.ty.non_null(),
            _ => self.common_type(&then.ty, &otherwise.ty)?,
        };
        let (then, otherwise) = (self.convert(then, &ty)?, self.convert(otherwise, &ty)?);
        Ok(
            ExprKind::Conditional(Box::new(condition), Box::new(then), Box::new(otherwise))
                .typed(ty),
        )
    }
}

fn brackets_in(dimensions: Node<'_>) -> usize {
    dimensions
        .tokens()
        .filter(|token| token.kind() == "[")
        .count()
}
