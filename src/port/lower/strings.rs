//! Strings that are put together, with every value shown as Java shows it.

use super::code::{is_name, method, prefixed};
use super::values::{Access, Shape, Val};
use super::{Lowered, Lowerer};
use crate::port::analysis::ownership::Form;
use crate::port::ir::*;

impl Lowerer<'_> {
    pub(super) fn format(&mut self, pieces: &[Piece]) -> Lowered<Val> {
        let texts = pieces.iter().map(|it| {
            if let Piece::Text(text) = it {
                Some(text.as_str())
            } else {
                None
            }
        });
        if let Some(text) = texts.collect::<Option<String>>() {
            return Ok(Shape::View.of(format!("{text:?}")));
        }
        let mut pieces = pieces.to_vec();
        pieces.retain(|it| !matches!(it, Piece::Text(text) if text.is_empty()));
        match pieces.as_slice() {
            [Piece::Value(only, style)] if *style == Style::default() => {
                if only.ty.is_text() && !self.is_optional(&only.ty) {
                    return self.eval(only, Access::Read).map(|it| {
                        if it.shape == Shape::Temporary {
                            it
                        } else {
                            Shape::View.of(self.view(it, &only.ty, Access::Read))
                        }
                    });
                }
                let shown = self.shown_value(only)?;
                Ok(Shape::Temporary.of(if shown.starts_with("java::show") {
                    shown
                } else {
                    method(&shown, "to_string()")
                }))
            }
            _ => Ok(Shape::Temporary.of(format!("format!({})", self.format_arguments(&pieces)?))),
        }
    }

    pub(super) fn print(&mut self, pieces: &[Piece], is_error: bool) -> Lowered {
        let mut pieces = pieces.to_vec();
        pieces.retain(|it| !matches!(it, Piece::Text(text) if text.is_empty()));
        let ends_line = match pieces.last_mut() {
            Some(Piece::Text(text)) if text.ends_with('\n') => text.pop().is_some(),
            _ => false,
        };
        let (stream, line) = (
            if is_error { "e" } else { "" },
            if ends_line { "ln" } else { "" },
        );
        let arguments =
            Some(self.format_arguments(&pieces)?).filter(|it| it != "\"\"" || !ends_line);
        Ok(format!(
            "{stream}print{line}!({})",
            arguments.unwrap_or_default()
        ))
    }

    /// What goes between the parentheses of `format!`.
    pub(super) fn format_arguments(&mut self, pieces: &[Piece]) -> Lowered {
        let (mut template, mut arguments) = (String::new(), String::new());
        let writes = |value: &Expr| self.footprint(Part::Expr(value)).writes;
        let shown = |piece: &Piece| ExprKind::Format(vec![piece.clone()]).typed(Ty::TEXT);
        let changes = |piece: &Piece| !writes(&shown(piece)).is_empty();
        // A `toString` may itself print, or change something.
        let at_once = Vec::from_iter(pieces.iter().map(|it| {
            it.value()
                .is_some_and(|value| value.ty.class().is_some() || value.ty.lib().is_some())
                && changes(it)
        }));
        // `format!` turns its arguments into text only after it has evaluated them all. Java's `+`
        // turns each one into text at once.
        let last_change = pieces.iter().rposition(changes).unwrap_or(0);
        for (at, piece) in pieces.iter().enumerate() {
            match piece {
                Piece::Text(text) => template += &text.replace('{', "{{").replace('}', "}}"),
                Piece::Value(value, style) => {
                    let (mut code, specification) = self.styled(value, style)?;
                    if at < last_change && style.is_shown_later {
                        return Err(Topic::Order
                            .gap("put the later arguments of this format in variables first"));
                    }
                    if at < last_change || at_once[at] {
                        code = if self.is_copy(&value.ty) {
                            format!("{{ {code} }}")
                        } else {
                            method(&code, "to_string()")
                        };
                    }
                    let inline = if is_name(&code) && !matches!(code.as_str(), "true" | "false") {
                        code.as_str()
                    } else {
                        ""
                    };
                    let colon = if specification.is_empty() { "" } else { ":" };
                    template += &format!("{{{inline}{colon}{specification}}}");
                    if inline.is_empty() {
                        arguments += &format!(", {code}");
                    }
                }
            }
        }
        Ok(format!("{template:?}{arguments}"))
    }

    /// An argument of `format!`, and what goes after the colon in its braces.
    fn styled(&mut self, value: &Expr, style: &Style) -> Lowered<(String, String)> {
        let width = style.width.map(|it| it.to_string()).unwrap_or_default();
        let align = if width.is_empty() {
            ""
        } else if style.is_left {
            "<"
        } else {
            ">"
        };
        let (sign, zeros) = (
            if style.has_sign { "+" } else { "" },
            if style.has_zeros { "0" } else { "" },
        );
        if style.notation == Notation::Text {
            let mut code = self.shown_value(value)?;
            let precision = style
                .precision
                .map(|it| format!(".{it}"))
                .unwrap_or_default();
            if *style != Style::default()
                && !value.ty.is_text()
                && value
                    .ty
                    .primitive()
                    .is_none_or(|_| style.precision.is_some())
            {
                code = method(&code, "to_string()");
            }
            return Ok((code, format!("{align}{width}{precision}")));
        }
        let mut code = self.converted(value, &value.ty.non_null())?;
        if style.notation == Notation::Fixed {
            let number = if value.ty.is(Primitive::Float) {
                format!("f64::from({code})")
            } else {
                code
            };
            code = format!("java::fixed({number}, {})", style.precision.unwrap_or(6));
        }
        if style.has_commas {
            code = format!("java::with_commas({code})");
        }
        let radix = match style.notation {
            Notation::LowerHex => "x",
            Notation::UpperHex => "X",
            _ => "",
        };
        if (style.has_commas || style.notation == Notation::Fixed)
            && (style.has_sign || style.has_zeros)
        {
            let zeros = if style.has_zeros {
                style.width.unwrap_or(0)
            } else {
                0
            };
            return Ok((
                format!("java::pad_number(&{code}, {}, {zeros})", style.has_sign),
                format!("{align}{width}"),
            ));
        }
        Ok((
            code,
            format!(
                "{}{sign}{zeros}{width}{radix}",
                if style.has_zeros { "" } else { align }
            ),
        ))
    }

    fn shown_value(&mut self, value: &Expr) -> Lowered {
        let found =
            match value.is_this() && value.ty.class().is_some() && !self.is_optional(&value.ty) {
                // `Display` is implemented for a trait object, but not for every type with the trait.
                true => Shape::View.of(self.lend(value, Access::Read)?),
                false => self.eval(value, Access::Read)?,
            };
        self.shown(found, &value.ty)
    }

    /// Something whose `Display` shows what Java would show for `value`.
    fn shown(&mut self, mut value: Val, ty: &Ty) -> Lowered {
        let gap = |what: &str| {
            Err(Topic::ToString.gap(format!(
                "Java shows the address of {what}, which cannot be ported"
            )))
        };
        if self.is_optional(ty) {
            let inner = method(
                &self.shown(Shape::Borrowed.of("it"), &ty.non_null())?,
                "to_string()",
            );
            return Ok(method(
                &value.code,
                &format!("as_ref().map_or(\"null\".to_owned(), |it| {inner})"),
            ));
        }
        if ty.lib().is_some() && self.form(ty) == Form::Shared {
            value = self.borrowed(&value.code, None, ty, Access::Read);
        }
        let mut item =
            |code: &str, at: usize| self.shown(Shape::Borrowed.of(code), &ty.arguments()[at]);
        Ok(match &ty.kind {
            Kind::Library(Lib::Array, ..) => return gap("an array"),
            Kind::Library(lib, ..) if lib.is_list() || *lib == Lib::Set => {
                let each = method(&item("it", 0)?, "to_string()");
                format!(
                    "java::show_all('[', {}, ']')",
                    method(&value.code, &format!("iter().map(|it| {each})"))
                )
            }
            Kind::Library(Lib::Map, ..) => {
                let each = format!(
                    "format!(\"{{}}={{}}\", {}, {})",
                    item("key", 0)?,
                    item("value", 1)?
                );
                format!(
                    "java::show_all('{{', {}, '}}')",
                    method(&value.code, &format!("iter().map(|(key, value)| {each})"))
                )
            }
            Kind::Library(Lib::Entry, ..) => {
                let shown = format!(
                    "format!(\"{{}}={{}}\", {}, {})",
                    item("key", 0)?,
                    item("value", 1)?
                );
                format!(
                    "{{ let (key, value) = {}; {shown} }}",
                    prefixed("&", &value.code)
                )
            }
            Kind::Library(Lib::Optional, ..) => {
                let shown = format!("format!(\"Optional[{{}}]\", {})", item("it", 0)?);
                method(
                    &value.code,
                    &format!("as_ref().map_or(\"Optional.empty\".to_owned(), |it| {shown})"),
                )
            }
            Kind::Primitive(Primitive::Double) => {
                format!("java::show_double({})", self.copied(value, ty))
            }
            Kind::Primitive(Primitive::Float) => {
                format!("java::show_float({})", self.copied(value, ty))
            }
            Kind::Class(class, _) if !self.has_display(*class) => {
                return gap("an object with no `toString`");
            }
            Kind::Library(Lib::Builder, ..) | Kind::Primitive(_) | Kind::Text | Kind::Class(..) => {
                value.code
            }
            Kind::Thrown => {
                let is_own_text = |it: &Method| {
                    it.role == Role::ToString && self.world.library_exception(it.class).is_some()
                };
                if self.world.methods.values().any(is_own_text) {
                    return Err(
                        Topic::ToString.gap("this exception may have a `toString` of its own")
                    );
                }
                self.demands.names_errors = true;
                value.code
            }
            Kind::Parameter(_) => {
                self.demand_bound(ty, "fmt::Display");
                match (self.facts.has_floating_type_argument, value.shape) {
                    (false, _) => value.code,
                    (true, Shape::Borrowed) => format!("java::show_any({})", value.code),
                    (true, _) => format!("java::show_any({})", prefixed("&", &value.code)),
                }
            }
            _ => return Err(Topic::ToString.gap("showing a value of this type is not ported")),
        })
    }
}
