//! Conversions that Java makes without being asked: wider numbers, supertypes, and null.

use super::{Shape, Val, inside_pointer};

use crate::port::ir::*;
use crate::port::lower::types::primitive;
use crate::port::lower::{Context, Function, Lowered};
use crate::port::rust::{self, Access, Macro, Pattern, Provider};

impl Function<'_> {
    /// Evaluates a conversion. If the conversion needs no code in Rust, a place such as a field
    /// stays a place, and is not copied.
    pub fn convert(&mut self, inner: &Expr, to: &Ty, access: Access) -> Lowered<Val> {
        let is_same = inner.ty.is_same(to);
        match (
            self.facts.is_optional(&inner.ty),
            self.facts.is_optional(to),
        ) {
            (true, false) if is_same => {
                let option = self.eval(inner, access)?;
                Ok(self.unwrapped(option, to, access))
            }
            (from, to) if is_same && from == to => self.eval(inner, access),
            _ => Ok(Shape::Temporary.of(self.converted(inner, to)?)),
        }
    }

    pub fn converted(&mut self, inner: &Expr, to: &Ty) -> Lowered {
        let (from, to_optional) = (&inner.ty, self.facts.is_optional(to));
        let code = match (&inner.kind, to.primitive()) {
            (ExprKind::Literal(Literal::Null), _) if to_optional => return Ok(rust::path("None")),
            (ExprKind::Literal(Literal::Null), _) => {
                return Ok(Macro::Panic.saying("NullPointerException"));
            }
            (ExprKind::Literal(Literal::Integer(value)), Some(target))
                if let Some(literal) = integer_as(*value, target) =>
            {
                literal
            }
            (ExprKind::Literal(Literal::Floating(value)), Some(Primitive::Float)) => {
                rust::Expr::Literal(rust::Literal::F32(*value as f32))
            }
            _ if self.facts.is_optional(from) && to_optional => {
                return self.converted_option(inner, to);
            }
            _ if self.facts.is_optional(from) => {
                let code = self.owned(inner)?.method("unwrap", []);
                self.context.change_kind(code, from, to)?
            }
            _ => {
                let code = self.owned(inner)?;
                self.context.change_kind(code, from, to)?
            }
        };
        Ok(self.context.optional_if_needed(code, to))
    }

    fn converted_option(&mut self, option: &Expr, to: &Ty) -> Lowered {
        let code = self.owned(option)?;
        if option.ty.is_same(to) {
            return Ok(code);
        }
        let mut changed = self
            .context
            .change_kind(rust::variable("it"), &option.ty, to)?;
        if to.class().is_some() {
            changed = changed.cast(self.context.ty(&to.non_null()));
        }
        Ok(code.method("map", [rust::closure([Pattern::variable("it")], changed)]))
    }

    /// Like [`Self::owned`], for a place where Rust would not make a trait object by itself.
    pub fn exact(&mut self, value: &Expr) -> Lowered {
        let (own, ty) = (&value.bare().ty, &value.ty);
        let is_new = matches!(value.bare().kind, ExprKind::New(..) | ExprKind::This);
        let is_upcast =
            self.context.is_open_type(ty) && own.class().is_some() && (is_new || !own.is_same(ty));
        if !is_upcast || self.facts.is_optional(own) && self.facts.is_optional(ty) {
            return self.owned(value);
        }
        let object = ty.non_null();
        let code = self.converted(value.bare(), &object)?;
        Ok(self
            .context
            .optional_if_needed(code.cast(self.context.ty(&object)), ty))
    }
}

