//! The uses in the expressions that make a new value.

use super::{UseKind, Walk};
use crate::port::analysis::ownership::Access;
use crate::port::analysis::ownership::paths::uncast;
use crate::port::ir::*;
use crate::port::library::{Effect, Slot};

impl<'a> Walk<'_, 'a> {
    pub(super) fn compute(&mut self, value: &'a Expr) {
        let (code, ty) = (Part::Expr(value), &value.ty);
        match &value.kind {
            ExprKind::Call(call) => self.call(
                code,
                call.method,
                call.receiver
                    .as_deref()
                    .map(|object| (object, self.plan.receiver_access(call.method))),
                &call.arguments,
            ),
            ExprKind::New(constructor, arguments) => self.call(code, *constructor, None, arguments),
            ExprKind::Library(call) => {
                self.library_call(value, call);
                if call.row.is_chain_link() && self.plan.is_stored(start_of_chain(value)) {
                    self.take(start_of_chain(value));
                }
            }
            ExprKind::Items(items) => {
                for item in items {
                    self.store(item, &ty.arguments()[0]);
                }
            }
            ExprKind::Equals(left, right)
            | ExprKind::Same(left, right)
            | ExprKind::Compare(left, right) => {
                self.read_together(code, [&**left, right].into());
            }
            ExprKind::Format(pieces) | ExprKind::Print { pieces, .. } => {
                self.read_together(code, pieces.iter().filter_map(Piece::value).collect());
            }
            ExprKind::IsNull(inner) | ExprKind::InstanceOf(inner, _, None) => self.inspect(inner),
            ExprKind::ShallowCopy(inner)
            | ExprKind::ClassName(inner)
            | ExprKind::IdentityHash(inner)
            | ExprKind::IsException(inner, _) => self.inspect(inner),
            ExprKind::InstanceOf(inner, _, Some(local)) => self.pattern(*local, inner, None),
            ExprKind::Assign(assignment) => {
                self.assign(assignment);
                self.note(UseKind::Copy(ty));
            }
            ExprKind::Conditional(condition, then, otherwise) => {
                self.take(condition);
                self.store(then, ty);
                self.store(otherwise, ty);
            }
            ExprKind::After(steps, last) => {
                self.block(steps);
                self.store(last, ty);
            }
            ExprKind::Switch(_) => {
                let outer = std::mem::replace(&mut self.yielded, ty);
                self.take_parts(code);
                self.yielded = outer;
            }
            ExprKind::Lambda(lambda) => {
                let (outer, start) = (
                    std::mem::replace(&mut self.returned, &lambda.result),
                    self.uses.len(),
                );
                let lends_result = std::mem::take(&mut self.lends_result);
                self.block(&lambda.body);
                (self.returned, self.lends_result) = (outer, lends_result);
                self.note(UseKind::Repeat(start));
            }
            ExprKind::Stored(lambda) => {
                let own: Vec<LocalId> = code.all().flat_map(Part::declared).collect();
                for local in code
                    .expressions()
                    .filter_map(Expr::local)
                    .filter(|local| !own.contains(local))
                {
                    self.note(UseKind::Capture(Some(local)));
                }
                if code.mentions_this() {
                    self.note(UseKind::Capture(None));
                }
                self.compute(lambda);
            }
            ExprKind::Unused(inner)
                if self
                    .plan
                    .facts
                    .footprint(Part::Expr(inner))
                    .writes
                    .is_empty() => {}
            ExprKind::Unused(inner) => self.inspect(inner),
            _ => self.take_parts(code),
        }
    }

    fn read_together(&mut self, code: Part<'a>, values: Vec<&'a Expr>) {
        for value in &values {
            let is_compared = !matches!(
                code,
                Part::Expr(Expr {
                    kind: ExprKind::Format(_) | ExprKind::Print { .. },
                    ..
                })
            );
            if is_compared && value.ty.lib().is_some() && self.plan.facts.is_optional(&value.ty) {
                self.take(value);
            } else {
                self.inspect(value);
            }
        }
        // Two collections can be compared only if they hold their items in the same way.
        if let [left, right] = values[..]
            && left.ty.lib().is_some()
        {
            self.join_all([&left.ty, &right.ty]);
        }
        let operands = values
            .into_iter()
            .map(|value| (value, Access::Read))
            .collect();
        self.note(UseKind::Call {
            code,
            operands,
            start: self.uses.len(),
        });
    }

    pub(super) fn call(
        &mut self,
        code: Part<'a>,
        method: MethodId,
        receiver: Option<(&'a Expr, Access)>,
        arguments: &'a [Expr],
    ) {
        let (plan, world) = (self.plan, self.plan.world);
        let mut operands: Vec<(&Expr, Access)> = receiver.into_iter().collect();
        match receiver {
            Some((object, _)) if plan.takes_receiver(method) => self.take(object),
            Some((object, access)) => self.borrow(object, access),
            None => {}
        }
        for (position, argument) in arguments.iter().enumerate() {
            match plan.parameter_access(method, position) {
                Some(_) if let Some(lambda) = plan.borrowing_lambda(argument) => {
                    self.compute(lambda)
                }
                Some(access) => {
                    if plan.facts.is_optional(&argument.ty) && access == Access::Read {
                        self.inspect(argument);
                    } else {
                        self.borrow(argument, access);
                    }
                    operands.push((argument, access));
                }
                None => self.store(
                    argument,
                    &world.locals[world.methods[method].parameters[position]].ty,
                ),
            }
        }
        self.note(UseKind::Call {
            code,
            operands,
            start: self.uses.len(),
        });
    }

    /// A link of a chain such as `text.append(a).append(b)` gives no value of its own.
    pub(super) fn borrow_or_continue(&mut self, value: &'a Expr, access: Access) {
        match &value.kind {
            ExprKind::Library(call) if call.row.is_chain_link() => self.library_call(value, call),
            _ => self.borrow(value, access),
        }
    }

    fn library_call(&mut self, value: &'a Expr, call: &'a LibraryCall) {
        let access = if call.row.changes() {
            Access::Write
        } else {
            Access::Read
        };
        let mut operands = Vec::new();
        match call.receiver.as_deref() {
            Some(receiver) if call.row.effect == Effect::Consumes => {
                self.take(receiver);
                operands.push((source_of_stream(receiver), access));
            }
            Some(receiver) => {
                self.borrow_or_continue(receiver, access);
                operands.push((start_of_chain(receiver), access));
            }
            None => {}
        }
        let has_lambda = call
            .arguments
            .iter()
            .any(|argument| matches!(argument.kind, ExprKind::Lambda(_)));
        let start = self.uses.len();
        self.library_arguments(value, call);
        let start = if has_lambda { start } else { self.uses.len() };
        self.note(UseKind::Call {
            code: Part::Expr(value),
            operands,
            start,
        });
    }

    pub(super) fn library_arguments(&mut self, value: &'a Expr, call: &'a LibraryCall) {
        let mut types = vec![&value.ty, &call.subject];
        for (slot, argument) in call.row.parameters.iter().zip(&call.arguments) {
            types.push(&argument.ty);
            match (slot, &argument.kind) {
                (_, ExprKind::Lambda(lambda)) => {
                    let locals = &self.plan.world.locals;
                    types.extend(
                        lambda
                            .parameters
                            .iter()
                            .map(|&local| &locals[local].ty)
                            .chain([&lambda.result]),
                    );
                    for &local in lambda
                        .parameters
                        .iter()
                        .filter(|_| !matches!(slot, Slot::Closure(_)))
                    {
                        self.note(UseKind::Item(local));
                    }
                    self.compute(argument);
                }
                (Slot::Text | Slot::MaybeText | Slot::Shown, _) => {
                    self.borrow(argument, Access::Read)
                }
                _ if call.row.name == "HashCode"
                    && argument.ty.class().is_some()
                    && !self.plan.facts.is_optional(&argument.ty) =>
                {
                    self.inspect(argument)
                }
                _ if slot.is_sought() && self.is_like_an_item(argument) => {
                    types.push(&uncast(argument).ty);
                    self.borrow(argument, Access::Read);
                }
                _ if slot.is_collection() && self.plan.is_stored(uncast(argument)) => {
                    self.borrow(argument, Access::Read);
                    self.copy_all(argument.ty.arguments());
                }
                _ => self.take(argument),
            }
        }
        self.join_all(types);

        let contents = call.subject.arguments();
        match (call.row.name, call.row.result) {
            ("keySet", _) => self.copy_all(&contents[..1]),
            (name, _) if name == "fill" || call.row.effect == Effect::Copies => {
                self.copy_all(contents)
            }
            (
                "merge" | "peek" | "Retain" | "replaceAll" | "Copies" | "Iterate" | "Compared"
                | "partitioningBy" | "groupingBy" | "toMap" | "distinct",
                _,
            ) => self.copy_all(contents),
            // A map whose values can be null gives a copy, which merges its two kinds of `None`.
            (_, Slot::Found(_))
                if contents
                    .last()
                    .is_some_and(|held| self.plan.facts.is_optional(held)) =>
            {
                self.note(UseKind::Copy(&value.ty));
            }
            _ => {}
        }
    }

    /// Whether a reference to `value` has the type of a reference to an item, so that it can be
    /// looked for without making a copy.
    fn is_like_an_item(&self, value: &Expr) -> bool {
        let (bare, facts) = (value.bare(), self.plan.facts);
        let is_same = bare.ty.is_same(&value.ty)
            && (facts.is_optional(&bare.ty) || !facts.is_optional(&value.ty));
        value.ty.is_text()
            || is_same
                && !self.plan.is_view(bare)
                && !matches!(bare.kind, ExprKind::Downcast(_) | ExprKind::Call(_))
    }

    fn copy_all(&mut self, types: &'a [Ty]) {
        for ty in types {
            self.note(UseKind::Copy(ty));
        }
    }

    /// The library may move an object from any of these types to any other.
    fn join_all(&mut self, types: impl IntoIterator<Item = &'a Ty>) {
        let objects: Vec<&Ty> = types
            .into_iter()
            .flat_map(Ty::parts)
            .filter(|ty| ty.class().is_some())
            .collect();
        let family = |ty: &Ty| ty.class().map(|class| self.plan.family(class));
        let first_of = |&ty: &&'a Ty| {
            objects
                .iter()
                .find(|other| family(other) == family(ty))
                .map(|&first| (first, ty))
        };
        let pairs: Vec<(&Ty, &Ty)> = objects.iter().filter_map(first_of).collect();
        for (first, other) in pairs {
            self.note(UseKind::Flow(first, other));
        }
    }
}

/// The collection that a stream still borrows.
fn source_of_stream(stream: &Expr) -> &Expr {
    match &stream.bare().kind {
        ExprKind::Library(LibraryCall {
            receiver: Some(source),
            ..
        }) if stream.ty.lib() == Some(Lib::Stream) => source_of_stream(source),
        _ => stream,
    }
}

fn start_of_chain(value: &Expr) -> &Expr {
    match &value.kind {
        ExprKind::Library(call) if call.row.is_chain_link() => {
            call.receiver.as_deref().map_or(value, start_of_chain)
        }
        _ => value,
    }
}
