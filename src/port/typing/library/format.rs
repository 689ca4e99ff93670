//! Strings that are put together: `+`, `String.format` and `printf`.

use super::specials::MAKER;
use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::typing::accounting::has_effect;
use crate::port::typing::expressions::arguments::Argument;
use crate::port::typing::{BodyTyper, Typed};

impl<'a> BodyTyper<'a> {
    /// What a value adds to a string.
    pub fn pieces(&mut self, value: Expr) -> Vec<Piece> {
        match value.kind {
            ExprKind::Format(pieces) => pieces,
            ExprKind::Literal(Literal::Text(text)) => vec![Piece::Text(text)],
            ExprKind::Literal(Literal::Char(character)) => vec![Piece::Text(character.into())],
            ExprKind::Literal(Literal::Null) => vec![Piece::Text("null".to_owned())],
            ExprKind::Library(mut call) if call.row.name == "Class" => {
                let is_interface = |class: &Class| {
                    class.kind.is_interface()
                        && call.arguments[0].literal()
                            == Some(&Literal::Text(class.full_name.clone()))
                };
                let word = if self.world.classes.values().any(is_interface) {
                    "interface "
                } else {
                    "class "
                };
                [
                    vec![Piece::Text(word.to_owned())],
                    self.pieces(call.arguments.remove(0)),
                ]
                .concat()
            }
            _ if value
                .ty
                .class()
                .is_some_and(|class| self.has_only_exceptions_text(class)) =>
            {
                let ty = self.world.reference(Kind::Thrown);
                let error = self.convert(value.clone(), &ty).unwrap_or(value);
                vec![self.shown(error, Style::default())]
            }
            _ => vec![self.shown(value, Style::default())],
        }
    }

    /// Whether `class` is an exception with no `toString` in itself or a subclass. Java shows it by
    /// its name and its message.
    fn has_only_exceptions_text(&self, class: ClassId) -> bool {
        let shows_itself = |other| {
            self.world.is_subtype(other, class)
                && self.world.special(other, &Role::ToString).is_some()
        };
        self.world.library_exception(class).is_some()
            && !self.world.class_ids().into_iter().any(shows_itself)
    }

    fn shown(&mut self, value: Expr, style: Style) -> Piece {
        for group in value.ty.parts().into_iter().filter_map(Ty::group) {
            self.world.flows.facts_mut(group).is_iterated = true;
        }
        Piece::Value(value, style)
    }

