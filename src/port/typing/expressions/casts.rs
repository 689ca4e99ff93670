//! Casts and `instanceof`.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::{BodyTyper, Typed, part};

impl<'a> BodyTyper<'a> {
    pub fn cast(&mut self, node: Node<'a>) -> Typed {
        let ty = self.written_type(part(node, "type")?)?;
        let hint = Some(&ty).filter(|ty| ty.primitive().is_none());
        let value = self.expression(part(node, "value")?, hint)?;
        self.cast_to(value, ty)
    }

    pub fn cast_to(&mut self, value: Expr, ty: Ty) -> Typed {
        let value = if ty.class().is_some() {
            self.as_its_bound(value)?
        } else {
            value
        };
        match (value.ty.class(), ty.class()) {
            (Some(from), Some(to)) if !self.world.is_subtype(from, to) => {
                self.world.flows.add_flow(value.ty.null, ty.null);
                Ok(ExprKind::Downcast(Box::new(value)).typed(ty))
            }
            _ => self.convert(value, &ty),
        }
    }

    /// The class that `ty` extends, if it is a type parameter.
    pub fn bound(&self, ty: &Ty) -> Option<ClassId> {
        let Kind::Parameter(name) = &ty.kind else {
            return None;
        };
        let mut parameters = self.world.classes[self.class].parameters.iter();
        parameters.find(|parameter| parameter.name == *name)?.bound
    }

    /// A value of `T extends Animal` as an `Animal`. Any other value stays as it is.
    pub fn as_its_bound(&mut self, value: Expr) -> Typed {
        let Some(bound) = self.bound(&value.ty) else {
            return Ok(value);
        };
        let ty = self.world.reference(Kind::Class(bound, Vec::new()));
        self.world.flows.add_flow(value.ty.null, ty.null);
        Ok(ExprKind::Convert(Box::new(value)).typed(ty))
    }

    pub fn instance_of(&mut self, node: Node<'a>) -> Typed {
        let value = self.expression(part(node, "left")?, None)?;
        let (value, written) = (self.as_its_bound(value)?, part(node, "right")?);
        if node.field("name").is_some() || value.ty.class().is_some() {
            let ty = self.written_type(written)?;
            if let (Some(_), Some(class)) = (value.ty.class(), ty.class()) {
                let binding = node.field("name").map(|name| self.declare(name.text(), ty));
                return Ok(ExprKind::InstanceOf(Box::new(value), class, binding).typed(Ty::BOOLEAN));
            }
            return Err(self.impossible(&value.ty, &ty));
        }
        self.is_instance(value, written)
    }

    /// `value instanceof Written`, with no pattern.
    pub fn is_instance(&mut self, value: Expr, written: Node<'a>) -> Typed {
        let ty = self.written_type(written)?;
        let test = match (&value.ty.kind, ty.class()) {
            (Kind::Thrown, _) => {
                ExprKind::IsException(Box::new(value), self.exception_named(written.text())?)
            }
            (Kind::Class(..), Some(class)) => ExprKind::InstanceOf(Box::new(value), class, None),
            (Kind::Text | Kind::Primitive(_), _) if value.ty.is_same(&ty) => {
                return Ok(ExprKind::IsNull(Box::new(value))
                    .typed(Ty::BOOLEAN)
                    .negated());
            }
            _ => return Err(self.impossible(&value.ty, &ty)),
        };
        Ok(test.typed(Ty::BOOLEAN))
    }
}
