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
        let owner = match (&receiver.ty.kind, name, arguments) {
            (_, "equals", [other]) => {
                let other = self.finished(other, Some(&receiver.ty))?;
                return self.equals_call(receiver, other);
            }
            (_, "hashCode", []) => return self.hash_code(receiver),
            (Kind::Library(lib @ (Lib::Builder | Lib::Output), ..), ..) => Owner::Library(*lib),
            (Kind::Library(Lib::Optional, ..), "orElseThrow", [supplier]) => {
                return self.or_else_throw(receiver, supplier);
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
            (
                Kind::Library(Lib::Function, ..),
                "run" | "get" | "accept" | "test" | "apply" | "applyAsInt" | "compare" | "execute",
                _,
            ) => {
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
