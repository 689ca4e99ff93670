//! Calls of Java's library.

mod arguments;
mod checks;
mod comparing;
mod sizes;
mod templates;

use std::borrow::Cow;

use super::expressions::{Argument, Receiver, Shape, Val};
use super::{Function, Lowered};
use crate::port::analysis::ownership::{self, Form};
use crate::port::ir::*;
use crate::port::library::{Effect, Slot};
use crate::port::lower::expressions::stop_at_error;
use crate::port::rust::{self, Access, Block};
pub use sizes::Measured;
pub use templates::Templates;

impl Function<'_> {
    pub fn library_call(&mut self, call: &LibraryCall, ty: &Ty, access: Access) -> Lowered<Val> {
        let mut setup = Block::new();
        let call = self.without_chain(call, &mut setup)?;
        let mut found = self.row_call(&call, ty, access, &mut setup)?;
        if let Some(builder) = call
            .receiver
            .as_deref()
            .filter(|_| call.row.is_chain_link())
        {
            setup.push(found.code.with_semicolon());
            found = Shape::Temporary.of(self.owned(builder)?);
        }
        if setup.is_empty() {
            return Ok(found);
        }
        if self.plan.form(ty) == Form::Owned && found.shape != Shape::Temporary {
            // An owned item has no copy, so the block gives a reference to it.
            return Ok(match found.shape {
                Shape::Place => {
                    Shape::Place.of(found.code.borrowed(access).after(setup).dereferenced())
                }
                shape => shape.of(found.code.after(setup)),
            });
        }
        Ok(Shape::Temporary.of(self.context.copied(found, ty).after(setup)))
    }

    /// The statements of a call whose result is not used.
    pub fn library_statement(&mut self, call: &LibraryCall, ty: &Ty) -> Lowered<Block> {
        let mut block = Block::new();
        let mut call = self.without_chain(call, &mut block)?;
        if let Some(row) = self.whole_or_nothing(&call) {
            call.to_mut().row = row;
        }
        let found = self.row_call(&call, &ty.non_null(), Access::Read, &mut block)?;
        match call.row.effect {
            _ if found.code == rust::Expr::UNIT => {}
            Effect::Reads | Effect::Copies => block.push(rust::Stmt::discard(found.code)),
            _ => block.push(found.code.with_semicolon()),
        }
        Ok(block)
    }

    /// Turns `text.append(a).append(b)` into statements, and the last call into one on `text`.
    fn without_chain<'c>(
        &mut self,
        call: &'c LibraryCall,
        setup: &mut Block,
    ) -> Lowered<Cow<'c, LibraryCall>> {
        let Some(object) = call.receiver.as_deref() else {
            return Ok(Cow::Borrowed(call));
        };
        let builder = match &object.kind {
            ExprKind::Library(inner) if inner.row.is_chain_link() => {
                let inner = self.without_chain(inner, setup)?.into_owned();
                let step = self.row_call(&inner, &Ty::VOID, Access::Read, setup)?;
                setup.push(step.code.with_semicolon());
                *inner.receiver.expect("a builder has a receiver")
            }
            ExprKind::Library(_) | ExprKind::Call(_) if call.row.is_chain_link() => {
                self.spill(object, "builder", setup)?
            }
            _ => return Ok(Cow::Borrowed(call)),
        };
        Ok(Cow::Owned(with_receiver(call, builder)))
    }

    /// One call. What has to be evaluated before it is added to `setup`.
    fn row_call(
        &mut self,
        call: &LibraryCall,
        ty: &Ty,
        access: Access,
        setup: &mut Block,
    ) -> Lowered<Val> {
        if let Some(size) = self.measured_size(call) {
            return Ok(Shape::Temporary.of(size));
        }
        let measured = self.measure(call, setup)?;
        let outer = measured.map(|measured| self.scope.measured.replace(measured));
        let mut found = self.row_call_in_place(call, ty, access, setup);
        if let Some(receiver) = call.receiver.as_deref()
            && let Some(variable) = self.receiver_first(&found, receiver, setup).transpose()
        {
            found = variable.and_then(|variable| {
                self.row_call_in_place(&with_receiver(call, variable), ty, access, setup)
            });
        }
        if let Some(outer) = outer {
            self.scope.measured = outer;
        }
        found
    }

    fn row_call_in_place<'c>(
        &mut self,
        call: &'c LibraryCall,
        ty: &Ty,
        access: Access,
        setup: &mut Block,
    ) -> Lowered<Val> {
        if let Some(panic) = self.refusal(call)? {
            return Ok(Shape::Temporary.of(panic));
        }
        self.check_row(call)?;
        self.notes.wanted.names_errors |=
            matches!(call.subject.kind, Kind::Thrown) && call.row.name != "getMessage";
        if let Some(builder) = self.spent_builder(call) {
            return self.owned(builder).map(|text| Shape::Temporary.of(text));
        }
        let row = call.row;
        let changes =
            row.effect == Effect::Changes || row.gives_an_item() && access == Access::Write;

        let outer = std::mem::take(&mut self.scope.is_borrowing);
        let object = self.row_receiver(call, ty, Access::when(changes))?;
        let is_borrowing = std::mem::take(&mut self.scope.is_borrowing);
        let slots = row.parameters.iter().zip(&call.arguments);
        let argument = |(&slot, java): (&Slot, &'c Expr)| {
            let is_key = slot == Slot::Sought
                && !row.rust.contains("$order")
                && java.ty.is_text()
                && !self.facts.is_optional(&java.ty)
                && !call.subject.lib().is_some_and(Lib::is_sequence);
            let is_lent = is_key || matches!(slot, Slot::Text | Slot::MaybeText | Slot::Shown);
            let name = match slot {
                Slot::Position => "index",
                Slot::Sought => "key",
                Slot::Items => "items",
                _ if is_lent => "text",
                _ => "value",
            };
            Ok(Argument {
                java,
                code: self.slot_argument(slot, java, call)?,
                is_lent,
                name,
            })
        };
        let mut arguments: Vec<Argument> = slots.map(argument).collect::<Lowered<_>>()?;
        if let (Some(receiver), Some(object)) = (call.receiver.as_deref(), &object)
            && (changes
                || call.arguments.iter().any(|argument| {
                    is_borrowing && self.context.has_effects(argument)
                        || self.must_precede_null_check(receiver, argument)
                        || call.subject.lib().is_some_and(Lib::is_handle)
                            && self
                                .plan
                                .disturbs(argument, (receiver, ownership::Access::Read))
                }))
        {
            let is_lent_first = changes
                && (self.context.templates.get(row.rust).borrows_first() || row.keeps_size());
            setup.extend(self.hoisted(
                &Receiver {
                    java: receiver,
                    code: &object.code,
                    is_lent_first,
                },
                &mut arguments,
            )?);
        }
        self.scope.is_borrowing |= outer || is_borrowing;

        let arguments = arguments
            .into_iter()
            .map(|argument| argument.code)
            .collect();
        let code = self.filled(call, ty, access, object, arguments)?;
        Ok(self.row_result(call, code, ty))
    }

    /// The variable, if `call` asks a `StringBuilder` for its text when there is no other use for it.
    fn spent_builder<'c>(&self, call: &'c LibraryCall) -> Option<&'c Expr> {
        let builder = call
            .receiver
            .as_deref()
            .filter(|_| call.row.name == "toString" && call.subject.lib() == Some(Lib::Builder))?;
        let binding = self.scope.bindings.get(&builder.local()?)?;
        (builder.is_last_use
            && binding.shape == Shape::Place
            && !binding.is_optional
            && self.plan.form(&builder.ty) == Form::Owned)
            .then_some(builder)
    }

    fn row_receiver(
        &mut self,
        call: &LibraryCall,
        ty: &Ty,
        access: Access,
    ) -> Lowered<Option<Val>> {
        let Some(receiver) = call.receiver.as_deref() else {
            return Ok(None);
        };
        if call.row.effect == Effect::Consumes || self.is_text_changed_by(receiver, &call.arguments)
        {
            let value = self.converted(receiver, &receiver.ty.non_null())?;
            return Ok(Some(Shape::Temporary.of(value)));
        }
        let object = self.object(receiver, access)?;
        let is_lambda = |argument: &Expr| matches!(argument.kind, ExprKind::Lambda(_));
        let runs_later = ty.lib() == Some(Lib::Stream) || call.arguments.iter().any(is_lambda);
        if self.scope.is_borrowing && access == Access::Read && runs_later {
            // Code that runs during the call may change the collection, so the call works on a
            // copy.
            self.scope.is_borrowing = false;
            let copy = object.code.method("clone", []).braced();
            return Ok(Some(Shape::Temporary.of(copy)));
        }
        Ok(Some(object))
    }

    /// The result of `call`, from the `code` that its row gives.
    fn row_result(&self, call: &LibraryCall, code: rust::Expr, ty: &Ty) -> Val {
        let holds_options = |slot: &Slot| {
            let held = call
                .subject
                .arguments()
                .get(usize::from(*slot == Slot::Value));
            held.is_some_and(|held| self.facts.is_optional(held))
        };
        let code = match call.row.result {
            _ if let Some(exception) = call.row.failure() => {
                let error = self
                    .context
                    .library_error(exception, rust::variable("message"));
                let result = code.method(
                    "map_err",
                    [rust::closure([rust::Pattern::variable("message")], error)],
                );
                let value = match self.scope.frame.is_fallible {
                    true => rust::Expr::Try(Box::new(result)),
                    false => stop_at_error(result),
                };
                self.context.stored_collection(value, ty)
            }
            _ if matches!(call.subject.kind, Kind::Thrown) && call.row.effect == Effect::Reads => {
                self.context.with_known_message(code)
            }
            Slot::Place(_) => return Shape::Place.of(code),
            Slot::Found(inner) => {
                let is_nested = holds_options(inner);
                if self.plan.form(ty) == Form::Owned && !is_nested {
                    return Shape::Found.of(code);
                }

                let copy = code.method(
                    if self.facts.is_copy(ty) {
                        "copied"
                    } else {
                        "cloned"
                    },
                    [],
                );
                if is_nested {
                    copy.method("flatten", [])
                } else {
                    copy
                }
            }
            Slot::Maybe(inner) if call.subject.lib().is_some() && holds_options(inner) => {
                code.method("flatten", [])
            }
            Slot::New(Lib::Array, [Slot::Text]) if self.facts.is_optional(&ty.arguments()[0]) => {
                let options = code
                    .method("into_iter", [])
                    .method("map", [rust::path("Some")]);
                self.context
                    .stored_collection(options.inside("Vec::from_iter"), ty)
            }
            Slot::New(..) | Slot::View(_) | Slot::Receiver if !call.row.is_chain_link() => {
                self.context.stored_collection(code, ty)
            }
            _ => code,
        };
        Shape::Temporary.of(code)
    }
}

fn with_receiver(call: &LibraryCall, receiver: Expr) -> LibraryCall {
    LibraryCall {
        row: call.row,
        subject: call.subject.clone(),
        receiver: Some(Box::new(receiver)),
        arguments: call.arguments.clone(),
    }
}
