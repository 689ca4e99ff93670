//! The arguments of a call of Java's library. Each is converted to the form that its `Slot` asks
//! for.

use super::code::method;
use super::values::{Access, Shape};
use super::{Lowered, Lowerer};
use crate::port::ir::*;
use crate::port::library::Slot;

impl Lowerer<'_> {
    pub(super) fn slot_argument(
        &mut self,
        slot: Slot,
        argument: &Expr,
        call: &LibraryCall,
    ) -> Lowered {
        match (slot, &argument.kind) {
            (Slot::Text | Slot::Separator | Slot::Shown, _) => self.lend(argument, Access::Read),
            (Slot::Position, _) => self.position(argument),
            (Slot::Capacity, _) => self.despite(argument, ""),
            (Slot::Sought, _)
                if argument.ty.is_text()
                    && !self.is_optional(&argument.ty)
                    && !call.subject.lib().is_some_and(Lib::is_sequence) =>
            {
                self.lend(argument, Access::Read)
            }
            (Slot::Sought, _)
                if argument.ty.class().is_some_and(|it| self.is_open(it))
                    && !argument.ty.is_same(&argument.bare().ty) =>
            {
                Ok(format!(
                    "&{{ let it: {} = {}; it }}",
                    self.ty(&argument.ty),
                    self.owned(argument)?
                ))
            }
            (Slot::Sought | Slot::SoughtValue, _) => self.reference(argument),
            (Slot::Items | Slot::Entries | Slot::New(..), _) => {
                let wanted = call
                    .subject
                    .arguments()
                    .first()
                    .filter(|_| slot == Slot::Items);
                self.items_of(argument, wanted)
            }
            (Slot::Test, ExprKind::Lambda(lambda)) if call.row.rust.contains("$not") => {
                self.closure(&negated(lambda)?, Shape::Borrowed, false)
            }
            (Slot::Test | Slot::FromKey | Slot::Comparator, ExprKind::Lambda(lambda)) => {
                self.closure(lambda, Shape::Borrowed, slot == Slot::Comparator)
            }
            _ => self.owned(argument),
        }
    }

    /// An iterator over copies of the items of a collection, as the type `wanted`.
    fn items_of(&mut self, items: &Expr, wanted: Option<&Ty>) -> Lowered {
        let given = &items.ty.arguments()[0];
        let found = self.object(items, Access::Read)?;
        let mut code = match found.shape {
            Shape::Temporary => method(&found.code, "into_iter()"),
            _ => {
                self.share(given);
                method(&found.code, "iter().cloned()")
            }
        };
        if let Some(wanted) = wanted
            .filter(|it| !it.is_same(given) || self.is_optional(it) != self.is_optional(given))
        {
            self.scope.spilled.push(Shape::Temporary.of("it"));
            let item = ExprKind::Spilled(self.scope.spilled.len() - 1).typed(given.clone());
            code = method(
                &code,
                &format!(
                    "map(|it| -> {} {{ {} }})",
                    self.ty(wanted),
                    self.converted(&item, wanted)?
                ),
            );
        }
        if std::mem::take(&mut self.scope.is_borrowing) || code.contains(".borrow()") {
            let is_collected = code.starts_with("Vec::from_iter(") && is_one_call(&code);
            code = match is_collected {
                true => format!("{{ {code} }}"),
                false => format!("{{ Vec::from_iter({code}) }}"),
            };
        }
        Ok(code)
    }
}

fn negated(lambda: &Lambda) -> Lowered<Lambda> {
    let mut lambda = lambda.clone();
    match lambda.body.as_mut_slice() {
        [
            Stmt {
                kind: StmtKind::Return(Some(value)),
                ..
            },
        ] => *value = value.clone().negated(),
        _ => {
            return Err(
                Topic::Streams.gap("`retain` keeps what `removeIf` removes, so reverse this test")
            );
        }
    }
    Ok(lambda)
}

fn is_one_call(code: &str) -> bool {
    matches!(syn::parse_str(code), Ok(syn::Expr::Call(_)))
}
