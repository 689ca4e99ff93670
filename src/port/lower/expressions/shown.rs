//! Showing a value as Java shows it.

use super::{Shape, Val};
use crate::port::analysis::ownership::Form;
use crate::port::ir::*;
use crate::port::lower::Context;
use crate::port::lower::{Function, Lowered};
use crate::port::rust::{self, Access, Macro, Pattern};

/// Something whose `Display` shows what Java would show.
pub enum Shown {
    /// It is a `String` already.
    String(rust::Expr),
    Other(rust::Expr),
}

impl Shown {
    pub fn code(self) -> rust::Expr {
        let (Self::String(code) | Self::Other(code)) = self;
        code
    }

    pub fn into_string(self) -> rust::Expr {
        match self {
            Self::String(code) => code,
            Self::Other(code) => code.method("to_string", []),
        }
    }
}

impl Function<'_> {
    pub fn shown_value(&mut self, value: &Expr) -> Lowered<Shown> {
        let is_object = value.ty.class().is_some() && !self.facts.is_optional(&value.ty);
        let found = if value.is_this() && is_object {
            // `Display` is implemented for a trait object, but not for every type with the trait.
            Shape::View.of(self.lend(value, Access::Read)?)
        } else {
            self.eval(value, Access::Read)?
        };
        self.shown(found, &value.ty)
    }

    fn shown(&mut self, value: Val, ty: &Ty) -> Lowered<Shown> {
        if self.facts.is_optional(ty) && ty.is_text() {
            let text = value.code.method("as_deref", []);
            return Ok(Shown::Other(text.method("unwrap_or", [rust::text("null")])));
        }
        if self.facts.is_optional(ty) {
            let inner = self.shown_variable("it", &ty.non_null())?.into_string();
            return Ok(shown_option(value.code, "null", inner));
        }
        Ok(match &ty.kind {
            Kind::Library(lib, ..) if let Some(helper) = helper_that_shows(*lib) => {
                Shown::String(self.context.copied(value, ty).inside(helper))
            }
            Kind::Library(..) if self.plan.form(ty) == Form::Guarded => {
                let contents = self.borrowed(value.code, None, ty, Access::Read);
                self.shown_collection(contents.code, ty)?
            }
            Kind::Library(..) => self.shown_collection(value.code, ty)?,
            Kind::Primitive(Primitive::Double) => {
                Shown::String(self.context.copied(value, ty).inside("java::show_double"))
            }
            Kind::Primitive(Primitive::Float) => {
                Shown::String(self.context.copied(value, ty).inside("java::show_float"))
            }
            Kind::Class(class, _) if !self.context.has_display(*class) => {
                return Err(shows_address("an object with no `toString`"));
            }
            Kind::Class(..)
                if self.plan.form(ty) == Form::Guarded && value.shape != Shape::View =>
            {
                let outer = std::mem::take(&mut self.scope.is_borrowing);
                let guard = self.unguarded(value, ty, Access::Read).code.into_receiver();
                match std::mem::replace(&mut self.scope.is_borrowing, outer) {
                    true => Shown::String(guard.method("to_string", []).braced()),
                    false => Shown::Other(guard),
                }
            }
            Kind::Primitive(_) | Kind::Text | Kind::Class(..) => Shown::Other(value.code),
            Kind::Thrown => {
                let is_own_text = |method: &Method| {
                    method.role == Role::ToString
                        && self.world.library_exception(method.class).is_some()
                };
                if self.world.methods.values().any(is_own_text) {
                    return Err(
                        Topic::ToString.gap("this exception may have a `toString` of its own")
                    );
                }
                self.notes.wanted.names_errors = true;
                Shown::String(
                    self.context
                        .with_known_message(value.code.method("to_string", [])),
                )
            }
            Kind::Parameter(_) => {
                let reference = match value.shape {
                    _ if !self.facts.has_floating_type_argument => {
                        return Ok(Shown::Other(value.code));
                    }
                    Shape::Borrowed => value.code,
                    _ => value.code.borrowed(Access::Read),
                };
                Shown::String(reference.inside("java::show_any"))
            }
            Kind::Null | Kind::Object | Kind::Unknown(_) => return Err(cannot_be_shown()),
        })
    }

    /// Shows the variable `name`, which is a reference to a `ty`.
    fn shown_variable(&mut self, name: &str, ty: &Ty) -> Lowered<Shown> {
        self.shown(Shape::Borrowed.of(rust::variable(name)), ty)
    }

    fn shown_collection(&mut self, code: rust::Expr, ty: &Ty) -> Lowered<Shown> {
        let pair = || Pattern::Tuple(["key", "value"].map(Pattern::variable).into());
        Ok(match (ty.lib(), ty.arguments()) {
            (Some(Lib::Array), [item]) if let Some(class) = self.array_class(item) => {
                let hash = code
                    .index(rust::range(None, None))
                    .borrowed(Access::Read)
                    .inside("java::identity_hash");
                let hex = rust::Specification {
                    radix: Some(rust::Radix::LowerHex),
                    ..Default::default()
                };
                Shown::String(Macro::Format.of([
                    format!("{class}@").as_str().into(),
                    rust::Piece::Value(hash, hex),
                ]))
            }
            (Some(Lib::Builder | Lib::Date | Lib::BigInteger), _) => Shown::Other(code),
            (Some(Lib::File | Lib::Path), _) => Shown::Other(code.method("display", [])),
            (Some(Lib::BigDecimal), _) => {
                Shown::String(code.borrowed(Access::Read).inside("java::show_decimal"))
            }
            (Some(Lib::Output), _) => Shown::String(code.method("text", [])),
            (Some(lib), [item]) if lib.is_list() || lib == Lib::Set => {
                match self.shown_variable("it", item)? {
                    Shown::Other(each) if each.as_variable().is_some() => {
                        Shown::String(code.method("iter", []).inside("java::show_list"))
                    }
                    each => shown_items(
                        ['[', ']'],
                        code,
                        Pattern::variable("it"),
                        each.into_string(),
                    ),
                }
            }
            (Some(Lib::Map), [key, value]) => {
                shown_items(['{', '}'], code, pair(), self.shown_pair(key, value)?)
            }
            (Some(Lib::Entry), [key, value]) => {
                let parts = rust::Stmt::bind(pair(), code.borrowed(Access::Read));
                Shown::String(self.shown_pair(key, value)?.after(vec![parts]))
            }
            (Some(Lib::Optional), [item]) => {
                let class = self
                    .facts
                    .classes_of(ty)
                    .first()
                    .map_or("Optional", String::as_str);
                let inner = self.shown_variable("it", item)?.code();
                let present = Macro::Format.of([
                    format!("{class}[").as_str().into(),
                    inner.into(),
                    "]".into(),
                ]);
                shown_option(code, &format!("{class}.empty"), present)
            }
            _ => return Err(cannot_be_shown()),
        })
    }

    /// The JVM's name for the class of an array of `item`.
    fn array_class(&self, item: &Ty) -> Option<String> {
        Some(match &item.kind {
            Kind::Primitive(Primitive::Boolean) if item.null.is_none() => "[Z".to_owned(),
            Kind::Primitive(Primitive::Long) if item.null.is_none() => "[J".to_owned(),
            Kind::Primitive(primitive) if item.null.is_none() => {
                format!("[{}", primitive.keyword()[..1].to_uppercase())
            }
            Kind::Primitive(_) | Kind::Text => {
                format!("[Ljava.lang.{};", self.world.describe(item))
            }
            Kind::Class(class, _) => format!("[L{};", self.world.classes[*class].full_name),
            Kind::Library(Lib::Array, inner, _) => format!("[{}", self.array_class(&inner[0])?),
            _ => return None,
        })
    }

    /// Shows the variables `key` and `value` as an entry of a map.
    fn shown_pair(&mut self, key: &Ty, value: &Ty) -> Lowered {
        let key = self.shown_variable("key", key)?.code();
        let value = self.shown_variable("value", value)?.code();
        Ok(Macro::Format.of([key.into(), "=".into(), value.into()]))
    }
}

