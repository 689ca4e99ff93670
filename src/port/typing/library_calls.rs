//! Calls of Java's library, by the rows of its tables.

use super::calls::Argument;
use super::conversions::Boxing;
use super::{Typed, Typer, unknown};
use crate::port::ir::*;
use crate::port::library::{self, Effect, Owner, Row, Slot, patterns};

/// The types that the slots of a row refer to.
struct Context {
    receiver: Ty,
    mapped: Option<Ty>,
}

impl<'a> Typer<'a> {
    pub(super) fn library_call(
        &mut self,
        owner: Owner<'_>,
        receiver: Option<Expr>,
        name: &str,
        arguments: &[Argument<'a>],
        hint: Option<&Ty>,
    ) -> Typed {
        let ty = receiver.as_ref().map_or(Ty::VOID, |it| it.ty.clone());
        self.row_call(owner, receiver, &ty, name, arguments, hint)
    }

    /// `subject` is the type that the row's slots refer to. It is the receiver's, if there is one.
    pub(super) fn row_call(
        &mut self,
        owner: Owner<'_>,
        receiver: Option<Expr>,
        subject: &Ty,
        name: &str,
        arguments: &[Argument<'a>],
        hint: Option<&Ty>,
    ) -> Typed {
        let is_unused = hint.is_some_and(Ty::is_void);
        let mut context = Context {
            receiver: subject.clone(),
            mapped: None,
        };
        let rows = Vec::from_iter(
            library::rows(owner, name).filter(|it| it.parameters.len() == arguments.len()),
        );
        let fitting = |boxing| {
            let fits = |row: &&&Row| {
                row.parameters
                    .iter()
                    .zip(arguments)
                    .all(|(slot, it)| self.fits_slot(it, *slot, subject, boxing))
            };
            // Some methods have a shorter row for when their result is not used.
            let mut fitting = rows.iter().filter(fits).copied();
            let first = fitting.next()?;
            Some(
                fitting
                    .find(|it| it.parameters == first.parameters && !is_unused)
                    .unwrap_or(first),
            )
        };
        let row = fitting(Boxing::Forbidden)
            .or_else(|| fitting(Boxing::Allowed))
            .ok_or_else(|| match owner {
                Owner::Static(class) | Owner::Utility(class) => {
                    unknown(format_args!("{class}.{name}"))
                }
                _ => unknown(format_args!("{}.{name}", self.describe(subject))),
            })?;

        if subject.lib() == Some(Lib::Function) {
            context.mapped = subject.arguments().last().cloned();
        }
        let pairs = row.parameters.iter().zip(arguments);
        let arguments = pairs
            .map(|(slot, it)| self.fill_slot(it, *slot, &mut context))
            .collect::<Typed<_>>()?;
        if let Some(group) = subject.group() {
            let facts = self.world.flows.facts_mut(group);
            facts.is_changed |= row.effect == Effect::Changes;
            facts.is_iterated |= row.effect == Effect::Copies && row.name != "getOrDefault";
        }
        if let (Some(Lib::Set | Lib::Map), Some(key)) = (subject.lib(), subject.arguments().first())
        {
            self.note_equated(key, self.body().origin);
        }
        let result = match (owner, row.result) {
            (Owner::Thrown, Slot::Maybe(_)) => Ty {
                kind: Kind::Text,
                null: self.world.message,
            },
            (_, slot) => self.slot_type(slot, &context)?,
        };
        Ok(ExprKind::Library(LibraryCall {
            row,
            receiver: receiver.map(Box::new),
            subject: subject.clone(),
            arguments,
        })
        .typed(result))
    }

    fn fits_slot(&self, argument: &Argument<'_>, slot: Slot, subject: &Ty, boxing: Boxing) -> bool {
        let own = |at: usize| {
            subject.arguments().get(at).map(|it| Ty {
                null: it
                    .null
                    .or(self.world.message)
                    .filter(|_| subject.lib() != Some(Lib::Array) || it.null.is_some()),
                ..it.clone()
            })
        };
        let ty = match slot {
            Slot::Is(primitive) => Some(Ty::of(primitive)),
            Slot::Position | Slot::Capacity => Some(Ty::INT),
            Slot::Text | Slot::Pattern => Some(Ty::TEXT),
            Slot::Item | Slot::Sought | Slot::Maybe(_) => own(0),
            Slot::Value => own(1),
            Slot::Shown => return true,
            _ => {
                return !matches!(argument, Argument::Typed(it) if it.ty.primitive().is_some() || it.ty.is_text());
            }
        };
        ty.is_some_and(|ty| self.fits(argument, &ty, boxing))
    }

    fn fill_slot(&mut self, argument: &Argument<'a>, slot: Slot, context: &mut Context) -> Typed {
        let item = context
            .receiver
            .arguments()
            .first()
            .cloned()
            .unwrap_or(Ty::VOID);
        match slot {
            Slot::Shown => {
                let value = self.finished(argument, None)?;
                Ok(ExprKind::Format(self.pieces(value)).typed(Ty::TEXT))
            }
            Slot::Pattern => match self.finished(argument, None)? {
                value if matches!(value.literal(), Some(Literal::Text(it)) if patterns::is_plain(it)) => Ok(value),
                _ => Err(Chapter::Structs.gap("only a simple regular expression in a literal is ported; the regex crate has the rest")),
            },
            Slot::Sought => {
                self.note_equated(&item, self.body().origin);
                self.argument_as(argument, &item)
            }
            Slot::Items | Slot::New(..) => {
                let item = if let Slot::New(_, [inner]) = slot { self.slot_type(*inner, context)? } else { item };
                let hint = self.library_type(Lib::List, vec![item.clone()]);
                let value = self.finished(argument, Some(&hint))?;
                let (items, given) = self.iterable(value)?;
                // This notes where the nulls go, and refuses items of the wrong type.
                self.convert(ExprKind::Previous.typed(given), &item)?;
                Ok(items)
            }
            Slot::Comparator => self.comparator(argument, &item),
            Slot::Test => self.closure(argument, &[item], Some(Ty::BOOLEAN)),
            Slot::Closure([inputs @ .., output]) => {
                let inputs: Vec<_> = inputs.iter().map(|it| self.slot_type(*it, context)).collect::<Typed<_>>()?;
                let output = self.slot_type(*output, context).ok();
                let closure = self.closure(argument, &inputs, output)?;
                context.mapped = closure.ty.arguments().last().cloned();
                Ok(closure)
            }
            Slot::Maybe(_) => {
                let ty = self.nullable(item.kind);
                self.argument_as(argument, &ty)
            }
            _ => {
                let ty = self.slot_type(slot, context)?;
                self.argument_as(argument, &ty)
            }
        }
    }

    fn slot_type(&mut self, slot: Slot, context: &Context) -> Typed<Ty> {
        let missing = || Chapter::Traits.gap("the type of this value is not known");
        let own = |at: usize| {
            context
                .receiver
                .arguments()
                .get(at)
                .cloned()
                .ok_or_else(missing)
        };
        Ok(match slot {
            Slot::Is(primitive) => Ty::of(primitive),
            Slot::Position | Slot::Capacity => Ty::INT,
            Slot::Text | Slot::Pattern | Slot::Shown => Ty::TEXT,
            Slot::Item | Slot::Sought => own(0)?,
            Slot::Value => own(1)?,
            Slot::Receiver => context.receiver.non_null(),
            Slot::Place(inner) => self.slot_type(*inner, context)?,
            Slot::Found(inner) | Slot::Maybe(inner) => {
                let kind = self.slot_type(*inner, context)?.kind;
                self.nullable(kind)
            }
            Slot::New(lib, slots) => {
                let arguments = slots
                    .iter()
                    .map(|it| self.slot_type(*it, context))
                    .collect::<Typed<_>>()?;
                self.library_type(lib, arguments).non_null()
            }
            Slot::View(inner) => {
                let item = self.slot_type(*inner, context)?;
                self.view_of(item)
            }
            _ => context.mapped.clone().ok_or_else(missing)?,
        })
    }

    /// The type of a list that Java would not let the program change, or would change along with
    /// another. If the program tries, that is a gap.
    pub(super) fn view_of(&mut self, item: Ty) -> Ty {
        let list = self.library_type(Lib::List, vec![item]).non_null();
        self.world
            .flows
            .facts_mut(list.group().expect("it is a list"))
            .is_view = true;
        list
    }
}
