//! Notes where each statement and expression sends the objects that it is given.

use super::{Keeper, Origins, Sites, Source, Sources};
use crate::port::ir::*;

impl Origins<'_> {
    /// Notes all that `code` stores and passes on.
    pub(super) fn follow(&mut self, code: Part<'_>, mut returned: Keeper, mut yielded: Keeper) {
        match code {
            Part::Block(_) => {}
            Part::Stmt(statement) => match &statement.kind {
                StmtKind::Declare(local, Some(value)) => {
                    self.add(Keeper::Local(*local), self.sources(value))
                }
                StmtKind::Return(Some(value)) => self.add(returned, self.sources(value)),
                StmtKind::Yield(_, value) => self.add(yielded, self.sources(value)),
                StmtKind::ForEach { item, items, .. } => {
                    self.add(Keeper::Local(*item), self.items(&self.sources(items)))
                }
                StmtKind::Construct(constructor, arguments) => self.pass(*constructor, arguments),
                _ => {}
            },
            Part::Expr(value) => {
                let own = value.ty.place.map(Keeper::Value);
                match value.kind {
                    ExprKind::Lambda(_) => returned = own.unwrap_or(returned),
                    ExprKind::Switch(_) => yielded = own.unwrap_or(yielded),
                    _ => self.follow_expression(value),
                }
            }
        }
        for part in code.children() {
            self.follow(part, returned, yielded);
        }
    }

    fn follow_expression(&mut self, value: &Expr) {
        match &value.kind {
            ExprKind::Assign(Assign { target, value, .. }) => match &target.kind {
                ExprKind::Local(local) => self.add(Keeper::Local(*local), self.sources(value)),
                ExprKind::Field(_, field) | ExprKind::Static(field) => {
                    self.add(Keeper::Field(*field), self.sources(value))
                }
                ExprKind::Index(array, _) => self.fill(&self.of(array), &self.sources(value)),
                _ => {}
            },
            ExprKind::InstanceOf(value, _, Some(local)) => {
                self.add(Keeper::Local(*local), self.sources(value))
            }
            ExprKind::New(constructor, arguments) => self.pass(*constructor, arguments),
            ExprKind::Call(call) => {
                let is_lambda = self.may_be_lambda(call);
                for target in self.facts.hierarchy.targets(call) {
                    self.pass(target, &call.arguments);
                }
                for argument in call.arguments.iter().filter(|_| is_lambda) {
                    self.add_to_functions([&argument.ty], &self.sources(argument));
                }
            }
            ExprKind::Items(items) => self.fill(
                &self.of(value),
                &items.iter().flat_map(|item| self.sources(item)).collect(),
            ),
            // The rows of a new array count as the array itself.
            ExprKind::NewArray(_) => self.fill(&self.of(value), &self.sources(value)),
            ExprKind::Stored(function) => {
                self.add_to_functions([&function.ty], &self.value_of(function));
                self.give_to_lambda(function, &self.in_functions([&function.ty]));
            }
            ExprKind::Library(call) => self.follow_library(value, call),
            _ => {}
        }
    }

    /// A method of the library may put anything that it can reach into its receiver, its result or its
    /// lambdas.
    fn follow_library(&mut self, value: &Expr, call: &LibraryCall) {
        let types = || {
            call.arguments
                .iter()
                .map(|argument| &argument.ty)
                .chain([&call.subject, &value.ty])
        };
        if self.families_in(types()).is_empty() {
            return;
        }
        let receiver = call
            .receiver
            .as_deref()
            .map(|receiver| self.sources(receiver))
            .unwrap_or_default();
        let mut given = Sources::new();
        for (slot, argument) in call.row.parameters.iter().zip(&call.arguments) {
            match argument.kind {
                ExprKind::Lambda(_) => given.extend(self.with_all_items(self.value_of(argument))),
                _ if slot.is_sought() => {}
                _ => given.extend(self.with_items(argument)),
            }
        }
        if call.subject.lib().is_some_and(Lib::is_handle)
            || value.ty.lib().is_some_and(Lib::is_handle)
        {
            self.add_to_functions(types(), &(&given | &self.with_all_items(receiver.clone())));
            given.extend(self.in_functions(types()));
        }
        if call.row.changes() {
            self.fill(&self.sites(&receiver), &given);
        }
        let reached = &given | &self.with_all_items(self.items(&receiver));
        for argument in &call.arguments {
            self.give_to_lambda(argument, &reached);
        }
        if let Some(place) = value.ty.place {
            let made = value.ty.lib().map(|_| Source::Made(place));
            // The entries and the inner lists of a new collection count as the collection itself.
            let contents = reached.iter().copied().chain(made).collect();
            self.fill(&made.map(|_| place).into_iter().collect(), &contents);
            self.add(Keeper::Value(place), contents);
        }
    }

    fn pass(&mut self, method: MethodId, arguments: &[Expr]) {
        for (&local, argument) in self.facts.world.methods[method]
            .parameters
            .iter()
            .zip(arguments)
        {
            self.add(Keeper::Passed(local), self.sources(argument));
        }
    }

    fn give_to_lambda(&mut self, function: &Expr, given: &Sources) {
        if let ExprKind::Lambda(lambda) = &function.kind {
            for &local in &lambda.parameters {
                self.add(Keeper::Local(local), given.clone());
            }
        }
    }

    fn fill(&mut self, collections: &Sites, items: &Sources) {
        for &site in collections {
            self.add(Keeper::Items(site), items.clone());
        }
    }
}
