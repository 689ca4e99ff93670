//! Conversions that Java makes without being asked: wider numbers, supertypes, and null.

use super::code::{cast, method};
use super::types::primitive;
use super::values::{Access, Shape, Val};
use super::{Lowered, Lowerer};
use crate::port::analysis::ownership::Form;
use crate::port::ir::*;

impl Lowerer<'_> {
    /// Evaluates a conversion. If the conversion needs no code in Rust, a place such as a field
    /// stays a place, and is not copied.
    pub(super) fn convert(&mut self, inner: &Expr, to: &Ty, access: Access) -> Lowered<Val> {
        match (
            inner.ty.is_same(to),
            self.is_optional(&inner.ty),
            self.is_optional(to),
        ) {
            (true, true, false) => self
                .eval(inner, access)
                .map(|it| self.unwrapped(it, to, access)),
            (true, from, to) if from == to => self.eval(inner, access),
            _ => Ok(Shape::Temporary.of(self.converted(inner, to)?)),
        }
    }

    pub(super) fn converted(&mut self, inner: &Expr, to: &Ty) -> Lowered {
        let to_optional = self.is_optional(to);
        let code = match (&inner.kind, to.primitive()) {
            (ExprKind::Literal(Literal::Null), _) if to_optional => return Ok("None".to_owned()),
            (ExprKind::Literal(Literal::Null), _) => {
                return Ok("panic!(\"a `None` value is used\")".to_owned());
            }
            (ExprKind::Literal(Literal::Integer(value)), Some(target))
                if let Some(literal) = integer_as(*value, target) =>
            {
                literal
            }
            _ if self.is_optional(&inner.ty) && to_optional => {
                let code = self.owned(inner)?;
                return Ok(match self.change_kind("it", &inner.ty, to)? {
                    _ if inner.ty.is_same(to) => code,
                    changed if to.class().is_some() => method(
                        &code,
                        &format!("map(|it| {})", cast(&changed, &self.ty(&to.non_null()))),
                    ),
                    changed => method(&code, &format!("map(|it| {changed})")),
                });
            }
            _ if self.is_optional(&inner.ty) => {
                let code = method(&self.owned(inner)?, "unwrap()");
                self.change_kind(&code, &inner.ty, to)?
            }
            _ => {
                let code = self.owned(inner)?;
                self.change_kind(&code, &inner.ty, to)?
            }
        };
        Ok(if to_optional {
            format!("Some({code})")
        } else {
            code
        })
    }

    /// Like [`Self::owned`], for a place where Rust would not make a trait object by itself.
    pub(super) fn exact(&mut self, value: &Expr) -> Lowered {
        let (own, ty) = (&value.bare().ty, &value.ty);
        let is_new = matches!(value.bare().kind, ExprKind::New(..) | ExprKind::This);
        let is_upcast = ty.class().is_some_and(|it| self.is_open(it))
            && own.class().is_some()
            && (is_new || !own.is_same(ty));
        if !is_upcast || self.is_optional(own) && self.is_optional(ty) {
            return self.owned(value);
        }
        let object = ty.non_null();
        let code = cast(&self.converted(value.bare(), &object)?, &self.ty(&object));
        Ok(if self.is_optional(ty) {
            format!("Some({code})")
        } else {
            code
        })
    }

    /// Converts a value that is not null.
    pub(super) fn change_kind(&mut self, code: &str, from: &Ty, to: &Ty) -> Lowered {
        Ok(match (&from.kind, &to.kind) {
            _ if from.is_same(to) => code.to_owned(),
            (Kind::Primitive(from), Kind::Primitive(to)) => number(code, *from, *to),
            // Rust coerces a pointer to a struct into a pointer to a trait object, so no cast is
            // needed.
            (Kind::Class(from, _), Kind::Class(to, _)) => {
                match (self.pointer(*from), self.pointer(*to)) {
                    (None, Some(pointer)) => format!("{pointer}::new({code})"),
                    _ => code.to_owned(),
                }
            }
            (Kind::Parameter(_), Kind::Class(bound, _)) => {
                method(code, &format!("{}()", self.bound_method(*bound)))
            }
            (Kind::Class(class, _), Kind::Thrown) => {
                let root = self.world.root_class(*class);
                let stored = self.change_kind(code, from, &self.this_type(root))?;
                format!("Error::{}({stored})", self.variant(Exception::Own(root)))
            }
            _ => return Err(Topic::Casts.gap("this conversion is not ported")),
        })
    }

    /// Wraps the `code` for a new collection in an `Rc` and a `RefCell`, if the type `ty` is
    /// shared.
    pub(super) fn stored_collection(&self, code: String, ty: &Ty) -> String {
        if ty.lib().is_some() && self.form(ty) == Form::Shared {
            format!("Rc::new(RefCell::new({code}))")
        } else {
            code
        }
    }

    /// A value that a field or an element can have until its real one is stored.
    pub(super) fn placeholder(&self, ty: &Ty) -> Option<String> {
        Some(match &ty.kind {
            _ if self.is_optional(ty) => "None".to_owned(),
            Kind::Primitive(Primitive::Boolean) => "false".to_owned(),
            Kind::Primitive(it) => integer_as(0, *it)?,
            Kind::Text => "String::new()".to_owned(),
            Kind::Library(Lib::Builder, ..) => {
                self.stored_collection("String::new()".to_owned(), ty)
            }
            Kind::Library(lib, ..) if lib.is_sequence() || matches!(lib, Lib::Set | Lib::Map) => {
                self.stored_collection(format!("{}::new()", self.collection_name(ty)?), ty)
            }
            Kind::Class(class, _) => format!(
                "{}::{}",
                self.facts.names.types[class],
                self.facts.names.constants[class].first()?
            ),
            _ => return None,
        })
    }
}

/// An integer as a literal of another type. It loses the bits that do not fit.
pub fn integer_as(value: i64, target: Primitive) -> Option<String> {
    Some(match target {
        Primitive::Int => (value as i32).to_string(),
        Primitive::Long => format!("{value}_i64"),
        Primitive::Short => format!("{}_i16", value as i16),
        Primitive::Byte => format!("{}_i8", value as i8),
        Primitive::Char => format!("{:?}", char::from_u32(u16::try_from(value).ok()?.into())?),
        Primitive::Double => format!("{:?}", value as f64),
        Primitive::Float => format!("{:?}_f32", value as f32),
        Primitive::Boolean | Primitive::Void => return None,
    })
}

fn number(code: &str, from: Primitive, to: Primitive) -> String {
    // Java first narrows a floating-point number to an `int`, and then truncates that `int`.
    let through_int =
        from == Primitive::Char || from.is_floating() && to.width() < Primitive::Int.width();
    match to {
        Primitive::Char if from == Primitive::Int => format!("java::to_char({code})"),
        Primitive::Char => format!("java::to_char({})", cast(code, "i32")),
        Primitive::Int => cast(code, "i32"),
        _ if through_int => cast(&cast(code, "i32"), primitive(to)),
        _ => cast(code, primitive(to)),
    }
}
