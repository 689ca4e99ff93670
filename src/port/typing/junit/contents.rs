//! The checks of AssertJ that look at the contents of a collection.

use crate::java::syntax::Node;
use crate::port::ir::*;
use crate::port::library::Owner;
use crate::port::typing::expressions::arguments::Argument;
use crate::port::typing::library::specials::MAKER;
use crate::port::typing::{BodyTyper, Typed};

impl<'a> BodyTyper<'a> {
    /// Like [`Self::check`]. It gives `None` for a check of another kind.
    pub(super) fn check_of_contents(
        &mut self,
        subject: LocalId,
        name: &str,
        nodes: &[Node<'a>],
    ) -> Typed<Option<Expr>> {
        let actual = self.read_local(subject);
        let lib = actual.ty.lib();
        let has_items =
            lib.is_some_and(|lib| lib.is_sequence() || matches!(lib, Lib::Set | Lib::Map))
                || actual.ty.class().is_some_and(|class| {
                    self.world.interface_for(class, Lib::Collection).is_some()
                });
        Ok(Some(match (name, nodes) {
            ("isEmpty", []) if lib.is_some_and(|lib| lib != Lib::Array) || actual.ty.is_text() => {
                self.call_on(actual, name, &[], None)?
            }
            ("isEmpty", []) => {
                let size = self.size_of(actual)?;
                self.equals(size, Expr::int(0))?
            }
            ("hasSize" | "hasLength", &[expected]) => {
                let (size, expected) = (self.size_of(actual)?, self.expression(expected, None)?);
                self.equals(size, expected)?
            }
            (_, [_]) if let Some(relation) = name.strip_prefix("hasSize") => {
                let (mut steps, size) = (Vec::new(), self.size_of(actual)?);
                let size = self.kept(size, "size", &mut steps)?;
                self.check(size, &format!("is{relation}"), nodes)?
                    .after(steps)
            }
            ("hasSameSizeAs", &[other]) => {
                let (size, other) = (self.size_of(actual)?, self.expression(other, None)?);
                let expected = self.size_of(other)?;
                self.equals(size, expected)?
            }
            _ if !has_items => return Ok(None),
            ("containsKey" | "containsKeys", _) => {
                Expr::all(self.for_each_node(subject, "containsKey", nodes)?)
            }
            ("containsValue" | "containsValues", _) => {
                Expr::all(self.for_each_node(subject, "containsValue", nodes)?)
            }
            ("doesNotContainKey" | "doesNotContainKeys", _) => {
                Expr::any(self.for_each_node(subject, "containsKey", nodes)?).negated()
            }
            ("containsEntry", &[key, expected]) => {
                let value = self.call_with(actual, "get", &[key])?;
                let expected = self.expression(expected, Some(&value.ty))?;
                self.is_equal_to(value, expected)?
            }
            ("allMatch" | "anyMatch" | "noneMatch", [_]) => {
                let items = self.as_list(actual)?;
                let stream =
                    self.library_call(Owner::Utility("Arrays"), Some(items), "stream", &[], None)?;
                self.call_with(stream, name, nodes)?
            }
            ("doesNotHaveDuplicates", []) => {
                let items = self.as_list(actual)?;
                self.library_call(
                    Owner::Utility("Assertions"),
                    Some(items),
                    "isDistinct",
                    &[],
                    None,
                )?
            }
            _ if let Some(relation) = Relation::named(name) => {
                self.compare_contents(actual, relation, name, nodes)?
            }
            _ => return Ok(None),
        }))
    }

    fn size_of(&mut self, value: Expr) -> Typed {
        match value.ty.lib() {
            Some(Lib::Array) => self.library_call(
                Owner::Library(Lib::Array),
                Some(value),
                ".length",
                &[],
                None,
            ),
            None if value.ty.is_text() => self.call_on(value, "length", &[], None),
            None => self.as_list(value).and_then(|items| self.size_of(items)),
            _ => self.call_on(value, "size", &[], None),
        }
    }

    /// The items of `value`, or the entries of a map, as a list or an array.
    fn as_list(&mut self, mut value: Expr) -> Typed {
        match value.ty.lib() {
            Some(Lib::List | Lib::Array) => return Ok(value),
            Some(Lib::Map) => value = self.call_on(value, "entrySet", &[], None)?,
            _ => {}
        }
        let (items, item) = self.iterable(value)?;
        let list = self.world.library_type(Lib::List, vec![item]);
        self.row_call(
            MAKER,
            None,
            &list,
            "Collection",
            &[Argument::Typed(items)],
            None,
        )
    }

    fn compare_contents(
        &mut self,
        actual: Expr,
        relation: Relation,
        name: &str,
        nodes: &[Node<'a>],
    ) -> Typed {
        let actual = self.as_list(actual)?;
        let arguments = self.arguments(nodes)?;
        let is_whole = |argument: &Argument<'_>| {
            matches!(argument, Argument::Typed(only)
            if only.ty.is_same(&actual.ty) || only.ty.lib() == Some(Lib::Array)
                && actual.ty.arguments()[0].lib() != Some(Lib::Array))
        };
        let expected = match &arguments[..] {
            [only]
                if ["Of", "As", "All"].iter().any(|end| name.ends_with(end)) || is_whole(only) =>
            {
                let all = self.finished(only, Some(&actual.ty))?;
                self.as_list(all)?
            }
            _ => {
                let mut items = self.list_of(&arguments, Some(&actual.ty))?;
                items.ty = self
                    .world
                    .library_type(
                        actual.ty.lib().unwrap_or(Lib::List),
                        items.ty.arguments().to_vec(),
                    )
                    .non_null();
                items
            }
        };
        let row = match relation {
            Relation::SameOrder if expected.ty.is_same(&actual.ty) => {
                return self.equal_arrays(
                    &Argument::Typed(actual),
                    &Argument::Typed(expected),
                    true,
                );
            }
            Relation::SameOrder => "containsExactly",
            Relation::AnyOrder => "containsInAnyOrder",
            Relation::SameSet => "containsOnly",
            Relation::Superset => "containsEach",
        };
        self.world.note_equated(&actual.ty, self.origin);
        self.library_call(
            Owner::Utility("Assertions"),
            Some(actual),
            row,
            &[Argument::Typed(expected)],
            None,
        )
    }
}

/// How the items of a collection must be related to those that a check lists.
#[derive(Clone, Copy)]
enum Relation {
    SameOrder,
    AnyOrder,
    /// Neither the order nor the repetitions count.
    SameSet,
    Superset,
}

impl Relation {
    fn named(check: &str) -> Option<Self> {
        Some(
            match check
                .trim_end_matches("ElementsOf")
                .trim_end_matches("EntriesOf")
            {
                "containsExactly" => Self::SameOrder,
                "containsExactlyInAnyOrder" => Self::AnyOrder,
                "containsOnly" | "hasSameElementsAs" => Self::SameSet,
                "contains" | "containsAll" => Self::Superset,
                _ => return None,
            },
        )
    }
}