    /// The pieces of `String.format` with these arguments.
    pub fn formatted(&mut self, nodes: &[Node<'a>]) -> Typed<Vec<Piece>> {
        let is_locale =
            |node: &Node<'_>| matches!(node.text(), "Locale.US" | "Locale.ROOT" | "Locale.ENGLISH");
        let nodes = &nodes[usize::from(nodes.first().is_some_and(is_locale))..];
        let (format, values) = nodes.split_first().ok_or_else(gap)?;
        let format = self.expression(*format, None)?;
        self.formatted_with(format, values)
    }

    /// The pieces of `format`, with the values of `nodes` in its places.
    pub fn formatted_with(&mut self, format: Expr, nodes: &[Node<'a>]) -> Typed<Vec<Piece>> {
        let (all, mut nodes) = (nodes, nodes.iter());
        let has_width = |text: &String| text.split('%').skip(1).any(pads_a_text);
        let has_wide_characters = self.sources.anywhere.has_wide_characters;
        let is_wide = |text: &String| has_wide_characters && has_width(text);
        let Some(format) = self.constant_text(&format).filter(|text| !is_wide(text)) else {
            return self.formatted_later(format, nodes.copied());
        };

        let (mut pieces, mut rest, mut used) = (Vec::new(), format.as_str(), 0);
        while let Some((text, after)) = rest.split_once('%') {
            let length = after
                .find(|letter: char| letter.is_ascii_alphabetic() || letter == '%')
                .ok_or_else(gap)?;
            let (flags, conversion) = (&after[..length], after.as_bytes()[length]);
            rest = &after[length + 1..];
            pieces.push(Piece::Text(text.to_owned()));
            pieces.push(match conversion {
                b'%' => Piece::Text("%".to_owned()),
                b'n' => Piece::Text("\n".to_owned()),
                _ => {
                    let (node, flags) = match flags.split_once('$') {
                        Some((number, flags)) => (
                            number
                                .parse::<usize>()
                                .ok()
                                .and_then(|number| all.get(number.checked_sub(1)?)),
                            flags,
                        ),
                        None => (nodes.next(), flags),
                    };
                    let node = *node.ok_or_else(gap)?;
                    let mut value = self.expression(node, None)?;
                    // An argument that is used twice or out of turn must have no effect.
                    let turn = all.iter().position(|other| other.span() == node.span());
                    if turn != Some(used) && !value.is_plain() {
                        return Err(gap());
                    }
                    used += usize::from(turn == Some(used));
                    if conversion == b'c' && value.ty.is(Primitive::Int) {
                        value = self.convert(value, &Ty::of(Primitive::Char))?;
                    } else if conversion == b'S' || matches!(value.ty.kind, Kind::Null) {
                        value = ExprKind::Format(self.pieces(value)).typed(Ty::TEXT);
                    }
                    if conversion == b'S' {
                        value = self.call_on(value, "toUpperCase", &[], None)?;
                    }
                    let mut style = style(flags, conversion, &value.ty).ok_or_else(gap)?;
                    let is_object = value.ty.lib().is_some()
                        || value
                            .ty
                            .class()
                            .is_some_and(|class| !self.world.is_enum(class));
                    style.is_shown_later = is_object
                        && nodes
                            .clone()
                            .any(|&later| later.descendants().any(has_effect));
                    self.shown(value, style)
                }
            });
        }
        pieces.push(Piece::Text(rest.to_owned()));
        // Java ignores the arguments that are left over.
        for node in &all[used..] {
            if !self.expression(*node, None)?.is_plain() {
                return Err(gap());
            }
        }
        Ok(pieces)
    }

    /// A format that is known only when the program runs, such as `"%" + width + "s"`.
    fn formatted_later(
        &mut self,
        format: Expr,
        nodes: impl Iterator<Item = Node<'a>>,
    ) -> Typed<Vec<Piece>> {
        let (mut arguments, opaque) = (Vec::new(), Ty::plain(Kind::Object));
        for node in nodes {
            let value = self.expression(node, None)?;
            let row = match value.ty.primitive() {
                Some(Primitive::Double) => "FloatingArgument",
                Some(Primitive::Int | Primitive::Long | Primitive::Short | Primitive::Byte) => {
                    "IntegerArgument"
                }
                _ => "TextArgument",
            };
            arguments.push(self.row_call(
                MAKER,
                None,
                &opaque,
                row,
                &[Argument::Typed(value)],
                None,
            )?);
        }
        let list = self.world.library_type(Lib::List, vec![opaque]).non_null();
        let both = [format, ExprKind::Items(arguments).typed(list.clone())].map(Argument::Typed);
        let text = self.row_call(MAKER, None, &list, "Format", &both, None)?;
        Ok(self.pieces(text))
    }

    /// The text of a literal, of a `static final` field that has one, or of several put together.
    fn constant_text(&mut self, value: &Expr) -> Option<String> {
        match &value.bare().kind {
            ExprKind::Literal(Literal::Text(text)) => Some(text.clone()),
            ExprKind::Format(pieces) => pieces
                .iter()
                .map(|piece| match piece {
                    Piece::Text(text) => Some(text.clone()),
                    Piece::Value(value, style) => self
                        .constant_text(value)
                        .filter(|_| *style == Style::default()),
                })
                .collect(),
            ExprKind::Library(call) if call.row.name == "lineSeparator" => Some("\n".to_owned()),
            ExprKind::Static(field) if self.world.fields[*field].is_final => {
                let written = self.sources.first_value(*field)?;
                if written
                    .descendants()
                    .any(|part| part.kind() == "identifier")
                {
                    return None;
                }
                let value = self.expression(written, None).ok()?;
                self.constant_text(&value)
            }
            _ => None,
        }
    }
}

/// The style that one `%` conversion asks for. It is `None` if Java would refuse the conversion for
/// a value of this type, or if the conversion is not ported.
fn style(specification: &str, conversion: u8, ty: &Ty) -> Option<Style> {
    let numbers = specification.trim_start_matches(['-', '0', '+', ',']);
    let flags = &specification[..specification.len() - numbers.len()];
    let (width, precision) = numbers.split_once('.').unwrap_or((numbers, ""));
    let number = |digits: &str| {
        if digits.is_empty() {
            Some(None)
        } else {
            digits.parse().ok().map(Some)
        }
    };
    let notation = match (conversion, ty.primitive()) {
        (b's' | b'S', _) | (b'c', Some(Primitive::Char)) => Notation::Text,

        (b'b', Some(Primitive::Boolean)) => Notation::Boolean,
        (b'd', Some(Primitive::Byte | Primitive::Short | Primitive::Int | Primitive::Long)) => {
            Notation::Integer
        }
        (b'f', Some(Primitive::Float | Primitive::Double)) => Notation::Fixed,
        (b'x', Some(Primitive::Int | Primitive::Long)) => Notation::LowerHex,
        (b'X', Some(Primitive::Int | Primitive::Long)) => Notation::UpperHex,
        _ => return None,
    };
    Some(Style {
        width: number(width)?,
        precision: number(precision)?,
        is_left: flags.contains('-'),
        has_zeros: flags.contains('0'),
        has_sign: flags.contains('+'),
        has_commas: flags.contains(','),
        notation,
        is_shown_later: false,
    })
}

fn gap() -> Gap {
    Topic::Formats.gap("of a format, only `%s`, `%d`, `%f`, `%c`, `%b` and `%x` are ported")
}

/// Whether the place of a format that starts with `rest` has a width, and is for a text.
fn pads_a_text(rest: &str) -> bool {
    let (flags, conversion) = rest.split_at(rest.find(char::is_alphabetic).unwrap_or(0));
    flags.ends_with(|digit: char| digit.is_ascii_digit()) && conversion.starts_with(['s', 'S'])
}