/// Shows `items` between two `brackets`. `each` shows one item, which `item` has bound.
fn shown_items(brackets: [char; 2], items: rust::Expr, item: Pattern, each: rust::Expr) -> Shown {
    let [open, close] = brackets.map(|bracket| rust::Expr::Literal(rust::Literal::Char(bracket)));
    let texts = items
        .method("iter", [])
        .method("map", [rust::closure([item], each)]);
    Shown::String(rust::call("java::show_all", [open, texts, close]))
}

/// Shows an `Option`. `present` shows its value, which is in the variable `it`.
fn shown_option(option: rust::Expr, absent: &str, present: rust::Expr) -> Shown {
    let absent = rust::text(absent).method("to_owned", []);
    let present = rust::closure([Pattern::variable("it")], present);
    let reference = option.method("as_ref", []);
    Shown::String(reference.method("map_or", [absent, present]))
}

fn shows_address(what: &str) -> Gap {
    Topic::ToString.gap(format!(
        "Java shows the address of {what}, which cannot be ported"
    ))
}

fn cannot_be_shown() -> Gap {
    Topic::ToString.gap("showing a value of this type is not ported")
}

impl Context<'_> {
    /// `text`, which has the message of an exception. It stops if that may be one that the port cannot word.
    pub fn with_known_message(&self, text: rust::Expr) -> rust::Expr {
        let throws = &self.facts.throws;
        let is_worded = throws
            .from_panics
            .iter()
            .all(|raised| matches!(raised, Exception::Own(_)))
            && !throws.variants.iter().any(|&variant| {
                matches!(
                    self.exception_name(variant),
                    "DateTimeParseException" | "JSONException"
                )
            });
        if is_worded {
            text
        } else {
            text.inside("java::known")
        }
    }
}

fn helper_that_shows(lib: Lib) -> Option<&'static str> {
    Some(match lib {
        Lib::Time => "java::show_time",
        Lib::DateTime => "java::show_date_time",
        Lib::Instant => "java::show_instant",
        Lib::Duration => "java::show_duration",
        _ => return None,
    })
}
