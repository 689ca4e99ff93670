//! Casts and `instanceof`.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::first_child;
use crate::port::typing::{BodyTyper, Typed, part};

impl<'a> BodyTyper<'a> {
    pub fn cast(&mut self, node: Node<'a>) -> Typed {
        let ty = self.written_type(part(node, "type")?)?;
        let hint = Some(&ty).filter(|ty| ty.primitive().is_none());
        let value = self.expression(part(node, "value")?, hint)?;
        let is_object = |part: &Expr| {
            part.local()
                .is_some_and(|local| self.narrowed.contains(&local))
        };
        if ty.primitive().is_some()
            && !ty.is_same(&value.ty)
            && matches!(&value.kind, ExprKind::Index(array, _) if is_object(array))
        {
            return Err(self.impossible(&value.ty, &ty));
        }
        // A cast to a raw type changes nothing.
        let is_raw = part(node, "type")?.kind() == "type_identifier"
            && !ty.arguments().is_empty()
            && ty.lib().is_some_and(|lib| {
                value
                    .ty
                    .lib()
                    .is_some_and(|own| own == lib || own.is_list() && lib.is_list())
            });
        // The type parameter gets the bound `Ord` if its values are compared.
        let is_to_comparable =
            ty.unknown_part() == Some("Comparable") && matches!(value.ty.kind, Kind::Parameter(_));
        if is_raw || is_to_comparable {
            Ok(value)
        } else {
            self.cast_to(value, ty)
        }
    }
    pub fn cast_to(&mut self, value: Expr, ty: Ty) -> Typed {
        if self.may_hold(&value, &ty) {
            return self.released(value, &ty);
        }
        if self.needs_holder(&value.ty, &ty) {
            return self.convert(value, &ty);
        }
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
            if self.may_hold(&value, &ty) {
                return self.holds_as(value, ty, node.field("name"));
            }
            if node.field("name").is_none() {
                return self.is_instance(value, written);
            }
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
        if self.may_hold(&value, &ty) {
            return self.holds(value, &ty);
        }
        if self.is_any_object(&ty) {
            return Ok(value.equal_to_null().negated());
        }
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
            (Kind::Library(own, ..), _)
                if ty.lib() == Some(*own)
                    && matches!(
                        written.text().split('<').next(),
                        Some("List" | "Set" | "Map")
                    ) =>
            {
                return Ok(value.equal_to_null().negated());
            }
            (Kind::Text | Kind::Primitive(_) | Kind::Class(..), _)
                if value.is_plain()
                    && (ty.is_text() || ty.primitive().is_some() || ty.class().is_some()) =>
            {
                return Ok(Expr::boolean(false));
            }
            _ => return Err(self.impossible(&value.ty, &ty)),
        };
        Ok(test.typed(Ty::BOOLEAN))
    }

    /// `object instanceof Wanted name`, for an `object` in a holder.
    fn holds_as(&mut self, object: Expr, wanted: Ty, name: Option<Node<'a>>) -> Typed {
        let Some(name) = name else {
            return self.holds(object, &wanted);
        };
        if !object.is_plain() {
            return Err(Topic::Order.gap("put the value of this pattern in a variable first"));
        }
        // The name stands for the cast, wherever it is read.
        let cast = self.released(object.clone(), &wanted.non_null());
        let local = self.declare(name.text(), wanted.clone());
        self.stand_ins.insert(
            local,
            cast.unwrap_or_else(|gap| ExprKind::Unported(gap).typed(wanted.clone())),
        );
        self.holds(object, &wanted)
    }

    /// Whether `value` is an object of the `class`, which is `getClass()` or `X.class`.
    pub fn is_of_class(&mut self, value: Expr, class: Node<'a>) -> Typed {
        if class.kind() == "class_literal" {
            return self.is_instance(value, first_child(class)?);
        }
        let ExprKind::ClassName(object) = self.class_name(class)?.kind else {
            unreachable!("it is `getClass()`")
        };
        let is_last = |&own: &ClassId| {
            self.world
                .classes
                .values()
                .all(|other| other.superclass != Some(own))
                && !self.world.classes[own].is_abstract
        };
        let own = object
            .ty
            .class()
            .filter(is_last)
            .filter(|_| object.is_plain() && value.ty.class().is_some());
        Ok(ExprKind::InstanceOf(
            Box::new(value),
            own.ok_or_else(|| unknown("Class.isInstance"))?,
            None,
        )
        .typed(Ty::BOOLEAN))
    }
}
