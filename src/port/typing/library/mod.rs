//! Calls of Java's library, by the rows of its tables.

mod collections;
pub mod comparators;
mod for_each;
mod format;
mod input_output;
pub mod specials;
mod streams;

use super::{BodyTyper, Typed};
use crate::port::ir::*;
use crate::port::library::{self, Effect, Owner, Row, Slot};
use crate::port::typing::expressions::arguments::Argument;
use crate::port::typing::expressions::conversions::Boxing;

/// The types that the slots of a row refer to.
struct Context {
    receiver: Ty,
    /// What each closure among the arguments gives.
    mapped: Vec<Ty>,
}

impl<'a> BodyTyper<'a> {
    pub fn library_call(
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

    /// Types a call by the first row for `name` that fits. `subject` is the type that the row's
    /// slots refer to. It is the receiver's type, if there is a receiver.
    pub fn row_call(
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
            mapped: Vec::new(),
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
                _ => unknown(format_args!("{}.{name}", self.world.describe(subject))),
            })?;

        if subject.lib() == Some(Lib::Function) {
            context.mapped.extend(subject.arguments().last().cloned());
        }
        // A stream does nothing until its last step. So the statements that prepare any of its
        // steps may run before the whole stream.
        let (mut steps, receiver) = match receiver {
            Some(Expr {
                kind: ExprKind::After(steps, stream),
                ty,
                ..
            }) if ty.lib() == Some(Lib::Stream) => (steps, Some(*stream)),
            other => (Vec::new(), other),
        };
        let arguments = self.with_plain_functions(row, receiver.as_ref(), arguments, &mut steps)?;
        let pairs = row.parameters.iter().zip(&arguments);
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
            self.note_key(key);
        }
        if row.compares_items() {
            self.world
                .note_equated(&subject.arguments()[0], self.origin);
        }
        let result = match (owner, row.result) {
            (Owner::Thrown, Slot::Maybe(_)) => Ty::TEXT.with_null(self.world.message),
            (_, slot) => self.slot_type(slot, &context)?,
        };
        Ok(ExprKind::Library(LibraryCall {
            row,
            receiver: receiver.map(Box::new),
            subject: subject.clone(),
            arguments,
        })
        .typed(result)
        .after(steps))
    }

    /// Stores a function argument such as `new ByName()` in a variable, because the function is
    /// used again for each item. The receiver is then evaluated after the function, so this is done
    /// only if the order makes no difference.
    fn with_plain_functions(
        &mut self,
        row: &Row,
        receiver: Option<&Expr>,
        arguments: &[Argument<'a>],
        steps: &mut Vec<Stmt>,
    ) -> Typed<Vec<Argument<'a>>> {
        let runs_code = |it: &Expr| matches!(it.kind, ExprKind::Assign(_) | ExprKind::Call(_));
        match (row.parameters, arguments) {
            ([Slot::Comparator | Slot::Test | Slot::Closure(_)], [Argument::Typed(function)])
                if !function.is_plain()
                    && receiver.is_none_or(|it| {
                        it.is_plain()
                            || is_idle_stream(it)
                            || !Part::Expr(function).expressions().any(runs_code)
                    }) =>
            {
                let local = self.kept(function.clone(), "function", steps)?;
                Ok(self.read_all(&[local]))
            }
            _ => Ok(arguments.to_vec()),
        }
    }

    fn note_key(&mut self, key: &Ty) {
        self.world.note_equated(key, self.origin);
        self.world.note_hashed(key);
    }

    fn fits_slot(&self, argument: &Argument<'_>, slot: Slot, subject: &Ty, boxing: Boxing) -> bool {
        // A collection boxes its items, so a null fits even where the item has no `NullVar`.
        let own = |position: usize| {
            let ty = subject.arguments().get(position)?.clone();
            let stays = subject.lib() == Some(Lib::Array) || ty.null.is_some();
            Some(if stays {
                ty
            } else {
                ty.with_null(self.world.message)
            })
        };
        let ty = match slot {
            Slot::Is(primitive) => Some(Ty::of(primitive)),
            Slot::Position | Slot::Capacity => Some(Ty::INT),
            Slot::Text => Some(Ty::TEXT),
            Slot::Separator => {
                return matches!(argument, Argument::Typed(it) if is_separator(it));
            }
            Slot::Item | Slot::Sought | Slot::Fallback | Slot::Maybe(_) => own(0),
            Slot::Value | Slot::SoughtValue => own(1),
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
            Slot::SoughtValue => {
                let ty = self.slot_type(slot, context)?;
                self.world.note_equated(&ty, self.origin);
                self.argument_as(argument, &ty)
            }
            Slot::Items | Slot::New(..) => {
                let item = if let Slot::New(_, [inner]) = slot {
                    self.slot_type(*inner, context)?
                } else {
                    item
                };
                let hint = self.world.library_type(Lib::List, vec![item.clone()]);
                let value = self.finished(argument, Some(&hint))?;
                let (items, given) = self.iterable(value)?;
                if given.primitive().is_some()
                    && item.primitive().is_some()
                    && !given.is_same(&item)
                {
                    return Err(self.impossible(&given, &item));
                }
                // This notes where the nulls go, and refuses items of the wrong type.
                self.convert(ExprKind::Previous.typed(given), &item)?;
                Ok(items)
            }
            Slot::Entries => {
                let mut entries = self.finished(argument, Some(&context.receiver))?;
                if entries.ty.lib() == Some(Lib::Map) {
                    entries = self.call_on(entries, "entrySet", &[], None)?;
                }
                let (entries, entry) = self.iterable(entries)?;
                let mut pairs = entry.arguments().iter().zip(context.receiver.arguments());
                match entry.lib() == Some(Lib::Entry) && pairs.all(|(a, b)| self.world.unify(a, b))
                {
                    true => Ok(entries),
                    false => Err(self.impossible(&entries.ty, &context.receiver)),
                }
            }
            Slot::Comparator => self.comparator(argument, &item),
            Slot::Test => self.closure(argument, &[item], Some(Ty::BOOLEAN)),
            Slot::FromKey => {
                let value = self.slot_type(Slot::Value, context)?;
                self.closure(argument, &[item], Some(value))
            }
            Slot::Closure([inputs @ .., output]) => {
                let inputs: Vec<_> = inputs
                    .iter()
                    .map(|it| self.slot_type(*it, context))
                    .collect::<Typed<_>>()?;
                let is_known = *output != Slot::Mapped && *output != Slot::FirstMapped;
                let output = is_known
                    .then(|| self.slot_type(*output, context))
                    .transpose()?;
                let closure = self.closure(argument, &inputs, output)?;
                context
                    .mapped
                    .extend(closure.ty.arguments().last().cloned());
                Ok(closure)
            }
            Slot::Maybe(_) => {
                let ty = self.world.nullable(item.kind, self.origin);
                self.argument_as(argument, &ty)
            }
            _ => {
                let ty = self.slot_type(slot, context)?;
                context
                    .mapped
                    .extend((slot == Slot::Fallback).then(|| ty.clone()));
                self.argument_as(argument, &ty)
            }
        }
    }

    fn slot_type(&mut self, slot: Slot, context: &Context) -> Typed<Ty> {
        let missing = || Topic::Refused.gap("the type of this value is not known");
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
            Slot::Text | Slot::Separator | Slot::Shown => Ty::TEXT,
            Slot::Item | Slot::Sought => own(0)?,
            Slot::Value | Slot::SoughtValue => own(1)?,
            Slot::Receiver => context.receiver.non_null(),
            Slot::Present(inner) => {
                let kind = self.slot_type(*inner, context)?.kind;
                self.world.reference(kind)
            }
            Slot::Fallback => self.world.reference(own(0)?.kind),
            Slot::Place(inner) => self.slot_type(*inner, context)?,
            Slot::Found(inner) | Slot::Maybe(inner) => {
                let kind = self.slot_type(*inner, context)?.kind;
                self.world.nullable(kind, self.origin)
            }
            Slot::New(lib, slots) => {
                let arguments = slots
                    .iter()
                    .map(|it| self.slot_type(*it, context))
                    .collect::<Typed<_>>()?;
                let ty = self.world.library_type(lib, arguments).non_null();
                if let Kind::Library(Lib::Set | Lib::Map, items, group) = &ty.kind {
                    self.world
                        .flows
                        .facts_mut(*group)
                        .orderings
                        .push(Ordering::Hash);
                    self.note_key(&items[0]);
                }
                ty
            }
            Slot::View(inner) => {
                let item = self.slot_type(*inner, context)?;
                let is_of_map = context.receiver.lib() == Some(Lib::Map);
                let lib = if is_of_map {
                    Lib::Collection
                } else {
                    Lib::List
                };
                let view = self.world.library_type(lib, vec![item]).non_null();
                self.world
                    .flows
                    .facts_mut(view.group().expect("it is a list"))
                    .is_restricted = true;
                view
            }
            Slot::Object(lib) => self.world.library_type(lib, Vec::new()).non_null(),
            Slot::Giving(inner) => {
                let result = self.slot_type(*inner, context)?;
                self.world
                    .library_type(Lib::Function, vec![result])
                    .non_null()
            }
            Slot::FirstMapped => context.mapped.first().cloned().ok_or_else(missing)?,
            _ => context.mapped.last().cloned().ok_or_else(missing)?,
        })
    }
}

/// Whether `value` is a stream over a variable, and making it runs none of the program's code.
fn is_idle_stream(value: &Expr) -> bool {
    let ExprKind::Library(call) = &value.kind else {
        return false;
    };
    let is_idle = |it: &Expr| it.is_plain() || matches!(it.kind, ExprKind::Lambda(_));
    let is_lazy = value.ty.lib() == Some(Lib::Stream)
        || matches!(call.row.name, "values" | "keySet" | "entrySet");
    is_lazy
        && call.arguments.iter().all(is_idle)
        && call
            .receiver
            .as_deref()
            .is_some_and(|it| it.is_plain() || is_idle_stream(it))
}

/// Whether `value` is a string literal that, as a regular expression, matches only its own text.
fn is_separator(value: &Expr) -> bool {
    matches!(value.literal(), Some(Literal::Text(text))
        if !text.is_empty() && !text.contains(|it| "\\.[]{}()*+?^$|".contains(it)))
}
