//! What each slot of a row accepts, and what type it has.

use super::Context;
use crate::port::ir::*;
use crate::port::library::Slot;
use crate::port::typing::expressions::arguments::Argument;
use crate::port::typing::expressions::conversions::Boxing;
use crate::port::typing::{BodyTyper, Typed};

impl<'a> BodyTyper<'a> {
    pub(super) fn fits_slot(
        &self,
        argument: &Argument<'_>,
        slot: Slot,
        subject: &Ty,
        boxing: Boxing,
    ) -> bool {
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
            // A `StringBuilder` is a `CharSequence` too.
            Slot::Text | Slot::MaybeText if is_builder(argument) => return true,
            Slot::Text | Slot::MaybeText => Some(Ty::TEXT),

            Slot::Item | Slot::Sought | Slot::Fallback | Slot::Maybe(_) => own(0),
            Slot::Value | Slot::SoughtValue => own(1),
            Slot::Shown => return true,
            Slot::Object(lib) if let Argument::Typed(value) = argument => {
                return value.ty.lib() == Some(lib)
                    || matches!(value.ty.kind, Kind::Null | Kind::Unknown(_));
            }
            _ => {
                return !matches!(argument, Argument::Typed(value)
                    if value.ty.primitive().is_some() || value.ty.is_text());
            }
        };
        ty.is_some_and(|ty| self.fits(argument, &ty, boxing))
    }

    pub(super) fn fill_slot(
        &mut self,
        argument: &Argument<'a>,
        slot: Slot,
        context: &mut Context,
    ) -> Typed {
        let item = context
            .receiver
            .arguments()
            .first()
            .cloned()
            .unwrap_or(Ty::VOID);
        match slot {
            Slot::Text | Slot::MaybeText if is_builder(argument) => {
                self.fill_slot(argument, Slot::Shown, context)
            }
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
                let (mut items, mut given) = self.iterable(value)?;
                // Only a raw type lets a call with a narrower item compile.
                let is_narrower = given
                    .class()
                    .zip(item.class())
                    .is_some_and(|(own, wanted)| {
                        own != wanted && self.world.is_subtype(wanted, own)
                    });
                if is_narrower || self.needs_holder(&given, &item) {
                    (items, given) = (self.each_cast(items, &item)?, item.clone());
                }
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
                    .map(|input| self.slot_type(*input, context))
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

    pub(super) fn slot_type(&mut self, slot: Slot, context: &Context) -> Typed<Ty> {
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
            Slot::MaybeText => self.world.reference(Kind::Text),
            Slot::Text | Slot::Shown => Ty::TEXT,
            Slot::Item | Slot::Sought => own(0)?,
            Slot::Value | Slot::SoughtValue => own(1)?,
            Slot::Receiver => context.receiver.non_null(),
            Slot::Present(inner) => {
                let kind = self.slot_type(*inner, context)?.kind;
                let ty = self.world.reference(kind);
                self.world.flows.add_computed_text(ty.null);
                ty
            }
            Slot::Fallback => self.world.reference(own(0)?.kind),
            Slot::Place(inner) => self.slot_type(*inner, context)?,
            Slot::Found(inner) | Slot::Maybe(inner) => {
                let kind = self.slot_type(*inner, context)?.kind;
                self.world.nullable(kind, self.origin)
            }
            // The program may put a null among these strings later.
            Slot::New(Lib::Array, [Slot::Text]) => {
                let item = self.world.reference(Kind::Text);
                self.world.flows.add_computed_text(item.null);
                self.world.library_type(Lib::Array, vec![item]).non_null()
            }
            Slot::New(lib, slots) => {
                let arguments = slots
                    .iter()
                    .map(|inner| self.slot_type(*inner, context))
                    .collect::<Typed<_>>()?;
                let ty = self.world.library_type(lib, arguments).non_null();
                if let Kind::Library(Lib::Set | Lib::Map, items, group) = &ty.kind {
                    self.world.flows.set_ordering(*group, Ordering::Hash);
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
            Slot::Function(slots) => {
                let types = slots
                    .iter()
                    .map(|inner| self.slot_type(*inner, context))
                    .collect::<Typed<_>>()?;
                self.world.library_type(Lib::Function, types).non_null()
            }
            Slot::Boxed(inner) => match self.slot_type(*inner, context)? {
                ty if ty.primitive().is_some() && ty.null.is_none() => {
                    self.world.reference(ty.kind)
                }
                ty => ty,
            },
            Slot::FirstMapped => context.mapped.first().cloned().ok_or_else(missing)?,
            _ => context.mapped.last().cloned().ok_or_else(missing)?,
        })
    }
}

fn is_builder(argument: &Argument<'_>) -> bool {
    matches!(argument, Argument::Typed(value) if value.ty.lib() == Some(Lib::Builder))
}
