//! The calls of Java's library that no row of a table can describe.

use super::calls::Argument;
use super::operators::is_class_object;
use super::{Typed, Typer, part, unknown};
use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library::{self, Owner};

pub const MAKER: Owner<'static> = Owner::Static("new");

impl<'a> Typer<'a> {
    /// Calls that are known by how they are written.
    pub(super) fn special_call(
        &mut self,
        object: Node<'a>,
        name: &str,
        nodes: &[Node<'a>],
    ) -> Typed<Option<Expr>> {
        Ok(Some(match (object.text(), name, nodes) {
            ("System.out" | "System.err", ..) => {
                let mut pieces = match (name, nodes) {
                    ("println" | "flush", []) => Vec::new(),
                    ("println" | "print", [only]) => {
                        self.expression(*only, None).map(|it| self.pieces(it))?
                    }
                    ("printf" | "format", _) => self.formatted(nodes)?,
                    _ => return Err(unknown(format_args!("System.out.{name}"))),
                };
                pieces.extend((name == "println").then(|| Piece::Text("\n".to_owned())));
                ExprKind::Print {
                    pieces,
                    is_error: object.text() == "System.err",
                }
                .typed(Ty::VOID)
            }
            ("String", "format", _) => ExprKind::Format(self.formatted(nodes)?).typed(Ty::TEXT),
            (_, "formatted", _) => {
                ExprKind::Format(self.formatted(&[&[object], nodes].concat())?).typed(Ty::TEXT)
            }
            (
                "Assert" | "Assertions" | "org.junit.Assert" | "org.junit.jupiter.api.Assertions",
                ..,
            ) => return self.junit_call(name, nodes),
            (_, "collect", [collector]) if collector.kind() == "method_invocation" => {
                let stream = self.expression(object, None)?;
                let arguments = self.arguments(&Vec::from_iter(collector.list("arguments")))?;
                self.library_call(
                    Owner::Library(Lib::Stream),
                    Some(stream),
                    part(*collector, "name")?.text(),
                    &arguments,
                    None,
                )?
            }
            (_, "getSimpleName", []) if is_class_object(object) => self.class_name(object)?,
            (_, "equals", [other]) if is_class_object(object) && is_class_object(*other) => {
                self.same_class(object, *other)?
            }
            _ => return Ok(None),
        }))
    }

    pub(super) fn static_library_call(
        &mut self,
        class: &str,
        name: &str,
        nodes: &[Node<'a>],
        hint: Option<&Ty>,
    ) -> Typed {
        let arguments = self.arguments(nodes)?;
        self.static_library_call_with(class, name, &arguments, hint)
    }

    pub(super) fn static_library_call_with(
        &mut self,
        class: &str,
        name: &str,
        arguments: &[Argument<'a>],
        hint: Option<&Ty>,
    ) -> Typed {
        let is_box = library::unboxed(class).is_some();
        let is_array =
            matches!(arguments, [Argument::Typed(only)] if only.ty.lib() == Some(Lib::Array));
        match (class, name, arguments) {
            ("List", "of", _)
            | ("Arrays", "asList", _)
            | ("Collections", "emptyList" | "singletonList", _)
                if !is_array =>
            {
                self.list_of(arguments, hint)
            }
            (
                "Collections",
                "unmodifiableList"
                | "unmodifiableSet"
                | "unmodifiableMap"
                | "unmodifiableCollection",
                [only],
            ) => self.finished(only, hint),
            ("Objects", "requireNonNull", [value, ..]) => {
                let value = self.finished(value, hint)?;
                let ty = value.ty.non_null();
                self.convert(value, &ty)
            }
            ("Objects", "isNull" | "nonNull", [only]) => {
                let test =
                    ExprKind::IsNull(Box::new(self.finished(only, None)?)).typed(Ty::BOOLEAN);
                Ok(if name == "isNull" {
                    test
                } else {
                    test.negated()
                })
            }
            ("Objects", "equals", [a, b]) => {
                let (a, b) = (self.finished(a, None)?, self.finished(b, None)?);
                self.equals(a, b)
            }
            ("Objects", "hash", _) => arguments.iter().try_fold(Expr::int(1), |before, it| {
                let value = self.finished(it, None)?;
                let both = [before, self.hash_code(value)?].map(Argument::Typed);
                self.library_call(MAKER, None, "Combine", &both, None)
            }),
            (_, "hashCode", [only]) if is_box || class == "Objects" => {
                self.finished(only, None).and_then(|it| self.hash_code(it))
            }
            (_, "compare", [a, b])
                if let Some(
                    primitive @ (Primitive::Int
                    | Primitive::Long
                    | Primitive::Double
                    | Primitive::Float
                    | Primitive::Boolean),
                ) = library::unboxed(class) =>
            {
                let (a, b) = (
                    self.argument_as(a, &Ty::of(primitive))?,
                    self.argument_as(b, &Ty::of(primitive))?,
                );
                self.compare(a, b)
            }
            (_, "valueOf", [Argument::Typed(only)])
                if let Some(primitive) = library::unboxed(class)
                    && !only.ty.is_text() =>
            {
                let ty = self.reference(Kind::Primitive(primitive));
                self.convert(only.clone(), &ty)
            }
            ("String", "valueOf", [only]) | ("Arrays", "toString", [only])
                if is_array == (class == "Arrays") =>
            {
                let mut value = self.finished(only, None)?;
                if let Kind::Library(lib @ Lib::Array, ..) = &mut value.ty.kind {
                    *lib = Lib::List;
                }
                Ok(ExprKind::Format(self.pieces(value)).typed(Ty::TEXT))
            }
            ("Arrays", "equals", [a, b]) => self.equal_arrays(a, b),
            ("Optional", "of" | "ofNullable" | "empty", _) => {
                let value = arguments
                    .first()
                    .map(|it| self.finished(it, None))
                    .transpose()?;
                let item = hint
                    .and_then(|it| it.arguments().first())
                    .or(value.as_ref().map(|it| &it.ty))
                    .ok_or_else(|| unknown("Optional"))?;
                let ty = self.library_type(Lib::Optional, vec![item.non_null()]);
                let row = match name {
                    "of" => "Some",
                    "empty" => "None",
                    _ => "Maybe",
                };
                self.row_call(
                    MAKER,
                    None,
                    &ty,
                    row,
                    &Vec::from_iter(value.map(Argument::Typed)),
                    None,
                )
            }
            ("Arrays" | "Collections", _, [first, rest @ ..]) => {
                let receiver = self.finished(first, None)?;
                self.library_call(Owner::Utility(class), Some(receiver), name, rest, hint)
            }
            _ => self.library_call(Owner::Static(class), None, name, arguments, hint),
        }
    }

    pub(super) fn equal_arrays(&mut self, a: &Argument<'a>, b: &Argument<'a>) -> Typed {
        let (a, b) = (self.finished(a, None)?, self.finished(b, None)?);
        self.note_equated(&a.ty, self.body().origin);
        let (a, b) = self.convert_both(a, b)?;
        Ok(ExprKind::Equals(a, b).typed(Ty::BOOLEAN))
    }

    fn hash_code(&mut self, value: Expr) -> Typed {
        let subject = self.library_type(Lib::Optional, vec![value.ty.clone()]);
        self.world
            .hashed
            .extend(value.ty.parts().into_iter().filter_map(Ty::class));
        self.row_call(
            MAKER,
            None,
            &subject,
            "HashCode",
            &[Argument::Typed(value)],
            None,
        )
    }

    fn list_of(&mut self, arguments: &[Argument<'a>], hint: Option<&Ty>) -> Typed {
        let wanted = hint
            .filter(|it| it.lib().is_some())
            .and_then(|it| it.arguments().first());
        let values: Vec<_> = arguments
            .iter()
            .map(|it| self.finished(it, wanted))
            .collect::<Typed<_>>()?;
        let mut item = wanted
            .or(values.first().map(|it| &it.ty))
            .ok_or_else(|| unknown("List.of"))?
            .clone();
        for value in values.iter().filter(|_| wanted.is_none()) {
            item = self.common_type(&item, &value.ty)?;
        }
        let item = self.reference(item.kind);
        let items = values
            .into_iter()
            .map(|it| self.convert(it, &item))
            .collect::<Typed<_>>()?;
        Ok(ExprKind::Items(items).typed(self.view_of(item)))
    }

    /// A method that `receiver` has from `Object` or from another class of the library.
    pub(super) fn library_method(
        &mut self,
        receiver: Expr,
        name: &str,
        arguments: &[Argument<'a>],
        hint: Option<&Ty>,
    ) -> Typed {
        let is_enum = receiver.ty.class().is_some_and(|it| self.world.is_enum(it));
        let owner = match (&receiver.ty.kind, name, arguments) {
            (_, "equals", [other]) => {
                let other = self.finished(other, Some(&receiver.ty))?;
                let ty = receiver.ty.non_null();
                let receiver = self.convert(receiver, &ty)?;
                return self.equals(receiver, other);
            }
            (_, "hashCode", []) => return self.hash_code(receiver),
            (Kind::Library(Lib::Builder, ..), ..) => Owner::Library(Lib::Builder),
            (_, "toString", []) => {
                let ty = receiver.ty.non_null();
                return Ok(ExprKind::Format(
                    self.convert(receiver, &ty).map(|it| self.pieces(it))?,
                )
                .typed(Ty::TEXT));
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
                    .map(|it| self.library_call(Owner::Enum, Some(it), "ordinal", &[], None));
                return self.apply(BinaryOp::Subtract, a?, b?);
            }
            (_, "compareTo", [other]) => {
                return self
                    .finished(other, None)
                    .and_then(|it| self.compare(receiver, it));
            }
            (Kind::Primitive(_), _, [])
                if let Some(to) = Primitive::ALL
                    .into_iter()
                    .find(|it| name.strip_suffix("Value") == Some(it.keyword())) =>
            {
                return self.convert(receiver, &Ty::of(to));
            }
            (Kind::Class(class, _), ..)
                if self.world.library_exception(*class).is_some() && name == "printStackTrace" =>
            {
                let pieces = vec![Piece::Text(format!("{}\n", self.describe(&receiver.ty)))];
                return Ok(ExprKind::Print {
                    pieces,
                    is_error: true,
                }
                .typed(Ty::VOID));
            }
            (Kind::Library(Lib::Optional, ..), "orElse", [Argument::Typed(it)])
                if matches!(it.ty.kind, Kind::Null) =>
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
                    self.describe(&receiver.ty)
                )));
            }
        };
        self.library_call(owner, Some(receiver), name, arguments, hint)
    }

    /// `values()` and `valueOf`.
    pub(super) fn enum_call(
        &mut self,
        class: ClassId,
        name: &str,
        arguments: &[Argument<'a>],
    ) -> Typed {
        self.row_call(
            Owner::Enum,
            None,
            &self.this_type(class),
            name,
            arguments,
            None,
        )
    }
}
