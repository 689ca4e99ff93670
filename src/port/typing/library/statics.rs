//! The static methods of Java's library that no row of a table can describe.

use super::specials::MAKER;
use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library::{self, Owner};
use crate::port::typing::expressions::arguments::Argument;
use crate::port::typing::types::primitive_of_wrapper;
use crate::port::typing::{BodyTyper, Typed};

impl<'a> BodyTyper<'a> {
    pub fn static_library_call(
        &mut self,
        class: &str,
        name: &str,
        nodes: &[Node<'a>],
        hint: Option<&Ty>,
    ) -> Typed {
        if class == "EnumSet" {
            return self.enum_set(name, nodes);
        }
        let nodes = self.without_defaults(nodes);
        let arguments = self.arguments(&nodes)?;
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
        if class.ends_with("Stream")
            && let Some(stream) = self.stream_source(class, name, arguments, hint)?
        {
            return Ok(stream);
        }
        match (class, name, arguments) {
            ("Objects", "requireNonNull", [value, message]) => self
                .finished(value, hint)
                .and_then(|value| self.required(value, message)),
            ("Objects", "requireNonNullElse", [value, fallback]) => {
                self.or_else(value, fallback, hint)
            }
            ("File", "createTempFile", _) => self.library_call(MAKER, None, name, arguments, hint),
            ("Duration", "between", [start, end]) => self
                .finished(start, None)
                .and_then(|start| self.call_on(start, "Until", std::slice::from_ref(end), None)),
            ("Predicate", "not", [test])
                if let Some(ty) = hint.filter(|ty| ty.lib() == Some(Lib::Function)) =>
            {
                self.argument_as(test, ty)
                    .and_then(|test| self.combined(test, "negate", None))
            }
            ("Path" | "Paths", "of" | "get", [first, _, ..]) => {
                let start = self.library_call(
                    Owner::Static(class),
                    None,
                    name,
                    std::slice::from_ref(first),
                    None,
                );
                arguments[1..].iter().fold(start, |path, next| {
                    self.call_on(path?, "resolve", std::slice::from_ref(next), None)
                })
            }
            ("Arrays", "hashCode" | "deepHashCode", [only]) => {
                let mut array = self.finished(only, None)?;
                match &mut array.ty.kind {
                    Kind::Library(lib, ..) if name == "hashCode" => *lib = Lib::List,
                    _ => as_lists(&mut array.ty),
                }
                self.hash_code(array)
            }
            ("Arrays", "stream", [array, _, _]) => {
                let array = self.finished(array, None)?;
                let part = self.library_call(
                    Owner::Utility(class),
                    Some(array),
                    "Range",
                    &arguments[1..],
                    None,
                )?;
                self.library_call(Owner::Utility(class), Some(part), name, &[], None)
            }
            ("Objects", "requireNonNull", [value]) => {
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
            ("LocalDate" | "LocalDateTime", "of", _) => self.date_of(class, arguments),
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
                let is_int = |side: &Argument<'_>| {
                    matches!(side, Argument::Typed(value)
                    if value.ty.is(Primitive::Int))
                };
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
            ("String", "join", [separator, texts @ ..])
                if texts.len() > 1
                    || matches!(texts, [Argument::Typed(only)] if only.ty.is_text()) =>
            {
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
                if collection.ty.class().is_some()
                    && self.contents_unless_overridden(&collection).is_none()
                {
                    return Err(
                        Topic::Libraries.gap("Java's `addAll` calls the `add` of this class")
                    );
                }
                let items = self.list_or_array(items, Some(&collection.ty))?;
                self.call_on(collection, name, &[Argument::Typed(items)], hint)
            }
            ("Arrays", "equals" | "deepEquals", [a, b]) => {
                self.equal_arrays(a, b, name == "deepEquals")
            }
            (_, "of" | "ofNullable" | "empty", _) if class.starts_with("Optional") => {
                let number = primitive_of_wrapper(class, "Optional").map(Ty::of);
                let hint = hint.filter(|ty| ty.lib() == Some(Lib::Optional));
                let value = arguments
                    .first()
                    .map(|only| self.finished(only, hint.map(|optional| &optional.arguments()[0])))
                    .transpose()?;
                let item = number
                    .as_ref()
                    .or(hint.map(|optional| &optional.arguments()[0]))
                    .or(value.as_ref().map(|present| &present.ty))
                    .ok_or_else(|| unknown("Optional"))?;
                let ty = self
                    .world
                    .library_type(Lib::Optional, vec![item.non_null()]);
                if number.is_some() {
                    self.world.note_class(&ty, class);
                }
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
                .map_err(|_| {
                    Topic::Casts.gap("converting the item of this `Optional` is not ported")
                })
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

    /// `Objects.requireNonNull(value, message)`
    fn required(&mut self, value: Expr, message: &Argument<'a>) -> Typed {
        let mut steps = Vec::new();
        let value = self.repeatable(value, "value", &mut steps)?;
        let message = match message {
            Argument::Typed(text)
                if Part::Expr(text)
                    .expressions()
                    .any(|part| matches!(part.kind, ExprKind::Call(_) | ExprKind::Assign(_))) =>
            {
                self.repeatable(text.clone(), "message", &mut steps)?
            }
            Argument::Typed(text) => text.clone(),
            supplier => self.applied(supplier, &[], None)?,
        };
        let throw = StmtKind::Throw(self.new_exception("NullPointerException", message)?);
        steps.push(self.implied(StmtKind::If(
            value.clone().equal_to_null(),
            vec![self.implied(throw)],
            Vec::new(),
        )));
        Ok(self
            .convert(value.clone(), &value.ty.non_null())?
            .after(steps))
    }

    /// `value`, or `fallback` if it is null.
    fn or_else(
        &mut self,
        value: &Argument<'a>,
        fallback: &Argument<'a>,
        hint: Option<&Ty>,
    ) -> Typed {
        let (mut steps, value) = (Vec::new(), self.finished(value, hint)?);
        let value = self.repeatable(value, "value", &mut steps)?;
        let fallback = self.finished(fallback, Some(&value.ty))?;
        let fallback = self.repeatable(fallback, "fallback", &mut steps)?;
        let ty = self.common_type(&value.ty, &fallback.ty)?.non_null();
        let [then, otherwise] =
            [fallback, value.clone()].map(|side| self.convert(side, &ty).map(Box::new));
        Ok(
            ExprKind::Conditional(Box::new(value.equal_to_null()), then?, otherwise?)
                .typed(ty)
                .after(steps),
        )
    }
}

/// Turns every array in `ty` into a list, because Java shows a list by its items.
fn as_lists(ty: &mut Ty) {
    if let Kind::Library(lib @ Lib::Array, items, _) = &mut ty.kind {
        *lib = Lib::List;
        as_lists(&mut items[0]);
    }
}
