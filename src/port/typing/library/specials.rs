//! The calls of Java's library that no row of a table can describe.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library::{self, Owner};
use crate::port::typing::expressions::arguments::Argument;
use crate::port::typing::expressions::equality::is_class_object;
use crate::port::typing::{BodyTyper, Typed};

pub const MAKER: Owner<'static> = Owner::Static("new");

impl<'a> BodyTyper<'a> {
    /// Types the calls that are recognised by how they are written, such as `System.out.println`.
    pub fn special_call(
        &mut self,
        object: Node<'a>,
        name: &str,
        nodes: &[Node<'a>],
    ) -> Typed<Option<Expr>> {
        Ok(Some(match (object.text(), name, nodes) {
            (
                "System.out" | "System.err",
                "println" | "print" | "printf" | "format" | "flush",
                _,
            ) => {
                let pieces = self.printed(name, nodes)?;
                self.print(pieces, object.text() == "System.err")?
            }
            ("String", "format", _) => ExprKind::Format(self.formatted(nodes)?).typed(Ty::TEXT),
            (
                "Assert" | "Assertions" | "org.junit.Assert" | "org.junit.jupiter.api.Assertions",
                ..,
            ) if name != "entry" => return self.junit_call(name, nodes),
            ("ChronoUnit.DAYS", "between", [_, _]) => {
                self.static_library_call("new", "DaysBetween", nodes, None)?
            }
            ("System", "arraycopy", [_, _, _, _, _]) => self.array_copy(nodes)?,
            (_, "getName", []) if is_class_object(object) => self.full_class_name(object)?,
            (_, "getSimpleName", []) if is_class_object(object) => self.class_name(object)?,
            (_, "equals", [other]) if is_class_object(object) && is_class_object(*other) => {
                self.same_class(object, *other)?
            }
            _ => return Ok(None),
        }))
    }

    pub fn static_library_call(
        &mut self,
        class: &str,
        name: &str,
        nodes: &[Node<'a>],
        hint: Option<&Ty>,
    ) -> Typed {
        let arguments = self.arguments(nodes)?;
        self.static_library_call_with(class, name, &arguments, hint)
    }

    pub fn static_library_call_with(
        &mut self,
        class: &str,
        name: &str,
        arguments: &[Argument<'a>],
        hint: Option<&Ty>,
    ) -> Typed {
        let is_box = library::unboxed(class).is_some();
        let is_array =
            matches!(arguments, [Argument::Typed(only)] if only.ty.lib() == Some(Lib::Array));
        if let Some(collection) = self.collection_factory(class, name, arguments, hint)? {
            return Ok(collection);
        }
        match (class, name, arguments) {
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
                let (a, b) = (self.boxed(a)?, self.boxed(b)?);
                self.equals(a, b)
            }
            ("LocalDate", "of", _) if is_valid_date(arguments) => {
                self.library_call(MAKER, None, "ValidDate", arguments, hint)
            }
            ("Map" | "Assertions" | "MapEntry", "entry", [_, _]) => self.entry_of(arguments, hint),
            ("Objects", "hash", _) => self.hash_of_all(arguments),
            (_, "hashCode", [only]) if is_box || class == "Objects" => self
                .finished(only, None)
                .and_then(|value| self.hash_code(value)),
            (_, "compare", [a, b])
                if let Some(
                    primitive @ (Primitive::Int
                    | Primitive::Long
                    | Primitive::Double
                    | Primitive::Float
                    | Primitive::Boolean),
                ) = library::unboxed(class) =>
            {
                // A `double` holds any `int` exactly, so two of those can be compared as they are.
                let is_int = |side: &Argument<'_>| matches!(side, Argument::Typed(value) if value.ty.is(Primitive::Int));
                let primitive = if primitive == Primitive::Double && is_int(a) && is_int(b) {
                    Primitive::Int
                } else {
                    primitive
                };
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
                let ty = self.world.reference(Kind::Primitive(primitive));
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
            ("Arrays", "deepToString", [only]) => {
                let mut value = self.finished(only, None)?;
                as_lists(&mut value.ty);
                Ok(ExprKind::Format(self.pieces(value)).typed(Ty::TEXT))
            }
            ("Objects", "toString", [only]) => {
                let value = self.finished(only, None)?;
                Ok(ExprKind::Format(self.pieces(value)).typed(Ty::TEXT))
            }
            ("String", "join", [separator, texts @ ..]) if texts.len() > 1 => {
                let list = Argument::Typed(self.list_of(texts, None)?);
                self.library_call(
                    Owner::Static(class),
                    None,
                    name,
                    &[separator.clone(), list],
                    hint,
                )
            }
            ("Collections", "addAll", [collection, items @ ..]) => {
                let collection = self.finished(collection, None)?;
                let items = self.list_or_array(items, Some(&collection.ty))?;
                self.call_on(collection, name, &[Argument::Typed(items)], hint)
            }
            ("Arrays", "equals" | "deepEquals", [a, b]) => {
                self.equal_arrays(a, b, name == "deepEquals")
            }
            ("Optional", "of" | "ofNullable" | "empty", _) => {
                let value = arguments
                    .first()
                    .map(|only| self.finished(only, None))
                    .transpose()?;
                let item = hint
                    .and_then(|optional| optional.arguments().first())
                    .or(value.as_ref().map(|present| &present.ty))
                    .ok_or_else(|| unknown("Optional"))?;
                let ty = self
                    .world
                    .library_type(Lib::Optional, vec![item.non_null()]);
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
                    value.map(Argument::Typed).as_slice(),
                    None,
                )
            }
            ("Arrays" | "Collections", _, [first, rest @ ..]) => {
                let receiver = self.finished(first, None)?;
                if receiver.ty.lib().is_none() || receiver.ty.arguments().is_empty() {
                    let given = self.world.describe(&receiver.ty);
                    return Err(Topic::Libraries.gap(format!(
                        "`{class}.{name}` is not ported for the type `{given}`"
                    )));
                }
                if matches!(name, "copyOf" | "copyOfRange") {
                    self.note_padding(&receiver, rest.last());
                }
                self.library_call(Owner::Utility(class), Some(receiver), name, rest, hint)
            }
            _ => self.library_call(Owner::Static(class), None, name, arguments, hint),
        }
    }
}

/// Turns every array in `ty` into a list, because Java shows a list by its items.
fn as_lists(ty: &mut Ty) {
    if let Kind::Library(lib @ Lib::Array, items, _) = &mut ty.kind {
        *lib = Lib::List;
        as_lists(&mut items[0]);
    }
}

/// Whether the arguments are three literals that name a day of the calendar.
fn is_valid_date(arguments: &[Argument<'_>]) -> bool {
    let number = |argument: &Argument<'_>| match argument {
        Argument::Typed(value) if let Some(Literal::Integer(number)) = value.literal() => {
            Some(*number)
        }
        _ => None,
    };
    let numbers: Option<Vec<_>> = arguments.iter().map(number).collect();
    matches!(numbers.as_deref(), Some(&[year @ 0..=9999, month @ 1..=12, day @ 1..=31])
        if jiff::civil::Date::new(year as i16, month as i8, day as i8).is_ok())
}
