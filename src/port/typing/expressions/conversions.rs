//! Assigning a value of one type to another, and what that says about nulls and collections.

use crate::port::ir::*;
use crate::port::typing::{BodyTyper, Typed};

/// Java picks an overload in rounds, and allows boxing only in the second.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Boxing {
    Forbidden,
    Allowed,
}

impl BodyTyper<'_> {
    pub fn is_assignable(&self, from: &Ty, to: &Ty, boxing: Boxing) -> bool {
        let is_object = |ty: &Ty| ty.primitive().is_none() || ty.null.is_some();
        if boxing == Boxing::Forbidden && is_object(from) != is_object(to) {
            return false;
        }
        match (&from.kind, &to.kind) {
            (Kind::Null, _) => is_object(to),
            _ if self.needs_holder(from, to) => true,
            (Kind::Class(class, _), Kind::Unknown(name)) => self.implements_unported(*class, name),
            (Kind::Class(class, _), Kind::Library(..))
                if let Some(contents) = self.contents_of(&self.world.this(*class)) =>
            {
                self.is_assignable(&contents.ty, to, boxing)
            }
            (Kind::Library(Lib::Builder, ..), Kind::Text) => boxing == Boxing::Allowed,
            (Kind::Primitive(a), Kind::Primitive(b)) => {
                a == b || to.null.is_none() && a.widens_to(*b)
            }
            (Kind::Class(a, _), Kind::Class(b, _)) => self.world.is_subtype(*a, *b),
            (Kind::Class(class, _), Kind::Thrown) => self.world.library_exception(*class).is_some(),
            (Kind::Library(Lib::Array, a, _), Kind::Library(Lib::Array, b, _)) => {
                self.is_assignable(&a[0], &b[0], Boxing::Forbidden)
            }
            (Kind::Library(Lib::Set, ..), Kind::Library(Lib::Collection, ..)) => true,
            (Kind::Library(Lib::Optional | Lib::Stream, a, _), Kind::Library(_, b, _))
                if a.iter()
                    .chain(b)
                    .any(|item| item.primitive().is_some() && item.null.is_none())
                    && b.iter()
                        .all(|item| !matches!(item.kind, Kind::Parameter(_))) =>
            {
                from.is_same(to)
            }
            // The port gives the keys of a map the type `Collection`, although Java gives them as a
            // `Set`.
            (Kind::Library(Lib::Collection, ..), Kind::Library(Lib::Set, ..)) => true,
            (Kind::Library(Lib::Collection, ..), Kind::Library(b, ..)) => *b == Lib::Collection,
            (Kind::Library(a, ..), Kind::Library(b, ..)) => a == b || a.is_list() && b.is_list(),
            (Kind::Class(class, _), Kind::Library(lib, ..)) => {
                self.world.interface_for(*class, *lib).is_some()
            }
            (Kind::Parameter(_), Kind::Class(to, _)) => self
                .bound(from)
                .is_some_and(|bound| self.world.is_subtype(bound, *to)),
            (_, Kind::Parameter(_)) => true,

            _ => from.is_same(to),
        }
    }

    /// Converts `value` as an assignment to the type `to` does.
    pub fn convert(&mut self, value: Expr, to: &Ty) -> Typed {
        let from = value.ty.clone();
        let is_possible = match (&from.kind, &to.kind) {
            (Kind::Null, _) => to.null.is_some(),
            _ if self.needs_holder(&from, to) => {
                let held = self.held(value, to)?;
                return self.convert(held, to);
            }
            (Kind::Class(class, _), Kind::Unknown(name))
                if self.implements_unported(*class, name) =>
            {
                return Ok(self.as_unported(value, to));
            }
            (Kind::Primitive(a), Kind::Primitive(b)) => {
                a == b || a.width().is_some() && b.width().is_some()
            }
            (Kind::Parameter(_), Kind::Class(..)) if self.bound(&from).is_some() => {
                let value = self.as_its_bound(value)?;
                return self.convert(value, to);
            }
            (Kind::Class(class, given), Kind::Class(target, wanted)) => {
                match self.world.arguments_as(*class, given, *target) {
                    Some(given) => given
                        .iter()
                        .zip(wanted)
                        .all(|(a, b)| self.world.unify(a, b)),
                    // A method that returns a `T extends Animal` returns an `Animal` in the port,
                    // so its result needs a cast.
                    None if matches!(value.kind, ExprKind::Call(_))
                        && self.world.is_subtype(*target, *class) =>
                    {
                        return self.cast_to(value, to.clone());
                    }
                    None => false,
                }
            }
            (Kind::Class(..), Kind::Thrown) => self.is_assignable(&from, to, Boxing::Allowed),
            (Kind::Class(..) | Kind::Library(..), Kind::Library(..)) if !from.is_same(to) => {
                let adapted = self.adapted(value, to)?;
                return self.convert(adapted, to);
            }
            _ => self.world.unify(&from.non_null(), &to.non_null()),
        };
        if !is_possible {
            return Err(self.impossible(&from, to));
        }
        Ok(self.world.converted(value, to))
    }

    pub fn impossible(&self, from: &Ty, to: &Ty) -> Gap {
        let (from, to) = (self.world.describe(from), self.world.describe(to));
        Topic::Casts.gap(format!("converting this `{from}` to `{to}` is not ported"))
    }

    /// The type that both of these can be converted to.
    pub fn common_type(&mut self, a: &Ty, b: &Ty) -> Typed<Ty> {
        let kind = match (&a.kind, &b.kind) {
            (Kind::Null, other) | (other, Kind::Null) => other.clone(),
            _ if self.needs_holder(a, b) => b.kind.clone(),
            _ if self.needs_holder(b, a) => a.kind.clone(),
            (Kind::Primitive(x), Kind::Primitive(y)) if x == y && a.null.or(b.null).is_none() => {
                return Ok(a.clone());
            }
            (Kind::Primitive(x), Kind::Primitive(y)) if x != y => {
                return Ok(Ty::of(promoted(*x, *y)));
            }
            (Kind::Class(x, arguments), Kind::Class(y, _)) => {
                let shared = self
                    .world
                    .ancestors(*x)
                    .into_iter()
                    .find(|&ancestor| self.world.is_subtype(*y, ancestor));
                let Some(shared) = shared else {
                    return Ok(self.any_object());
                };
                Kind::Class(
                    shared,
                    self.world
                        .arguments_as(*x, arguments, shared)
                        .unwrap_or_default(),
                )
            }
            (Kind::Library(Lib::Array, x, _), Kind::Library(Lib::Array, y, _))
                if x[0].class().is_some() && !x[0].is_same(&y[0]) =>
            {
                let item = self.common_type(&x[0], &y[0])?;
                self.world.library_type(Lib::Array, vec![item]).kind
            }
            (Kind::Library(..), Kind::Library(..) | Kind::Class(..)) | (Kind::Parameter(_), _) => {
                a.kind.clone()
            }
            (Kind::Class(..), Kind::Library(..) | Kind::Thrown) => b.kind.clone(),
            (
                Kind::Text | Kind::Primitive(_) | Kind::Class(..) | Kind::Library(..),
                Kind::Text | Kind::Primitive(_) | Kind::Class(..) | Kind::Library(..),
            ) if !a.is_same(b) => self.sources.any_object(),
            (kind, _) => kind.clone(),
        };
        Ok(self.world.reference(kind))
    }

    pub fn convert_both(&mut self, a: Expr, b: Expr) -> Typed<(Box<Expr>, Box<Expr>)> {
        let common = self.common_type(&a.ty, &b.ty)?;
        Ok((
            Box::new(self.convert(a, &common)?),
            Box::new(self.convert(b, &common)?),
        ))
    }
}

/// The type in which Java calculates with two numbers.
pub fn promoted(a: Primitive, b: Primitive) -> Primitive {
    [a, b, Primitive::Int]
        .into_iter()
        .max_by_key(|primitive| primitive.width())
        .unwrap_or(a)
}
