//! Strings that are put together, with `format!` and its like.

use super::{Shape, Val};
use crate::port::ir::*;
use crate::port::lower::{Function, Lowered};
use crate::port::rust::{self, Access, Alignment, Macro, Pattern, Radix, Specification};

impl Function<'_> {
    pub fn format(&mut self, pieces: &[Piece]) -> Lowered<Val> {
        let texts: Option<String> = pieces.iter().map(Piece::text).collect();
        if let Some(text) = texts {
            return Ok(Shape::View.of(rust::text(&text)));
        }
        let mut filled = pieces.iter().filter(|piece| piece.text() != Some(""));
        match (filled.next(), filled.next()) {
            (Some(Piece::Value(only, style)), None) if *style == Style::default() => {
                self.as_text(only)
            }
            _ => Ok(Shape::Temporary.of(Macro::Format.of(self.format_pieces(pieces)?))),
        }
    }

    /// One value as a string.
    fn as_text(&mut self, value: &Expr) -> Lowered<Val> {
        if value.ty.is_text() && !self.facts.is_optional(&value.ty) {
            let text = self.eval(value, Access::Read)?;
            return Ok(match text.shape {
                Shape::Temporary => text,
                _ => Shape::View.of(self.view(text, &value.ty, Access::Read)),
            });
        }
        Ok(Shape::Temporary.of(self.shown_value(value)?.into_string()))
    }

    pub fn print(&mut self, pieces: &[Piece], is_error: bool) -> Lowered {
        let must_be_whole = self.may_fail_to_show(pieces);
        let mut pieces = self.format_pieces(pieces)?;
        let ends_line = match pieces.last_mut() {
            Some(rust::Piece::Text(text)) if text.ends_with('\n') => text.pop().is_some(),
            _ => false,
        };
        let name = match (is_error, ends_line) {
            (false, false) => Macro::Print,
            (false, true) => Macro::Println,
            (true, false) => Macro::Eprint,
            (true, true) => Macro::Eprintln,
        };
        if !must_be_whole {
            return Ok(name.of(pieces));
        }
        // `print!` would leave the start of the text behind if a `Display` panics.
        let text = self.scope.names.claim(&["text"]);
        let whole = rust::Stmt::bind(Pattern::variable(&text), Macro::Format.of(pieces));
        Ok(name.of([rust::variable(&text).into()]).after(vec![whole]))
    }

    /// The pieces of a format string.
    pub fn format_pieces(&mut self, pieces: &[Piece]) -> Lowered<Vec<rust::Piece>> {
        // A `toString` may itself print, or change something.
        let alone = |piece: &Piece| ExprKind::Format(vec![piece.clone()]).typed(Ty::TEXT);
        let has_effects = |piece| self.context.has_effects(&alone(piece));
        let effects: Vec<bool> = pieces.iter().map(has_effects).collect();
        // `format!` turns its arguments into text only after it has evaluated them all. Java's `+`
        // turns each one into text at once.
        let last_effect = effects.iter().rposition(|&effect| effect).unwrap_or(0);

        let mut lowered = Vec::new();
        for (position, piece) in pieces.iter().enumerate() {
            let (value, style) = match piece {
                Piece::Value(value, style) => (value, style),
                Piece::Text(text) => {
                    lowered.extend((!text.is_empty()).then(|| text.as_str().into()));
                    continue;
                }
            };
            let (mut code, specification) = self.styled(value, style)?;
            if position < last_effect && style.is_shown_later {
                return Err(
                    Topic::Order.gap("put the later arguments of this format in variables first")
                );
            }
            let is_object = value.ty.class().is_some() || value.ty.lib().is_some();
            // Only an assignment could change a number or a string in a variable.
            let is_steady = !is_object
                && value
                    .local()
                    .is_some_and(|local| !self.world.locals[local].is_reassigned);
            if position < last_effect && (!is_steady || code.borrows_a_cell())
                || is_object && effects[position]
            {
                code = if self.facts.is_copy(&value.ty) {
                    code.braced()
                } else {
                    code.method("to_string", [])
                };
            }
            // The macro would keep a cell borrowed while the later pieces are evaluated.
            if position < last_effect
                && code.borrows_a_cell()
                && !matches!(code, rust::Expr::Block(..))
            {
                code = code.braced();
            }
            lowered.push(rust::Piece::Value(code, specification));
        }
        Ok(lowered)
    }

    /// An argument of `format!`, and how it is to be shown.
    fn styled(&mut self, value: &Expr, style: &Style) -> Lowered<(rust::Expr, Specification)> {
        let side = if style.is_left {
            Alignment::Left
        } else {
            Alignment::Right
        };
        let padded = Specification {
            alignment: style.width.map(|_| side),
            width: style.width,
            ..Specification::default()
        };
        if style.notation != Notation::Text && self.facts.is_optional(&value.ty) {
            return Ok((self.styled_option(value, style)?, padded));
        }
        if !matches!(style.notation, Notation::Text | Notation::Boolean) {
            return self.styled_number(value, style, padded);
        }
        let mut code = self.shown_value(value)?.code();
        // Our own `Display`s ignore the width, and to a number the precision means decimals.
        let obeys_style =
            value.ty.is_text() || value.ty.primitive().is_some() && style.precision.is_none();
        if *style != Style::default() && !obeys_style {
            code = code.method("to_string", []);
        }
        let precision = style.precision;
        Ok((
            code,
            Specification {
                precision,
                ..padded
            },
        ))
    }

    /// A number or a `Boolean` that may be null. Java shows a word for it then, and does not throw.
    fn styled_option(&mut self, value: &Expr, style: &Style) -> Lowered {
        let word = match style.notation {
            Notation::Boolean => "false",
            Notation::UpperHex => "NULL",
            _ => "null",
        };
        let absent = &word[..style.precision.unwrap_or(word.len()).min(word.len())];
        let option = self.owned(value)?;
        let number = self.stand_in(Shape::Place.of(rust::variable("it")), &value.ty.non_null());
        let (code, specification) = self.styled(&number, style)?;
        let present = Macro::Format.of([rust::Piece::Value(code, specification)]);
        let present = rust::closure([Pattern::variable("it")], present);
        Ok(option.method(
            "map_or",
            [rust::text(absent).method("to_owned", []), present],
        ))
    }

    fn styled_number(
        &mut self,
        value: &Expr,
        style: &Style,
        padded: Specification,
    ) -> Lowered<(rust::Expr, Specification)> {
        let count = |number: usize| rust::integer(number as i64);
        let mut code = self.converted(value, &value.ty.non_null())?;
        if style.notation == Notation::Fixed {
            if value.ty.is(Primitive::Float) {
                code = code.inside("f64::from");
            }
            code = rust::call("java::fixed", [code, count(style.precision.unwrap_or(6))]);
        }
        if style.has_commas {
            code = code.inside("java::with_commas");
        }
        let is_text = style.has_commas || style.notation == Notation::Fixed;
        if is_text && (style.has_sign || style.has_zeros) {
            let zeros = style.width.filter(|_| style.has_zeros).unwrap_or(0);
            let (number, sign) = (code.borrowed(Access::Read), rust::boolean(style.has_sign));
            let code = rust::call("java::pad_number", [number, sign, count(zeros)]);
            return Ok((code, padded));
        }
        let specification = Specification {
            alignment: padded.alignment.filter(|_| !style.has_zeros),
            has_sign: style.has_sign,
            has_zeros: style.has_zeros,
            radix: match style.notation {
                Notation::LowerHex => Some(Radix::LowerHex),
                Notation::UpperHex => Some(Radix::UpperHex),
                _ => None,
            },
            ..padded
        };
        Ok((code, specification))
    }
}