impl Context<'_> {
    /// `code`, in a `Some` if `ty` is an `Option`.
    pub fn optional_if_needed(&self, code: rust::Expr, ty: &Ty) -> rust::Expr {
        if self.facts.is_optional(ty) {
            code.inside("Some")
        } else {
            code
        }
    }

    /// Converts a value that is not null.
    pub fn change_kind(&self, code: rust::Expr, from: &Ty, to: &Ty) -> Lowered {
        Ok(match (&from.kind, &to.kind) {
            _ if from.is_same(to) => code,
            (Kind::Primitive(from), Kind::Primitive(to)) => number(code, *from, *to),
            // Rust coerces a pointer to a struct into a pointer to a trait object, so no cast is
            // needed.
            (Kind::Class(..), Kind::Class(..)) if self.plan.pointer(from).is_some() => code,
            (Kind::Class(..), Kind::Class(..)) => inside_pointer(self.plan.pointer(to), code),
            (Kind::Parameter(_), Kind::Class(bound, _)) => {
                code.invoke(Provider::Program.method(&self.bound_method(*bound)), [])
            }
            (Kind::Class(class, _), Kind::Thrown) => {
                let root = self.world.root_class(*class);
                let stored = self.change_kind(code, from, &self.world.this_type(root))?;
                stored.inside(self.variant_path(Exception::Own(root)))
            }
            _ => return Err(Topic::Casts.gap("this conversion is not ported")),
        })
    }

    /// Wraps the `code` for a new collection in an `Rc` and a `RefCell`, if the type `ty` is
    /// shared.
    pub fn stored_collection(&self, code: rust::Expr, ty: &Ty) -> rust::Expr {
        inside_pointer(ty.lib().and(self.plan.pointer(ty)), code)
    }

    /// A value that a field or an element can have until its real one is stored.
    pub fn placeholder(&self, ty: &Ty) -> Option<rust::Expr> {
        Some(match &ty.kind {
            _ if self.facts.is_optional(ty) => rust::path("None"),
            Kind::Primitive(Primitive::Boolean) => rust::boolean(false),
            Kind::Primitive(primitive) => integer_as(0, *primitive)?,
            Kind::Text | Kind::Library(Lib::Builder, ..) => {
                self.stored_collection(rust::call("String::new", []), ty)
            }
            Kind::Library(lib, ..) if lib.is_sequence() || matches!(lib, Lib::Set | Lib::Map) => {
                self.stored_collection(self.empty_collection(ty)?, ty)
            }
            Kind::Class(class, _) if !self.world.classes[*class].constants.is_empty() => {
                rust::path(self.constant_path(*class, 0))
            }
            _ => return None,
        })
    }

    /// `Vec::new()`, or the like for another collection.
    pub fn empty_collection(&self, ty: &Ty) -> Option<rust::Expr> {
        Some(rust::call(self.collection_path(ty)?.join("new"), []))
    }
}

pub fn literal(literal: &Literal, ty: &Ty) -> rust::Expr {
    match literal {
        Literal::Null => rust::path("None"),
        Literal::Object => rust::path("java::Unported"),
        Literal::Boolean(value) => rust::boolean(*value),
        Literal::Integer(value) => ty
            .primitive()
            .and_then(|primitive| integer_as(*value, primitive))
            .unwrap_or(rust::integer(*value)),
        Literal::Floating(value) if ty.is(Primitive::Float) => {
            rust::Expr::Literal(rust::Literal::F32(*value as f32))
        }
        Literal::Floating(value) => rust::Expr::Literal(rust::Literal::F64(*value)),
        Literal::Char(value) => rust::Expr::Literal(rust::Literal::Char(*value)),
        Literal::Text(value) => rust::text(value),
    }
}

/// An integer as a literal of another type. It loses the bits that do not fit.
fn integer_as(value: i64, target: Primitive) -> Option<rust::Expr> {
    Some(rust::Expr::Literal(match target {
        Primitive::Int => rust::Literal::Integer((value as i32).into()),
        Primitive::Long => rust::Literal::I64(value),
        Primitive::Short => rust::Literal::I16(value as i16),
        Primitive::Byte => rust::Literal::I8(value as i8),
        Primitive::Char => rust::Literal::Char(char::from_u32(u16::try_from(value).ok()?.into())?),
        Primitive::Double => rust::Literal::F64(value as f64),
        Primitive::Float => rust::Literal::F32(value as f32),
        Primitive::Boolean | Primitive::Void => return None,
    }))
}

fn number(code: rust::Expr, from: Primitive, to: Primitive) -> rust::Expr {
    let int = primitive(Primitive::Int);
    // Java first narrows a floating-point number to an `int`, and then truncates that `int`.
    let through_int =
        from == Primitive::Char || from.is_floating() && to.width() < Primitive::Int.width();
    match to {
        Primitive::Char if from == Primitive::Int => code.inside("java::to_char"),
        Primitive::Char => code.cast(int).inside("java::to_char"),
        Primitive::Int => code.cast(int),
        _ if through_int => code.cast(int).cast(primitive(to)),
        _ => code.cast(primitive(to)),
    }
}
