//! Collections that are made from their items, or from other collections.

use super::specials::MAKER;
use crate::port::ir::*;
use crate::port::library::Owner;
use crate::port::library::Slot;
use crate::port::typing::expressions::arguments::Argument;
use crate::port::typing::{BodyTyper, Typed};

impl<'a> BodyTyper<'a> {
    /// `List.of` and its like. It gives `None` for any other static method.
    pub fn collection_factory(
        &mut self,
        class: &str,
        name: &str,
        arguments: &[Argument<'a>],
        hint: Option<&Ty>,
    ) -> Typed<Option<Expr>> {
        // An `int[]` is not a `T[]`, so Java treats the whole array as one item.
        let is_one_item = matches!(arguments, [Argument::Typed(only)]
            if only.ty.lib() == Some(Lib::Array) && only.ty.arguments()[0].null.is_none()
                && only.ty.arguments()[0].primitive().is_some());
        if is_one_item
            && matches!(name, "of" | "asList")
            && matches!(class, "Arrays" | "List" | "Set" | "Stream")
        {
            return Err(Topic::Lists.gap("Java makes this whole array one item of the collection"));
        }
        let collection = match (class, name, arguments) {
            // Nothing else knows a new array, so the list need not follow it.
            ("Arrays", "asList", [Argument::Typed(array)])
                if array.ty.lib() == Some(Lib::Array) && is_new(array) =>
            {
                let list = self.copy_of(Lib::List, &arguments[0], hint)?;
                return Ok(Some(self.restricted(Restriction::FixedSize, list)));
            }
            ("Arrays", "asList", _) if !is_one_array(arguments) => {
                let list = self.list_of(arguments, hint)?;
                return Ok(Some(self.restricted(Restriction::FixedSize, list)));
            }
            ("Collections", "emptyIterator", []) => {
                let list = self.list_of(&[], hint)?;
                return self.call_on(list, "iterator", &[], None).map(Some);
            }
            ("Collections", _, [only]) if name.starts_with("unmodifiable") => {
                self.finished(only, hint)?
            }
            ("Collections", _, [only]) if name.starts_with("synchronized") => {
                return self.finished(only, hint).map(Some);
            }
            ("Collections", "nCopies", [count, item]) => {
                let one = self.list_of(std::slice::from_ref(item), hint)?;
                let ExprKind::Items(mut item) = one.kind else {
                    unreachable!("it is a list of items")
                };
                self.row_call(
                    MAKER,
                    None,
                    &one.ty,
                    "Copies",
                    &[count.clone(), Argument::Typed(item.remove(0))],
                    None,
                )?
            }
            ("List", "of", _) if !is_one_array(arguments) => {
                self.list_without_nulls(arguments, hint)?
            }
            ("Collections", "emptyList" | "singletonList", _) => self.list_of(arguments, hint)?,
            ("List", "of" | "copyOf", [only]) => self.copy_of(Lib::List, only, hint)?,
            ("Set", "copyOf", [only]) => self.copy_of(Lib::Set, only, hint)?,
            ("Set", "of", _) | ("Collections", "emptySet" | "singleton", _) => {
                let mut items = match class == "Set" && !is_one_array(arguments) {
                    true => self.list_without_nulls(arguments, hint)?,
                    false => self.list_or_array(arguments, hint)?,
                };
                if !matches!(&items.kind, ExprKind::Items(items) if are_distinct(items)) {
                    items = self.library_call(
                        Owner::Utility("Collections"),
                        Some(items),
                        "Unrepeated",
                        &[],
                        None,
                    )?;
                }
                self.copy_of(Lib::Set, &Argument::Typed(items), hint)?
            }
            ("Map", "copyOf", [only]) => {
                let map = self.finished(only, hint)?;
                let ty = self
                    .world
                    .library_type(Lib::Map, map.ty.arguments().to_vec());
                self.row_call(MAKER, None, &ty, "Map", &[Argument::Typed(map)], None)?
            }
            ("Map", "ofEntries", [_, ..]) => {
                let halves = hint
                    .filter(|ty| ty.lib() == Some(Lib::Map))
                    .map(|ty| ty.arguments().to_vec());
                let entry = halves.map(|halves| self.world.library_type(Lib::Entry, halves));
                let (entries, entry) = self.of_one_type(arguments.iter(), entry.as_ref())?;
                self.map_with(entries, entry)?
            }
            ("Map", "of", _) | ("Collections", "emptyMap" | "singletonMap", _) => {
                self.map_of(arguments, hint)?
            }
            _ => return Ok(None),
        };
        Ok(Some(self.restricted(Restriction::ReadOnly, collection)))
    }

    pub fn restricted(&mut self, restriction: Restriction, collection: Expr) -> Expr {
        let ty = collection.ty.clone();
        if let Some(group) = ty.group() {
            self.world.flows.facts_mut(group).is_restricted = true;
        }
        ExprKind::Restricted(restriction, Box::new(collection)).typed(ty)
    }

    /// A copy of `value` as a collection of the type `to`. Java makes no copy here, so the result
    /// is marked as one that the port made.
    pub fn copy_as(&mut self, value: Expr, to: &Ty) -> Typed {
        let (items, _) = self.iterable(value)?;
        let Kind::Library(lib, _, group) = items.ty.kind else {
            unreachable!("only the library's types are iterable")
        };
        if let (Some(Lib::Set), Some(own)) = (to.lib(), to.group()) {
            self.world.flows.set_ordering(own, Ordering::Insertion);
        }
        let copy = self.row_call(
            MAKER,
            None,
            to,
            "Collection",
            &[Argument::Typed(items)],
            None,
        )?;
        Ok(self.restricted(Restriction::CopyOf(group, lib), copy))
    }

    pub fn copy_of(&mut self, lib: Lib, items: &Argument<'a>, hint: Option<&Ty>) -> Typed {
        let items = self.finished(items, hint)?;
        let item = item_of(hint).or(item_of(Some(&items.ty)));
        let ty = self
            .world
            .library_type(lib, vec![item.ok_or_else(|| unknown("copyOf"))?.clone()]);
        self.row_call(
            MAKER,
            None,
            &ty,
            "Collection",
            &[Argument::Typed(items)],
            None,
        )
    }

    /// The arguments of a method that takes any number of them.
    pub fn list_or_array(&mut self, arguments: &[Argument<'a>], hint: Option<&Ty>) -> Typed {
        match is_one_array(arguments) {
            true => self.finished(&arguments[0], None),
            false => self.list_of(arguments, hint),
        }
    }

    pub fn list_of(&mut self, arguments: &[Argument<'a>], hint: Option<&Ty>) -> Typed {
        let (items, item) = self.of_one_type(arguments.iter(), item_of(hint))?;
        let ty = self.world.library_type(Lib::List, vec![item]);
        Ok(ExprKind::Items(items).typed(ty.non_null()))
    }

    /// Converts the `arguments` to the type `wanted`, or else to the type that they have in common.
    /// Returns them with that type.
    fn of_one_type<'n>(
        &mut self,
        arguments: impl Iterator<Item = &'n Argument<'a>>,
        wanted: Option<&Ty>,
    ) -> Typed<(Vec<Expr>, Ty)>
    where
        'a: 'n,
    {
        let wanted =
            wanted.filter(|ty| !matches!(&ty.kind, Kind::Unknown(name) if name != "Object"));
        let values: Vec<_> = arguments
            .map(|argument| self.finished(argument, wanted))
            .collect::<Typed<_>>()?;
        // `List.of(1)` is not a `List<Long>`, even if a test compares it with one.
        let fits = |wanted: &&Ty| {
            let mut numbers = values.iter().filter_map(|value| value.ty.primitive());
            wanted
                .primitive()
                .is_none_or(|own| numbers.all(|number| number == own))
        };
        let wanted = wanted.filter(fits);
        let first = wanted.or(values.first().map(|value| &value.ty));
        let mut ty = first.cloned().unwrap_or_else(|| self.any_object());
        for value in values.iter().filter(|_| wanted.is_none()) {
            ty = self.common_type(&ty, &value.ty)?;
        }
        let ty = self.world.reference(ty.kind);
        let values = values.into_iter().map(|value| self.convert(value, &ty));
        Ok((values.collect::<Typed<_>>()?, ty))
    }

    fn map_of(&mut self, arguments: &[Argument<'a>], hint: Option<&Ty>) -> Typed {
        let wanted = hint
            .filter(|ty| ty.lib() == Some(Lib::Map))
            .map_or(&[][..], Ty::arguments);
        let (keys, key) = self.of_one_type(arguments.iter().step_by(2), wanted.first())?;
        let (values, value) =
            self.of_one_type(arguments.iter().skip(1).step_by(2), wanted.get(1))?;
        let entry = self.world.library_type(Lib::Entry, vec![key, value]);
        let mut entries = Vec::new();
        for pair in keys.into_iter().zip(values) {
            let pair =
                [self.refusing_null(pair.0)?, self.refusing_null(pair.1)?].map(Argument::Typed);
            entries.push(self.row_call(MAKER, None, &entry, "Entry", &pair, None)?);
        }
        self.map_with(entries, entry)
    }

    /// A map of these `entries`, whose keys must differ.
    fn map_with(&mut self, entries: Vec<Expr>, entry: Ty) -> Typed {
        let key_of = |entry: &Expr| match &entry.bare().kind {
            ExprKind::Library(call) if call.row.name == "Entry" => call.arguments[0].clone(),
            _ => entry.clone(),
        };
        let is_distinct = are_distinct(&entries.iter().map(key_of).collect::<Vec<_>>());
        let map = self
            .world
            .library_type(Lib::Map, entry.arguments().to_vec());
        let list = self.world.library_type(Lib::List, vec![entry.non_null()]);
        let entries = entries
            .into_iter()
            .map(|value| self.convert(value, &entry.non_null()))
            .collect::<Typed<_>>()?;
        let mut entries = ExprKind::Items(entries).typed(list.non_null());
        if !is_distinct {
            entries = self.library_call(
                Owner::Utility("Collections"),
                Some(entries),
                "UnrepeatedKeys",
                &[],
                None,
            )?;
        }
        self.row_call(MAKER, None, &map, "Map", &[Argument::Typed(entries)], None)
    }

    /// The items of `List.of`, which throws for a null.
    fn list_without_nulls(&mut self, arguments: &[Argument<'a>], hint: Option<&Ty>) -> Typed {
        let (items, item) = self.of_one_type(arguments.iter(), item_of(hint))?;
        let items = items
            .into_iter()
            .map(|item| self.refusing_null(item))
            .collect::<Typed<_>>()?;
        Ok(ExprKind::Items(items).typed(self.world.library_type(Lib::List, vec![item]).non_null()))
    }

    /// `item`, which has been converted to the type of an item. Now that conversion throws for a null.
    fn refusing_null(&mut self, item: Expr) -> Typed {
        match item.kind {
            ExprKind::Convert(inner)
                if inner.ty.null.is_some()
                    && !matches!(inner.kind, ExprKind::Convert(_))
                    && inner.literal().is_none() =>
            {
                let present = ExprKind::Convert(inner.clone()).typed(inner.ty.non_null());
                self.convert(present, &item.ty)
            }
            ExprKind::Convert(inner) if inner.literal() == Some(&Literal::Null) => {
                let throw = ExprKind::Convert(inner).typed(item.ty.non_null());
                self.convert(throw, &item.ty)
            }
            _ => Ok(item),
        }
    }

    /// `Map.entry(key, value)`
    pub fn entry_of(&mut self, arguments: &[Argument<'a>], hint: Option<&Ty>) -> Typed {
        let wanted = hint
            .filter(|ty| ty.lib() == Some(Lib::Entry))
            .map_or(&[][..], Ty::arguments);
        let (key, key_type) = self.of_one_type(arguments[..1].iter(), wanted.first())?;
        let (value, value_type) = self.of_one_type(arguments[1..].iter(), wanted.get(1))?;
        let entry = self
            .world
            .library_type(Lib::Entry, vec![key_type, value_type]);
        let both: Vec<_> = key.into_iter().chain(value).map(Argument::Typed).collect();
        self.row_call(MAKER, None, &entry, "Entry", &both, None)
    }
}

fn is_one_array(arguments: &[Argument<'_>]) -> bool {
    matches!(arguments, [Argument::Typed(only)] if only.ty.lib() == Some(Lib::Array))
}

fn item_of(collection: Option<&Ty>) -> Option<&Ty> {
    collection
        .filter(|ty| ty.lib().is_some())?
        .arguments()
        .first()
}

/// Whether no two of these values can be equal.
fn are_distinct(values: &[Expr]) -> bool {
    let differ = |a: &Expr, b: &Expr| match (&a.bare().kind, &b.bare().kind) {
        (ExprKind::Literal(a), ExprKind::Literal(b)) => a != b,
        (ExprKind::Constant(_, a), ExprKind::Constant(_, b)) => a != b,
        _ => false,
    };
    values
        .iter()
        .enumerate()
        .all(|(at, value)| values[..at].iter().all(|earlier| differ(earlier, value)))
}

fn is_new(array: &Expr) -> bool {
    match &array.kind {
        ExprKind::Library(call) => matches!(call.row.result, Slot::New(..)),
        kind => matches!(kind, ExprKind::Items(_) | ExprKind::NewArray(_)),
    }
}
