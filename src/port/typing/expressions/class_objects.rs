//! `getClass()` and `X.class`.

use super::arguments::Argument;
use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library;
use crate::port::typing::library::specials::MAKER;
use crate::port::typing::{BodyTyper, Typed, called_name, dotted_name, first_child};
use std::collections::BTreeMap;

impl<'a> BodyTyper<'a> {
    /// Whether two `Class` objects are the same. The port tells classes apart by their names.
    pub fn same_class(&mut self, left: Node<'a>, right: Node<'a>) -> Typed {
        let (left, right) = (self.class_name(left)?, self.class_name(right)?);
        Ok(ExprKind::SameClass(Box::new(left), Box::new(right)).typed(Ty::BOOLEAN))
    }

    /// The simple name of `x.getClass()` or `X.class`.
    pub fn class_name(&mut self, node: Node<'a>) -> Typed {
        if node.kind() == "class_literal" {
            let written = first_child(node)?;
            let name = match self.written_type(written)?.kind {
                Kind::Class(class, _) => self.world.classes[class].name.clone(),
                Kind::Thrown => dotted_name(written).pop().unwrap_or_default().to_owned(),
                _ => return Err(unknown("Class")),
            };
            return Ok(ExprKind::Literal(Literal::Text(name)).typed(Ty::TEXT));
        }
        self.note_read(node);
        let value = match node.field("object") {
            Some(value) => self.expression(value, None)?,
            None => self.this()?,
        };
        let value = self.as_its_bound(value)?;
        if !matches!(value.ty.kind, Kind::Class(..) | Kind::Thrown) || self.is_any_object(&value.ty)
        {
            return Err(unknown("Class"));
        }
        Ok(ExprKind::ClassName(Box::new(value)).typed(Ty::TEXT))
    }

    /// `getName()` of a class.
    pub fn full_class_name(&mut self, node: Node<'a>) -> Typed {
        let simple = self.class_name(node)?;
        let top = match &simple.kind {
            ExprKind::ClassName(value) => value.ty.class(),
            _ => self.written_type(first_child(node)?)?.class(),
        };
        self.full_name_of(simple, top)
    }

    /// `x.getClass()` or `X.class`, as a value.
    pub fn class_object(&mut self, node: Node<'a>) -> Typed {
        let name = match first_child(node).and_then(|written| self.exception_named(written.text()))
        {
            Ok(Exception::Library(name)) if node.kind() == "class_literal" => {
                Expr::text(&library::exceptions::full_name(name))
            }
            _ => self.full_class_name(node).map_err(|_| unknown("Class"))?,
        };
        self.library_call(MAKER, None, "Class", &[Argument::Typed(name)], None)
    }

    /// The `simple` name of `top` or of a class below it, with its package.
    pub fn full_name_of(&mut self, simple: Expr, top: Option<ClassId>) -> Typed {
        if let (Some(_), Some(class)) = (simple.literal(), top) {
            return Ok(Expr::text(&self.world.classes[class].full_name));
        }
        let classes = self.world.classes.iter().filter(|(id, _)| {
            top.is_some_and(|top| self.world.is_subtype(*id, top))
                && !self.world.classes[*id].is_abstract
        });
        let mut starts: Vec<_> = classes
            .map(|(_, class)| class.full_name.strip_suffix(&class.name))
            .collect();
        starts.dedup();
        let [Some(start)] = starts[..] else {
            return self.looked_up_name(simple, top.ok_or_else(|| unknown("Class.getName"))?);
        };
        let pieces = [vec![Piece::Text(start.to_owned())], self.pieces(simple)].concat();
        Ok(ExprKind::Format(pieces).typed(Ty::TEXT))
    }

    /// The full name of the class below `top` that has this `simple` name.
    fn looked_up_name(&mut self, simple: Expr, top: ClassId) -> Typed {
        let below: Vec<_> = self
            .world
            .classes
            .iter()
            .filter(|(id, class)| self.world.is_subtype(*id, top) && !class.is_abstract)
            .collect();
        let names: BTreeMap<String, String> = below
            .iter()
            .map(|(_, class)| (class.name.clone(), class.full_name.clone()))
            .collect();
        if names.len() < below.len() {
            return Err(Topic::Casts.gap("two classes of this hierarchy have the same name"));
        }
        let label = self.new_label();
        let arm = |(name, full_name): (&String, &String)| Arm {
            cases: vec![Expr::text(name)],
            body: vec![self.implied(StmtKind::Yield(label, Expr::text(full_name)))],
        };
        let mut arms: Vec<Arm> = names.iter().map(arm).collect();
        arms.last_mut()
            .ok_or_else(|| unknown("Class.getName"))?
            .cases
            .clear();
        Ok(ExprKind::Switch(Box::new(Switch {
            label,
            subject: simple,
            arms,
            is_exhaustive: true,
        }))
        .typed(Ty::TEXT))
    }
}

/// Whether `node` is `x.getClass()` or `X.class`.
pub fn is_class_object(node: Node<'_>) -> bool {
    node.kind() == "class_literal" || called_name(node) == Some("getClass")
}
