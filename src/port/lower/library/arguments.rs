//! The arguments of a call of Java's library. Each is converted to the form that its `Slot` asks
//! for.

use crate::port::ir::*;
use crate::port::library::{Hole, Slot};
use crate::port::lower::expressions::Shape;
use crate::port::lower::{Function, Lowered};
use crate::port::rust::{self, Access, Closure, Pattern};

impl Function<'_> {
    pub(super) fn slot_argument(
        &mut self,
        slot: Slot,
        argument: &Expr,
        call: &LibraryCall,
    ) -> Lowered {
        let is_negated = |hole| matches!(hole, Hole::Negated(_));
        match (slot, &argument.kind) {
            (Slot::MaybeText, _) if self.facts.is_optional(&argument.bare().ty) => {
                let text = self.optional_view(argument.bare(), &Ty::TEXT, Access::Read)?;
                if call.row.rust_with_null(None).is_some() {
                    return Ok(text);
                }
                Ok(text.method(
                    "expect",
                    [rust::text(
                        "NumberFormatException: Cannot parse null string",
                    )],
                ))
            }
            (Slot::Text | Slot::MaybeText | Slot::Shown, _) => self.lend(argument, Access::Read),
            (Slot::Position, _) => self.position(argument),
            (Slot::Capacity, _)
                if self.is_watched()
                    && !matches!(argument.literal(), Some(Literal::Integer(0..))) =>
            {
                Ok(self.owned(argument)?.inside("java::capacity"))
            }
            (Slot::Capacity, _) => self.position(argument),
            (Slot::Item | Slot::Value | Slot::Sought, _)
                if self.facts.is_optional(&argument.bare().ty)
                    && let Some(check) = self.null_check(slot, call) =>
            {
                let value = self.owned(argument)?.inside(check);
                Ok(if slot == Slot::Sought {
                    value.borrowed(Access::Read)
                } else {
                    value
                })
            }
            (Slot::Sought, _) if call.row.rust.contains("$order") => self.reference(argument),
            (Slot::Sought, _) => self.sought(argument, &call.subject),
            (Slot::SoughtValue, _)
                if call.row.name == "HashCode"
                    && argument.ty.class().is_some()
                    && !self.facts.is_optional(&argument.ty) =>
            {
                self.lend(argument, Access::Read)
            }
            (Slot::SoughtValue, _) => self.reference(argument),
            (Slot::Items, _) => self.items_of(argument, call.subject.arguments().first()),
            // Java joins a null as the word "null".
            (Slot::New(_, [Slot::Text]), _)
                if self.facts.is_optional(&argument.ty.arguments()[0]) =>
            {
                let word = rust::closure([], rust::text("null").method("to_owned", []));
                let shown = rust::closure(
                    [Pattern::variable("text")],
                    rust::variable("text").method("unwrap_or_else", [word]),
                );
                Ok(self.items_of(argument, None)?.method("map", [shown]))
            }
            (Slot::Entries | Slot::New(..), _) => self.items_of(argument, None),
            (Slot::Test, ExprKind::Lambda(lambda))
                if self.context.templates.count(call.row.rust, is_negated) > 0 =>
            {
                Ok(self.closure(&negated(lambda)?, Shape::Borrowed))
            }
            (Slot::Test | Slot::FromKey, ExprKind::Lambda(lambda)) => {
                Ok(self.closure(lambda, Shape::Borrowed))
            }
            (Slot::Comparator, ExprKind::Lambda(lambda)) => Ok(self.comparator(lambda)),
            _ => self.owned(argument),
        }
    }

    /// A reference to what is looked for in `collection`.
    fn sought(&mut self, value: &Expr, collection: &Ty) -> Lowered {
        let ty = &value.ty;
        if ty.is_text()
            && !self.facts.is_optional(ty)
            && !collection.lib().is_some_and(Lib::is_sequence)
        {
            return self.lend(value, Access::Read);
        }
        if !self.context.is_open_type(ty) || ty.is_same(&value.bare().ty) {
            return self.reference(value);
        }
        // Rust makes no trait object behind a reference, so a variable makes it first.
        let (annotation, code) = (Some(self.context.ty(ty)), Some(self.owned(value)?));
        let upcast = rust::Stmt::declare(Pattern::variable("it"), annotation, code);
        Ok(rust::variable("it")
            .after(vec![upcast])
            .borrowed(Access::Read))
    }

    /// An iterator over copies of the items of a collection, as the type `wanted`.
    fn items_of(&mut self, items: &Expr, wanted: Option<&Ty>) -> Lowered {
        let given = &items.ty.arguments()[0];
        let found = self.object(items, Access::Read)?;
        let mut copies = if found.shape == Shape::Temporary {
            found.code.method("into_iter", [])
        } else {
            found.code.method("iter", []).method("cloned", [])
        };
        if let Some(wanted) = wanted
            && !(wanted.is_same(given)
                && self.facts.is_optional(wanted) == self.facts.is_optional(given))
        {
            let item = self.stand_in(Shape::Temporary.of(rust::variable("it")), given);
            let conversion = rust::Expr::Closure(Box::new(Closure {
                is_move: false,
                parameters: vec![(Pattern::variable("it"), None)],
                result: Some(self.context.ty(wanted)),
                body: self.converted(&item, wanted)?,
            }));
            copies = copies.method("map", [conversion]);
        }
        if std::mem::take(&mut self.scope.is_borrowing) || copies.borrows_a_cell() {
            copies = copies
                .inside("Vec::from_iter")
                .braced()
                .method("into_iter", []);
        }
        Ok(copies)
    }

    /// The helper that refuses a null in this `slot`, if the collection may be of a class that does.
    fn null_check(&self, slot: Slot, call: &LibraryCall) -> Option<&'static str> {
        let refuses = |class: &String| match class.as_str() {
            "ConcurrentHashMap" | "Hashtable" => true,
            "TreeMap" | "TreeSet" => slot != Slot::Value,
            "EnumMap" | "EnumSet" | "ArrayDeque" | "PriorityQueue" => slot == Slot::Item,
            class => class.ends_with("Queue") && slot == Slot::Item,
        };
        let classes = self.facts.classes_of(&call.subject);
        match classes.iter().filter(|class| refuses(class)).count() {
            0 => None,
            count if count == classes.len() => Some("java::not_null"),
            _ => Some("java::perhaps_not_null"),
        }
    }
}

fn negated(lambda: &Lambda) -> Lowered<Lambda> {
    let mut lambda = lambda.clone();
    if let [only] = lambda.body.as_mut_slice()
        && let StmtKind::Return(Some(test)) = &mut only.kind
    {
        *test = test.clone().negated();
        return Ok(lambda);
    }
    Err(Topic::Streams.gap("`retain` keeps what `removeIf` removes, so reverse this test"))
}
