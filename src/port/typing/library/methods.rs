//! The methods that a value has from `Object` or from another class of the library.

use super::patterns::without_pattern;
use crate::port::ir::*;
use crate::port::library::{Owner, sugar};
use crate::port::typing::expressions::arguments::Argument;
use crate::port::typing::{BodyTyper, Typed};

impl<'a> BodyTyper<'a> {
    /// A method that `receiver` has from `Object` or from another class of the library.
    pub fn library_method(
        &mut self,
        receiver: Expr,
        name: &str,
        arguments: &[Argument<'a>],
        hint: Option<&Ty>,
    ) -> Typed {
        let is_enum = receiver
            .ty
            .class()
            .is_some_and(|class| self.world.is_enum(class));
        if receiver.ty.lib().is_some()
            && let Some(call) = self.composed_call(
                &receiver,
                name,
                arguments,
                hint.is_none_or(|wanted| !wanted.is_void()),
            )
        {
            return call;
        }
        if self.is_any_object(&receiver.ty) && name != "equals" {
            return Err(unknown(format_args!("Object.{name}")));
        }
        let owner = match (&receiver.ty.kind, name, arguments) {
            (_, "equals", [other]) => {
                let other = self.finished(other, Some(&receiver.ty))?;
                return self.equals_call(receiver, other);
            }
            (_, "getLocalizedMessage", []) => {
                return self.call_on(receiver, "getMessage", &[], hint);
            }
            (_, "hashCode", []) => return self.hash_code(receiver),
            (Kind::Library(Lib::Builder, ..), "append", [Argument::Typed(letters)])
                if letters.ty.lib() == Some(Lib::Array)
                    && letters.ty.arguments()[0].is(Primitive::Char) =>
            {
                let text =
                    self.library_call(Owner::Static("String"), None, "valueOf", arguments, None)?;
                return self.library_method(receiver, name, &[Argument::Typed(text)], hint);
            }
            (Kind::Library(Lib::Output, ..), "append" | "write", [Argument::Typed(letter)])
                if letter.ty.is(Primitive::Char) =>
            {
                return self.library_method(receiver, "print", arguments, hint);
            }
            (Kind::Library(lib @ (Lib::Builder | Lib::Output), ..), ..) => Owner::Library(*lib),
            (Kind::Library(Lib::Optional, ..), "orElseThrow", [supplier]) => {
                return self.or_else_throw(receiver, supplier);
            }
            (Kind::Library(Lib::Optional, ..), "ifPresentOrElse", [action, otherwise]) => {
                return self.if_present_or_else(receiver, action, otherwise);
            }
            (Kind::Library(Lib::Function, ..), "negate" | "and" | "or" | "andThen", _) => {
                return self.combined(receiver, name, arguments.first());
            }
            (Kind::Library(Lib::Stream, item, _), "map", [_])
                if item[0].primitive().is_some() && item[0].null.is_none() =>
            {
                return self.library_method(receiver, "MapNumbers", arguments, hint);
            }
            (Kind::Library(Lib::DateFormat, ..), "format", [date]) => {
                let date = self.finished(date, None)?;
                return self.call_on(date, name, &[Argument::Typed(receiver)], hint);
            }
            (Kind::Library(Lib::BigDecimal, ..), "divide", [_, mode]) if receiver.is_plain() => {
                let scale = Argument::Typed(self.call_on(receiver.clone(), "scale", &[], None)?);
                return self.library_method(
                    receiver,
                    name,
                    &[arguments[0].clone(), scale, mode.clone()],
                    hint,
                );
            }
            (Kind::Library(lib, ..), "toArray", []) if *lib != Lib::Stream => {
                return self.copy_of(Lib::Array, &Argument::Typed(receiver), hint);
            }
            (Kind::Library(Lib::Date | Lib::DateTime, ..), "getDayOfWeek", []) => {
                return self.constant_of("DayOfWeek", receiver, "WeekdayNumber");
            }
            (Kind::Library(Lib::Date | Lib::DateTime, ..), "getMonth", []) => {
                return self.constant_of("Month", receiver, "getMonthValue");
            }
            (Kind::Library(..), "sort", [Argument::Typed(order)])
                if matches!(order.ty.kind, Kind::Null) =>
            {
                return self.library_call(
                    Owner::Utility("Collections"),
                    Some(receiver),
                    name,
                    &[],
                    hint,
                );
            }
            (Kind::Library(Lib::List, ..), "accept", [_]) => {
                return self.library_method(receiver, "add", arguments, hint);
            }
            (Kind::Library(Lib::List, ..), "build", []) => {
                return self.library_method(receiver, "stream", arguments, hint);
            }
            (Kind::Library(Lib::File, ..), "getFile", []) => {
                return self.library_method(receiver, "getPath", arguments, hint);
            }
            (Kind::Library(Lib::File, ..), "toURI", []) => {
                return self.library_method(receiver, "toPath", arguments, hint);
            }
            (Kind::Text, "subSequence", [_, _]) => {
                return self.library_method(receiver, "substring", arguments, hint);
            }
            (Kind::Class(..), "clone", [])
                if receiver.is_this()
                    && let Some(copy) = self.shallow_copy() =>
            {
                return copy;
            }
            (Kind::Library(Lib::Stream, ..), "toList", []) => {
                let list = self.library_call(
                    Owner::Library(Lib::Stream),
                    Some(receiver),
                    name,
                    &[],
                    hint,
                )?;
                return Ok(self.restricted(Restriction::ReadOnly, list));
            }
            (Kind::Library(Lib::Class, ..), "toString", []) => {
                return Ok(ExprKind::Format(self.pieces(receiver)).typed(Ty::TEXT));
            }
            (_, "toString", []) => {
                let ty = receiver.ty.non_null();
                return Ok(ExprKind::Format(
                    self.convert(receiver, &ty)
                        .map(|value| self.pieces(value))?,
                )
                .typed(Ty::TEXT));
            }
            (Kind::Library(Lib::Iterator, ..), "remove", []) => {
                return Ok(sugar::call(&sugar::ITERATOR_REMOVE, receiver, Vec::new()));
            }
            (Kind::Text, ..) if let Some((row, arguments)) = without_pattern(name, arguments) => {
                return self.library_call(Owner::Text, Some(receiver), row, &arguments, hint);
            }
            (Kind::Text, ..) => Owner::Text,
            (
                Kind::Primitive(Primitive::Char | Primitive::Short | Primitive::Byte),
                "compareTo",
                [other],
            ) => {
                let other = self.finished(other, None)?;
                return self.apply(BinaryOp::Subtract, receiver, other);
            }
            (_, "compareTo", [other]) if is_enum => {
                let other = self.finished(other, None)?;
                let [a, b] = [receiver, other]
                    .map(|side| self.library_call(Owner::Enum, Some(side), "ordinal", &[], None));
                return self.apply(BinaryOp::Subtract, a?, b?);
            }
            (_, "compareTo", [other]) => {
                return self
                    .finished(other, None)
                    .and_then(|other| self.compare(receiver, other));
            }
            (Kind::Primitive(_), _, [])
                if let Some(to) = Primitive::ALL
                    .into_iter()
                    .find(|primitive| name.strip_suffix("Value") == Some(primitive.keyword())) =>
            {
                return self.convert(receiver, &Ty::of(to));
            }
            (Kind::Class(class, _), ..)
                if self.world.library_exception(*class).is_some() && name == "printStackTrace" =>
            {
                let pieces = vec![Piece::Text(format!(
                    "{}\n",
                    self.world.describe(&receiver.ty)
                ))];
                return self.print(pieces, true);
            }
            (Kind::Library(Lib::Optional, ..), "orElse", [Argument::Typed(other)])
                if matches!(other.ty.kind, Kind::Null) =>
            {
                return self.library_call(
                    Owner::Library(Lib::Optional),
                    Some(receiver),
                    "orNull",
                    &[],
                    None,
                );
            }
            (Kind::Library(Lib::Function, ..), _, _)
                if [
                    "run", "get", "accept", "test", "apply", "compare", "execute",
                ]
                .iter()
                .any(|start| name.starts_with(start)) =>
            {
                return self.library_call(
                    Owner::Library(Lib::Function),
                    Some(receiver),
                    "call",
                    arguments,
                    hint,
                );
            }
            (Kind::Library(lib, ..), ..) => Owner::Library(*lib),
            (Kind::Thrown, ..) => Owner::Thrown,
            _ if is_enum => Owner::Enum,
            _ => {
                return Err(unknown(format_args!(
                    "{}.{name}",
                    self.world.describe(&receiver.ty)
                )));
            }
        };
        self.library_call(owner, Some(receiver), name, arguments, hint)
    }

    /// `values()` and `valueOf`.
    pub fn enum_call(&mut self, class: ClassId, name: &str, arguments: &[Argument<'a>]) -> Typed {
        self.row_call(
            Owner::Enum,
            None,
            &self.world.this_type(class),
            name,
            arguments,
            None,
        )
    }
}
