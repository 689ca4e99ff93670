//! Calls of Java's library, by the rows of its tables.

mod arrays;
mod collections;
mod collectors;
pub mod comparators;
mod dates;
mod enum_sets;
mod for_each;
mod format;
mod functions;
mod input_output;
mod logging;
mod maps;
mod methods;
mod patterns;
mod slots;
pub mod specials;
mod statics;
mod streams;
pub mod subclasses;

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
        let ty = receiver.as_ref().map_or(Ty::VOID, |value| value.ty.clone());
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
        let rows: Vec<_> = library::rows(owner, name)
            .filter(|row| row.parameters.len() == arguments.len())
            .collect();
        let fitting = |boxing| {
            let fits = |row: &&&Row| {
                row.parameters
                    .iter()
                    .zip(arguments)
                    .all(|(slot, argument)| self.fits_slot(argument, *slot, subject, boxing))
            };
            // Some methods have a shorter row for when their result is not used.
            let mut fitting = rows.iter().filter(fits).copied();
            let first = fitting.next()?;
            Some(
                fitting
                    .find(|row| row.parameters == first.parameters && !is_unused)
                    .unwrap_or(first),
            )
        };
        let row = fitting(Boxing::Forbidden)
            .or_else(|| fitting(Boxing::Allowed))
            .ok_or_else(|| match owner {
                Owner::Static(class) | Owner::Utility(class) => {
                    unknown(format_args!("{class}.{name}"))
                }
                _ if !rows.is_empty() => Topic::Libraries.gap(format!(
                    "`{name}` is not ported for arguments of these types"
                )),
                _ => unknown(format_args!("{}.{name}", self.world.describe(subject))),
            })?;

        if row.result == Slot::Is(Primitive::Void) && hint.is_some_and(|wanted| !wanted.is_void()) {
            return Err(Topic::Libraries.gap(format!(
                "`{name}` is ported only where its result is not used"
            )));
        }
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
            .map(|(slot, argument)| self.fill_slot(argument, *slot, &mut context))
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
        // The items of an `IntStream` are not boxed.
        if let (Some(Lib::Stream), Some(Lib::Optional)) = (subject.lib(), result.lib())
            && subject.arguments()[0].null.is_none()
            && let Some(number) = result.arguments()[0].primitive()
        {
            self.world.note_class(
                &result,
                &format!(
                    "Optional{}",
                    library::boxed(number).trim_end_matches("eger")
                ),
            );
        }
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
        let runs_code = |part: &Expr| matches!(part.kind, ExprKind::Assign(_) | ExprKind::Call(_));
        match (row.parameters, arguments) {
            ([Slot::Comparator | Slot::Test | Slot::Closure(_)], [Argument::Typed(function)])
                if !function.is_plain()
                    && !matches!(function.kind, ExprKind::Lambda(_))
                    && receiver.is_none_or(|items| {
                        items.is_plain()
                            || is_idle_stream(items)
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
}

/// Whether `value` is a stream over a variable, and making it runs none of the program's code.
fn is_idle_stream(value: &Expr) -> bool {
    let ExprKind::Library(call) = &value.kind else {
        return false;
    };
    let is_idle =
        |argument: &Expr| argument.is_plain() || matches!(argument.kind, ExprKind::Lambda(_));
    let is_lazy = value.ty.lib() == Some(Lib::Stream)
        || matches!(call.row.name, "values" | "keySet" | "entrySet");
    is_lazy
        && call.arguments.iter().all(is_idle)
        && call
            .receiver
            .as_deref()
            .is_some_and(|source| source.is_plain() || is_idle_stream(source))
}
